"""A whole store: what concerns many conversations, and carrying their effects out."""

import builtins
import json
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import cast, get_args

from typing_extensions import Self, Unpack

from .. import types as t
from .._api import Clarigate
from .._driver.jobs import clock
from .._error import ClarigateError
from ._blocking_runner import BlockingRunner
from ._checks import check_counts, is_name, not_found, refuse_unknown
from ._conversations import Conversations, Row
from ._failures import Failures, log_failure
from ._paging import PAGE, cursor, due_ids
from ._sql import OwnDatabase
from ._types import Handlers, Page, Stage, Stored, StoreOptions, Sweep


class Store(Conversations):
    """Saves conversations, so that any process on the same database can go on with them.

    Threads may share one.
    """

    _db: OwnDatabase

    @classmethod
    def _open(cls, db: OwnDatabase, options: StoreOptions) -> Self:
        try:
            refuse_unknown(options, StoreOptions.__annotations__)
            db.prepare()
        except BaseException:
            db.close()
            raise
        return cls(db, options.get("gate") or Clarigate(), options.get("clock", clock))

    def audit(self, id: str) -> builtins.list[t.AuditEntry]:
        """Returns what has happened in a conversation, oldest first."""
        rows = self._db.query("audit", {"id": id}) if is_name(id) else []
        return [json.loads(str(entry)) for (entry,) in rows]

    def list(self, *, stage: Stage = "waiting", limit: int = 100, after: str | None = None) -> Page:
        """Returns a page of conversations; by default, of those that wait for a person."""
        check_counts(limit=limit)
        if stage not in get_args(Stage):
            raise ClarigateError("invalid_argument", "stage must be working, waiting or done")
        rows = self._db.query("list", {"stage": stage, "limit": limit, **cursor(after)})
        page = Page(conversations=[], unreadable=[], next=None)
        for row in rows:
            id, _, _, started_at, _ = cast("Row", row)
            page["next"] = f"{started_at}:{id}" if len(rows) == limit else None
            try:
                page["conversations"].append(self._read(row))
            except ClarigateError as error:
                page["unreadable"].append({"id": id, "error": error})
        return page

    def sweep(self) -> Sweep:
        """Sends a `tick` to every conversation that is past its deadline."""
        sweep = Sweep(swept=[], unreadable=[])
        for id in due_ids(self._db, "due_deadlines", now=self._clock()):
            try:
                step = self._apply_if_stored(id, {"type": "tick"})
            except ClarigateError as error:
                sweep["unreadable"].append({"id": id, "error": error})
            else:
                if step and step["disposition"] == "applied":
                    sweep["swept"].append(id)
        return sweep

    def run(self, id: str, **handlers: Unpack[Handlers]) -> Stored:
        """Carries out one conversation's effects, until it waits for a person or another worker."""
        runner = BlockingRunner(self, handlers)
        while stored := runner.drain(id):
            backoff = runner.seconds_of_backoff(stored)
            if backoff is None or runner.stop.wait(min(backoff, threading.TIMEOUT_MAX)):
                return stored
        raise not_found(id)

    def work(
        self,
        *,
        once: bool = False,
        concurrency: int = 4,
        poll_ms: int = 1000,
        on_error: Callable[[Exception, str | None], object] | None = None,
        **handlers: Unpack[Handlers],
    ) -> None:
        """Acts on every deadline and open effect as it falls due, until `stop` is set.

        With `once`, it returns after one pass. `on_error` is told of each failure, with the
        conversation's id if one is to blame; the default logs it.
        """
        check_counts(concurrency=concurrency, poll_ms=poll_ms)
        runner = BlockingRunner(self, handlers)
        failures = Failures()
        slots = threading.Semaphore(concurrency)
        running: set[str] = set()

        def report(error: Exception, id: str | None) -> None:
            try:
                if failures.is_news(error, id):
                    (on_error or log_failure)(error, id)
            except Exception as fault:
                log_failure(fault, id)

        def drain(id: str) -> None:
            try:
                runner.drain(id)
            except Exception as error:
                report(error, id)
            finally:
                running.remove(id)
                slots.release()

        def one_pass() -> None:
            for id in runner.all_due():
                if runner.stop.is_set():
                    return
                if id not in running:
                    slots.acquire()
                    running.add(id)
                    threads.submit(drain, id)

        # Ctrl-C must stop the runner before the pool waits for its threads.
        with ThreadPoolExecutor(concurrency) as threads, runner.stopping_on_interrupt():
            if once:
                one_pass()
                threads.shutdown()
            while not once and not runner.stop.is_set():
                try:
                    one_pass()
                except Exception as error:
                    report(error, None)
                runner.stop.wait(poll_ms / 1000)

    def purge(self, before: int) -> int:
        """Deletes the finished conversations that were handed over and last changed before a time.

        `before` is in milliseconds since the epoch. It returns how many were deleted.
        """
        check_counts(before=before)
        total = 0
        while count := self._remove("purge", {"before": before, "limit": PAGE}):
            total += count
        return total

    def close(self) -> None:
        """Closes the store's connections."""
        self._db.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
