"""Carries Python values to the core and back, as JSON."""

import json
import os
from collections.abc import Mapping

from ._error import ClarigateError
from ._native import Core
from .types import ErrorKind


class Bridge:
    """A compiled config that takes and returns Python values."""

    def __init__(self, config: object) -> None:
        if isinstance(config, str):
            self._load(config, is_yaml=True)
        else:
            self._load(to_json(config, "invalid_config"), is_yaml=False)

    def call(self, operation: str, arguments: Mapping[str, object]) -> object:
        text = to_json(arguments, "invalid_argument")
        try:
            return _decode(self._core.call(operation, text))[0]
        except UnicodeEncodeError as error:
            raise _lone_surrogate(error) from None

    def call_on(
        self, operation: str, name: str, text: object, options: Mapping[str, object]
    ) -> object:
        """`call` with a named text and options, and a short cut for the usual call without any."""
        if options or not isinstance(text, str):
            return self.call(operation, {name: text, **options})
        try:
            return _decode(self._core.call_with_text(operation, name, text))[0]
        except UnicodeEncodeError as error:
            raise _lone_surrogate(error) from None

    def __getstate__(self) -> tuple[str, bool]:
        return self._source

    def __setstate__(self, source: tuple[str, bool]) -> None:
        self._load(*source)

    def _load(self, config: str, is_yaml: bool) -> None:
        try:
            self._core = Core.from_yaml(config) if is_yaml else Core.from_json(config)
        except UnicodeEncodeError as error:
            raise _lone_surrogate(error) from None
        self._source = (config, is_yaml)


def to_json(value: object, kind: ErrorKind) -> str:
    try:
        return _ENCODER.encode(value)
    except (TypeError, ValueError, RecursionError) as error:
        raise ClarigateError(kind, f"not JSON data: {error}") from error


def _plain(value: object) -> object:
    if isinstance(value, Mapping):
        return dict(value)
    if isinstance(value, os.PathLike):
        return os.fspath(value)
    raise TypeError(f"a value of type {type(value).__name__}")


# ASCII escapes would join two adjacent surrogates into one character, and shift every later span.
_ENCODER = json.JSONEncoder(ensure_ascii=False, allow_nan=False, default=_plain)
# Unlike `json.loads`, it doesn't first look for white space around the value.
_decode = json.JSONDecoder().raw_decode


def _lone_surrogate(error: UnicodeEncodeError) -> ClarigateError:
    code = ord(error.object[error.start])
    return ClarigateError("invalid_text", f"the text holds a lone surrogate (U+{code:04X})")
