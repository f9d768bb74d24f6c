"""A `model` for the drivers, from a client of the Anthropic SDK. Needs `clarigate[anthropic]`."""

from collections.abc import Mapping
from typing import cast, overload

from anthropic import Anthropic, AsyncAnthropic
from anthropic.resources import AsyncMessages
from anthropic.types import OutputConfigParam, RawMessageStreamEvent
from anthropic.types.message_create_params import MessageCreateParamsStreaming

from ._stream import StreamedReply
from .driver import AsyncModel, Model, ModelCall, ModelReply

__all__ = ["DEFAULT_MODEL", "anthropic_model"]

DEFAULT_MODEL = "claude-sonnet-5-6"
"""The model that is used unless `model` or an agent's profile names another."""
_FIRST_TOKENS = 16_000
_MOST_TOKENS = 64_000


@overload
def anthropic_model(
    client: Anthropic, *, model: str = ..., structured: bool = ..., **params: object
) -> Model: ...
@overload
def anthropic_model(
    client: AsyncAnthropic, *, model: str = ..., structured: bool = ..., **params: object
) -> AsyncModel: ...
def anthropic_model(
    client: Anthropic | AsyncAnthropic,
    *,
    model: str = DEFAULT_MODEL,
    structured: bool = False,
    **params: object,
) -> Model | AsyncModel:
    """Makes a `model` for `clarify`, `whys`, `form` and `extract` from an Anthropic client.

    An async client gives a model for the `_async` functions. With `structured`, the provider is
    asked to make the reply fit its JSON Schema. Other `params` go to the SDK's `create`.
    """

    def request(call: ModelCall) -> MessageCreateParamsStreaming:
        messages = [{"role": "user", "content": call.prompt}]
        chosen = (call.agent and call.agent["model"]) or model
        body = {**params, "model": chosen, "messages": messages, "stream": True}
        if call.agent and (system := call.agent["system_prompt"]):
            body["system"] = system
        if structured:
            given = cast("OutputConfigParam", params.get("output_config") or {})
            schema = {"type": "json_schema", "schema": call.schema}
            body["output_config"] = {**given, "format": schema}
        max_tokens = _max_tokens(call, params.get("thinking"))
        defaults = {"max_tokens": max_tokens, "timeout": call.timeout_ms / 1000}
        return cast("MessageCreateParamsStreaming", {**defaults, **body})

    # The core decides on retries; the SDK's own would multiply them.
    messages = client.with_options(max_retries=0).messages
    if isinstance(messages, AsyncMessages):

        async def complete_async(call: ModelCall) -> ModelReply:
            reply = StreamedReply(call)
            async with await messages.create(**request(call)) as stream:
                async for event in stream:
                    _read(event, reply)
            return reply.whole()

        return complete_async

    def complete(call: ModelCall) -> ModelReply:
        reply = StreamedReply(call)
        with messages.create(**request(call)) as stream:
            for event in stream:
                _read(event, reply)
        return reply.whole()

    return complete


def _max_tokens(call: ModelCall, thinking: object) -> int:
    """Thinking counts against the cap, and a reply that was cut off would be again under it."""
    budget: int = thinking.get("budget_tokens", 0) if isinstance(thinking, Mapping) else 0
    return min(budget + (_FIRST_TOKENS << call.cut_offs), _MOST_TOKENS)


def _read(event: RawMessageStreamEvent, reply: StreamedReply) -> None:
    if event.type == "message_delta":
        reply.stop = event.delta.stop_reason or reply.stop
    elif event.type == "content_block_delta":
        if event.delta.type == "text_delta":
            reply.write(event.delta.text)
        elif event.delta.type == "thinking_delta":
            reply.think(event.delta.thinking)
    elif event.type == "content_block_start":
        block = event.content_block
        if block.type == "tool_use" or block.type == "server_tool_use":
            reply.progress({"type": "tool_use", "name": block.name})
