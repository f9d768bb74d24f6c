"""The store on sqlite3."""

import os
import re
import sqlite3
import threading
import time
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager

from ._conversations import Conversations
from ._sql import STATEMENTS, Query, Rows, nothing_to_join, prepare_layout
from ._store import Store

BUSY_TIMEOUT_SECONDS = 30


class SqliteStore(Store):
    """A store in a SQLite file."""

    def join(self, connection: sqlite3.Connection) -> Conversations:
        """Works inside the transaction of your own connection to the store's file."""
        if not connection.in_transaction:
            if connection.isolation_level is None or getattr(connection, "autocommit", 0) is True:
                raise nothing_to_join()
            # sqlite3 would begin one at your first write, too late to cover what is saved here.
            connection.execute("BEGIN IMMEDIATE")
        return Conversations(Sqlite(connection), self._gate, self._clock)


class Sqlite:
    """One connection, which threads take turns on."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection
        self._lock = threading.RLock()

    @classmethod
    def connect(cls, path: str | os.PathLike[str]) -> "Sqlite":
        return cls(
            sqlite3.connect(
                path, timeout=BUSY_TIMEOUT_SECONDS, isolation_level=None, check_same_thread=False
            )
        )

    def prepare(self) -> None:
        # SQLite doesn't wait for this lock, so processes that create one file together must retry.
        give_up = time.monotonic() + BUSY_TIMEOUT_SECONDS
        while True:
            try:
                self._connection.execute("PRAGMA journal_mode = WAL")
                break
            except sqlite3.OperationalError as error:
                if "locked" not in str(error) or time.monotonic() > give_up:
                    raise
                time.sleep(0.01)
        self._connection.execute("PRAGMA synchronous = FULL")
        with self.transaction() as query:
            prepare_layout(query, "sqlite_has_layout")

    def query(self, name: str, values: Mapping[str, object], /) -> Rows:
        with self._lock, closing(self._connection.cursor()) as cursor:
            cursor.row_factory = None
            # `executescript` would commit, so the layout's statements run one by one.
            for statement in re.split(r"(?m);$", STATEMENTS[name].strip())[:-1]:
                cursor.execute(statement, dict(values))
            return cursor.fetchall()

    @contextmanager
    def transaction(self) -> Iterator[Query]:
        execute = self._connection.execute
        with self._lock:
            joined = self._connection.in_transaction
            execute("SAVEPOINT clarigate" if joined else "BEGIN IMMEDIATE")
            try:
                yield self.query
                execute("RELEASE clarigate" if joined else "COMMIT")
            except BaseException:
                # Some faults, such as a full disk, roll back by themselves.
                if self._connection.in_transaction:
                    execute("ROLLBACK TO clarigate" if joined else "ROLLBACK")
                raise

    def close(self) -> None:
        with self._lock:
            self._connection.close()
