"""Runs the loop in an asyncio task."""

import asyncio
import inspect
from collections.abc import Awaitable, Callable
from typing import cast

from ..driver import Progress
from .jobs import CallListener, Finished, Jobs, OnProgress, Result, Wait

# How long cancelled work gets to close its connection. Work that ignores the cancel is left behind.
CLEAN_UP_SECONDS = 1


async def run_async(loop: Jobs[Result]) -> Result:
    try:
        job = next(loop)
        while True:
            try:
                result = await _run_job(job)
            except BaseException as error:
                job = loop.throw(error)
            else:
                job = loop.send(result)
    except StopIteration as end:
        return cast("Result", end.value)


async def _run_job(job: CallListener | Wait) -> Finished | None:
    if isinstance(job, Wait):
        return await wait(job)
    returned = job.listener()
    if inspect.isawaitable(returned):
        # A save that has begun ends first, so that the cancel follows a stored revision.
        await despite_cancels(returned)
    return None


async def despite_cancels(awaitable: Awaitable[Result]) -> Result:
    """Waits for it to end, however often the task is cancelled, and only then passes that on."""
    future = asyncio.ensure_future(awaitable)
    cancel = None
    while not future.done():
        try:
            await asyncio.wait([future])
        except asyncio.CancelledError as error:
            cancel = error
    if cancel:
        raise cancel from (None if future.cancelled() else future.exception())
    return future.result()


async def wait(job: Wait) -> Finished | None:
    inbox: asyncio.Queue[Progress | Finished | None] = asyncio.Queue()

    async def attempt(work: Callable[[OnProgress], object]) -> None:
        try:
            inbox.put_nowait(Finished(await await_if_needed(work(inbox.put_nowait))))
        except (Exception, asyncio.CancelledError) as error:
            inbox.put_nowait(Finished(error=error))

    seconds = job.seconds_left()
    timer = None
    if seconds is not None:
        timer = asyncio.get_running_loop().call_later(seconds, inbox.put_nowait, None)
    task = asyncio.create_task(attempt(job.work)) if job.work else None
    try:
        while True:
            item = await inbox.get()
            if item is None or isinstance(item, Finished):
                return item
            with job.display.noting_faults():
                await await_if_needed(job.display.show(item))
    finally:
        if timer:
            timer.cancel()
        if task and task.cancel():
            await asyncio.wait([task], timeout=CLEAN_UP_SECONDS)


async def await_if_needed(value: object) -> object:
    return await value if inspect.isawaitable(value) else value
