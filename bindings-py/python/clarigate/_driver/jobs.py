"""What the loop needs done, and what it hears back."""

import time
from collections.abc import Callable, Generator
from dataclasses import dataclass
from typing import TypeAlias

from .. import types as t
from ..driver import Progress

Report: TypeAlias = Callable[[Progress], None]


@dataclass(frozen=True)
class Tell:
    """Call one of the host's listeners, and let it finish."""

    listener: Callable[[], object]


@dataclass(frozen=True)
class Wait:
    """Wait for the work until the deadline, passing on its progress. With no work, sleep."""

    deadline: int | None
    work: Callable[[Report], object] | None = None
    on_progress: Callable[[Progress], object] | None = None
    interactive: bool = False
    """The work may hold the terminal, so it is better interrupted than left behind."""

    def seconds_left(self) -> float | None:
        return None if self.deadline is None else max(0, self.deadline - clock()) / 1000


@dataclass(frozen=True)
class Finished:
    """How the work ended. The loop gets None instead when the deadline came first."""

    value: object = None
    error: BaseException | None = None


Loop: TypeAlias = Generator[Tell | Wait, Finished | None, t.Step]


def clock() -> int:
    return time.time_ns() // 1_000_000
