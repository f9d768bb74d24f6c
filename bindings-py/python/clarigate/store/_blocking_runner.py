"""Carries out stored effects on the calling thread."""

import threading
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, field

from .._driver.blocking import wait
from .._driver.jobs import Finished, Wait
from ._checks import refuse_unknown
from ._conversations import Conversations
from ._runner import Job, Runner, proceed
from ._types import Handlers, Stored


@dataclass(frozen=True)
class WaitWhile(Wait):
    """A wait that also ends once `goes_on`, which is asked a few times a second, says no."""

    goes_on: Callable[[], bool] = field(kw_only=True)

    def seconds_left(self) -> float | None:
        return super().seconds_left() if self.goes_on() else 0


class BlockingRunner(Runner):
    def __init__(self, store: Conversations, host: Handlers) -> None:
        refuse_unknown(host, Handlers.__annotations__)
        super().__init__(store, host)
        self.stop = host.get("stop") or threading.Event()

    @contextmanager
    def stopping_on_interrupt(self) -> Iterator[None]:
        try:
            yield
        except (KeyboardInterrupt, SystemExit):
            self.stop.set()
            raise

    def is_stopped(self) -> bool:
        return self.stop.is_set()

    def drain(self, id: str) -> Stored | None:
        """Does all that can be done now, and returns the conversation unless it is gone."""
        with closing(self.steps(id)) as steps:
            found = proceed(steps, None)
            while isinstance(found, Job):
                try:
                    finished = self._wait(found)
                except Exception as misuse:
                    steps.throw(misuse)
                found = proceed(steps, finished)
            return found

    def _wait(self, job: Job) -> Finished | None:
        def goes_on() -> bool:
            return job.goes_on() and not self.stop.is_set()

        return wait(WaitWhile(job.deadline, job.work, job.display, goes_on=goes_on))
