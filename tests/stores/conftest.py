import os
import sqlite3
import uuid

import psycopg
import pytest


def connect(place):
    return (psycopg if place.startswith("postgres") else sqlite3).connect(place)


@pytest.fixture(params=["sqlite", "postgres"])
def place(request, tmp_path):
    """The path or URL of an empty database."""
    if request.param == "sqlite":
        return str(tmp_path / "store.db")
    server, name = os.environ["CLARIGATE_TEST_POSTGRES"], f"test_{uuid.uuid4().hex}"
    with psycopg.connect(f"{server}/postgres", autocommit=True) as admin:
        admin.execute(f"CREATE DATABASE {name}")
    return f"{server}/{name}"


@pytest.fixture
def connection(place):
    """The host's own connection, as its library opens one by default."""
    opened = connect(place)
    yield opened
    opened.close()
