"""What both orchestrators use: a person's reply, the model, and the outcome as text."""

import os
from dataclasses import dataclass
from typing import cast

from clarigate import Clarigate
from clarigate import types as t
from clarigate.driver import ModelCall, ModelReply


@dataclass
class Reply:
    """Text, not an event, so that a sender can't speak for the model or the host."""

    text: str
    actor: str | None = None
    id: str | None = None
    """A reply that is sent again with the same id counts once."""

    def event(self, gate: Clarigate, state: t.State) -> t.Event:
        """Raises ValueError if the reply names another request."""
        routing = gate.route_reply([state], {"type": "text", "text": self.text})
        if routing["type"] != "apply":
            raise ValueError(routing["message"])
        return cast("t.Event", {**routing["event"], "id": self.id, "actor": self.actor})


class NoModel(Exception):
    transient = False


def model(call: ModelCall) -> str | ModelReply:
    """Only a config that names a model's analyst leads here."""
    if not os.environ.get("ANTHROPIC_API_KEY"):
        raise NoModel("ANTHROPIC_API_KEY is not set")
    from anthropic import Anthropic

    from clarigate.anthropic import anthropic_model

    with Anthropic() as client:
        return anthropic_model(client)(call)


def report(outcome: t.Outcome) -> str:
    verdict = f"{outcome['type']}: work may {'start' if outcome['proceed'] else 'not start'}"
    return f"{verdict}\n\n{outcome['brief']['markdown']}" if outcome["brief"] else verdict
