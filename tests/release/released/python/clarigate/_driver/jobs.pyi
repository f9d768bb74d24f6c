from .. import types as t
from ..driver import Progress as Progress
from collections.abc import Callable, Generator
from dataclasses import dataclass
from typing import TypeAlias

Report: TypeAlias = Callable[[Progress], None]

@dataclass(frozen=True)
class Tell:
    listener: Callable[[], object]

@dataclass(frozen=True)
class Wait:
    deadline: int | None
    work: Callable[[Report], object] | None = ...
    on_progress: Callable[[Progress], object] | None = ...
    interactive: bool = ...
    def seconds_left(self) -> float | None: ...

@dataclass(frozen=True)
class Finished:
    value: object = ...
    error: BaseException | None = ...
Loop: TypeAlias = Generator[Tell | Wait, Finished | None, t.Step]

def clock() -> int: ...
