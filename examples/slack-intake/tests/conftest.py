import os
import threading
import time
from socketserver import ThreadingMixIn
from wsgiref.simple_server import WSGIServer, make_server

import pytest
from slack import SECRET, TOKEN, Slack
from slack_bolt.adapter.wsgi import SlackRequestHandler
from stand_in import WHYS, StandIn

from app import slack_app
from clarigate.store import sqlite_store
from intake import Intake


class Server(ThreadingMixIn, WSGIServer):
    pass


def serve(server):
    threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
    return server


def close(server):
    server.shutdown()
    server.server_close()


class Bot:
    """The bot with a scripted model and clock, and a worker that runs only when told to."""

    def __init__(self, slack, folder):
        self.slack, self.folder = slack, folder
        self.script, self.prompts, self.ahead_ms = [], [], 0
        self.start()

    def start(self):
        self.store = sqlite_store(self.folder / "conversations.db", clock=self.clock)
        app = slack_app(TOKEN, SECRET, self.slack.url)
        self.intake = Intake(app, self.store, self.folder, self.model)
        self.server = serve(make_server("127.0.0.1", 0, SlackRequestHandler(app), Server))
        self.slack.app_port = self.server.server_port

    def stop(self):
        close(self.server)
        self.store.close()

    def clock(self):
        return int(time.time() * 1000) + self.ahead_ms

    def model(self, call):
        self.prompts.append(call.prompt)
        return self.script.pop(0) if self.script else WHYS

    def work(self):
        self.intake.work(threading.Event(), once=True)

    def hear(self, text, thread=None, **fields):
        ts = self.slack.say(text, thread, **fields)
        self.work()
        return ts

    def files(self, kind):
        return sorted((self.folder / kind).glob("*"))


@pytest.fixture(autouse=True)
def _no_proxy(monkeypatch):
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)


@pytest.fixture
def slack():
    server = serve(Slack())
    yield server
    close(server)
    assert server.violations == []


@pytest.fixture
def bot(slack, tmp_path):
    bot = Bot(slack, tmp_path)
    yield bot
    bot.stop()


@pytest.fixture
def model_api():
    server = serve(StandIn())
    yield server
    close(server)
