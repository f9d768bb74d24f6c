"""A loopback server that speaks OpenAI's and Anthropic's streaming protocols from a script."""

import json
import threading
import time
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

PATIENCE = 60
WHYS = """Title: Export loses a row
Classification: defect - data goes missing
Clarity: 4

5 Whys:
1. Why is the last row lost? Because the buffer is never flushed.
2. Why is the buffer not flushed? Because the writer closes early.
3. Why does it close early? Because a timer ends the job.
4. Why is there a timer? Because large exports blocked workers.
5. Why did they block workers? Because all jobs share one queue.

Root Need: Exports need a queue of their own.
Description: Move exports to their own queue and flush before closing."""

OPENAI_STOPS = {"end_turn": "stop", "max_tokens": "length", "refusal": "stop"}


@dataclass
class Reply:
    """`stop` is in Anthropic's words. `then` is what happens in place of the ending."""

    text: str = WHYS
    stop: str = "end_turn"
    thinking: str = ""
    then: str | None = None


@dataclass
class Failure:
    status: int
    headers: dict = field(default_factory=dict)


@dataclass
class Chunks:
    """OpenAI's chunks, each given by its `choices`."""

    choices: list


class Hang:
    """Not even the headers are sent."""


class StandIn(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.script = []
        self.requests = []
        self.times = []
        self.hanging = threading.Event()
        self.hung_up = threading.Event()


class Handler(BaseHTTPRequestHandler):
    timeout = PATIENCE

    def do_POST(self):
        body = self.rfile.read(int(self.headers["content-length"]))
        self.server.requests.append(json.loads(body))
        self.server.times.append(time.time())
        try:
            self.play(self.server.script.pop(0))
        except ConnectionError:
            self.server.hung_up.set()

    def play(self, act):
        if isinstance(act, Hang):
            self.hang()
        elif isinstance(act, Failure):
            self.begin(act.status, {"content-type": "application/json", **act.headers})
            self.wfile.write(json.dumps(error_body()).encode())
        elif isinstance(act, Chunks):
            self.begin(200, {"content-type": "text/event-stream"})
            self.emit(*({"choices": choices} for choices in act.choices))
        else:
            self.begin(200, {"content-type": "text/event-stream"})
            *body, end = (anthropic_events if "messages" in self.path else openai_events)(act)
            self.emit(*body)
            if act.then is None:
                self.emit(end, *([{"type": "message_stop"}] if "messages" in self.path else []))
            elif act.then == "error":
                self.emit(error_body())
            elif act.then == "hang":
                self.hang()
            while act.then == "babble":
                self.emit(body[-1])
                time.sleep(0.05)

    def begin(self, status, headers):
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()

    def emit(self, *events):
        for event in events:
            name = f"event: {event['type']}\n" if "type" in event else ""
            self.wfile.write(f"{name}data: {json.dumps(event)}\n\n".encode())

    def hang(self):
        self.server.hanging.set()
        self.rfile.read(1)
        self.server.hung_up.set()

    def log_message(self, *_):
        pass


def error_body():
    return {"type": "error", "error": {"type": "overloaded_error", "message": "Not now"}}


def openai_events(reply):
    def chunk(delta, finish=None):
        choices = [{"index": 0, "delta": delta, "finish_reason": finish}]
        return {"id": "c", "object": "chat.completion.chunk", "model": "m", "choices": choices}

    yield {**chunk({}), "choices": []}
    yield chunk({"role": "assistant", "reasoning_content": reply.thinking})
    for line in reply.text.splitlines(keepends=True):
        yield chunk({"refusal" if reply.stop == "refusal" else "content": line})
    yield chunk({}, OPENAI_STOPS[reply.stop])


def anthropic_events(reply):
    usage = {"input_tokens": 1, "output_tokens": 1}
    message = {"id": "m", "type": "message", "role": "assistant", "content": [], "usage": usage}
    yield {"type": "message_start", "message": message}
    for index, (kind, text) in enumerate([("thinking", reply.thinking), ("text", reply.text)]):
        block = {"type": kind, kind: ""}
        yield {"type": "content_block_start", "index": index, "content_block": block}
        for line in text.splitlines(keepends=True):
            delta = {"type": f"{kind}_delta", kind: line}
            yield {"type": "content_block_delta", "index": index, "delta": delta}
    yield {"type": "message_delta", "delta": {"stop_reason": reply.stop}, "usage": usage}
