"""Conversations that outlive a process: in SQLite or PostgreSQL, or in memory for tests.

The tables are the same as the npm package's, so Node and Python can share a database.
"""

from __future__ import annotations

import os
from typing import TYPE_CHECKING

from typing_extensions import Unpack

from ._async import AsyncStore
from ._sqlite import OwnSqlite, SqliteStore
from ._store import Store
from ._types import (
    AsyncHandlers,
    Delivery,
    Handlers,
    Linked,
    Page,
    Stage,
    Started,
    Stored,
    StoreOptions,
    Sweep,
    Unreadable,
)

if TYPE_CHECKING:
    from ._postgres import PostgresStore

__all__ = [
    "AsyncHandlers",
    "AsyncStore",
    "Delivery",
    "Handlers",
    "Linked",
    "Page",
    "Stage",
    "Started",
    "Store",
    "StoreOptions",
    "Stored",
    "Sweep",
    "Unreadable",
    "memory_store",
    "postgres_store",
    "sqlite_store",
]


def memory_store(**options: Unpack[StoreOptions]) -> Store:
    """Makes a store that keeps its conversations in memory, for as long as the process runs."""
    return sqlite_store(":memory:", **options)


def sqlite_store(path: str | os.PathLike[str], **options: Unpack[StoreOptions]) -> SqliteStore:
    """Opens a SQLite file, and creates the tables if they are missing."""
    return SqliteStore._open(OwnSqlite(path), options)


def postgres_store(url: str, **options: Unpack[StoreOptions]) -> PostgresStore:
    """Connects to PostgreSQL, and creates the tables if they are missing."""
    try:
        from ._postgres import Postgres, PostgresStore
    except ImportError as error:
        raise ImportError('PostgreSQL needs psycopg: pip install "clarigate[postgres]"') from error
    return PostgresStore._open(Postgres(url), options)
