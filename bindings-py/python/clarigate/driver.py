"""What the drivers take from a host, and what they give its functions."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from typing import Literal, TypeAlias, TypedDict

from typing_extensions import NotRequired

from . import types as t


class PhaseProgress(TypedDict):
    """The conversation has entered a phase."""

    type: Literal["phase"]
    phase: t.Phase


class TextProgress(TypedDict):
    """The next piece of the model's reply, or of its thinking."""

    type: Literal["text", "thinking"]
    text: str


class ToolProgress(TypedDict):
    """The model uses a tool."""

    type: Literal["tool_use"]
    name: str
    input: NotRequired[object]


Progress: TypeAlias = PhaseProgress | TextProgress | ToolProgress


@dataclass(frozen=True, kw_only=True)
class ModelCall:
    """One attempt at a model's reply."""

    id: str
    """Differs for each attempt."""
    artifact: t.Artifact | None
    """What the model is to write; None for a form's values."""
    prompt: str
    schema: Mapping[str, object]
    """The reply's JSON Schema, for structured output."""
    agent: t.AgentProfile | None
    repository: str | None
    timeout_ms: int
    progress: Callable[[Progress], None]
    """Reports to `on_progress`. In a sync driver, it raises once the reply is no longer wanted."""


class ModelReply(TypedDict):
    """What a model wrote, and why it stopped, by the provider's own name."""

    text: str
    stop: NotRequired[str | None]


PersonReply: TypeAlias = str | Mapping[str, t.Answer] | t.Event | None
"""Free text, answers by question id, a person's event, or None to leave it waiting."""

Model: TypeAlias = Callable[[ModelCall], str | ModelReply]
AsyncModel: TypeAlias = Callable[[ModelCall], Awaitable[str | ModelReply]]


class Hooks(TypedDict, total=False):
    """The host's functions, for a sync driver."""

    model: Model | None
    ask: Callable[[t.View], PersonReply] | None
    on_step: Callable[[t.Step], object] | None
    on_progress: Callable[[Progress], object] | None


class AsyncHooks(TypedDict, total=False):
    """The host's functions, for an async driver. What they return is awaited if it can be."""

    model: AsyncModel | None
    ask: Callable[[t.View], PersonReply | Awaitable[PersonReply]] | None
    on_step: Callable[[t.Step], object] | None
    on_progress: Callable[[Progress], object] | None


class Options(t.OpeningOptions, Hooks, total=False):
    """What a sync driver takes to open a conversation."""

    id: str | None


class AsyncOptions(t.OpeningOptions, AsyncHooks, total=False):
    """What an async driver takes to open a conversation."""

    id: str | None
