"""A whole store: what concerns many conversations, and carrying their effects out."""

import builtins
import json
import logging
import re
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import cast, get_args

from typing_extensions import Self, Unpack

from .. import types as t
from .._api import Clarigate
from .._driver.jobs import clock
from .._error import ClarigateError
from ._checks import check_counts, is_name, is_unreadable, not_found, refuse_unknown
from ._conversations import Conversations, Row
from ._runner import Runner
from ._sql import OwnDatabase
from ._types import Handlers, Page, Stage, Stored, StoreOptions, Sweep

PAGE = 200


class Store(Conversations):
    """Conversations that any process on the same database can go on with. Threads may share it."""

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
        rows = self._db.query("list", {"stage": stage, "limit": limit, **_cursor(after)})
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
        for id in self._due("due_deadlines", now=self._clock()):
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
        runner = Runner(self, handlers)
        while stored := runner.drain(id):
            if stored["view"]["status"] != "backing_off" or not handlers.get("model"):
                return stored
            backoff_ms = (stored["view"]["deadline"] or 0) - self._clock()
            if runner.stop.wait(min(backoff_ms / 1000, threading.TIMEOUT_MAX)):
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
        runner = Runner(self, handlers)
        report = _reporter(on_error or _log)
        slots = threading.Semaphore(concurrency)
        running: set[str] = set()

        def drain(id: str) -> None:
            try:
                runner.drain(id)
            except Exception as error:
                report(error, id)
            finally:
                running.remove(id)
                slots.release()

        def one_pass() -> None:
            for id in self._all_due(handlers):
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
        """Deletes what was handed over and last changed before this time, and returns the count."""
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

    def _all_due(self, handlers: Handlers) -> Iterator[str]:
        now = self._clock()
        yield from self._due("due_deadlines", now=now)
        for handler in filter(handlers.get, ("hand_over", "ask", "model")):
            yield from self._due("due_effects", now=now, handler=handler)

    def _due(self, statement: str, **values: object) -> Iterator[str]:
        """Each page starts after the last, so rows that stay put can't hold up the rest."""
        after = _cursor(None)
        while rows := self._db.query(statement, {**values, **after, "limit": PAGE}):
            yield from (str(id) for _, id in rows)
            after = {"at": rows[-1][0], "id": rows[-1][1]}


def _cursor(after: str | None) -> dict[str, object]:
    if after is None:
        return {"at": -1, "id": ""}
    match = re.fullmatch(r"([0-9]{1,16}):(.+)", str(after), re.DOTALL)
    if not match or not is_name(match[2]):
        raise ClarigateError("invalid_argument", "after must be a page's next")
    return {"at": int(match[1]), "id": match[2]}


def _reporter(
    on_error: Callable[[Exception, str | None], object],
) -> Callable[[Exception, str | None], None]:
    # An unreadable row is due on every pass. Reporting it once is enough.
    reported: set[str | None] = set()

    def report(error: Exception, id: str | None) -> None:
        if is_unreadable(error):
            if id in reported:
                return
            reported.add(id)
        try:
            on_error(error, id)
        except Exception as fault:
            _log(fault, id)

    return report


def _log(error: Exception, id: str | None) -> None:
    logging.getLogger("clarigate").error("the worker failed on %r", id, exc_info=error)
