"""Carries out stored effects, each under a lease. An effect is only ever read from a saved row.

The steps use the database, but call no handler: they yield that as a job, so that the blocking
and the async store share them.
"""

import os
from collections.abc import Callable, Generator, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from typing import TypeAlias, cast

from .. import types as t
from .._driver import events
from .._driver.attempt import Attempt
from .._driver.jobs import Display, Finished, OnProgress, clock
from .._error import ClarigateError
from ._checks import check_counts
from ._conversations import Conversations, handler_of
from ._paging import due_ids
from ._types import AsyncHandlers, Delivery, Handlers, Stored

FIRST_RETRY_MS = 1000
LONGEST_RETRY_MS = 600_000


class Lease:
    """One worker's hold on an open effect."""

    def __init__(self, store: Conversations, id: str, effect_id: str, length_ms: int) -> None:
        self._store = store
        self._names = {"id": id, "effect_id": effect_id, "lease": os.urandom(16).hex()}
        self._length_ms = length_ms
        self._renewed_at = clock()
        self._held = True

    def take(self) -> int | None:
        """Returns which attempt at the effect this is, or None if it is closed or held."""
        now = self._store._clock()
        values = {**self._names, "now": now, "until": now + self._length_ms}
        rows = self._store._db.query("take_lease", values)
        return cast("int", rows[0][0]) if rows else None

    def keep(self) -> bool:
        """Renews the lease when it is time to, and tells whether it is still held."""
        if self._held and clock() - self._renewed_at >= self._length_ms / 3:
            self._renewed_at = clock()
            # The next renewal may get through. A lasting fault is reported when saving the result.
            with suppress(Exception):
                self._held = self.end_in(self._length_ms)
        return self._held

    def end_in(self, ms: int) -> bool:
        until = self._store._clock() + ms
        return bool(self._store._db.query("move_lease", {**self._names, "until": until}))


@dataclass(frozen=True)
class Job:
    """Call a handler, and wait for it until the deadline."""

    deadline: int
    work: Callable[[OnProgress], object]
    goes_on: Callable[[], bool]
    """To be asked a few times a second. It renews the lease, and may end the wait."""
    display: Display = field(default_factory=Display)


Steps: TypeAlias = Generator[Job, Finished | None, Stored | None]
Jobs: TypeAlias = Generator[Job, Finished | None, None]


def proceed(steps: Steps, finished: Finished | None) -> Job | Stored | None:
    """Says how the last job ended. Returns the next, or the conversation when there is none."""
    try:
        return steps.send(finished)
    except StopIteration as end:
        return cast("Stored | None", end.value)


class Runner:
    def __init__(self, store: Conversations, host: Handlers | AsyncHandlers) -> None:
        for name in ("model", "ask", "hand_over", "on_progress"):
            if host.get(name) is not None and not callable(host.get(name)):
                raise ClarigateError("invalid_argument", f"{name} must be a function")
        self._store = store
        self._host = host
        self._lease_ms = host.get("lease_ms", 30_000)
        self._delivery_timeout_ms = host.get("delivery_timeout_ms", 300_000)
        check_counts(lease_ms=self._lease_ms, delivery_timeout_ms=self._delivery_timeout_ms)

    def is_stopped(self) -> bool:
        return False

    def all_due(self) -> Iterator[str]:
        db, now = self._store._db, self._store._clock()
        yield from due_ids(db, "due_deadlines", now=now)
        for handler in filter(self._host.get, ("hand_over", "ask", "model")):
            yield from due_ids(db, "due_effects", now=now, handler=handler)

    def seconds_of_backoff(self, stored: Stored) -> float | None:
        """How long until this runner may call the model again, if that is what comes next."""
        if stored["view"]["status"] != "backing_off" or not self._host.get("model"):
            return None
        return ((stored["view"]["deadline"] or 0) - self._store._clock()) / 1000

    def steps(self, id: str) -> Steps:
        """Does all that can be done now, and returns the conversation unless it is gone."""
        while (stored := self._store.get(id)) and not self.is_stopped():
            deadline, effect = stored["view"]["deadline"], stored["effect"]
            if deadline is not None and deadline <= self._store._clock():
                self._send(stored, {"type": "tick"})
            elif effect is None or not (yield from self._attempt(stored, effect)):
                break
        return stored

    def _attempt(self, stored: Stored, effect: t.Effect) -> Generator[Job, Finished | None, bool]:
        """False if the effect is not this worker's to do."""
        lease = Lease(self._store, stored["id"], effect["id"], self._lease_ms)
        attempt = lease.take() if self._host.get(handler_of(effect)) else None
        if attempt is None:
            return False
        retry_ms = 0
        try:
            if effect["type"] == "call_model":
                yield from self._call_model(stored, effect, lease)
            else:
                yield from self._deliver(stored, effect["id"], lease)
        except Exception:
            retry_ms = min(FIRST_RETRY_MS << (attempt - 1), LONGEST_RETRY_MS)
            raise
        finally:
            # This matches nothing once the effect is closed. Otherwise it times the next attempt.
            lease.end_in(retry_ms)
        return True

    def _call_model(self, stored: Stored, effect: t.EffectCallModel, lease: Lease) -> Jobs:
        model, on_progress = self._host.get("model"), self._host.get("on_progress")
        if model is None:
            return
        attempt = Attempt(effect, model, on_progress and (lambda it: on_progress(it, stored["id"])))

        def work(progress: OnProgress) -> object:
            if phase := stored["view"]["phase"]:
                progress({"type": "phase", "phase": phase})
            return attempt.work(progress)

        # Timers run on the wall clock, which need not be the store's.
        deadline = (stored["view"]["deadline"] or 0) - self._store._clock() + clock()
        if finished := (yield Job(deadline, work, lease.keep, attempt.display)):
            step = self._send(stored, attempt.event(finished))
            if failure := attempt.event_after(step):
                self._send(stored, failure)
        attempt.raise_display_fault()

    def _deliver(self, stored: Stored, effect_id: str, lease: Lease) -> Jobs:
        view: Delivery = {**stored["view"], "key": stored["key"], "effect_id": effect_id}
        is_outcome = view["outcome"] is not None
        handler = self._host.get("hand_over") if is_outcome else self._host.get("ask")

        # A lost lease doesn't stop a delivery: a reply that is on its way must still be saved.
        def goes_on() -> bool:
            lease.keep()
            return True

        deadline = clock() + self._delivery_timeout_ms
        finished = yield Job(deadline, lambda _: handler and handler(view), goes_on)
        if finished is None and self.is_stopped():
            return
        if finished is None or finished.error:
            error = (finished and finished.error) or TimeoutError("the delivery took too long")
            if isinstance(error, Exception):
                self._send(stored, events.delivery_failed(effect_id, error))
            raise error
        refusal = None if is_outcome else self._take_reply(stored, view, finished.value)
        self._send(stored, {"type": "delivered", "in_reply_to": effect_id})
        if refusal:
            raise ClarigateError("invalid_argument", f"ask's reply was refused: {refusal}")

    def _take_reply(self, stored: Stored, view: Delivery, reply: object) -> str | None:
        """Returns why it was refused. The questions were shown, and must not be sent again."""
        if reply is None:
            return None
        # An approval needs the delivery first, and a crash between the two must not lose the reply.
        delivered: t.Event = {"type": "delivered", "in_reply_to": view["effect_id"]}
        try:
            step = self._send(
                stored, delivered, events.person_event(reply, view, view["effect_id"])
            )
        except ClarigateError as error:
            return error.message
        return step["reason"] if step and step["disposition"] == "refused" else None

    def _send(self, stored: Stored, *events: t.Event) -> t.Step | None:
        return self._store._apply_if_stored(stored["id"], *events)
