"""The loop over effects. It does no I/O itself: it yields jobs, so that sync and async share it."""

from __future__ import annotations

from collections.abc import Generator, Mapping
from functools import partial
from typing import TYPE_CHECKING, TypeAlias, cast

from .. import types as t
from .._error import ClarigateError
from ..driver import AsyncHooks, Hooks
from . import events
from .jobs import Finished, Loop, Report, Tell, Wait, clock

if TYPE_CHECKING:
    from .._api import Clarigate

Jobs: TypeAlias = Generator[Tell | Wait, Finished | None, None]

# An `ask` that always says the same thing must not spin until the deadline.
MOST_REFUSALS = 3


def begin(
    gate: Clarigate,
    flow: t.Flow,
    text: str,
    options: Mapping[str, object],
    actor: str | None = None,
) -> Loop:
    """The loop for a new conversation. Options that aren't hooks go to the core to be checked."""
    opening = {name: value for name, value in options.items() if name not in Hooks.__annotations__}
    hooks = _hooks({name: options.get(name) for name in Hooks.__annotations__})
    driver = Driver(gate, hooks, actor)
    return driver.run(gate.start(flow, text, **cast("t.OpeningOptions", opening)))


def begin_form(
    gate: Clarigate, form: t.FormSource, text: str, options: Mapping[str, object]
) -> Loop:
    """The loop for a new form, whose requester speaks through `ask`."""
    options = {"use_model": options.get("model") is not None, **options}
    return begin(gate, {"form": form}, text, options, cast("str | None", options.get("requester")))


def go_on(
    gate: Clarigate, state: t.State, event: t.Event | None, options: Mapping[str, object]
) -> Loop:
    """The loop for a stored conversation."""
    driver = Driver(gate, _hooks(options))
    return driver.run(gate.advance(state, {"type": "tick"} if event is None else event))


def _hooks(options: Mapping[str, object]) -> Hooks | AsyncHooks:
    for name, hook in options.items():
        if name not in Hooks.__annotations__:
            raise ClarigateError("invalid_argument", f"unknown option `{name}`")
        if hook is not None and not callable(hook):
            raise ClarigateError("invalid_argument", f"{name}: must be a function")
    return cast("Hooks", options)


class Driver:
    step: t.Step

    def __init__(
        self, gate: Clarigate, hooks: Hooks | AsyncHooks, actor: str | None = None
    ) -> None:
        self.gate = gate
        self.hooks = hooks
        self.actor = actor
        self.phase: t.Phase | None = None
        self.refusals = 0
        self.parked = False

    def run(self, first: t.Step) -> Loop:
        try:
            yield from self.take(first)
            while self.step["status"] != "done" and not self.parked:
                yield from self.perform()
        except (Exception, GeneratorExit):
            raise
        except BaseException as stop:
            # A process that exits leaves the conversation for another to resume.
            if self.step["status"] != "done" and not isinstance(stop, SystemExit):
                yield from self.send({"type": "cancel"})
            raise
        return self.step

    def perform(self) -> Jobs:
        effect = self.step["effect"]
        if effect is not None and effect["type"] == "call_model":
            yield from self.call_model(effect)
        elif self.step["status"] == "backing_off":
            yield Wait(self.step["deadline"])
            yield from self.pass_deadline()
        else:
            yield from self.ask_person(effect)

    def call_model(self, effect: t.EffectCallModel) -> Jobs:
        model = self.hooks.get("model")
        if model is None:
            raise ClarigateError("invalid_argument", "model: this conversation needs one")

        def work(progress: Report) -> object:
            return model(events.model_call(effect, progress))

        finished = yield Wait(self.step["deadline"], work, self.hooks.get("on_progress"))
        if finished is None:
            yield from self.pass_deadline()
        elif finished.error is None:
            yield from self.send(events.model_reply(effect["id"], finished.value))
            if self.step["disposition"] == "refused":
                # The effect is still open, and the same call would be refused again.
                yield from self.send(events.unusable(effect["id"], self.step["reason"]))
        elif isinstance(finished.error, Exception):
            yield from self.send(events.model_failure(effect["id"], finished.error))
        else:
            raise finished.error

    def ask_person(self, effect: t.Effect | None) -> Jobs:
        ask = self.hooks.get("ask")
        if ask is None:
            self.parked = True
            return
        # The person's time runs from now, but the delivery counts only once `ask` hasn't failed.
        shown = self.step
        if effect is not None:
            delivered: t.Event = {"type": "delivered", "in_reply_to": effect["id"]}
            shown = self.gate.advance(shown["state"], delivered)
        view = self.gate.view(shown["state"])

        finished = yield Wait(shown["deadline"], lambda _: ask(view), interactive=True)
        if finished is not None and finished.error is not None:
            if effect is not None and isinstance(finished.error, Exception):
                yield from self.send(events.delivery_failed(effect["id"], finished.error))
            raise finished.error
        if effect is not None:
            yield from self.take(shown)
        if finished is None:
            yield from self.pass_deadline()
        elif finished.value is None:
            self.parked = True
        else:
            event = events.from_person(finished.value, view, effect["id"] if effect else None)
            yield from self.send(cast("t.Event", {"actor": self.actor, **event}))
            self.refusals = 0 if self.step["disposition"] == "applied" else self.refusals + 1
            self.parked = self.refusals >= MOST_REFUSALS

    def pass_deadline(self) -> Jobs:
        # A timer may fire a little before the wall clock gets there.
        now = max(clock(), self.step["deadline"] or 0)
        yield from self.take(self.gate.advance(self.step["state"], {"type": "tick"}, now=now))

    def send(self, event: t.Event) -> Jobs:
        yield from self.take(self.gate.advance(self.step["state"], event))

    def take(self, step: t.Step) -> Jobs:
        self.step = step
        if on_step := self.hooks.get("on_step"):
            yield Tell(partial(on_step, step))
        before, self.phase = self.phase, step["phase"]
        on_progress = self.hooks.get("on_progress")
        if on_progress and self.phase not in (None, before):
            yield Tell(partial(on_progress, {"type": "phase", "phase": self.phase}))
