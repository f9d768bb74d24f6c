"""A strict stand-in for Slack on loopback: it signs events, and refuses posts that Slack would."""

import hashlib
import hmac
import itertools
import json
import re
import threading
import time
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlencode

TOKEN, SECRET = "xoxb-test", "test-signing-secret"
CHANNEL, BOT_USER, BOT = "C100", "UBOT", "B100"
PATIENCE = 60


class Slack(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), WebApi)
        self.url = f"http://127.0.0.1:{self.server_port}/api/"
        self.app_port = None
        self.posts = []
        self.violations = []
        self.faults = []
        self.threads = set()
        self.posted = threading.Condition()
        self.serial = itertools.count(1)

    def next_ts(self):
        return f"1700000000.{next(self.serial):06}"

    def message(self, text, thread=None, user="UKIM", **fields):
        event = {"type": "message", "channel": CHANNEL, "channel_type": "channel", "user": user}
        event |= {"text": text, "ts": self.next_ts(), **fields}
        if thread:
            event["thread_ts"] = thread
        self.threads.add(event["ts"])
        return event

    def say(self, text, thread=None, **fields):
        event = self.message(text, thread, **fields)
        assert self.deliver(event) == 200
        return event["ts"]

    def deliver(self, event, retry=0, **signing):
        body = {"type": "event_callback", "team_id": "T1", "event_id": f"Ev{event['ts']}"}
        headers = {"content-type": "application/json"}
        if retry:
            headers |= {"x-slack-retry-num": str(retry), "x-slack-retry-reason": "http_timeout"}
        return self.send(json.dumps({**body, "event": event}), headers, **signing)

    def press(self, post, label=None, user="UKIM"):
        button = next(it for it in buttons(post) if label in (None, it["text"]["text"]))
        payload = {
            "type": "block_actions",
            "team": {"id": "T1"},
            "user": {"id": user},
            "channel": {"id": CHANNEL},
            "message": post,
            "actions": [{**button, "action_ts": self.next_ts()}],
        }
        headers = {"content-type": "application/x-www-form-urlencoded"}
        assert self.send(urlencode({"payload": json.dumps(payload)}), headers) == 200

    def send(self, body, headers, secret=SECRET, age=0):
        timestamp = str(int(time.time()) - age)
        digest = hmac.new(secret.encode(), f"v0:{timestamp}:{body}".encode(), hashlib.sha256)
        headers["x-slack-request-timestamp"] = timestamp
        headers["x-slack-signature"] = f"v0={digest.hexdigest()}"
        connection = HTTPConnection("127.0.0.1", self.app_port, timeout=PATIENCE)
        try:
            connection.request("POST", "/slack/events", body, headers)
            return connection.getresponse().status
        finally:
            connection.close()

    def wait_for(self, words):
        def found():
            return next((post for post in self.posts if words in shown(post)), None)

        with self.posted:
            assert self.posted.wait_for(found, PATIENCE), [shown(post) for post in self.posts]
            return found()


class WebApi(BaseHTTPRequestHandler):
    def do_POST(self):
        slack = self.server
        body = self.rfile.read(int(self.headers.get("content-length", 0)))
        if self.headers["authorization"] != f"Bearer {TOKEN}":
            return self.refuse("invalid_auth")
        if self.path == "/api/auth.test":
            return self.answer({"ok": True, "team_id": "T1", "user_id": BOT_USER, "bot_id": BOT})
        if self.path != "/api/chat.postMessage":
            return self.refuse("unknown_method")
        post = json.loads(body)
        if problem := next(problems(post, slack.threads), None):
            return self.refuse(problem)
        if slack.faults:
            error = slack.faults.pop(0)
            return self.answer(
                {"ok": False, "error": error}, 429 if error == "ratelimited" else 200
            )
        post |= {"type": "message", "ts": slack.next_ts(), "user": BOT_USER, "bot_id": BOT}
        # Slack tells a bot of its own messages too.
        if slack.deliver(post) != 200:
            slack.violations.append("the bot's own message was not acknowledged")
        with slack.posted:
            slack.posts.append(post)
            slack.posted.notify_all()
        return self.answer({"ok": True, "channel": CHANNEL, "ts": post["ts"]})

    def refuse(self, error):
        self.server.violations.append(error)
        self.answer({"ok": False, "error": error})

    def answer(self, body, status=200):
        self.send_response(status)
        self.send_header("content-type", "application/json")
        if status == 429:
            self.send_header("retry-after", "1")
        self.end_headers()
        self.wfile.write(json.dumps(body).encode())

    def log_message(self, *_):
        pass


def problems(post, threads):
    blocks = post.get("blocks", [])
    ids = [button["action_id"] for button in buttons(post)]
    markup = [post.get("text", "")]
    markup += [it["text"]["text"] for it in blocks if it.get("text", {}).get("type") == "mrkdwn"]
    rules = {
        "channel_not_found": post.get("channel") == CHANNEL,
        "thread_not_found": post.get("thread_ts") in threads,
        "msg_too_long": fits(post.get("text", ""), 40_000),
        "too_many_blocks": len(blocks) <= 50,
        "msg_blocks_too_long": fits(json.dumps(blocks, ensure_ascii=False), 13_000),
        "invalid_blocks": all(map(is_valid, blocks)) and len(set(ids)) == len(ids),
        # Slack would accept this one, and ping people or show a disguised link.
        "live_markup": not re.search(r"<|@(here|channel|everyone)", " ".join(markup)),
    }
    return (name for name, holds in rules.items() if not holds)


def is_valid(block):
    if block["type"] == "section":
        return fits(block["text"]["text"], 3000)
    return (
        block["type"] == "actions"
        and 1 <= len(block["elements"]) <= 25
        and all(
            it["text"]["type"] == "plain_text"
            and fits(it["text"]["text"], 75)
            and fits(it["value"], 2000)
            and fits(it["action_id"], 255)
            for it in block["elements"]
        )
    )


def fits(text, most):
    return 1 <= len(text.encode("utf-16-le")) // 2 <= most


def buttons(post):
    return [button for block in post.get("blocks", []) for button in block.get("elements", [])]


def shown(post):
    return "\n".join(block["text"]["text"] for block in post["blocks"] if "text" in block)
