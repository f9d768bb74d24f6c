"""Turns what the host's functions return or raise into the core's events."""

import math
from collections.abc import Callable, Mapping
from contextlib import suppress
from email.utils import parsedate_to_datetime
from typing import cast

from .. import types as t
from .._error import ClarigateError
from ..driver import ModelCall
from .jobs import Report, clock

PERSON_EVENTS = (
    "answers",
    "message",
    "skip",
    "cancel",
    "edit_questions",
    "retry",
    "resume",
    "approve",
)
LONGEST_WAIT_MS = 2**53 - 1


def from_person(response: object, view: t.View, effect_id: str | None) -> t.Event:
    if isinstance(response, str):
        return {"type": "message", "in_reply_to": effect_id, "text": response}
    if not isinstance(response, Mapping):
        raise _wrong_type("ask", "a string, a dict or None", response)
    # A question's id may be "type" too.
    all_answers = response.keys() <= {question["id"] for question in view["questions"]}
    if response.get("type") in PERSON_EVENTS and not all_answers:
        return cast("t.Event", {"in_reply_to": effect_id, **response})
    return {"type": "answers", "in_reply_to": effect_id, "answers": dict(response)}


def model_call(effect: t.EffectCallModel, progress: Report) -> ModelCall:
    return ModelCall(
        id=effect["id"],
        artifact=effect["artifact"],
        prompt=effect["prompt"]["text"],
        schema=effect["prompt"]["schema"],
        agent=effect["agent"],
        repository=effect["repository"],
        timeout_ms=effect["timeout_ms"],
        progress=progress,
    )


def model_reply(effect_id: str, reply: object) -> t.Event:
    fields = reply if isinstance(reply, Mapping) else {"text": reply}
    text, stop = fields.get("text"), fields.get("stop")
    if not isinstance(text, str) or not isinstance(stop, str | None):
        raise _wrong_type("model", "a string, or a dict of the strings `text` and `stop`", reply)
    return {"type": "model_reply", "in_reply_to": effect_id, "text": _mend(text), "stop": stop}


def model_failure(effect_id: str, error: Exception) -> t.Event:
    """Reads the error as the SDKs, httpx, requests, aiohttp and urllib shape theirs."""
    sources = (error, getattr(error, "response", None))
    statuses = (getattr(it, name, None) for it in sources for name in ("status_code", "status"))
    transient = getattr(error, "transient", None)
    return {
        "type": "model_failure",
        "in_reply_to": effect_id,
        "error": _describe(error),
        # An error in the middle of a stream carries the stream's 200, which says nothing.
        "status": next((it for it in statuses if isinstance(it, int) and 300 <= it < 600), None),
        "transient": transient if isinstance(transient, bool) else None,
        "retry_after_ms": _retry_after_ms(error),
    }


def unusable(effect_id: str, reason: str | None) -> t.Event:
    error = f"the reply was refused: {reason}"
    return {"type": "model_failure", "in_reply_to": effect_id, "error": error, "transient": False}


def delivery_failed(effect_id: str, error: Exception) -> t.Event:
    return {"type": "delivery_failed", "in_reply_to": effect_id, "error": _describe(error)}


def _retry_after_ms(error: Exception) -> int | None:
    found = getattr(getattr(error, "response", error), "headers", None)
    headers = {str(name).lower(): str(value) for name, value in getattr(found, "items", list)()}
    after = headers.get("retry-after", "")
    readers: tuple[Callable[[], float], ...] = (
        lambda: float(getattr(error, "retry_after_ms", "")),
        lambda: float(headers.get("retry-after-ms", "")),
        lambda: float(after) * 1000,
        lambda: parsedate_to_datetime(after).timestamp() * 1000 - clock(),
    )
    for read in readers:
        with suppress(TypeError, ValueError, OverflowError):
            return min(max(0, math.ceil(read())), LONGEST_WAIT_MS)
    return None


def _describe(error: Exception) -> str:
    return _mend(f"{type(error).__name__}: {error}".removesuffix(": "))


def _mend(text: str) -> str:
    """Joins surrogate pairs that a stream split, and replaces the lone ones."""
    return text.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "replace")


def _wrong_type(hook: str, expected: str, value: object) -> ClarigateError:
    message = f"{hook}: must return {expected}, not {type(value).__name__}"
    return ClarigateError("invalid_argument", message)
