from .. import types as t
from .._api import Clarigate as Clarigate
from .._error import ClarigateError as ClarigateError
from ..driver import Model as Model, PersonReply as PersonReply, Progress as Progress
from collections.abc import Callable as Callable
from threading import Event
from typing import TypeAlias, TypedDict

Stage: TypeAlias

class StoreOptions(TypedDict, total=False):
    gate: Clarigate
    clock: Callable[[], int]

class Stored(TypedDict):
    id: str
    key: str | None
    view: t.View
    effect: t.Effect | None
    state: t.State

class Started(Stored):
    created: bool

class Linked(Stored):
    in_reply_to: str

class Unreadable(TypedDict):
    id: str
    error: ClarigateError

class Page(TypedDict):
    conversations: list[Stored]
    unreadable: list[Unreadable]
    next: str | None

class Sweep(TypedDict):
    swept: list[str]
    unreadable: list[Unreadable]

class Delivery(t.View):
    key: str | None
    effect_id: str

class Handlers(TypedDict, total=False):
    model: Model | None
    ask: Callable[[Delivery], PersonReply] | None
    hand_over: Callable[[Delivery], object] | None
    on_progress: Callable[[Progress, str], object] | None
    stop: Event | None
    lease_ms: int
    delivery_timeout_ms: int
