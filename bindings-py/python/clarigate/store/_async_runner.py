"""Carries out stored effects in an asyncio task. No thread is held while a handler works."""

import asyncio
import inspect
from collections.abc import Callable
from concurrent.futures import Executor
from contextvars import copy_context
from functools import partial

from .._driver.awaiting import await_if_needed, despite_cancels, wait
from .._driver.jobs import Finished, OnProgress, Wait
from ._checks import refuse_unknown
from ._conversations import Conversations
from ._runner import Job, Runner, Steps, proceed
from ._sql import Result
from ._types import AsyncHandlers, Stored

CHECK_SECONDS = 0.25


class AsyncRunner(Runner):
    def __init__(self, store: Conversations, host: AsyncHandlers) -> None:
        refuse_unknown(host, AsyncHandlers.__annotations__)
        super().__init__(store, host)

    async def drain(self, id: str) -> Stored | None:
        """Does all that can be done now, and returns the conversation unless it is gone."""
        steps = self.steps(id)
        try:
            found = await in_thread(partial(proceed, steps, None))
            while isinstance(found, Job):
                found = await _carry_out(steps, found)
            return found
        finally:
            # After a cancel, this frees the lease.
            if inspect.getgeneratorstate(steps) == inspect.GEN_SUSPENDED:
                await in_thread(steps.close)


async def in_thread(work: Callable[[], Result], threads: Executor | None = None) -> Result:
    """A thread can't be cancelled, so a cancel waits for it."""
    loop = asyncio.get_running_loop()
    return await despite_cancels(loop.run_in_executor(threads, copy_context().run, work))


async def _carry_out(steps: Steps, job: Job) -> Job | Stored | None:
    returned: Finished | None = None

    async def work(progress: OnProgress) -> object:
        nonlocal returned
        returned = Finished(await await_if_needed(job.work(progress)))
        return returned.value

    async def conclude() -> Job | Stored | None:
        if waiting.cancel():
            await asyncio.wait([waiting])
        finished = returned if waiting.cancelled() else waiting.result()
        if is_cancelled and finished is None:
            return None
        return await in_thread(partial(proceed, steps, finished))

    waiting = asyncio.create_task(wait(Wait(job.deadline, work, job.display)))
    is_cancelled = True
    try:
        while not waiting.done() and await in_thread(job.goes_on):
            await asyncio.wait([waiting], timeout=CHECK_SECONDS)
        is_cancelled = False
    finally:
        # What a handler has returned is saved, even if a cancel comes with it.
        found = await despite_cancels(conclude())
    return found
