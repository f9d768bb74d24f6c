"""Saving and finding one conversation: the part of a store that can join a transaction."""

import json
from collections.abc import Callable, Mapping, Sequence
from typing import Literal, cast

from typing_extensions import Unpack

from .. import types as t
from .._api import Clarigate
from .._error import ClarigateError
from ._checks import check_names, is_name, not_found
from ._sql import Database, Query
from ._types import Linked, Stage, Started, Stored

Row = tuple[str, str | None, int, int, str]
"""The id, key, revision, start time and state."""


class Conversations:
    """Saves and finds conversations."""

    def __init__(self, db: Database, gate: Clarigate, clock: Callable[[], int]) -> None:
        self._db = db
        self._gate = gate
        self._clock = clock

    def start(
        self,
        flow: t.Flow,
        text: str,
        *,
        id: str | None = None,
        key: str | None = None,
        **options: Unpack[t.OpeningOptions],
    ) -> Started:
        """Starts and saves a conversation. If one has this key or id already, it is returned."""
        now = self._clock()
        step = self._gate.start(flow, text, id=id, now=now, **options)
        state, effect = step["state"], step["effect"]
        id = state["id"]
        check_names(id=id, **({} if key is None else {"key": key}))
        # This goes round again only if the conversation in the way has just been deleted.
        while not self._save("insert", step, now, {"host_key": key}):
            first = (None if key is None else self.find_by_key(key)) or self.get(id)
            if first and first["key"] == key:
                return {**first, "created": False}
            if first:
                raise ClarigateError("invalid_argument", f"the id {id} has another key")
        view = self._gate.view(state)
        return Started(id=id, key=key, view=view, effect=effect, state=state, created=True)

    def apply(self, id: str, event: t.Event) -> t.Step:
        """Applies an event, and saves the new state together with its audit entries."""
        step = self._apply_if_stored(id, event)
        if step is None:
            raise not_found(id)
        return step

    def get(self, id: str) -> Stored | None:
        """Returns the conversation with this id."""
        row = self._row("by_id", id=id)
        return self._read(row) if row else None

    def find_by_key(self, key: str) -> Stored | None:
        """Returns the conversation that was started with this key."""
        row = self._row("by_key", host_key=key)
        return self._read(row) if row else None

    def link(self, channel: str, message_id: str, id: str, effect_id: str) -> None:
        """Records which effect a chat message showed, so `find_by_message` can place a reply."""
        link = {"channel": channel, "message_id": message_id, "id": id, "effect_id": effect_id}
        check_names(**link)
        if not self._db.query("link", link):
            raise not_found(id)

    def find_by_message(self, channel: str, message_id: str) -> Linked | None:
        """Finds the conversation and the effect that a message was linked to with `link`."""
        link = self._row("by_message", channel=channel, message_id=message_id)
        if link is None:
            return None
        id, effect_id = cast("tuple[str, str]", link)
        stored = self.get(id)
        return {**stored, "in_reply_to": effect_id} if stored else None

    def delete(self, id: str) -> bool:
        """Deletes a conversation with its audit and links, and tells whether there was one."""
        return is_name(id) and self._remove("delete", {"id": id}) > 0

    def _apply_if_stored(self, id: str, first: t.Event, *rest: t.Event) -> t.Step | None:
        """Saves the events as one change, and returns the last step with the entries of all."""
        # A conflict means that another writer got through, so retrying always makes progress.
        while row := self._row("by_id", id=id):
            state, now = _state_of(row), self._clock()
            step = self._gate.advance(state, first, now=now)
            for event in rest:
                following = self._gate.advance(step["state"], event, now=now)
                step = {**following, "audit": step["audit"] + following["audit"]}
            unchanged = step["state"]["revision"] == state["revision"]
            if unchanged or self._save("swap", step, now, {"expected": state["revision"]}):
                return step
        return None

    def _row(self, statement: str, **names: str) -> Sequence[object] | None:
        if not all(map(is_name, names.values())):
            return None
        return next(iter(self._db.query(statement, names)), None)

    def _read(self, row: Sequence[object]) -> Stored:
        state = _state_of(row)
        # Nothing is due at time zero, so this reads the open effect and changes nothing.
        effect = self._gate.advance(state, {"type": "tick"}, now=0)["effect"]
        id, key, *_ = cast("Row", row)
        return Stored(id=id, key=key, view=self._gate.view(state), effect=effect, state=state)

    def _save(self, statement: str, step: t.Step, now: int, more: Mapping[str, object]) -> bool:
        state, effect = step["state"], step["effect"]
        version = {"id": state["id"], "revision": state["revision"]}
        columns = {
            "status": step["status"],
            "stage": _stage_of(step["status"]),
            "updated_at": now,
            "deadline": step["deadline"],
            "effect_id": effect["id"] if effect else None,
            "handler": handler_of(effect) if effect else None,
            "effect_due": now if effect else None,
            "state": _to_json(state),
        }

        def save(query: Query) -> bool:
            if not query(statement, {**version, **columns, **more}):
                return False
            for ordinal, entry in enumerate(step["audit"]):
                query("append_audit", {**version, "ordinal": ordinal, "entry": _to_json(entry)})
            return True

        return self._db.transact(save)

    def _remove(self, statement: str, values: Mapping[str, object]) -> int:
        def remove(query: Query) -> int:
            rows = query(statement, values)
            for (id,) in rows:
                query("delete_audit", {"id": id})
                query("delete_messages", {"id": id})
            return len(rows)

        return self._db.transact(remove)


def handler_of(effect: t.Effect) -> Literal["model", "ask", "hand_over"]:
    if effect["type"] == "call_model":
        return "model"
    return "hand_over" if effect["type"] == "hand_over" else "ask"


def _stage_of(status: t.Status) -> Stage:
    if status == "done":
        return "done"
    return "working" if status in ("calling_model", "backing_off") else "waiting"


def _to_json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def _state_of(row: Sequence[object]) -> t.State:
    id, _, revision, _, text = cast("Row", row)
    try:
        state = json.loads(text)
    except (ValueError, RecursionError):
        raise _damaged("it is not JSON") from None
    if not isinstance(state, dict) or (state.get("id"), state.get("revision")) != (id, revision):
        raise _damaged("its id or revision is not the row's")
    return cast("t.State", state)


def _damaged(cause: str) -> ClarigateError:
    return ClarigateError("invalid_state", f"the conversation's state is damaged: {cause}")
