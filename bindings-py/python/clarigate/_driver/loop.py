"""The loop over effects. It does no I/O itself: it yields jobs, so that sync and async share it."""

from collections.abc import Mapping
from functools import partial
from typing import Protocol, cast

from typing_extensions import Unpack

from .. import types as t
from .._error import ClarigateError
from ..driver import AsyncHooks, Hooks
from . import events
from .attempt import Attempt
from .jobs import CallListener, Jobs, Loop, Wait, clock

# A reply is fruitless if it is turned away or settles nothing. A constant `ask` gives no other.
MOST_FRUITLESS_REPLIES = 3


class ConversationApi(Protocol):
    """What the driver needs of `Clarigate`."""

    def start(self, flow: t.Flow, text: str, **options: Unpack[t.OpeningOptions]) -> t.Step: ...

    def advance(self, state: t.State, event: t.Event, *, now: int | None = None) -> t.Step: ...

    def view(self, state: t.State) -> t.View: ...


def start_loop(
    api: ConversationApi,
    flow: t.Flow,
    text: str,
    options: Mapping[str, object],
    actor: str | None = None,
) -> Loop:
    """The loop for a new conversation. Options that aren't hooks go to the core to be checked."""
    opening = {name: value for name, value in options.items() if name not in Hooks.__annotations__}
    hooks = checked_hooks({name: options.get(name) for name in Hooks.__annotations__})
    driver = Driver(api, hooks, actor)
    return driver.run(api.start(flow, text, **cast("t.OpeningOptions", opening)))


def form_loop(
    api: ConversationApi, form: t.FormSource, text: str, options: Mapping[str, object]
) -> Loop:
    """The loop for a new form, whose requester speaks through `ask`."""
    options = {"use_model": options.get("model") is not None, **options}
    return start_loop(
        api, {"form": form}, text, options, cast("str | None", options.get("requester"))
    )


def resume_loop(
    api: ConversationApi, state: t.State, event: t.Event | None, options: Mapping[str, object]
) -> Loop:
    """The loop for a stored conversation."""
    driver = Driver(api, checked_hooks(options))
    return driver.run(api.advance(state, {"type": "tick"} if event is None else event))


def checked_hooks(options: Mapping[str, object]) -> Hooks | AsyncHooks:
    for name, hook in options.items():
        if name not in Hooks.__annotations__:
            raise ClarigateError("invalid_argument", f"unknown option `{name}`")
        if hook is not None and not callable(hook):
            raise ClarigateError("invalid_argument", f"{name}: must be a function")
    return cast("Hooks", options)


class Driver:
    step: t.Step

    def __init__(
        self, api: ConversationApi, hooks: Hooks | AsyncHooks, actor: str | None = None
    ) -> None:
        self.api = api
        self.hooks = hooks
        self.actor = actor
        self.phase: t.Phase | None = None
        self.has_heard_reply = False
        # The fruitless replies that the core can't count, since a refusal leaves the state alone.
        self.refusals = 0
        self.left_waiting = False

    def run(self, first: t.Step) -> Loop:
        try:
            yield from self.record_step(first)
            while self.step["status"] != "done" and not self.left_waiting:
                yield from self.perform()
        except (Exception, GeneratorExit):
            raise
        except BaseException as stop:
            # A process that exits leaves the conversation for another to resume.
            if self.step["status"] != "done" and not isinstance(stop, SystemExit):
                yield from self.send({"type": "cancel"})
            raise
        return self.step

    def perform(self) -> Jobs[None]:
        effect = self.step["effect"]
        if effect is not None and effect["type"] == "call_model":
            yield from self.call_model(effect)
        elif self.step["status"] == "backing_off":
            yield Wait(self.step["deadline"])
            yield from self.send_tick()
        else:
            yield from self.ask_person(effect)

    def call_model(self, effect: t.EffectCallModel) -> Jobs[None]:
        model = self.hooks.get("model")
        if model is None:
            raise ClarigateError("invalid_argument", "model: this conversation needs one")

        attempt = Attempt(effect, model, self.hooks.get("on_progress"))
        finished = yield Wait(self.step["deadline"], attempt.work, attempt.display)
        if finished is None:
            yield from self.send_tick()
        else:
            yield from self.send(attempt.event(finished))
            if failure := attempt.event_after(self.step):
                yield from self.send(failure)
        attempt.raise_display_fault()

    def ask_person(self, effect: t.Effect | None) -> Jobs[None]:
        ask = self.hooks.get("ask")
        if ask is None or self.is_getting_nowhere():
            self.left_waiting = True
            return
        # The person's time runs from now, but the delivery counts only once `ask` hasn't failed.
        shown = self.step
        if effect is not None:
            delivered: t.Event = {"type": "delivered", "in_reply_to": effect["id"]}
            shown = self.api.advance(shown["state"], delivered)
        view = self.api.view(shown["state"])

        finished = yield Wait(shown["deadline"], lambda _: ask(view), interactive=True)
        if finished is not None and finished.error is not None:
            if effect is not None and isinstance(finished.error, Exception):
                yield from self.send(events.delivery_failed(effect["id"], finished.error))
            raise finished.error
        if effect is not None:
            yield from self.record_step(shown)
        if finished is None:
            yield from self.send_tick()
        elif finished.value is None:
            self.left_waiting = True
        else:
            event = events.person_event(finished.value, view, effect["id"] if effect else None)
            yield from self.send(cast("t.Event", {"actor": self.actor, **event}))
            self.has_heard_reply = True
            if self.step["disposition"] != "applied":
                self.refusals += 1
            elif self.step["counts"]["fruitless_replies"] == 0:
                self.refusals = 0

    def is_getting_nowhere(self) -> bool:
        """A resumed conversation asks at least once, whatever came before."""
        fruitless = self.step["counts"]["fruitless_replies"] + self.refusals
        return self.has_heard_reply and fruitless >= MOST_FRUITLESS_REPLIES

    def send_tick(self) -> Jobs[None]:
        # A timer may fire a little before the wall clock gets there.
        now = max(clock(), self.step["deadline"] or 0)
        yield from self.record_step(self.api.advance(self.step["state"], {"type": "tick"}, now=now))

    def send(self, event: t.Event) -> Jobs[None]:
        yield from self.record_step(self.api.advance(self.step["state"], event))

    def record_step(self, step: t.Step) -> Jobs[None]:
        self.step = step
        if on_step := self.hooks.get("on_step"):
            yield CallListener(partial(on_step, step))
        before, self.phase = self.phase, step["phase"]
        on_progress = self.hooks.get("on_progress")
        if on_progress and self.phase not in (None, before):
            yield CallListener(partial(on_progress, {"type": "phase", "phase": self.phase}))
