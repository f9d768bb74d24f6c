"""Connections to PostgreSQL, from a pool that belongs to the process that uses it."""

from __future__ import annotations

import atexit
import os
from collections.abc import Iterator
from contextlib import closing, contextmanager
from importlib.util import find_spec
from typing import TYPE_CHECKING, TypeAlias
from weakref import WeakSet

import psycopg
from psycopg.rows import TupleRow

if TYPE_CHECKING:
    from psycopg_pool import ConnectionPool

Connection: TypeAlias = psycopg.Connection[TupleRow]

MOST_CONNECTIONS = 10
LONGEST_WAIT_SECONDS = 30
RECONNECT_SECONDS = 3


class Connections:
    """Lends connections. Without psycopg's pool, or once closed, it opens one for each use."""

    def __init__(self, url: str) -> None:
        self._url = url
        # A forked process must neither use nor close its parent's pool: they share its sockets.
        self._pools_by_process: dict[int, ConnectionPool[Connection]] = {}
        self._is_pooled = find_spec("psycopg_pool") is not None
        _all_connections.add(self)

    def unpooled(self) -> closing[Connection]:
        """Fails at once with the server's own words, where a pool would wait and time out."""
        connection = psycopg.connect(self._url, client_encoding="utf8")
        _configure(connection)
        return closing(connection)

    @contextmanager
    def borrow(self) -> Iterator[Connection]:
        if not self._is_pooled:
            with self.unpooled() as connection:
                yield connection
            return
        pool = self._own_pool()
        connection = pool.getconn()
        try:
            yield connection
        finally:
            was_lost = connection.broken
            pool.putconn(connection)
            if was_lost:
                # What ended this one, such as a restart, has probably ended the idle ones too.
                pool.check()

    def close(self) -> None:
        self._is_pooled = False
        if pool := self._pools_by_process.get(os.getpid()):
            pool.close()

    def _own_pool(self) -> ConnectionPool[Connection]:
        process = os.getpid()
        # Of two threads that get here first, only the one pool that is kept is ever opened.
        pool = self._pools_by_process.get(process) or self._pools_by_process.setdefault(
            process, _new_pool(self._url)
        )
        pool.open()
        return pool


def _new_pool(url: str) -> ConnectionPool[Connection]:
    from psycopg_pool import ConnectionPool

    return ConnectionPool(
        url,
        kwargs={"client_encoding": "utf8"},
        configure=_configure,
        min_size=1,
        max_size=MOST_CONNECTIONS,
        timeout=LONGEST_WAIT_SECONDS,
        # The pauses between attempts double. Starting over keeps them short in a long outage.
        reconnect_timeout=RECONNECT_SECONDS,
        reconnect_failed=ConnectionPool.check,
        open=False,
    )


def _configure(connection: Connection) -> None:
    connection.autocommit = True
    # A stricter default would turn a lost compare-and-swap into an error.
    connection.isolation_level = psycopg.IsolationLevel.READ_COMMITTED
    # Behind PgBouncer, the next transaction may run on a server that hasn't prepared the statement.
    connection.prepare_threshold = None


_all_connections: WeakSet[Connections] = WeakSet()


@atexit.register
def _close_all() -> None:
    """A pool that is left open holds up Python's exit, waiting for threads that can't run."""
    for connections in list(_all_connections):
        connections.close()
