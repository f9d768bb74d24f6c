"""The workflow's I/O: calling the model, and posting what a person or an agent should read."""

import os
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote

from temporalio import activity
from temporalio.exceptions import ApplicationError

from clarigate import model_failure
from clarigate import types as t
from clarigate.driver import ModelCall
from common import model


@dataclass
class Call:
    id: str
    artifact: t.Artifact | None
    prompt: str
    timeout_ms: int
    cut_offs: int


@dataclass
class Completion:
    text: str
    stop: str | None = None


@dataclass
class Post:
    request: str
    kind: str
    effect_id: str
    text: str


@activity.defn
def call_model(call: Call) -> Completion:
    request = ModelCall(
        **vars(call), schema={}, agent=None, repository=None, progress=lambda _: None
    )
    try:
        reply = model(request)
    except Exception as error:
        raise ApplicationError(str(error), model_failure(call.id, error)) from error
    return Completion(reply) if isinstance(reply, str) else Completion(**reply)


@activity.defn
def post(message: Post) -> None:
    """Send to your chat or queue here. It can run twice, so it is keyed by the effect's id."""
    outbox = Path(os.environ.get("OUTBOX", "outbox"))
    outbox.mkdir(parents=True, exist_ok=True)
    name = quote(f"{message.kind}-{message.effect_id}.txt", safe="")
    draft = outbox / f".{name}.draft"
    draft.write_text(f"{message.request}\n\n{message.text}\n", encoding="utf-8")
    draft.replace(outbox / name)
