"""Reads many rows a page at a time."""

import re
from collections.abc import Iterator

from .._error import ClarigateError
from ._checks import is_name
from ._sql import Database

PAGE = 200


def due_ids(db: Database, statement: str, **values: object) -> Iterator[str]:
    """Each page starts after the last, so rows that stay put can't hold up the rest."""
    after = cursor(None)
    while rows := db.query(statement, {**values, **after, "limit": PAGE}):
        yield from (str(id) for _, id in rows)
        after = {"at": rows[-1][0], "id": rows[-1][1]}


def cursor(after: str | None) -> dict[str, object]:
    if after is None:
        return {"at": -1, "id": ""}
    match = re.fullmatch(r"([0-9]{1,16}):(.+)", str(after), re.DOTALL)
    if not match or not is_name(match[2]):
        raise ClarigateError("invalid_argument", "after must be a page's next")
    return {"at": int(match[1]), "id": match[2]}
