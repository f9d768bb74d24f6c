"""A host process for test_processes.py; host.mjs is its twin. It prints what it does as JSON."""

import json
import os
import signal
import sqlite3
import sys
from functools import partial
from pathlib import Path

from clarigate.store import postgres_store, sqlite_store

SCRIPT = json.loads(Path(__file__).with_name("script.json").read_text(encoding="utf-8"))


def open_store(place, **options):
    return (postgres_store if place.startswith("postgres") else sqlite_store)(place, **options)


def main(place, job, keys, kill_at=0, now=0):
    steps_left = 0

    def step():
        nonlocal steps_left
        steps_left -= 1
        if steps_left == 0:
            os.kill(os.getpid(), signal.SIGKILL)

    def before_statement(sql):
        if not sql.strip().startswith(("SELECT", "BEGIN")):
            step()

    def did(what, id, **more):
        os.write(1, f"{json.dumps({'did': what, 'id': id, **more})}\n".encode())
        step()

    def model(call):
        did("model", call.id, prompt=call.prompt)
        return json.dumps(SCRIPT["replies"][call.artifact])

    def ask(view):
        did("ask", view["effect_id"])
        return {"q1": SCRIPT["answer"]}

    def hand_over(view):
        did("hand_over", view["effect_id"], key=view["key"])

    def on_error(error, id):
        did("error", id, error=repr(error))

    watch_statements(place, before_statement)
    print("ready", flush=True)
    sys.stdin.readline()
    store = open_store(place, clock=lambda: now)
    steps_left = kill_at
    handlers = {"model": model, "ask": ask, "hand_over": hand_over}
    for key in keys:
        started = store.start("clarify", SCRIPT["request"], key=key, analyst="intake")
        did("start", started["id"], key=key, created=started["created"])
        if job == "run":
            store.run(started["id"], **handlers)
        for number in range(25 if job == "write" else 0):
            text = f"Mind column {os.getpid()}-{number}."
            store.apply(started["id"], {"type": "message", "text": text})
            did("write", started["id"], text=text)
    if job == "work":
        store.work(once=True, on_error=on_error, **handlers)


def watch_statements(place, before):
    if place.startswith("postgres"):
        import psycopg

        def execute(cursor, sql, *args, real=psycopg.Cursor.execute, **options):
            before(sql.decode() if isinstance(sql, bytes) else sql)
            return real(cursor, sql, *args, **options)

        def commit(transaction, *args, real=psycopg.Transaction.__exit__):
            before("COMMIT")
            return real(transaction, *args)

        psycopg.Cursor.execute, psycopg.Transaction.__exit__ = execute, commit
    else:

        class Watched(sqlite3.Connection):
            def __init__(self, *args, **options):
                super().__init__(*args, **options)
                self.set_trace_callback(before)

        sqlite3.connect = partial(sqlite3.connect, factory=Watched)


if __name__ == "__main__":
    main(**json.loads(sys.argv[1]))
