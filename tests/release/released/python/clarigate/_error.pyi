from .types import ErrorKind as ErrorKind
from _typeshed import Incomplete

class ClarigateError(Exception):
    __module__: str
    kind: Incomplete
    message: Incomplete
    def __init__(self, kind: ErrorKind, message: str) -> None: ...
