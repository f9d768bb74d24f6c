from .. import types as t
from ..driver import Progress as Progress
from .jobs import Finished as Finished, Loop as Loop, Report as Report, Tell as Tell, Wait as Wait
from collections.abc import Callable as Callable

CLEAN_UP_SECONDS: int

async def run_async(loop: Loop) -> t.Step: ...
