"""The Python store in one process. store.test.mjs asks the same of TypeScript's."""

import json
import re
import sqlite3
import threading
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import psycopg
import pytest
from conftest import connect
from host import SCRIPT, open_store

from clarigate import ClarigateError
from clarigate.store import memory_store

VAGUE = "make it faster"
DAY = 86_400_000
SAVED_AT = 1_767_225_600_000


@pytest.fixture
def time():
    return SimpleNamespace(now=1000)


@pytest.fixture
def store(place, time):
    with open_store(place, clock=lambda: time.now) as opened:
        yield opened


def asked(store, id):
    store.start("clarify", VAGUE, id=id)
    return store.apply(id, {"type": "delivered"})


def needs_model(store):
    store.start("clarify", SCRIPT["request"], id="c", analyst="intake")


def model(call):
    return json.dumps(SCRIPT["replies"][call.artifact])


def events(store, id):
    return [entry["event"] for entry in store.audit(id)]


def test_a_database_of_the_first_release_is_opened_and_finished(tmp_path):
    dump = Path(__file__).parents[1] / "states" / "v1" / "sqlite.sql"
    place, asks, ends = str(tmp_path / "store.db"), [], {}
    with closing(sqlite3.connect(place)) as own:
        own.executescript(dump.read_text(encoding="utf-8"))
    with open_store(place, clock=lambda: SAVED_AT + 1000) as store:
        assert store.find_by_key("task-asked")["view"]["values"] == {
            "where": "the café's order page"
        }
        linked = store.find_by_message("slack", "m1")
        reply = {"type": "message", "text": "2. under 200 ms 3. a"}
        store.apply(linked["id"], {**reply, "in_reply_to": linked["in_reply_to"]})
        store.work(
            once=True,
            ask=lambda view: asks.append(view["effect_id"]) or {"type": "skip"},
            hand_over=lambda view: ends.update({view["key"]: view["outcome"]["type"]}),
        )
        assert asks == ["unsent:1"]
        assert ends == {"task-asked": "ready", "task-unsent": "skipped", "task-ended": "cancelled"}
        assert events(store, "ended")[-3:] == ["cancelled", "completed", "delivered"]


def test_memory_stores_are_apart():
    with memory_store() as one, memory_store() as other:
        one.start("clarify", VAGUE, id="c")
        assert one.run("c", ask=lambda _: {"type": "skip"})["view"]["status"] == "done"
        assert other.get("c") is None


def test_a_key_or_id_gives_one_conversation(store):
    first = store.start("clarify", VAGUE, key="task")
    assert store.start("clarify", "fix it", key="task") == {**first, "created": False}
    with pytest.raises(ClarigateError, match="another key"):
        store.start("clarify", VAGUE, id=first["id"], key="other")


def test_a_repeated_event_is_saved_once(store):
    asked(store, "c")
    skip = {"type": "skip", "id": "e"}
    assert [store.apply("c", skip)["disposition"] for _ in range(2)] == ["applied", "duplicate"]
    assert events(store, "c")[-3:] == ["delivered", "skipped", "completed"]


def test_text_stays_as_it_is_and_bad_names_are_refused(store):
    text, key = f"{VAGUE} \0 \\u0000 %s :id", "'; --%s :id"
    store.start("clarify", text, id="c", key=key, requester="a\0b")
    assert store.find_by_key(key)["view"]["request"] == text
    assert store.audit("c")[0]["actor"] == "a\0b"
    for name in ["c\0", "\ud800", "", "é" * 513]:
        assert (store.get(name), store.audit(name), store.delete(name)) == (None, [], False)
        with pytest.raises(ClarigateError, match="without NUL"):
            store.start("clarify", VAGUE, key=name)
        with pytest.raises(ClarigateError, match="no conversation") as unknown:
            store.apply(name, {"type": "skip"})
        assert unknown.value.kind == "not_found"


def test_a_message_leads_to_its_conversation_and_effect(store):
    effect = store.start("clarify", VAGUE, id="c")["effect"]["id"]
    store.link("chat", "7", "c", effect)
    store.apply("c", {"type": "skip"})
    found = store.find_by_message("chat", "7")
    assert (found["id"], found["in_reply_to"]) == ("c", effect)
    assert store.find_by_message("other", "7") is None
    assert store.delete("c")
    store.start("clarify", VAGUE, id="c")
    assert store.find_by_message("chat", "7") is None
    assert events(store, "c") == ["started", "questions_generated"]


def test_listing_pages_through_those_that_wait(store, time):
    needs_model(store)
    for id in "zxy":
        store.start("clarify", VAGUE, id=id)
        time.now += id == "z"
    first = store.list(limit=2)
    second = store.list(limit=2, after=first["next"])
    assert [it["id"] for it in first["conversations"] + second["conversations"]] == list("zxy")
    assert second["next"] is None


def test_unreadable_rows_are_reported_left_and_passed(store, connection, time):
    state = asked(store, "good")["state"]
    damage = ["{", "null", json.dumps(state), json.dumps({**state, "id": "ID", "version": 99})]
    for number in range(250):
        text = damage[number % 4].replace('"ID"', f'"bad{number}"').replace("'", "''")
        connection.execute(
            "INSERT INTO clarigate_conversations"
            " (id, revision, status, stage, started_at, updated_at, deadline, state) VALUES"
            f" ('bad{number}', {state['revision']}, 'asking', 'waiting', 1, 1, 1, '{text}')"
        )
    connection.commit()
    bad_rows = "SELECT * FROM clarigate_conversations WHERE id <> 'good' ORDER BY id"
    before = connection.execute(bad_rows).fetchall()
    assert [it["id"] for it in store.list(limit=300)["conversations"]] == ["good"]
    assert store.sweep()["swept"] == []

    time.now += DAY
    sweep = store.sweep()
    assert (sweep["swept"], len(sweep["unreadable"])) == (["good"], 250)
    kinds = {it["error"].kind for it in sweep["unreadable"]}
    assert kinds == {"invalid_state", "unsupported_version"}
    failed, outcomes = [], []
    store.work(once=True, hand_over=outcomes.append, on_error=lambda _, id: failed.append(id))
    assert ([it["outcome"]["type"] for it in outcomes], len(failed)) == (["timed_out"], 250)
    assert connection.execute(bad_rows).fetchall() == before


def test_a_joined_transaction_decides_what_is_saved(store, connection):
    asked(store, "old")
    for end, saved in [(connection.rollback, False), (connection.commit, True)]:
        joined = store.join(connection)
        joined.start("clarify", VAGUE, id="new")
        joined.apply("old", {"type": "skip"})
        assert store.get("new") is None
        end()
        assert bool(store.get("new")) == bool(store.audit("new")) == saved
        assert ("skipped" in events(store, "old")) == saved


def test_a_state_is_not_saved_without_its_audit_entries(store, connection):
    revision = asked(store, "c")["state"]["revision"]
    connection.execute(f"INSERT INTO clarigate_audit VALUES ('c', {revision + 1}, 1, '{{}}')")
    connection.commit()
    with pytest.raises(Exception, match=r"(?i)unique"):
        store.apply("c", {"type": "skip"})
    assert store.get("c")["view"]["revision"] == revision


def test_another_layout_is_refused(store, connection, place):
    connection.execute("UPDATE clarigate_layout SET version = 2")
    connection.commit()
    with pytest.raises(ClarigateError, match="layout version 2"):
        open_store(place)


def test_purging_spares_what_is_open_or_recent(store, time):
    for id in ["waiting", "not handed over", "old", "recent"]:
        asked(store, id)
    for id in ["not handed over", "old", "recent"]:
        store.apply(id, {"type": "skip"})
    store.apply("old", {"type": "delivered"})
    time.now += 10
    store.apply("recent", {"type": "delivered"})
    assert store.purge(time.now) == 1
    assert (store.get("old"), store.audit("old")) == (None, [])


def test_a_failed_delivery_is_tried_again_later(store, time):
    store.start("clarify", VAGUE, id="c")
    shown = []
    with pytest.raises(ZeroDivisionError):
        store.run("c", ask=lambda _: 1 / 0)
    store.work(once=True, ask=shown.append)
    assert (shown, events(store, "c")[-1]) == ([], "delivery_failed")
    time.now += 1000
    store.work(once=True, ask=shown.append)
    assert (len(shown), store.get("c")["view"]["deadline"]) == (1, time.now + DAY)


def test_a_hanging_delivery_fails(store):
    store.start("clarify", VAGUE, id="c")
    with pytest.raises(TimeoutError):
        store.run("c", ask=lambda _: threading.Event().wait(), delivery_timeout_ms=1)
    assert events(store, "c")[-1] == "delivery_failed"


def test_questions_are_not_sent_again_because_ask_returned_something_odd(store):
    store.start("clarify", VAGUE, id="c")
    with pytest.raises(ClarigateError, match="was refused"):
        store.run("c", ask=lambda _: {"message_id": 7})
    assert store.get("c")["effect"] is None


def test_ask_can_approve_a_form(store):
    store.start({"form": {"name": "bot", "slots": [{"name": "owner"}]}}, "owner: support", id="c")
    done = store.run("c", ask=lambda _: {"type": "approve"})
    assert done["view"]["outcome"]["values"] == {"owner": "support"}
    assert events(store, "c")[-3:] == ["delivered", "approved", "completed"]


def test_a_model_failure_backs_off(store, time):
    needs_model(store)
    store.work(once=True, model=lambda _: 1 / 0)
    assert store.get("c")["view"]["status"] == "backing_off"
    time.now += 1000
    assert store.run("c", model=model)["effect"]["type"] == "ask"


def test_a_live_worker_renews_its_lease(store, place, time):
    needs_model(store)
    rivals = []

    def slow_model(call):
        time.now += 1000
        with closing(connect(place)) as own:
            lease_end = "SELECT effect_due FROM clarigate_conversations"
            while own.execute(lease_end).fetchall()[0][0] <= time.now:
                threading.Event().wait(0.05)
        store.run("c", model=rivals.append)
        return model(call)

    assert store.run("c", model=slow_model, lease_ms=30)["effect"]["type"] == "ask"
    assert rivals == []


def test_cancelling_elsewhere_ends_the_model_call(store):
    needs_model(store)

    def hanging_model(_):
        store.apply("c", {"type": "cancel"})
        threading.Event().wait()

    done = store.run("c", model=hanging_model, lease_ms=30)
    assert done["view"]["outcome"]["type"] == "cancelled"


def test_stopping_a_worker_frees_its_lease(store):
    needs_model(store)
    stop = threading.Event()
    store.work(model=lambda _: stop.set() or threading.Event().wait(), stop=stop)
    assert store.run("c", model=model)["effect"]["type"] == "ask"


def test_a_worker_takes_up_what_comes_later(store):
    store.start("clarify", VAGUE, id="c")
    stop = threading.Event()

    def hand_over(view):
        if view["id"] == "c":
            store.start("clarify", VAGUE, id="later")
        else:
            stop.set()

    store.work(ask=lambda _: {"type": "skip"}, hand_over=hand_over, stop=stop, poll_ms=1)
    assert store.get("later")["view"]["status"] == "done"


def test_no_statement_reads_a_whole_table(store, connection):
    source = (Path(__file__).parents[2] / "schemas" / "store.sql").read_text()
    postgres = isinstance(connection, psycopg.Connection)
    if postgres:
        # The planner rightly ignores indexes on small tables, unless it is told not to.
        connection.execute("SET enable_seqscan = off; SET enable_bitmapscan = off")
    statements = [part.split("\n", 1)[1] for part in source.split("-- name: ") if " :" in part]
    assert len(statements) > 10
    for sql in statements:
        explain = "EXPLAIN" if postgres else "EXPLAIN QUERY PLAN"
        plan = connection.execute(f"{explain} " + re.sub(r":[a-z_]+", "'1'", sql)).fetchall()
        assert not re.search("Seq Scan|Sort|SCAN clarigate|TEMP B-TREE", str(plan)), (sql, plan)
