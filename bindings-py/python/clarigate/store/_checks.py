"""Checks on what a host passes in."""

import re
from collections.abc import Container, Iterable

from .._error import ClarigateError

# Two of these fit in one entry of a PostgreSQL index.
NAME_BYTES = 1024


def is_name(name: object) -> bool:
    """Whether every database can keep this id or key as it is. PostgreSQL's text has no NUL."""
    if not isinstance(name, str):
        raise ClarigateError("invalid_argument", f"an id or key must be a string: {name!r}")
    return not re.search("[\0\ud800-\udfff]", name) and 0 < len(name.encode()) <= NAME_BYTES


def check_names(**names: str) -> None:
    for what, name in names.items():
        if not is_name(name):
            rule = f"must be 1 to {NAME_BYTES} bytes of valid text without NUL"
            raise ClarigateError("invalid_argument", f"{what} {rule}")


def check_counts(**counts: int) -> None:
    for what, count in counts.items():
        if not isinstance(count, int) or not 0 < count < 2**53:
            raise ClarigateError("invalid_argument", f"{what} must be a whole number from 1")


def refuse_unknown(options: Iterable[str], known: Container[str]) -> None:
    for name in options:
        if name not in known:
            raise ClarigateError("invalid_argument", f"unknown option: {name}")


def not_found(id: str) -> ClarigateError:
    return ClarigateError("not_found", f"there is no conversation {id!r}")


def is_unreadable(error: Exception) -> bool:
    kinds = ("invalid_state", "unsupported_version")
    return isinstance(error, ClarigateError) and error.kind in kinds
