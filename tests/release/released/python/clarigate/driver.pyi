from . import types as t
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from typing import Literal, TypeAlias, TypedDict
from typing_extensions import NotRequired

class PhaseProgress(TypedDict):
    type: Literal['phase']
    phase: t.Phase

class TextProgress(TypedDict):
    type: Literal['text', 'thinking']
    text: str

class ToolProgress(TypedDict):
    type: Literal['tool_use']
    name: str
    input: NotRequired[object]
Progress: TypeAlias = PhaseProgress | TextProgress | ToolProgress

@dataclass(frozen=True, kw_only=True)
class ModelCall:
    id: str
    artifact: t.Artifact | None
    prompt: str
    schema: Mapping[str, object]
    agent: t.AgentProfile | None
    repository: str | None
    timeout_ms: int
    progress: Callable[[Progress], None]

class ModelReply(TypedDict):
    text: str
    stop: NotRequired[str | None]

PersonReply: TypeAlias
Model: TypeAlias = Callable[[ModelCall], str | ModelReply]
AsyncModel: TypeAlias = Callable[[ModelCall], Awaitable[str | ModelReply]]

class Hooks(TypedDict, total=False):
    model: Model | None
    ask: Callable[[t.View], PersonReply] | None
    on_step: Callable[[t.Step], object] | None
    on_progress: Callable[[Progress], object] | None

class AsyncHooks(TypedDict, total=False):
    model: AsyncModel | None
    ask: Callable[[t.View], PersonReply | Awaitable[PersonReply]] | None
    on_step: Callable[[t.Step], object] | None
    on_progress: Callable[[Progress], object] | None

class Options(t.OpeningOptions, Hooks, total=False):
    id: str | None

class AsyncOptions(t.OpeningOptions, AsyncHooks, total=False):
    id: str | None
