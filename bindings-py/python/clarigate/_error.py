from .types import ErrorKind


class ClarigateError(Exception):
    """Misuse by the host, such as an unknown option or a damaged state. `kind` is stable."""

    __module__ = "clarigate"

    def __init__(self, kind: ErrorKind, message: str) -> None:
        # Pickle rebuilds an exception from its `args`, so both go there.
        super().__init__(kind, message)
        self.kind = kind
        self.message = message

    def __str__(self) -> str:
        return self.message
