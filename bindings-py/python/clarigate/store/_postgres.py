"""The store on psycopg 3."""

import re
from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

import psycopg
from psycopg.pq import TransactionStatus
from psycopg.rows import tuple_row

from ._conversations import Conversations
from ._pool import Connection, Connections
from ._sql import STATEMENTS, Query, Result, Rows, nothing_to_join, prepare_layout
from ._store import Store

AnyRow = TypeVar("AnyRow")

MOST_RECONNECTS = 3

_STATEMENTS = {
    name: re.sub(r":([a-z_]+)", r"%(\1)s", sql).encode() for name, sql in STATEMENTS.items()
}


class PostgresStore(Store):
    """A store in a PostgreSQL database."""

    def join(self, connection: psycopg.Connection[AnyRow]) -> Conversations:
        """Returns methods that save inside the transaction of your own connection.

        A conversation then commits together with your own rows. Connect to the store's database.
        """
        check_joinable(connection)
        return Conversations(HostTransaction(partial(_query, connection)), self._gate, self._clock)


class Postgres:
    """Work whose connection is lost is done again on another, unless it may have been saved."""

    def __init__(self, url: str) -> None:
        self._connections = Connections(url)

    def prepare(self) -> None:
        with self._connections.unpooled() as connection, connection.transaction():
            _query(connection, "postgres_lock_layout", {})
            prepare_layout(partial(_query, connection), "postgres_has_layout")

    def query(self, name: str, values: Mapping[str, object], /) -> Rows:
        # What runs outside a transaction reads, links or leases, and does no harm if repeated.
        return self._reconnecting(lambda connection: _query(connection, name, values))

    def transact(self, work: Callable[[Query], Result], /) -> Result:
        is_committing = False

        def attempt(connection: Connection) -> Result:
            nonlocal is_committing
            with connection.transaction():
                result = work(partial(_query, connection))
                is_committing = True
            return result

        return self._reconnecting(attempt, may_be_saved=lambda: is_committing)

    def close(self) -> None:
        self._connections.close()

    def _reconnecting(
        self,
        attempt: Callable[[Connection], Result],
        may_be_saved: Callable[[], bool] = lambda: False,
    ) -> Result:
        for _ in range(MOST_RECONNECTS):
            with self._connections.borrow() as connection:
                try:
                    return attempt(connection)
                except psycopg.Error:
                    if not connection.broken or may_be_saved():
                        raise
        with self._connections.borrow() as connection:
            return attempt(connection)


class HostTransaction:
    """A statement that fails aborts the caller's whole transaction, so there is nothing to undo."""

    def __init__(self, query: Query) -> None:
        self._query = query

    def query(self, name: str, values: Mapping[str, object], /) -> Rows:
        return self._query(name, values)

    def transact(self, work: Callable[[Query], Result], /) -> Result:
        return work(self._query)


def check_joinable(
    connection: psycopg.Connection[AnyRow] | psycopg.AsyncConnection[AnyRow],
) -> None:
    if connection.autocommit and connection.info.transaction_status == TransactionStatus.IDLE:
        raise nothing_to_join()


def _query(connection: psycopg.Connection[AnyRow], name: str, values: Mapping[str, object]) -> Rows:
    with connection.cursor(row_factory=tuple_row) as cursor:
        cursor.execute(_STATEMENTS[name], values or None, prepare=False)
        return cursor.fetchall() if cursor.description else []


async def query_async(
    connection: psycopg.AsyncConnection[AnyRow], name: str, values: Mapping[str, object]
) -> Rows:
    async with connection.cursor(row_factory=tuple_row) as cursor:
        await cursor.execute(_STATEMENTS[name], values or None, prepare=False)
        return await cursor.fetchall() if cursor.description else []
