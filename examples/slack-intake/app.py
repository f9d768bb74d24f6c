"""Starts the bot: an HTTP server that takes Slack's events, and a worker that acts on them."""

import logging
import os
import signal
import sys
import threading
from pathlib import Path

import waitress
from slack_bolt import App
from slack_bolt.adapter.wsgi import SlackRequestHandler
from slack_sdk import WebClient
from slack_sdk.http_retry.builtin_handlers import RateLimitErrorRetryHandler

from clarigate.driver import Model
from clarigate.store import sqlite_store
from intake import Intake


def required(name: str) -> str:
    return os.environ.get(name) or sys.exit(f"error: set {name}")


def choose_model() -> Model | None:
    if not os.environ.get("ANTHROPIC_API_KEY"):
        logging.warning("ANTHROPIC_API_KEY is not set: the form works, but nothing can be filed")
        return None
    from anthropic import Anthropic

    from clarigate.anthropic import anthropic_model

    return anthropic_model(Anthropic())


def slack_app(token: str, signing_secret: str, api_url: str) -> App:
    client = WebClient(token, base_url=api_url)
    client.retry_handlers.append(RateLimitErrorRetryHandler())
    # An event is saved before it is acknowledged, so Slack sends again what a crash would lose.
    return App(client=client, signing_secret=signing_secret, process_before_response=True)


def main() -> None:
    logging.basicConfig(level=logging.INFO)
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    api_url = os.environ.get("SLACK_API_URL", WebClient.BASE_URL)
    app = slack_app(required("SLACK_BOT_TOKEN"), required("SLACK_SIGNING_SECRET"), api_url)
    folder = Path(os.environ.get("DATA_DIR", "data"))
    folder.mkdir(parents=True, exist_ok=True)

    with sqlite_store(folder / "conversations.db") as store:
        intake = Intake(app, store, folder, choose_model())
        stop = threading.Event()
        worker = threading.Thread(target=intake.work, args=(stop,))
        worker.start()
        try:
            listen = os.environ.get("LISTEN", "127.0.0.1:3000")
            waitress.serve(SlackRequestHandler(app), listen=listen)
        finally:
            stop.set()
            worker.join()


if __name__ == "__main__":
    main()
