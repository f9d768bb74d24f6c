from .types import ErrorKind


class ClarigateError(Exception):
    """A mistake by the calling program, such as an unknown option or a damaged state.

    Bad text from a person or a model never raises: it comes back as data.
    """

    __module__ = "clarigate"

    def __init__(self, kind: ErrorKind, message: str) -> None:
        # Pickle rebuilds an exception from its `args`, so both go there.
        super().__init__(kind, message)
        self.kind = kind
        """The cause. Unlike the message, it is stable between releases."""
        self.message = message
        """What went wrong, for a person to read."""

    def __str__(self) -> str:
        return self.message

    @classmethod
    def __get_pydantic_core_schema__(cls, *_: object) -> object:
        """Lets pydantic send results that hold an error, such as a store's `Page`."""
        from pydantic_core import core_schema as schema

        text = schema.typed_dict_field(schema.str_schema())
        fields = schema.typed_dict_schema({"kind": text, "message": text})
        rebuilt = schema.no_info_after_validator_function(lambda it: cls(**it), fields)
        return schema.json_or_python_schema(
            json_schema=rebuilt,
            python_schema=schema.union_schema([schema.is_instance_schema(cls), rebuilt]),
            serialization=schema.plain_serializer_function_ser_schema(
                lambda it: {"kind": it.kind, "message": it.message}, return_schema=fields
            ),
        )
