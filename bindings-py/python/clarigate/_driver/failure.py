"""Reads what an error says about a failed call. Whether to try again is the core's decision."""

import math
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from email.utils import parsedate_to_datetime

from .. import types as t
from .events import error_text
from .jobs import clock

DEEPEST_CAUSE = 4
LONGEST_WAIT_MS = 2**53 - 1
PROVIDERS_CODE = re.compile(r"[a-z]+(_[a-z]+)+")


def model_failure(effect_id: str, error: Exception) -> t.EventModelFailure:
    """Turns the exception from a failed model call into the event to pass to `advance`.

    It reads the errors of the OpenAI and Anthropic SDKs, httpx, requests, aiohttp and urllib.
    """
    statuses = (it for it in _fields(error, "status_code", "status") if isinstance(it, int))
    status = next((it for it in statuses if 100 <= it < 600), None)
    return {
        "type": "model_failure",
        "in_reply_to": effect_id,
        "error": _describe(error, status),
        "status": status,
        "transient": next((it for it in _fields(error, "transient") if isinstance(it, bool)), None),
        "retry_after_ms": _retry_after_ms(error),
    }


def _fields(error: BaseException | None, *names: str) -> Iterator[object]:
    """The values under these names in the error, its response and its causes, outermost first."""
    for _ in range(DEEPEST_CAUSE):
        if error is None:
            return
        for source in (error, getattr(error, "response", None)):
            yield from (it for name in names if (it := getattr(source, name, None)) is not None)
        error = error.__cause__


def _describe(error: Exception, status: int | None) -> str:
    """Adds what the message leaves out. The core looks for codes such as `insufficient_quota`."""
    text = error_text(error)
    names = (it for it in _fields(error, "code", "type") if isinstance(it, str))
    code = next(filter(PROVIDERS_CODE.fullmatch, names), None)
    unsaid = [f"{fact}" for fact in (status, code) if fact and f"{fact}" not in text]
    return f"{text} ({', '.join(unsaid)})" if unsaid else text


def _retry_after_ms(error: Exception) -> int | None:
    found = next(_fields(error, "headers"), None)
    headers = {str(name).lower(): str(value) for name, value in getattr(found, "items", dict)()}
    after = headers.get("retry-after", "")
    readers: tuple[Callable[[], float], ...] = (
        lambda: float(str(next(_fields(error, "retry_after_ms"), ""))),
        lambda: float(headers.get("retry-after-ms", "")),
        lambda: float(after) * 1000,
        lambda: parsedate_to_datetime(after).timestamp() * 1000 - clock(),
    )
    for read in readers:
        with suppress(TypeError, ValueError, OverflowError):
            if 0 < (wait := read()) <= LONGEST_WAIT_MS:
                return math.ceil(wait)
    return None
