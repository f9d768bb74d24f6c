"""The store on psycopg 3."""

import re
import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from typing import TypeAlias, TypeVar

import psycopg
from psycopg.pq import TransactionStatus
from psycopg.rows import TupleRow, tuple_row

from ._conversations import Conversations
from ._sql import STATEMENTS, Query, Rows, nothing_to_join, prepare_layout
from ._store import Store

AnyRow = TypeVar("AnyRow")
Connection: TypeAlias = psycopg.Connection[TupleRow]

MOST_CONNECTIONS = 10

_STATEMENTS = {name: re.sub(r":([a-z_]+)", r"%(\1)s", sql) for name, sql in STATEMENTS.items()}


class PostgresStore(Store):
    """A store in a PostgreSQL database."""

    def join(self, connection: psycopg.Connection[AnyRow]) -> Conversations:
        """Works inside the transaction of your own connection to the store's database."""
        if connection.autocommit and connection.info.transaction_status == TransactionStatus.IDLE:
            raise nothing_to_join()
        return Conversations(Joined(partial(_query, connection)), self._gate, self._clock)


class Postgres:
    """Connections that are opened when needed, and replaced when they break."""

    def __init__(self, url: str) -> None:
        self._url = url
        self._idle: list[Connection] = []
        self._turns = threading.Semaphore(MOST_CONNECTIONS)
        self._closed = False

    def prepare(self) -> None:
        with self.transaction() as query:
            query("postgres_lock_layout", {})
            prepare_layout(query, "postgres_has_layout")

    def query(self, name: str, values: Mapping[str, object], /) -> Rows:
        with self._connection() as connection:
            return _query(connection, name, values)

    @contextmanager
    def transaction(self) -> Iterator[Query]:
        with self._connection() as connection, connection.transaction():
            yield partial(_query, connection)

    def close(self) -> None:
        self._closed = True
        while connection := self._take_idle():
            connection.close()

    @contextmanager
    def _connection(self) -> Iterator[Connection]:
        with self._turns:
            connection = self._take_idle() or self._connect()
            try:
                yield connection
            finally:
                if (
                    connection.info.transaction_status == TransactionStatus.IDLE
                    and not self._closed
                ):
                    self._idle.append(connection)
                else:
                    connection.close()

    def _take_idle(self) -> Connection | None:
        try:
            return self._idle.pop()
        except IndexError:
            return None

    def _connect(self) -> Connection:
        connection = psycopg.connect(self._url, autocommit=True, client_encoding="utf8")
        # A stricter default would turn a lost compare-and-swap into an error.
        connection.isolation_level = psycopg.IsolationLevel.READ_COMMITTED
        return connection


class Joined:
    """A statement that fails aborts the caller's whole transaction, so there is nothing to undo."""

    def __init__(self, query: Query) -> None:
        self._query = query

    def query(self, name: str, values: Mapping[str, object], /) -> Rows:
        return self._query(name, values)

    @contextmanager
    def transaction(self) -> Iterator[Query]:
        yield self._query


def _query(connection: psycopg.Connection[AnyRow], name: str, values: Mapping[str, object]) -> Rows:
    with connection.cursor(row_factory=tuple_row) as cursor:
        cursor.execute(_STATEMENTS[name].encode(), values or None)
        return cursor.fetchall() if cursor.description else []
