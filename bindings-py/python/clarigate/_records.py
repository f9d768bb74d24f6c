"""Reads the records of one schema: first by the core, then by the host's own validators."""

from collections.abc import Mapping
from typing import cast

from . import types as t
from ._bridge import Bridge
from ._schema import Parsed, prepare


class Records:
    def __init__(self, bridge: Bridge, schema: object) -> None:
        self._bridge = bridge
        self._schema = prepare(schema)

    def prompt(self, about: Mapping[str, object]) -> t.Prompt:
        return cast("t.Prompt", self._call("prompt_record", input=about))

    def parse(self, reply: str, options: Mapping[str, object]) -> Parsed[object]:
        arguments = {**options, "schema": self._schema.for_reading, "reply": reply}
        parsed = cast("Parsed[object]", self._bridge.call("parse_record", arguments))
        if not parsed["ok"] or self._schema.validate is None:
            return parsed
        parsed["value"], problems = self._schema.validate(parsed["value"])
        if not problems:
            return parsed
        about = {"request": options.get("request") or ""}
        retry = self._call("retry_record", input=about, reply=reply, problems=problems)
        return {"ok": False, "problems": problems, "retry_prompt": cast("str", retry)}

    def next_call(self, id: str, about: Mapping[str, object], miss: object) -> object:
        """A driver's first call, or the one that follows a miss, if any does."""
        return self._call("record_call", id=id, input=about, miss=miss)

    def _call(self, operation: str, **arguments: object) -> object:
        return self._bridge.call(operation, {"schema": self._schema.for_prompts, **arguments})
