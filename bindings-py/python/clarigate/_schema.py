"""A host's own schema: a JSON Schema, or a type that pydantic can check."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Generic, Literal, TypeAlias, TypeVar, get_origin

from typing_extensions import TypedDict

from . import types as t
from ._bridge import to_json
from ._error import ClarigateError

Value = TypeVar("Value")

JsonSchema: TypeAlias = Mapping[str, object] | str
"""A JSON Schema, as a dict or as JSON or YAML text."""


class Found(TypedDict, Generic[Value]):
    """A reply that holds a usable record."""

    ok: Literal[True]
    """True, since the reply could be read."""
    value: Value
    """The record that was read."""
    repairs: list[t.Problem]
    """Each fault in the reply that was mended to get the value."""
    warnings: list[t.Problem]
    """Doubts about the value that don't make it unusable."""
    retry_prompt: None
    """None, since there is no need to ask again."""


Parsed: TypeAlias = Found[Value] | t.ParseFailure
"""The result of reading a reply. `ok` tells the two cases apart."""


class RecordOptions(TypedDict, total=False):
    """What is known about a model's reply besides its text."""

    request: str | None
    """The request that the reply is about. A retry prompt repeats it."""
    stop: str | None
    """Why the model stopped, in the provider's own words, such as `end_turn`."""
    strict: bool
    """Whether to refuse a reply that would need a repair."""


@dataclass(frozen=True)
class Prepared:
    """A schema as the core takes it, which compiles each text once."""

    for_prompts: str
    for_reading: str
    validate: Callable[[object], tuple[object, list[t.Problem]]] | None = None
    """Runs the checks that only the host can, and gives its own value or what is wrong."""


def prepare(schema: object) -> Prepared:
    if isinstance(schema, str | Mapping):
        text = schema if isinstance(schema, str) else to_json(schema, "invalid_argument")
        return Prepared(text, text)
    if isinstance(schema, type) or get_origin(schema):
        return _prepare_type(schema)
    message = f"schema: must be a JSON Schema or a pydantic model, not {type(schema).__name__}"
    raise ClarigateError("invalid_argument", message)


@lru_cache
def _prepare_type(model: type[object]) -> Prepared:
    try:
        from ._pydantic import Validator
    except ImportError as error:
        message = "schema: a type needs pydantic 2, which is not installed"
        raise ClarigateError("invalid_argument", message) from error
    validator = Validator(model)
    return Prepared(validator.schema(), validator.schema(defaults=False), validator.validate)
