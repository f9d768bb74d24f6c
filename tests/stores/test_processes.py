"""Node and Python processes that share one database, race on it, and die on it."""

import json
import signal
import subprocess
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from host import SCRIPT, open_store

HERE = Path(__file__).parent
HOSTS = {"node": ["node", HERE / "host.mjs"], "python": [sys.executable, HERE / "host.py"]}
ALL = ["node", "python", "node", "python"]


def together(hosts, **job):
    """Lets the hosts go at the same moment. Returns what they did, and whether one was killed."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    processes = [subprocess.Popen([*HOSTS[host], json.dumps(job)], **pipes) for host in hosts]
    assert all(process.stdout.readline() == "ready\n" for process in processes)
    with ThreadPoolExecutor(len(processes)) as threads:
        output = "".join(threads.map(lambda process: process.communicate("\n")[0], processes))
    codes = {process.returncode for process in processes}
    assert codes <= ({0, -signal.SIGKILL} if "kill_at" in job else {0})
    log = [json.loads(line) for line in output.split("\n") if line]
    assert only("error", log) == []
    return log, codes != {0}


def only(what, log):
    return [line for line in log if line["did"] == what]


def history(store, key):
    return [entry["event"] for entry in store.audit(store.find_by_key(key)["id"])]


def assert_finished(store, key):
    stored = store.find_by_key(key)
    assert stored["effect"] is None
    assert stored["view"]["outcome"]["type"] == "ready"
    assert stored["view"]["values"] == {"q1": SCRIPT["answer"]}
    assert history(store, key).count("completed") == 1


def test_one_key_started_at_once_gives_one_conversation(place):
    keys = [f"task-{number}" for number in range(30)]
    log, _ = together(ALL, place=place, job="start", keys=keys)
    assert Counter(line["key"] for line in log if line["created"]) == Counter(keys)
    assert len({(line["key"], line["id"]) for line in log}) == len(keys)
    with open_store(place) as store:
        assert len(store.list(stage="working")["conversations"]) == len(keys)
        assert all(history(store, key).count("started") == 1 for key in keys)


def test_writers_racing_on_one_conversation_lose_nothing(place):
    log, _ = together(ALL, place=place, job="write", keys=["task"])
    written = [line["text"] for line in only("write", log)]
    with open_store(place) as store:
        assert history(store, "task").count("message_queued") == len(written) == 100
        state = json.dumps(store.find_by_key("task")["state"])
    assert [text for text in written if text not in state] == []


@pytest.mark.parametrize("job", ["run", "work"])
def test_racing_workers_do_each_effect_once(place, job):
    keys = [f"task-{number}" for number in range(15)]
    log, _ = together(ALL, place=place, job=job, keys=keys)
    effects = Counter(line["id"] for line in log if line["did"] != "start")
    assert list(effects.values()) == [1] * 4 * len(keys)
    with open_store(place) as store:
        for key in keys:
            assert_finished(store, key)


@pytest.mark.parametrize(("victim", "heir"), [("node", "python"), ("python", "node")])
def test_a_process_killed_at_each_step_is_taken_over(place, victim, heir):
    """A step is a statement that writes, a commit, or a call of a handler."""
    log, keys = [], []
    for step in range(1, 100):
        keys.append(f"killed-at-{step}")
        lines, killed = together([victim], place=place, job="run", keys=keys[-1:], kill_at=step)
        log += lines
        if not killed:
            break
    assert not killed
    assert len(keys) > 30

    log += together([heir], place=place, job="work", keys=keys, now=31_000)[0]

    with open_store(place) as store:
        for key in keys:
            assert_finished(store, key)
            assert len({it["id"] for it in only("hand_over", log) if it["key"] == key}) == 1
            assert history(store, key) == history(store, keys[-1])
