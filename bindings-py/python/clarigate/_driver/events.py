"""Turns what `ask` returns or raises into the core's events."""

from collections.abc import Mapping
from typing import cast

from .. import types as t
from .._error import ClarigateError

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


def person_event(response: object, view: t.View, effect_id: str | None) -> t.Event:
    if isinstance(response, str):
        return {"type": "message", "in_reply_to": effect_id, "text": response}
    if not isinstance(response, Mapping):
        raise wrong_type("ask", "a string, a dict or None", response)
    # A question's id may be "type" too.
    all_answers = response.keys() <= {question["id"] for question in view["questions"]}
    if response.get("type") in PERSON_EVENTS and not all_answers:
        return cast("t.Event", {"in_reply_to": effect_id, **response})
    return {"type": "answers", "in_reply_to": effect_id, "answers": dict(response)}


def delivery_failed(effect_id: str, error: Exception) -> t.Event:
    return {"type": "delivery_failed", "in_reply_to": effect_id, "error": error_text(error)}


def error_text(error: Exception) -> str:
    return well_formed(f"{type(error).__name__}: {error}".removesuffix(": "))


def well_formed(text: str) -> str:
    """Joins surrogate pairs that a stream split, and replaces the lone ones."""
    return text.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "replace")


def wrong_type(hook: str, expected: str, value: object) -> ClarigateError:
    message = f"{hook}: must return {expected}, not {type(value).__name__}"
    return ClarigateError("invalid_argument", message)
