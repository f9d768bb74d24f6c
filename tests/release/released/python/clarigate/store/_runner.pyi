from .._driver import events as events
from .._driver.blocking import wait as wait
from .._driver.jobs import Report as Report, Wait as Wait, clock as clock
from .._error import ClarigateError as ClarigateError
from ..driver import Progress as Progress
from ._checks import check_counts as check_counts, refuse_unknown as refuse_unknown
from ._conversations import Conversations as Conversations, handler_of as handler_of
from ._types import Delivery as Delivery, Handlers as Handlers, Stored as Stored
from _typeshed import Incomplete
from collections.abc import Callable as Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

FIRST_RETRY_MS: int
LONGEST_RETRY_MS: int

class Lease:
    def __init__(self, store: Conversations, id: str, effect_id: str, length_ms: int) -> None: ...
    def take(self) -> int | None: ...
    def keep(self) -> bool: ...
    def end_in(self, ms: int) -> bool: ...

@dataclass(frozen=True)
class WaitWhile(Wait):
    goes_on: Callable[[], bool] = field(kw_only=True)
    def seconds_left(self) -> float | None: ...

class Runner:
    stop: Incomplete
    def __init__(self, store: Conversations, host: Handlers) -> None: ...
    @contextmanager
    def stopping_on_interrupt(self) -> Iterator[None]: ...
    def drain(self, id: str) -> Stored | None: ...
