"""One attempt at a model call, from its effect to its event. Drivers and stores share it."""

from collections.abc import Callable, Mapping

from .. import types as t
from ..driver import ModelCall, Progress
from .events import well_formed, wrong_type
from .failure import model_failure
from .jobs import Display, Finished, OnProgress


class Attempt:
    """Wait for `work` with `display`, send `event` and `event_after`, and raise any fault."""

    def __init__(
        self,
        effect: t.EffectCallModel,
        model: Callable[[ModelCall], object],
        on_progress: Callable[[Progress], object] | None,
    ) -> None:
        self._effect = effect
        self._model = model
        self.display = Display(on_progress)

    def work(self, progress: OnProgress) -> object:
        effect = self._effect
        call = ModelCall(
            id=effect["id"],
            artifact=effect["artifact"],
            prompt=effect["prompt"]["text"],
            schema=effect["prompt"]["schema"],
            agent=effect["agent"],
            repository=effect["repository"],
            timeout_ms=effect["timeout_ms"],
            cut_offs=effect.get("cut_offs") or 0,
            progress=progress,
        )
        return self._model(call)

    def event(self, finished: Finished) -> t.Event:
        if finished.error is None:
            return _model_reply(self._effect["id"], finished.value)
        if isinstance(finished.error, Exception):
            return model_failure(self._effect["id"], finished.error)
        raise finished.error

    def event_after(self, step: t.Step | None) -> t.Event | None:
        """An event past a size limit leaves the call open, and the next would be as large."""
        if step is None or step["disposition"] != "refused":
            return None
        return {
            "type": "model_failure",
            "in_reply_to": self._effect["id"],
            "error": step["reason"] or "the reply was refused",
            "transient": False,
        }

    def raise_display_fault(self) -> None:
        if self.display.fault:
            raise self.display.fault


def _model_reply(effect_id: str, reply: object) -> t.Event:
    fields = reply if isinstance(reply, Mapping) else {"text": reply}
    text, stop = fields.get("text"), fields.get("stop")
    if not isinstance(text, str) or not isinstance(stop, str | None):
        raise wrong_type("model", "a string, or a dict of the strings `text` and `stop`", reply)
    return {
        "type": "model_reply",
        "in_reply_to": effect_id,
        "text": well_formed(text),
        "stop": stop,
    }
