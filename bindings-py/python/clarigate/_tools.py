"""The core's tools, in the shape that each SDK takes them in."""

import json
import threading
from collections.abc import Mapping, MutableMapping
from typing import Any, cast

from . import types as t
from ._bridge import Bridge
from ._driver.jobs import clock
from ._error import ClarigateError
from ._native import random_id

# Each SDK has its own TypedDict for a tool, and none of them can be imported here.
_ForSdk = list[Any]  # type: ignore[explicit-any]


class Tools:
    """The tools with which a model clarifies a request. Make one for each person."""

    __module__ = "clarigate"

    def __init__(
        self,
        bridge: Bridge,
        conversations: MutableMapping[str, t.State],
        repository: Mapping[str, object],
    ) -> None:
        self._bridge = bridge
        self._conversations = conversations
        self._repository = repository
        # A model may call twice at once, and neither answer may be lost.
        self._lock = threading.Lock()

    def anthropic(self) -> _ForSdk:
        """Returns the definitions to pass as `tools` to Anthropic's Messages API."""
        return cast("_ForSdk", self._bridge.call("tool_definitions", {}))

    def openai(self) -> _ForSdk:
        """Returns the definitions to pass as `tools` to OpenAI's Chat Completions API."""
        return [{"type": "function", "function": _function(tool)} for tool in self.anthropic()]

    def call(self, name: str, arguments: object) -> str:
        """Runs a model's call, whose arguments may be JSON text. Returns JSON text for the model.

        A bad call gives `{"error": …}`, so that the model can mend it.
        """
        try:
            given = json.loads(arguments) if isinstance(arguments, str) else arguments
            with self._lock:
                return json.dumps(self._run(name, given), ensure_ascii=False)
        except (ClarigateError, json.JSONDecodeError) as error:
            return json.dumps({"error": str(error)})

    def _run(self, name: str, arguments: object) -> object:
        named = arguments.get("id") if isinstance(arguments, Mapping) else None
        call = {
            **self._repository,
            "name": name,
            "arguments": arguments,
            "state": self._conversations.get(named) if isinstance(named, str) else None,
            "new_id": random_id(),
            "now": clock(),
        }
        reply = cast("t.ToolReply", self._bridge.call("call_tool", call))
        if step := reply["step"]:
            self._conversations[step["state"]["id"]] = step["state"]
        return reply["result"]


def _function(tool: t.ToolDefinition) -> dict[str, object]:
    return {
        "name": tool["name"],
        "description": tool["description"],
        "parameters": tool["input_schema"],
    }
