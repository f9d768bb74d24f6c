"""Runs the loop in an asyncio task."""

import asyncio
import inspect
from collections.abc import Callable
from typing import cast

from .. import types as t
from ..driver import Progress
from .jobs import Finished, Loop, Report, Tell, Wait

# How long cancelled work gets to close its connection. Work that ignores the cancel is left behind.
CLEAN_UP_SECONDS = 1


async def run_async(loop: Loop) -> t.Step:
    try:
        job = next(loop)
        while True:
            try:
                result = await _do(job)
            except BaseException as error:
                job = loop.throw(error)
            else:
                job = loop.send(result)
    except StopIteration as end:
        return cast("t.Step", end.value)


async def _do(job: Tell | Wait) -> Finished | None:
    if isinstance(job, Wait):
        return await _wait(job)
    told = job.listener()
    if inspect.isawaitable(told):
        # A save that has begun ends first, so that the cancel follows a stored revision.
        saving = asyncio.ensure_future(told)
        try:
            await asyncio.shield(saving)
        except asyncio.CancelledError:
            await saving
            raise
    return None


async def _wait(job: Wait) -> Finished | None:
    inbox: asyncio.Queue[Progress | Finished | None] = asyncio.Queue()

    async def attempt(work: Callable[[Report], object]) -> None:
        try:
            inbox.put_nowait(Finished(await _settle(work(inbox.put_nowait))))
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
            if job.on_progress:
                await _settle(job.on_progress(item))
    finally:
        if timer:
            timer.cancel()
        if task and task.cancel():
            await asyncio.wait([task], timeout=CLEAN_UP_SECONDS)


async def _settle(value: object) -> object:
    return await value if inspect.isawaitable(value) else value
