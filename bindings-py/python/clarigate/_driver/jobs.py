"""What the loop needs done, and what it hears back."""

import time
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import TypeAlias, TypeVar

from .. import types as t
from ..driver import Progress

Result = TypeVar("Result")

OnProgress: TypeAlias = Callable[[Progress], None]


@dataclass(frozen=True)
class CallListener:
    """Call one of the host's listeners, and let it finish."""

    listener: Callable[[], object]


@dataclass
class Display:
    """Shows progress. A fault in the host's display is kept for later, so that no reply is lost."""

    on_progress: Callable[[Progress], object] | None = None
    fault: Exception | None = None

    def show(self, event: Progress) -> object:
        return self.on_progress(event) if self.on_progress and not self.fault else None

    @contextmanager
    def noting_faults(self) -> Iterator[None]:
        try:
            yield
        except Exception as fault:
            self.fault = fault


@dataclass(frozen=True)
class Wait:
    """Wait for the work until the deadline, passing on its progress. With no work, sleep."""

    deadline: int | None
    work: Callable[[OnProgress], object] | None = None
    display: Display = field(default_factory=Display)
    interactive: bool = False
    """The work may hold the terminal, so it is better interrupted than left behind."""

    def seconds_left(self) -> float | None:
        return None if self.deadline is None else max(0, self.deadline - clock()) / 1000


@dataclass(frozen=True)
class Finished:
    """How the work ended. The loop gets None instead when the deadline came first."""

    value: object = None
    error: BaseException | None = None


Jobs: TypeAlias = Generator[CallListener | Wait, Finished | None, Result]
Loop: TypeAlias = Jobs[t.Step]


def clock() -> int:
    return time.time_ns() // 1_000_000
