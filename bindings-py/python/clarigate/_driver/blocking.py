"""Runs the loop on the calling thread."""

import contextvars
import inspect
import queue
import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from typing import cast

from .._error import ClarigateError
from ..driver import Progress
from .jobs import CallListener, Finished, Jobs, OnProgress, Result, Wait

# Short waits let Ctrl-C through on Windows, and follow the clock after a suspend.
LONGEST_BLOCK_SECONDS = 0.25
# The most that macOS takes.
LONGEST_ALARM_SECONDS = 10**8


class Abandoned(BaseException):
    """Unwinds work that nobody waits for any more, which closes a model's stream."""


def run(loop: Jobs[Result]) -> Result:
    try:
        job = next(loop)
        while True:
            try:
                result = _run_job(job)
            except BaseException as error:
                job = loop.throw(error)
            else:
                job = loop.send(result)
    except StopIteration as end:
        return cast("Result", end.value)


def _run_job(job: CallListener | Wait) -> Finished | None:
    if isinstance(job, CallListener):
        refuse_awaitable(job.listener())
        return None
    return wait(job)


def wait(job: Wait) -> Finished | None:
    if job.work and job.interactive and (job.deadline is None or _alarm_is_free()):
        finished = _wait_on_this_thread(job.work, job.seconds_left())
    else:
        finished = _wait_on_new_thread(job)
    refuse_awaitable(finished and finished.value)
    return finished


def _wait_on_this_thread(
    work: Callable[[OnProgress], object], seconds: float | None
) -> Finished | None:
    """A thread left behind in `input()` would take the next line, and abort Python's exit."""
    try:
        with nullcontext() if seconds is None else _alarm(seconds):
            return Finished(work(lambda _: None))
    except Abandoned:
        return None
    except Exception as error:
        return Finished(error=error)


def _alarm_is_free() -> bool:
    return (
        hasattr(signal, "SIGALRM")
        and threading.current_thread() is threading.main_thread()
        and signal.getsignal(signal.SIGALRM) == signal.SIG_DFL
    )


@contextmanager
def _alarm(seconds: float) -> Iterator[None]:
    def ring(*_: object) -> None:
        raise Abandoned

    signal.signal(signal.SIGALRM, ring)
    try:
        # Zero would turn the timer off.
        signal.setitimer(signal.ITIMER_REAL, min(max(seconds, 0.001), LONGEST_ALARM_SECONDS))
        yield
    finally:
        try:
            signal.setitimer(signal.ITIMER_REAL, 0)
        finally:
            signal.signal(signal.SIGALRM, signal.SIG_DFL)


def _wait_on_new_thread(job: Wait) -> Finished | None:
    inbox: queue.SimpleQueue[Progress | Finished] = queue.SimpleQueue()
    abandoned = threading.Event()

    def report(progress: Progress) -> None:
        if abandoned.is_set():
            raise Abandoned
        inbox.put(progress)

    def attempt(work: Callable[[OnProgress], object]) -> None:
        try:
            inbox.put(Finished(work(report)))
        except BaseException as error:
            inbox.put(Finished(error=error))

    try:
        if job.work is not None:
            # A blocked call can't be interrupted, only left behind; a daemon doesn't hold up exit.
            in_context = contextvars.copy_context().run
            threading.Thread(target=in_context, args=(attempt, job.work), daemon=True).start()
        while job.seconds_left() != 0:
            block = min(job.seconds_left() or LONGEST_BLOCK_SECONDS, LONGEST_BLOCK_SECONDS)
            try:
                item = inbox.get(timeout=block)
            except queue.Empty:
                continue
            if isinstance(item, Finished):
                return item
            with job.display.noting_faults():
                refuse_awaitable(job.display.show(item))
        return None
    finally:
        abandoned.set()


def refuse_awaitable(value: object) -> None:
    if inspect.iscoroutine(value):
        value.close()
        message = "an async function needs an async driver, such as clarify_async, or an AsyncStore"
        raise ClarigateError("invalid_argument", message)
