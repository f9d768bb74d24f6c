"""Against a real Temporal server, with workers in processes of their own."""

import asyncio
import socket
import subprocess
import time
import uuid

import pytest
from stand_in import Failure, Hang
from temporalio.api.enums.v1 import EventType
from temporalio.client import Client, WorkflowFailureError

from common import Reply
from conversation import Conversation, Request

PATIENCE = 120


def until(condition):
    give_up = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < give_up
        time.sleep(0.1)


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = ["temporal", "server", "start-dev", "--headless", "--log-level", "error"]
    command += ["--ip", "127.0.0.1", "--port", str(port)]
    command += ["--dynamic-config-value", "frontend.enableServerVersionCheck=false"]
    log = tmp_path_factory.mktemp("temporal") / "log"
    with log.open("w") as output, subprocess.Popen(command, stdout=output) as server:
        try:
            until(lambda: server.poll() is not None or f":{port}" in log.read_text())
            assert server.poll() is None
            yield f"127.0.0.1:{port}"
        finally:
            server.kill()


class Temporal:
    def __init__(self, address, programs, loop):
        self.programs, self.loop = programs, loop
        self.queue = uuid.uuid4().hex
        self.options = ["--address", address, "--queue", self.queue]
        self.client = self.do(Client.connect(address))

    def do(self, work):
        return self.loop.run_until_complete(asyncio.wait_for(work, PATIENCE))

    def start_worker(self):
        self.programs.start("durable.py", "worker", *self.options)

    def command(self, *args, **expected):
        return self.programs.run("durable.py", *args, *self.options, **expected)

    def start(self, config=None):
        request, id = Request("make it faster", config), uuid.uuid4().hex
        return self.do(
            self.client.start_workflow("Conversation", request, id=id, task_queue=self.queue)
        )

    def reply(self, handle, text, **fields):
        self.do(handle.signal(Conversation.reply, Reply(text, **fields)))

    def wait_for(self, handle, event_type):
        until(lambda: self.has(handle, event_type))

    def has(self, handle, event_type):
        return any(it.event_type == event_type for it in self.do(handle.fetch_history()).events)

    def posted(self, kind):
        return [file.read_text() for file in self.programs.folder.glob(f"outbox/{kind}-*")]


@pytest.fixture
def temporal(address, programs):
    loop = asyncio.new_event_loop()
    yield Temporal(address, programs, loop)
    loop.close()


def test_the_commands_hold_a_conversation_with_no_model(temporal):
    temporal.start_worker()
    temporal.command("start", "task-7", "make it faster")
    until(lambda: temporal.posted("questions"))
    temporal.command("reply", "task-7", " ")
    shown = temporal.command("show", "task-7")
    assert "empty" in shown
    assert "1. " in shown
    temporal.command("reply", "task-7", "skip")
    assert temporal.do(temporal.client.get_workflow_handle("task-7").result())["type"] == "skipped"
    [outcome] = temporal.posted("outcome")
    assert outcome.startswith("task-7\n\nskipped: work may start")

    with pytest.raises(WorkflowFailureError) as failure:
        temporal.do(temporal.start("no_such_key: 1").result())
    assert "no_such_key" in str(failure.value.cause)


def test_a_worker_killed_in_a_model_call_is_replaced(temporal, model_api):
    model_api.script[1:1] = [Hang(), Failure(429, {"retry-after": "1"})]
    temporal.start_worker()
    handle = temporal.start("{analyst: intake, model_timeout_seconds: 20}")
    until(lambda: temporal.posted("questions"))
    temporal.reply(handle, "the cart page", actor="kim", id="m1")
    assert model_api.hanging.wait(PATIENCE)
    temporal.programs.kill()
    temporal.reply(handle, "the cart page", actor="kim", id="m1")

    temporal.start_worker()
    outcome = temporal.do(handle.result())
    assert outcome["clarified"]["clarified_requirements"] == "Load the cart in 200 ms."
    [exchange] = outcome["brief"]["exchanges"]
    assert [(it["text"], it["actor"]) for it in exchange["answers"]] == [("the cart page", "kim")]
    assert len(model_api.requests) == 4
    assert len(temporal.posted("questions")) == len(temporal.posted("outcome")) == 1


def test_deadlines_pass_with_no_worker_and_a_reply_made_in_time_still_counts(temporal):
    temporal.start_worker()
    silent, answered = handles = [temporal.start("timeout_seconds: 10") for _ in range(2)]
    for handle in handles:
        temporal.wait_for(handle, EventType.EVENT_TYPE_TIMER_STARTED)
    temporal.programs.kill()
    temporal.reply(answered, "skip")
    for handle in handles:
        temporal.wait_for(handle, EventType.EVENT_TYPE_TIMER_FIRED)
    assert temporal.posted("outcome") == []

    temporal.start_worker()
    assert temporal.do(silent.result())["type"] == "timed_out"
    assert temporal.do(answered.result())["type"] == "skipped"
    assert len(temporal.posted("outcome")) == 2
