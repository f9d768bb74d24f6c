"""The store on sqlite3."""

import os
import re
import sqlite3
import threading
import time
from collections.abc import Callable, Mapping
from contextlib import ExitStack, closing
from functools import partial
from weakref import WeakSet

from ._conversations import Conversations
from ._sql import STATEMENTS, Query, Result, Rows, nothing_to_join, prepare_layout
from ._store import Store

BUSY_TIMEOUT_SECONDS = 30
SQLITE_BUSY = 5


class SqliteStore(Store):
    """A store in a SQLite file."""

    def join(self, connection: sqlite3.Connection) -> Conversations:
        """Returns methods that save inside the transaction of your own connection.

        A conversation then commits together with your own rows. Connect to the store's file.
        """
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

    def query(self, name: str, values: Mapping[str, object], /) -> Rows:
        with self._lock:
            return _query(self._connected(), name, values)

    def transact(self, work: Callable[[Query], Result], /) -> Result:
        with self._lock:
            connection = self._connected()
            joined = connection.in_transaction
            connection.execute("SAVEPOINT clarigate" if joined else "BEGIN IMMEDIATE")
            try:
                result = work(partial(_query, connection))
                connection.execute("RELEASE clarigate" if joined else "COMMIT")
            except BaseException:
                # Some faults, such as a full disk, roll back by themselves.
                if connection.in_transaction:
                    connection.execute("ROLLBACK TO clarigate" if joined else "ROLLBACK")
                raise
            return result

    def _connected(self) -> sqlite3.Connection:
        return self._connection


class OwnSqlite(Sqlite):
    """A connection that is closed before a fork, and opened again when it is next needed.

    A child inherits SQLite's record of the file's locks, but not the locks. Even a new connection
    in the child would trust that record, and could lose what it writes.
    """

    def __init__(self, path: str | os.PathLike[str]) -> None:
        super().__init__(_connect(path))
        self._file = ""
        """The absolute path. It is empty if there is nothing to open again, as in memory."""
        self._is_suspended = False
        with _forking:
            _databases.add(self)

    def prepare(self) -> None:
        _use_write_ahead_log(self._connection)
        self.transact(lambda query: prepare_layout(query, "sqlite_has_layout"))
        find_file = "SELECT CAST(file AS BLOB) FROM pragma_database_list WHERE name = 'main'"
        self._file = os.fsdecode(self._connection.execute(find_file).fetchone()[0])
        # A server that loads the application and then forks from C runs no hook.
        self.suspend()

    def suspend(self) -> None:
        with self._lock:
            if self._file:
                self._connection.close()
                self._is_suspended = True

    def close(self) -> None:
        with self._lock:
            self._connection.close()
            self._file, self._is_suspended = "", False

    def _connected(self) -> sqlite3.Connection:
        if self._is_suspended:
            self._connection, self._is_suspended = _connect(self._file), False
        return self._connection


def _connect(path: str | os.PathLike[str]) -> sqlite3.Connection:
    connection = sqlite3.connect(
        path, timeout=BUSY_TIMEOUT_SECONDS, isolation_level=None, check_same_thread=False
    )
    try:
        connection.execute("PRAGMA synchronous = FULL")
    except BaseException:
        connection.close()
        raise
    return connection


def _use_write_ahead_log(connection: sqlite3.Connection) -> None:
    # SQLite doesn't wait for this lock, so processes that create one file together must retry.
    give_up = time.monotonic() + BUSY_TIMEOUT_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            # Python 3.10 gives no code, so there any error is tried again until the timeout.
            code = getattr(error, "sqlite_errorcode", SQLITE_BUSY)
            if code & 0xFF != SQLITE_BUSY or time.monotonic() > give_up:
                raise
            time.sleep(0.01)


def _query(connection: sqlite3.Connection, name: str, values: Mapping[str, object]) -> Rows:
    with closing(connection.cursor()) as cursor:
        cursor.row_factory = None
        # `executescript` would commit, so the layout's statements run one by one.
        for statement in re.split(r"(?m);$", STATEMENTS[name].strip())[:-1]:
            cursor.execute(statement, dict(values))
        return cursor.fetchall()


_databases: WeakSet[OwnSqlite] = WeakSet()
_forking = threading.Lock()
_held_across_fork = ExitStack()


def _before_fork() -> None:
    """Waits for other threads' transactions, whose locks the child could never release."""
    _forking.acquire()
    for database in list(_databases):
        _held_across_fork.enter_context(database._lock)
        database.suspend()


def _after_fork() -> None:
    _held_across_fork.close()
    _forking.release()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(
        before=_before_fork, after_in_parent=_after_fork, after_in_child=_after_fork
    )
