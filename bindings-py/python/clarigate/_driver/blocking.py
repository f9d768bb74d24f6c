"""Runs the loop on the calling thread."""

import contextvars
import inspect
import queue
import threading
from collections.abc import Callable
from typing import cast

from .. import types as t
from .._error import ClarigateError
from ..driver import Progress
from .jobs import Finished, Loop, Report, Tell, Wait

# Short waits let Ctrl-C through on Windows, and follow the clock after a suspend.
LONGEST_BLOCK_SECONDS = 0.25


class Abandoned(BaseException):
    """Unwinds a model call that nobody waits for, which closes its stream."""


def run(loop: Loop) -> t.Step:
    try:
        job = next(loop)
        while True:
            try:
                result = _do(job)
            except BaseException as error:
                job = loop.throw(error)
            else:
                job = loop.send(result)
    except StopIteration as end:
        return cast("t.Step", end.value)


def _do(job: Tell | Wait) -> Finished | None:
    if isinstance(job, Wait):
        return _wait(job)
    _refuse_awaitable(job.listener())
    return None


def _wait(job: Wait) -> Finished | None:
    inbox: queue.SimpleQueue[Progress | Finished] = queue.SimpleQueue()
    over = threading.Event()

    def report(progress: Progress) -> None:
        if over.is_set():
            raise Abandoned
        inbox.put(progress)

    def attempt(work: Callable[[Report], object]) -> None:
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
                _refuse_awaitable(item.value)
                return item
            if job.on_progress:
                _refuse_awaitable(job.on_progress(item))
        return None
    finally:
        over.set()


def _refuse_awaitable(value: object) -> None:
    if inspect.iscoroutine(value):
        value.close()
        message = "an async function needs an async driver, such as clarify_async"
        raise ClarigateError("invalid_argument", message)
