"""Reads records into pydantic's types. It is imported only once a host passes one."""

from pydantic import PydanticUserError, TypeAdapter, ValidationError
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import ErrorDetails, core_schema, to_json

from . import _bridge
from . import types as t
from ._error import ClarigateError


class _WithoutDefaults(GenerateJsonSchema):
    """A default that the core filled in would be validated, and would count as set by the model."""

    def default_schema(self, schema: core_schema.WithDefaultSchema) -> JsonSchemaValue:
        return self.generate_inner(schema["schema"])


class Validator:
    def __init__(self, model: type[object]) -> None:
        try:
            self._adapter = TypeAdapter(model)
        except PydanticUserError as error:
            raise _unusable(error) from error

    def schema(self, *, defaults: bool = True) -> str:
        generator = GenerateJsonSchema if defaults else _WithoutDefaults
        try:
            schema = self._adapter.json_schema(schema_generator=generator)
        except PydanticUserError as error:
            raise _unusable(error) from error
        return _bridge.to_json(schema, "invalid_argument")

    def validate(self, value: object) -> tuple[object, list[t.Problem]]:
        try:
            # A strict model takes text for a date or an enum only from JSON.
            return self._adapter.validate_json(to_json(value)), []
        except ValidationError as error:
            return None, [_problem(details, value) for details in error.errors()]


def _unusable(error: PydanticUserError) -> ClarigateError:
    return ClarigateError("invalid_argument", f"schema: {error.message}")


def _problem(error: ErrorDetails, value: object) -> t.Problem:
    """pydantic's location also names the branches of unions, which are no part of the reply."""
    path = ""
    for step in error["loc"]:
        if isinstance(value, dict) and step in value:
            path, value = f"{path}.{step}", value[step]
        elif isinstance(value, list) and isinstance(step, int) and step < len(value):
            path, value = f"{path}[{step}]", value[step]
    if error["type"] == "missing" and error["loc"]:
        path = f"{path}.{error['loc'][-1]}"
    return {
        "code": "missing" if error["type"] == "missing" else "invalid",
        "path": path.removeprefix("."),
        "message": error["msg"].removeprefix("Value error, "),
    }
