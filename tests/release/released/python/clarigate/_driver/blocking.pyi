from .. import types as t
from .._error import ClarigateError as ClarigateError
from ..driver import Progress as Progress
from .jobs import Finished as Finished, Loop as Loop, Report as Report, Tell as Tell, Wait as Wait
from _typeshed import Incomplete
from collections.abc import Callable as Callable

LONGEST_BLOCK_SECONDS: float
LONGEST_ALARM_SECONDS: Incomplete

class Abandoned(BaseException): ...

def run(loop: Loop) -> t.Step: ...
def wait(job: Wait) -> Finished | None: ...
