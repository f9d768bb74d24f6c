"""The loop that gets a record from a model. The core decides whether and when to call again."""

from collections.abc import Callable, Mapping
from typing import cast

from typing_extensions import TypedDict

from .. import types as t
from .._error import ClarigateError
from .._native import random_id
from .._records import Records
from .._schema import Parsed
from ..driver import ModelCall
from .attempt import Attempt
from .jobs import Jobs, Wait, clock
from .loop import checked_hooks


class RecordCall(TypedDict):
    """It goes back to the core whole, with fields that only the core reads."""

    effect: t.EffectCallModel
    wait_ms: int


def extract_loop(
    records: Records, request: str, options: Mapping[str, object]
) -> Jobs[Parsed[object]]:
    """Options that are not the driver's own go to the core to be checked."""
    about = {**options, "request": request}
    hooks = checked_hooks({name: about.pop(name, None) for name in ("model", "on_progress")})
    model: Callable[[ModelCall], object] | None = hooks.get("model")
    if model is None:
        raise ClarigateError("invalid_argument", "model: `extract` needs one")
    reading = {"request": request, "strict": about.pop("strict", False)}
    id = random_id()

    call = cast("RecordCall | None", records.next_call(id, about, None))
    last: Parsed[object] | BaseException
    while call is not None:
        yield Wait(clock() + call["wait_ms"])
        attempt = Attempt(call["effect"], model, hooks.get("on_progress"))
        finished = yield Wait(clock() + call["effect"]["timeout_ms"], attempt.work, attempt.display)
        event: t.Event = {"type": "tick"} if finished is None else attempt.event(finished)
        attempt.raise_display_fault()
        problems: list[t.Problem] = []
        if event["type"] == "model_reply":
            last = records.parse(event["text"], {**reading, "stop": event["stop"]})
            if last["ok"]:
                return last
            problems = last["problems"]
        else:
            last = (finished and finished.error) or TimeoutError("the model did not reply in time")
        miss = {"call": call, "event": event, "problems": problems}
        call = cast("RecordCall | None", records.next_call(id, about, miss))
    if isinstance(last, BaseException):
        raise last
    return last
