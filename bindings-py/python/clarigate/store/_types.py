"""What a host gives a store, and gets from it."""

from collections.abc import Awaitable, Callable
from threading import Event
from typing import Literal, TypeAlias

from typing_extensions import TypedDict

from .. import types as t
from .._api import Clarigate
from .._error import ClarigateError
from ..driver import AsyncModel, Model, PersonReply, Progress

Stage: TypeAlias = Literal["working", "waiting", "done"]
"""A conversation is `working` while it needs a model, and `waiting` while it needs a person."""


class StoreOptions(TypedDict, total=False):
    """What every store takes."""

    gate: Clarigate
    """A `Clarigate` with your config. Without it, the default config is used."""
    clock: Callable[[], int]
    """Returns the time in milliseconds since the epoch. Defaults to the system's clock."""


class Stored(TypedDict):
    """A conversation as it is stored. Send only its `view` to a client."""

    id: str
    """The conversation's id."""
    key: str | None
    """The key that you gave to `start`, if any."""
    view: t.View
    """The part of the conversation that is safe to send to a client."""
    effect: t.Effect | None
    """The job that is still to be done, if there is one."""
    state: t.State
    """The whole conversation. Keep it on the server."""


class Started(Stored):
    """What `start` returns."""

    created: bool
    """False if the conversation was there already."""


class Linked(Stored):
    """The conversation that a channel's message belongs to."""

    in_reply_to: str
    """The id of the effect that the message showed. Put it on the event for a reply."""


class Unreadable(TypedDict):
    """A row that is damaged, or that a newer release saved. It is left as it is."""

    id: str
    """The conversation's id."""
    error: ClarigateError
    """Why the row can't be read."""


class Page(TypedDict):
    """One page of the conversations that `list` found."""

    conversations: list[Stored]
    """The conversations, oldest first."""
    unreadable: list[Unreadable]
    """The rows on this page that can't be read."""
    next: str | None
    """Pass it as `after` for the next page. It is None when there are no more."""


class Sweep(TypedDict):
    """What a sweep did."""

    swept: list[str]
    """The ids of the conversations whose deadline was acted on."""
    unreadable: list[Unreadable]
    """The rows that were due but can't be read."""


class Delivery(t.View):
    """A conversation's view, with what a handler needs to send it to the right place."""

    key: str | None
    """The key that you gave to `start`, if any."""
    effect_id: str
    """The effect's id. After a crash the same effect comes again, so use this to spot a repeat."""


class Handlers(TypedDict, total=False):
    """Your functions, through which a store carries out effects.

    An effect whose handler is missing is left for another worker.
    """

    model: Model | None
    """Sends a prompt to your model."""
    ask: Callable[[Delivery], PersonReply] | None
    """Shows the view to the person, and may return their reply. It is called once per effect."""
    hand_over: Callable[[Delivery], object] | None
    """Acts on a finished conversation's outcome, for example by queueing its brief."""
    on_progress: Callable[[Progress, str], object] | None
    """Told of a conversation's progress, with that conversation's id."""
    stop: Event | None
    """Stops the work, and frees its effects for other workers. No conversation is cancelled."""
    lease_ms: int
    """How long an effect stays reserved for a worker that has died. Default: 30 seconds."""
    delivery_timeout_ms: int
    """How long `ask` and `hand_over` may take. Default: 5 minutes."""


class AsyncHandlers(TypedDict, total=False):
    """`Handlers` for an `AsyncStore`. What each one returns is awaited if it can be."""

    model: AsyncModel | None
    """Sends a prompt to your model."""
    ask: Callable[[Delivery], PersonReply | Awaitable[PersonReply]] | None
    """Shows the view to the person, and may return their reply. It is called once per effect."""
    hand_over: Callable[[Delivery], object] | None
    """Acts on a finished conversation's outcome, for example by queueing its brief."""
    on_progress: Callable[[Progress, str], object] | None
    """Told of a conversation's progress, with that conversation's id."""
    lease_ms: int
    """How long an effect stays reserved for a worker that has died. Default: 30 seconds."""
    delivery_timeout_ms: int
    """How long `ask` and `hand_over` may take. Default: 5 minutes."""
