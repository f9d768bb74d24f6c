"""One conversation for each Slack thread. Listeners only save; the worker calls out."""

import json
import os
import re
import threading
from pathlib import Path
from typing import TypedDict, cast

from slack_bolt import Ack, App, BoltContext, BoltRequest
from typing_extensions import NotRequired

import clarigate
from clarigate import types as t
from clarigate.driver import Model, ModelCall
from clarigate.store import Delivery, Store, Stored
from slack_text import notice, typed_text

FORM = Path(__file__).with_name("instance.yaml").read_text(encoding="utf-8")
WRITTEN_BY_PEOPLE = (None, "file_share", "thread_broadcast")
ENDINGS = {
    "cancelled": "Cancelled.",
    "timed_out": "Closed, as nobody answered in time. Send a new message to start again.",
    "unresolved": "Closed, as too much is still unknown. Send a new message to start again.",
    "failed": "Not filed: the model could not be used. Send the message again later.",
}


class Message(TypedDict):
    channel: str
    ts: str
    user: str
    text: NotRequired[str]
    thread_ts: NotRequired[str]
    subtype: NotRequired[str]
    bot_id: NotRequired[str]


class Press(TypedDict):
    channel: dict[str, str]
    user: dict[str, str]
    message: dict[str, str]
    actions: list[dict[str, str]]


class NoModel(Exception):
    transient = False


def no_model(_: ModelCall) -> str:
    raise NoModel("none is configured")


class Intake:
    def __init__(self, app: App, store: Store, folder: Path, model: Model | None) -> None:
        self.slack = app.client
        self.store = store
        self.folder = folder
        self.model = model
        app.event("message")(self.on_message)
        app.action(re.compile("^clarigate"))(self.on_press)

    def on_message(self, event: Message, context: BoltContext, request: BoltRequest) -> None:
        if "bot_id" in event or event.get("subtype") not in WRITTEN_BY_PEOPLE:
            return
        text = typed_text(event.get("text", ""), context.bot_user_id)
        root = event.get("thread_ts", event["ts"])
        thread = f"{event['channel']}:{root}"
        if root == event["ts"]:
            self.start(thread, text, event["user"])
        elif stored := self.store.find_by_key(thread):
            problem = self.reply(stored, {"type": "text", "text": text}, event["ts"], event["user"])
            if problem and "x-slack-retry-num" not in request.headers:
                self.tell_soon(thread, problem)

    def on_press(self, ack: Ack, body: Press) -> None:
        ack()
        thread = f"{body['channel']['id']}:{body['message'].get('thread_ts')}"
        action = body["actions"][0]
        button: t.ChannelReply = {"type": "button", "data": action["value"]}
        stored = self.store.find_by_key(thread)
        if stored and (
            problem := self.reply(stored, button, action["action_ts"], body["user"]["id"])
        ):
            self.tell_soon(thread, problem)

    def start(self, thread: str, text: str, user: str) -> None:
        """The thread is the key, so a repeated event starts nothing."""
        if clarigate.starts_form(FORM, text):
            use_model = self.model is not None
            self.store.start({"form": FORM}, text, key=thread, requester=user, use_model=use_model)
        else:
            self.store.start("whys", text, key=thread, requester=user)

    def reply(self, stored: Stored, reply: t.ChannelReply, id: str, user: str) -> str | None:
        """Applies a reply, once for each id. Returns why it had no effect, if that needs saying."""
        routing = clarigate.route_reply([stored["state"]], reply)
        if routing["type"] != "apply":
            return routing["message"]
        event = cast("t.Event", {**routing["event"], "id": id, "actor": user})
        step = self.store.apply(stored["id"], event)
        # People may go on talking under a finished request.
        if step["outcome"] or step["disposition"] in ("applied", "duplicate"):
            return None
        return step["reason"]

    def work(self, stop: threading.Event, *, once: bool = False) -> None:
        """Calls the model, posts questions, acts on outcomes and keeps the deadlines."""
        model = self.model or no_model
        self.store.work(
            model=model, ask=self.ask, hand_over=self.hand_over, stop=stop, once=once, poll_ms=250
        )

    def ask(self, view: Delivery) -> None:
        stored = self.store.get(view["id"])
        # If it has moved on meanwhile, its new message gets a call of its own.
        if stored and stored["view"]["reply_to"] == view["effect_id"]:
            for page in clarigate.render_slack(stored["state"]):
                self.post(str(view["key"]), page)

    def hand_over(self, view: Delivery) -> None:
        outcome = cast("t.Outcome", view["outcome"])
        if outcome["type"] == "approved":
            message = self.dispatch(view["id"], outcome)
        elif outcome["proceed"]:
            message = self.file(view["id"], outcome)
        elif outcome["type"] == "failed" and self.model is None:
            message = notice("Not filed: that needs a model, and this bot was started without one.")
        else:
            message = notice(ENDINGS[outcome["type"]])
        self.post(str(view["key"]), message)

    def file(self, id: str, outcome: t.Outcome) -> t.SlackMessage:
        reference = f"backlog/{id}.md"
        write_once(self.folder / reference, outcome["backlog_item"] or outcome["request"])
        whys = outcome["whys"]
        return notice(
            "Added to the backlog.",
            f"Title: {(whys and whys['title']) or outcome['request']}",
            f"Classification: {(whys and whys['classification']) or 'none'}",
            f"Reference: {reference}",
            "\n".join(outcome["warnings"]),
        )

    def dispatch(self, id: str, outcome: t.Outcome) -> t.SlackMessage:
        """Call your provisioner here. This can run again after a fault, with the same key."""
        reference = f"instances/{id}.json"
        order = {"idempotency_key": outcome["idempotency_key"], "values": outcome["values"]}
        write_once(self.folder / reference, json.dumps(order, indent=2))
        return notice("Approved and dispatched.", f"Reference: {reference}")

    def tell_soon(self, thread: str, problem: str) -> None:
        # Slack wants its acknowledgement within 3 seconds, and a post can take longer.
        message = notice("That changed nothing.", problem)
        threading.Thread(target=self.post, args=(thread, message)).start()

    def post(self, thread: str, message: t.SlackMessage) -> None:
        channel, ts = thread.split(":")
        self.slack.chat_postMessage(
            channel=channel, thread_ts=ts, text=message["text"], blocks=message["blocks"]
        )


def write_once(path: Path, text: str) -> None:
    """The file appears whole or not at all, and is never written over."""
    if path.exists():
        return
    path.parent.mkdir(exist_ok=True)
    draft = path.with_name(f".{path.name}.draft")
    with draft.open("w", encoding="utf-8") as file:
        file.write(text)
        file.flush()
        os.fsync(file.fileno())
    draft.replace(path)
