"""The types of the functions and options that you give to `clarify` and its siblings."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from typing import Literal, TypeAlias

from typing_extensions import NotRequired, TypedDict

from . import types as t


class PhaseProgress(TypedDict):
    """The conversation has entered a phase."""

    type: Literal["phase"]
    """Always `phase`."""
    phase: t.Phase
    """What the conversation is now busy with."""


class TextProgress(TypedDict):
    """The next piece of the model's reply, or of its thinking."""

    type: Literal["text", "thinking"]
    """Whether the piece belongs to the reply or to the thinking."""
    text: str
    """The new piece, to be appended to the earlier ones."""


class ToolProgress(TypedDict):
    """The model uses a tool."""

    type: Literal["tool_use"]
    """Always `tool_use`."""
    name: str
    """The tool's name."""
    input: NotRequired[object]
    """The arguments that the model gave, if they are known."""


Progress: TypeAlias = PhaseProgress | TextProgress | ToolProgress
"""Something to show while a conversation runs. `on_progress` is given these."""


@dataclass(frozen=True, kw_only=True)
class ModelCall:
    """What your `model` function is given for one attempt at a model call."""

    id: str
    """The attempt's id, which differs for each attempt."""
    artifact: t.Artifact | None
    """The built-in record that the model is to write. It is None for any other call."""
    prompt: str
    """The text to send to the model, as the user's message."""
    schema: Mapping[str, object]
    """The reply's JSON Schema, for structured output."""
    agent: t.AgentProfile | None
    """The agent to run, for the `agent` analyst."""
    repository: str | None
    """The path of the repository that the agent explores."""
    timeout_ms: int
    """How long the attempt may take."""
    cut_offs: int = 0
    """How many earlier replies to this call ran out of tokens. Allow this attempt more."""
    progress: Callable[[Progress], None]
    """Reports to `on_progress`. In a blocking call, it raises once the reply is not wanted."""


class ModelReply(TypedDict):
    """What a `model` function returns when it knows why the model stopped."""

    text: str
    """What the model wrote."""
    stop: NotRequired[str | None]
    """Why the model stopped, in the provider's own words, such as `end_turn`."""


PersonReply: TypeAlias = str | Mapping[str, t.Answer] | t.Event | None
"""What `ask` may return: free text, answers by question id, an event, or None to go on waiting."""

Model: TypeAlias = Callable[[ModelCall], str | ModelReply]
"""Your function that sends a prompt to a model and returns the reply. It raises if that fails."""
AsyncModel: TypeAlias = Callable[[ModelCall], Awaitable[str | ModelReply]]
"""Your async function that sends a prompt to a model and returns the reply, or raises."""


class Hooks(TypedDict, total=False):
    """Your functions, through which a conversation reaches the model, the person and storage."""

    model: Model | None
    """Sends a prompt to your model. An adapter such as `openai_model` makes one."""
    ask: Callable[[t.View], PersonReply] | None
    """Shows the questions, and returns the reply. Without it, the waiting step is returned."""
    on_step: Callable[[t.Step], object] | None
    """Called after every step, before the step's effect is carried out. Save the state here."""
    on_progress: Callable[[Progress], object] | None
    """Told of each new phase, and of the model's text and tool calls as they arrive."""


class AsyncHooks(TypedDict, total=False):
    """`Hooks` for the `_async` functions. What each one returns is awaited if it can be."""

    model: AsyncModel | None
    """Sends a prompt to your model. An adapter such as `openai_model` makes one."""
    ask: Callable[[t.View], PersonReply | Awaitable[PersonReply]] | None
    """Shows the questions, and returns the reply. Without it, the waiting step is returned."""
    on_step: Callable[[t.Step], object] | None
    """Called after every step, before the step's effect is carried out. Save the state here."""
    on_progress: Callable[[Progress], object] | None
    """Told of each new phase, and of the model's text and tool calls as they arrive."""


class Options(t.OpeningOptions, Hooks, total=False):
    """The keyword arguments of `clarify`, `whys` and `form`."""

    id: str | None
    """The conversation's id. Defaults to a random one."""


class AsyncOptions(t.OpeningOptions, AsyncHooks, total=False):
    """The keyword arguments of `clarify_async`, `whys_async` and `form_async`."""

    id: str | None
    """The conversation's id. Defaults to a random one."""


class ExtractOptions(t.PromptOptions, total=False):
    """What `extract` takes besides its model."""

    strict: bool
    """Whether to refuse a reply that would need a repair."""
    on_progress: Callable[[Progress], object] | None
    """Told of the model's text and tool calls as they arrive."""
