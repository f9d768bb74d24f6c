"""What a store needs from a database, and the statements that both languages share."""

import re
from collections.abc import Callable, Mapping, Sequence
from importlib.resources import files
from typing import Protocol, TypeAlias, TypeVar

from .._error import ClarigateError

_parts = re.split(
    r"(?m)^-- name: (\w+)", files(__package__).joinpath("store.sql").read_text("utf-8")
)
STATEMENTS = dict(zip(_parts[1::2], _parts[2::2], strict=True))

Rows: TypeAlias = Sequence[Sequence[object]]
Result = TypeVar("Result")


class Query(Protocol):
    def __call__(self, name: str, values: Mapping[str, object], /) -> Rows:
        """Runs a statement by its name."""


class Database(Protocol):
    def query(self, name: str, values: Mapping[str, object], /) -> Rows: ...

    def transact(self, work: Callable[[Query], Result], /) -> Result:
        """Does the work in one transaction, and may start it over."""


class OwnDatabase(Database, Protocol):
    """One that the store opened, rather than joined."""

    def prepare(self) -> None: ...
    def close(self) -> None: ...


def prepare_layout(query: Query, has_layout: str) -> None:
    """Creates the tables if they are missing, and refuses those of another layout."""
    if not query(has_layout, {}):
        query("create_layout", {})
    version, expected = next(iter(query("layout_version", {})), (None, 0))
    if version != expected:
        message = f"the tables have layout version {version}, which this Clarigate can't use"
        raise ClarigateError("unsupported_version", message)


def nothing_to_join() -> ClarigateError:
    return ClarigateError("invalid_argument", "there is no open transaction to join")
