"""The core's operations, with their types."""

import os
import time
from typing import cast

from typing_extensions import Unpack

from . import types as t
from ._bridge import Bridge


class Clarigate:
    """Compiles a config, given as a dict or as YAML text, once. Threads may share it."""

    __module__ = "clarigate"

    def __init__(self, config: t.Config | str | None = None) -> None:
        self._bridge = Bridge({} if config is None else config)

    def assess(self, text: str, **options: Unpack[t.RequestOptions]) -> t.Assessment:
        """Says whether a request can be started, and why not. Spans count code points."""
        return cast("t.Assessment", self._bridge.call("assess", {"text": text, **options}))

    def questions(self, text: str, **options: Unpack[t.RequestOptions]) -> list[t.Question]:
        """Returns the questions to ask about a request, most important first."""
        return cast("list[t.Question]", self._bridge.call("questions", {"text": text, **options}))

    def refine(self, text: str, answers: t.Answers, **options: Unpack[t.RequestOptions]) -> t.Brief:
        """Makes a brief from a request and the answers to its questions, by question id."""
        arguments = {"request": {"text": text, **options}, "answers": answers}
        return cast("t.Brief", self._bridge.call("refine", arguments))

    def extract_facts(self, text: str) -> t.Facts:
        """Finds the files, acceptance criteria and dependencies that a text states."""
        return cast("t.Facts", self._bridge.call("extract_facts", {"text": text}))

    def redact(self, text: str) -> t.Redaction:
        """Replaces recognisable credentials with placeholders."""
        return cast("t.Redaction", self._bridge.call("redact", {"text": text}))

    def start(
        self,
        flow: t.Flow,
        text: str,
        *,
        id: str | None = None,
        now: int | None = None,
        **options: Unpack[t.OpeningOptions],
    ) -> t.Step:
        """Opens a conversation. `id` defaults to a random one and `now` to the clock."""
        arguments = {
            "flow": flow,
            "opening": {"text": text, **options},
            "id": os.urandom(8).hex() if id is None else id,
            "now": _or_clock(now),
        }
        return cast("t.Step", self._bridge.call("start", arguments))

    def advance(self, state: t.State, event: t.Event, *, now: int | None = None) -> t.Step:
        """Applies an event at `now`, in milliseconds since the epoch. `state` is not changed."""
        arguments = {"state": state, "event": event, "now": _or_clock(now)}
        return cast("t.Step", self._bridge.call("advance", arguments))

    def view(self, state: t.State) -> t.View:
        """Returns the part of a state that a client may see."""
        return cast("t.View", self._bridge.call("view", {"state": state}))


def _or_clock(now: int | None) -> int:
    return time.time_ns() // 1_000_000 if now is None else now
