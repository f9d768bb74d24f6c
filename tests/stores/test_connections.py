"""The Python store's connections: across a fork, a lost server and PgBouncer."""

import multiprocessing
import os
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import psycopg
import pytest
from conftest import connect
from host import open_store

from clarigate.store import memory_store

VAGUE = "make it faster"
FORK = multiprocessing.get_context("fork")

postgres_only = pytest.mark.parametrize("place", ["postgres"], indirect=True)


def forked(work, *arguments):
    child = FORK.Process(target=work, args=arguments, daemon=True)
    child.start()
    return child


def exit_code(child):
    child.join(60)
    return child.exitcode


def administer(place, sql):
    server, name = place.rsplit("/", 1)
    with psycopg.connect(f"{server}/postgres", autocommit=True) as admin:
        admin.execute(sql.format(name=name))


def drop_connections(place):
    """What a restart does to them."""
    ending = (
        "SELECT pg_terminate_backend(pid, 60000) FROM pg_stat_activity WHERE datname = '{name}'"
    )
    administer(place, ending)


def use_from_threads(store):
    def use(id):
        store.start("clarify", VAGUE, id=id)
        store.apply(id, {"type": "skip"})
        return store.get(id)["view"]["status"]

    with ThreadPoolExecutor(10) as threads:
        assert set(threads.map(use, map(str, range(60)))) == {"done"}


def test_forked_workers_each_read_and_write_their_own(place):
    def serve(name):
        for id in (f"{name}-{number}" for number in range(30)):
            store.start("clarify", VAGUE, id=id)
            assert (store.get(id)["id"], store.get("parent")["id"]) == (id, "parent")
        store.close()

    with open_store(place) as store:
        store.start("clarify", VAGUE, id="parent")
        assert list(map(exit_code, [forked(serve, name) for name in "abcd"])) == [0] * 4
        assert len(store.list(limit=200)["conversations"]) == 121


def test_a_child_keeps_what_it_saves_after_its_parent_has_closed(place):
    opened, closed = FORK.Event(), FORK.Event()

    def serve():
        store.start("clarify", VAGUE, id="before")
        opened.set()
        closed.wait()
        store.start("clarify", VAGUE, id="after")

    with open_store(place) as store:
        store.start("clarify", VAGUE, id="parent")
        child = forked(serve)
        assert opened.wait(60)
    closed.set()
    assert exit_code(child) == 0
    with open_store(place) as store:
        assert len(store.list()["conversations"]) == 3


@pytest.mark.parametrize("in_memory", [False, True])
def test_a_fork_while_another_thread_saves_does_not_hang_the_child(place, in_memory):
    stop = threading.Event()

    def save():
        while not stop.is_set():
            store.start("clarify", VAGUE)

    with memory_store() if in_memory else open_store(place) as store, ThreadPoolExecutor() as pool:
        store.start("clarify", VAGUE, id="c")
        saving = pool.submit(save)
        children = [forked(store.apply, "c", {"type": "tick"}) for _ in range(8)]
        stop.set()
        saving.result()
        assert list(map(exit_code, children)) == [0] * 8


def test_a_relative_path_outlasts_a_change_of_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with open_store("store.db") as store:
        monkeypatch.chdir(tmp_path.parent)
        store.start("clarify", VAGUE, id="c")
    with open_store(str(tmp_path / "store.db")) as store:
        assert store.get("c")


@postgres_only
def test_a_reply_outlasts_an_outage(place):
    def ask(_):
        administer(place, "ALTER DATABASE {name} ALLOW_CONNECTIONS false")
        drop_connections(place)
        allow = "ALTER DATABASE {name} ALLOW_CONNECTIONS true"
        threading.Timer(0.5, administer, (place, allow)).start()
        return {"type": "cancel"}

    with open_store(place) as store:
        use_from_threads(store)
        store.start("clarify", VAGUE, id="c")
        assert store.run("c", ask=ask)["view"]["outcome"]["type"] == "cancelled"


@postgres_only
@pytest.mark.parametrize(("statement", "is_repeated"), [("INSERT", True), ("COMMIT", False)])
def test_a_lost_transaction_is_repeated_unless_it_may_have_been_saved(
    place, statement, is_repeated
):
    with open_store(place) as store, closing(connect(place)) as own:
        store.start("clarify", VAGUE, id="c")
        own.execute(f"""
            CREATE SEQUENCE calls;
            CREATE FUNCTION die_once() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
              IF nextval('calls') = 1 THEN PERFORM pg_terminate_backend(pg_backend_pid()); END IF;
              RETURN NULL;
            END $$;
            CREATE CONSTRAINT TRIGGER die AFTER INSERT ON clarigate_audit
            {"INITIALLY DEFERRED" * (statement == "COMMIT")}
            FOR EACH ROW EXECUTE FUNCTION die_once()
        """)
        own.commit()
        if is_repeated:
            store.apply("c", {"type": "skip"})
        else:
            with pytest.raises(psycopg.OperationalError):
                store.apply("c", {"type": "skip"})
        assert [entry["event"] for entry in store.audit("c")].count("skipped") == is_repeated


@postgres_only
def test_a_wrong_address_is_named_at_once(place):
    with pytest.raises(psycopg.OperationalError, match="does not exist"):
        open_store(f"{place}_missing")


@postgres_only
@pytest.mark.parametrize("first_line", ["", "sys.modules['psycopg_pool'] = None"])
def test_a_program_that_never_closes_its_store_ends_quietly(place, first_line):
    program = f"""import sys
{first_line}
from clarigate.store import postgres_store
store = postgres_store(sys.argv[1])
print(store.start("clarify", "make it faster")["created"])
"""
    ended = subprocess.run([sys.executable, "-c", program, place], capture_output=True, text=True)
    assert (ended.stdout, ended.stderr) == ("True\n", "")


@postgres_only
@pytest.mark.skipif("CLARIGATE_TEST_PGBOUNCER" not in os.environ, reason="needs PgBouncer")
def test_it_works_behind_pgbouncer(place):
    bounced = f"{os.environ['CLARIGATE_TEST_PGBOUNCER']}/{place.rsplit('/', 1)[1]}"
    with open_store(bounced) as store, closing(connect(bounced)) as own:
        use_from_threads(store)
        for _ in range(20):
            assert store.join(own).start("clarify", VAGUE)["created"]
            own.commit()
