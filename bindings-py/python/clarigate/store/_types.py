"""What a host gives a store, and gets from it."""

from collections.abc import Callable
from threading import Event
from typing import Literal, TypeAlias, TypedDict

from .. import types as t
from .._api import Clarigate
from .._error import ClarigateError
from ..driver import Model, PersonReply, Progress

Stage: TypeAlias = Literal["working", "waiting", "done"]
"""A conversation is `working` while it needs a model, and `waiting` while it needs a person."""


class StoreOptions(TypedDict, total=False):
    """What every store takes."""

    gate: Clarigate
    """Supplies the config. Defaults to the standard one."""
    clock: Callable[[], int]
    """Milliseconds since the epoch."""


class Stored(TypedDict):
    """A conversation as it is stored. Only its `view` is for clients."""

    id: str
    key: str | None
    view: t.View
    effect: t.Effect | None
    state: t.State


class Started(Stored):
    """What `start` returns."""

    created: bool
    """False if the conversation was there already."""


class Linked(Stored):
    """The conversation that a channel's message belongs to."""

    in_reply_to: str
    """The effect that the message showed."""


class Unreadable(TypedDict):
    """A row that is damaged, or that a newer release saved. It is left as it is."""

    id: str
    error: ClarigateError


class Page(TypedDict):
    """Conversations, oldest first."""

    conversations: list[Stored]
    unreadable: list[Unreadable]
    next: str | None
    """Pass it as `after` for the next page."""


class Sweep(TypedDict):
    """What a sweep did."""

    swept: list[str]
    """The ids of the conversations whose deadline was acted on."""
    unreadable: list[Unreadable]


class Delivery(t.View):
    """A view, with what a host needs to route it."""

    key: str | None
    effect_id: str
    """The idempotency key: after a crash, the same effect comes again."""


class Handlers(TypedDict, total=False):
    """The host's functions. An effect whose handler is missing is left for another worker."""

    model: Model | None
    ask: Callable[[Delivery], PersonReply] | None
    """Shows the view, and may return a reply. It is called once an effect."""
    hand_over: Callable[[Delivery], object] | None
    on_progress: Callable[[Progress, str], object] | None
    """Takes an event and the conversation's id."""
    stop: Event | None
    """Stops the work and frees its leases. No conversation is cancelled."""
    lease_ms: int
    """How long a dead worker keeps an effect. A live one renews it. Default: 30 seconds."""
    delivery_timeout_ms: int
    """How long `ask` and `hand_over` may take. Default: 5 minutes."""
