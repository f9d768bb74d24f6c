"""A store for asyncio. The database's calls run on threads, and the handlers on the event loop."""

from __future__ import annotations

import asyncio
import builtins
from collections.abc import Callable, Mapping
from concurrent.futures import Executor, ThreadPoolExecutor
from typing import TYPE_CHECKING

from typing_extensions import Self, Unpack

from .. import types as t
from .._driver.awaiting import await_if_needed, despite_cancels
from .._error import ClarigateError
from ._async_runner import AsyncRunner, in_thread
from ._checks import check_counts, not_found
from ._conversations import Conversations
from ._failures import Failures, log_failure
from ._sql import Result, Rows
from ._sqlite import SqliteStore
from ._store import Store
from ._types import AsyncHandlers, Linked, Page, Stage, Started, Stored, Sweep

if TYPE_CHECKING:
    from psycopg import AsyncConnection

    from ._postgres import AnyRow


class AsyncConversations:
    """Saves and finds conversations. A call that is cancelled still finishes what it began."""

    def __init__(self, blocking: Conversations, threads: Executor | None = None) -> None:
        self._blocking = blocking
        self._threads = threads

    async def start(
        self,
        flow: t.Flow,
        text: str,
        *,
        id: str | None = None,
        key: str | None = None,
        **options: Unpack[t.OpeningOptions],
    ) -> Started:
        """Starts and saves a conversation. If one has this key or id already, it is returned."""
        return await self._call(lambda: self._blocking.start(flow, text, id=id, key=key, **options))

    async def apply(self, id: str, event: t.Event) -> t.Step:
        """Applies an event, and saves the new state together with its audit entries."""
        return await self._call(lambda: self._blocking.apply(id, event))

    async def get(self, id: str) -> Stored | None:
        """Returns the conversation with this id."""
        return await self._call(lambda: self._blocking.get(id))

    async def find_by_key(self, key: str) -> Stored | None:
        """Returns the conversation that was started with this key."""
        return await self._call(lambda: self._blocking.find_by_key(key))

    async def link(self, channel: str, message_id: str, id: str, effect_id: str) -> None:
        """Records which effect a chat message showed, so `find_by_message` can place a reply."""
        await self._call(lambda: self._blocking.link(channel, message_id, id, effect_id))

    async def find_by_message(self, channel: str, message_id: str) -> Linked | None:
        """Finds the conversation and the effect that a message was linked to with `link`."""
        return await self._call(lambda: self._blocking.find_by_message(channel, message_id))

    async def delete(self, id: str) -> bool:
        """Deletes a conversation with its audit and links, and tells whether there was one."""
        return await self._call(lambda: self._blocking.delete(id))

    async def _call(self, work: Callable[[], Result]) -> Result:
        return await in_thread(work, self._threads)


class AsyncStore(AsyncConversations):
    """Wraps a store for asyncio: its methods are awaited, and its handlers may be async."""

    _blocking: Store

    def __init__(self, store: Store) -> None:
        if not isinstance(store, Store):
            raise ClarigateError("invalid_argument", "AsyncStore takes a store that is open")
        super().__init__(store)

    async def audit(self, id: str) -> builtins.list[t.AuditEntry]:
        """Returns what has happened in a conversation, oldest first."""
        return await self._call(lambda: self._blocking.audit(id))

    async def list(
        self, *, stage: Stage = "waiting", limit: int = 100, after: str | None = None
    ) -> Page:
        """Returns a page of conversations; by default, of those that wait for a person."""
        return await self._call(lambda: self._blocking.list(stage=stage, limit=limit, after=after))

    async def sweep(self) -> Sweep:
        """Sends a `tick` to every conversation that is past its deadline."""
        return await self._call(self._blocking.sweep)

    async def run(self, id: str, **handlers: Unpack[AsyncHandlers]) -> Stored:
        """Carries out one conversation's effects, until it waits for a person or another worker."""
        runner = AsyncRunner(self._blocking, handlers)
        while stored := await runner.drain(id):
            backoff = runner.seconds_of_backoff(stored)
            if backoff is None:
                return stored
            await asyncio.sleep(backoff)
        raise not_found(id)

    async def work(
        self,
        *,
        once: bool = False,
        concurrency: int = 4,
        poll_ms: int = 1000,
        on_error: Callable[[Exception, str | None], object] | None = None,
        **handlers: Unpack[AsyncHandlers],
    ) -> None:
        """Acts on every deadline and open effect as it falls due, until its task is cancelled.

        With `once`, it returns after one pass. `on_error` is told of each failure, with the
        conversation's id if one is to blame; the default logs it.
        """
        check_counts(concurrency=concurrency, poll_ms=poll_ms)
        runner = AsyncRunner(self._blocking, handlers)
        failures = Failures()
        slots = asyncio.Semaphore(concurrency)
        running: dict[str, asyncio.Task[None]] = {}

        async def report(error: Exception, id: str | None) -> None:
            try:
                if failures.is_news(error, id):
                    await await_if_needed((on_error or log_failure)(error, id))
            except Exception as fault:
                log_failure(fault, id)

        async def drain(id: str) -> None:
            try:
                await runner.drain(id)
            except Exception as error:
                await report(error, id)
            finally:
                del running[id]
                slots.release()

        async def one_pass() -> None:
            due = runner.all_due()
            while id := await in_thread(lambda: next(due, None)):
                if id not in running:
                    await slots.acquire()
                    running[id] = asyncio.create_task(drain(id))

        try:
            if once:
                await one_pass()
                await asyncio.gather(*running.values())
            while not once:
                try:
                    await one_pass()
                except Exception as error:
                    await report(error, None)
                await asyncio.sleep(poll_ms / 1000)
        finally:
            for task in running.values():
                task.cancel()
            await despite_cancels(asyncio.gather(*running.values(), return_exceptions=True))

    async def purge(self, before: int) -> int:
        """Deletes the finished conversations that were handed over and last changed before a time.

        `before` is in milliseconds since the epoch. It returns how many were deleted.
        """
        return await self._call(lambda: self._blocking.purge(before))

    def join(self, connection: AsyncConnection[AnyRow]) -> AsyncConversations:
        """Returns methods that save inside the transaction of your own async connection.

        A conversation then commits together with your own rows. Only PostgreSQL allows this.
        """
        if isinstance(self._blocking, SqliteStore):
            raise ClarigateError("invalid_argument", "only PostgreSQL has an async join")
        from ._postgres import HostTransaction, check_joinable, query_async

        check_joinable(connection)
        loop = asyncio.get_running_loop()

        def query(name: str, values: Mapping[str, object], /) -> Rows:
            rows = query_async(connection, name, values)
            return asyncio.run_coroutine_threadsafe(rows, loop).result()

        joined = Conversations(HostTransaction(query), self._blocking._gate, self._blocking._clock)
        # The loop's own threads may all be waiting for a row that this transaction holds.
        return AsyncConversations(joined, ThreadPoolExecutor(1))

    async def close(self) -> None:
        """Closes the store's connections."""
        await self._call(self._blocking.close)

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()
