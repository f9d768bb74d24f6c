"""A `model` for the drivers, from a client of the OpenAI SDK. Needs `clarigate[openai]`."""

from typing import cast, overload

from openai import AsyncOpenAI, OpenAI
from openai.types.chat import ChatCompletionChunk
from openai.types.chat.completion_create_params import CompletionCreateParamsStreaming

from ._stream import StreamedReply
from .driver import AsyncModel, Model, ModelCall, ModelReply

__all__ = ["openai_model"]


@overload
def openai_model(
    client: OpenAI, *, model: str, structured: bool = ..., **params: object
) -> Model: ...
@overload
def openai_model(
    client: AsyncOpenAI, *, model: str, structured: bool = ..., **params: object
) -> AsyncModel: ...
def openai_model(
    client: OpenAI | AsyncOpenAI, *, model: str, structured: bool = False, **params: object
) -> Model | AsyncModel:
    """Makes a `model` for `clarify`, `whys`, `form` and `extract` from an OpenAI client.

    An async client gives a model for the `_async` functions. With `structured`, the provider is
    asked to make the reply fit its JSON Schema. Other `params` go to the SDK's `create`.
    """

    def request(call: ModelCall) -> CompletionCreateParamsStreaming:
        messages = [{"role": "user", "content": call.prompt}]
        if call.agent and (system := call.agent["system_prompt"]):
            messages.insert(0, {"role": "system", "content": system})
        chosen = (call.agent and call.agent["model"]) or model
        body = {**params, "model": chosen, "messages": messages, "stream": True}
        if structured:
            schema = {"name": call.artifact or "form", "strict": True, "schema": call.schema}
            body["response_format"] = {"type": "json_schema", "json_schema": schema}
        return cast("CompletionCreateParamsStreaming", {"timeout": call.timeout_ms / 1000, **body})

    # The core decides on retries; the SDK's own would multiply them.
    if isinstance(client, AsyncOpenAI):
        async_completions = client.with_options(max_retries=0).chat.completions

        async def complete_async(call: ModelCall) -> ModelReply:
            reply = StreamedReply(call)
            async with await async_completions.create(**request(call)) as stream:
                async for chunk in stream:
                    _read(chunk, reply)
            return reply.whole()

        return complete_async

    completions = client.with_options(max_retries=0).chat.completions

    def complete(call: ModelCall) -> ModelReply:
        reply = StreamedReply(call)
        with completions.create(**request(call)) as stream:
            for chunk in stream:
                _read(chunk, reply)
        return reply.whole()

    return complete


def _read(chunk: ChatCompletionChunk, reply: StreamedReply) -> None:
    for choice in chunk.choices or ():
        if choice.index:
            continue
        # Azure's content-filter chunks have no delta.
        if delta := choice.delta:
            # OpenAI keeps its reasoning back, but compatible servers send it under these names.
            thinking = getattr(delta, "reasoning_content", None) or getattr(delta, "reasoning", "")
            reply.think(_text(thinking) + _text(delta.content, "thinking"))
            reply.write(_text(delta.content) + _text(delta.refusal))
            if delta.refusal:
                reply.stop = "refusal"
        # A refusal's own finish reason is "stop".
        reply.stop = reply.stop or choice.finish_reason or None


def _text(content: object, kind: str = "text") -> str:
    """Content is text or, from servers such as Mistral's, a list of text and thinking parts."""
    if isinstance(content, list):
        return "".join(_text(part, kind) for part in content)
    if isinstance(content, dict):
        return _text(content.get(kind))
    return content if isinstance(content, str) and kind == "text" else ""
