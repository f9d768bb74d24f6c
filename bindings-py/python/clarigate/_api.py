"""The core's operations, with their types."""

import os
from collections.abc import Iterable, Mapping
from typing import cast

from typing_extensions import Unpack

from . import types as t
from ._bridge import Bridge
from ._driver import begin, begin_form, go_on, run, run_async
from ._driver.jobs import clock
from ._error import ClarigateError
from .driver import AsyncHooks, AsyncOptions, Hooks, Options


class Clarigate:
    """Compiles a config, given as a dict or as YAML text, once. Threads may share it."""

    __module__ = "clarigate"

    def __init__(self, config: t.Config | str | None = None) -> None:
        self._bridge = Bridge({} if config is None else config)

    def assess(self, text: str, **options: Unpack[t.RequestOptions]) -> t.Assessment:
        """Says whether a request can be started, and why not. Spans count code points."""
        return cast("t.Assessment", self._bridge.call_on("assess", "text", text, options))

    def assess_many(self, requests: Iterable[str | t.Request]) -> list[t.Assessment]:
        """`assess` for each text or request, in one call that lets other threads run."""
        if isinstance(requests, str | Mapping) or not isinstance(requests, Iterable):
            raise ClarigateError("invalid_argument", "requests must be a list")
        batch = [{"text": one} if isinstance(one, str) else one for one in requests]
        return cast("list[t.Assessment]", self._bridge.call("assess_many", {"requests": batch}))

    def questions(self, text: str, **options: Unpack[t.RequestOptions]) -> list[t.Question]:
        """Returns the questions to ask about a request, most important first."""
        return cast("list[t.Question]", self._bridge.call_on("questions", "text", text, options))

    def refine(self, text: str, answers: t.Answers, **options: Unpack[t.RequestOptions]) -> t.Brief:
        """Makes a brief from a request and the answers to its questions, by question id."""
        arguments = {"request": {"text": text, **options}, "answers": answers}
        return cast("t.Brief", self._bridge.call("refine", arguments))

    def extract_facts(self, text: str) -> t.Facts:
        """Finds the files, acceptance criteria and dependencies that a text states."""
        return cast("t.Facts", self._bridge.call("extract_facts", {"text": text}))

    def redact(self, text: str) -> t.Redaction:
        """Replaces recognisable credentials with placeholders."""
        return cast("t.Redaction", self._bridge.call("redact", {"text": text}))

    def prompt(
        self, artifact: t.Artifact, request: str, **options: Unpack[t.PromptOptions]
    ) -> t.Prompt:
        """Returns the prompt that asks a model for an artifact, and the reply's JSON Schema."""
        arguments = {"artifact": artifact, "input": {"request": request, **options}}
        return cast("t.Prompt", self._bridge.call("prompt", arguments))

    def retry_prompt(
        self,
        request: str,
        reply: str,
        problems: list[t.Problem],
        format: str,
        **options: Unpack[t.PromptOptions],
    ) -> str:
        """Returns the prompt that asks again after a bad reply, in a format that you describe."""
        about = {"request": request, **options}
        arguments = {"input": about, "reply": reply, "problems": problems, "format": format}
        return cast("str", self._bridge.call("retry_prompt", arguments))

    def parse_intake(self, reply: str, **options: Unpack[t.ReplyOptions]) -> t.ParsedIntake:
        """Reads an intake record from a model's reply."""
        return cast("t.ParsedIntake", self._bridge.call_on("parse_intake", "reply", reply, options))

    def parse_clarified(self, reply: str, **options: Unpack[t.ReplyOptions]) -> t.ParsedClarified:
        """Reads clarified requirements from a model's reply."""
        return cast(
            "t.ParsedClarified", self._bridge.call_on("parse_clarified", "reply", reply, options)
        )

    def parse_whys(self, reply: str, **options: Unpack[t.ReplyOptions]) -> t.ParsedWhys:
        """Reads a 5 Whys analysis from a model's reply."""
        return cast("t.ParsedWhys", self._bridge.call_on("parse_whys", "reply", reply, options))

    def parse_outcome(self, reply: str, **options: Unpack[t.ReplyOptions]) -> t.ParsedOutcome:
        """Reads an agent's verdict from a model's reply."""
        return cast(
            "t.ParsedOutcome", self._bridge.call_on("parse_outcome", "reply", reply, options)
        )

    def validate_intake(self, value: object) -> t.Validation:
        """Says what is wrong with an intake record."""
        return cast("t.Validation", self._bridge.call("validate_intake", {"value": value}))

    def validate_clarified(self, value: object) -> t.Validation:
        """Says what is wrong with clarified requirements."""
        return cast("t.Validation", self._bridge.call("validate_clarified", {"value": value}))

    def validate_whys(self, value: object) -> t.Validation:
        """Says what is wrong with a 5 Whys analysis."""
        return cast("t.Validation", self._bridge.call("validate_whys", {"value": value}))

    def validate_outcome(self, value: object) -> t.Validation:
        """Says what is wrong with an agent's verdict."""
        return cast("t.Validation", self._bridge.call("validate_outcome", {"value": value}))

    def form_schema(self, form: t.FormSource) -> dict[str, object]:
        """A JSON Schema of a form's approved values, for the tool that receives them."""
        return cast("dict[str, object]", self._bridge.call("form_schema", {"form": form}))

    def starts_form(self, form: t.FormSource, text: str) -> bool:
        """Tells whether a message asks to start this form."""
        return cast("bool", self._bridge.call("starts_form", {"form": form, "text": text}))

    def render_text(self, state: t.State) -> str | None:
        """What the conversation says to a person now, as plain text."""
        return cast("str | None", self._bridge.call("render_text", {"state": state}))

    def render_telegram(self, state: t.State) -> list[t.TelegramMessage]:
        """The same as `sendMessage` arguments, to be sent in order."""
        return cast(
            "list[t.TelegramMessage]", self._bridge.call("render_telegram", {"state": state})
        )

    def render_slack(self, state: t.State) -> list[t.SlackMessage]:
        """The same as `chat.postMessage` arguments, to be sent in order."""
        return cast("list[t.SlackMessage]", self._bridge.call("render_slack", {"state": state}))

    def render_email(self, state: t.State) -> t.Email | None:
        """The same as a plain-text email."""
        return cast("t.Email | None", self._bridge.call("render_email", {"state": state}))

    def render_ask_user_question(self, state: t.State) -> list[t.AskUserInput]:
        """The same as inputs of Claude's AskUserQuestion tool."""
        return cast(
            "list[t.AskUserInput]", self._bridge.call("render_ask_user_question", {"state": state})
        )

    def route_reply(self, states: list[t.State], reply: t.ChannelReply) -> t.Routing:
        """Which of a chat's conversations a reply is for, and the event that it is."""
        arguments = {"states": states, "reply": reply}
        return cast("t.Routing", self._bridge.call("route_reply", arguments))

    def count_whys(self, text: str) -> int:
        """Counts the distinct, real whys in a reply."""
        return cast("int", self._bridge.call("count_whys", {"text": text}))

    def to_yaml(self, value: Mapping[str, object]) -> str:
        """Writes an artifact as YAML that reads back the same in YAML 1.1 and 1.2."""
        return cast("str", self._bridge.call("to_yaml", {"value": value}))

    def backlog_item(self, whys: t.Whys | t.WhysInput, request: str) -> str:
        """Writes a 5 Whys analysis and its request as a Markdown backlog item."""
        return cast("str", self._bridge.call("backlog_item", {"whys": whys, "request": request}))

    def start(
        self,
        flow: t.Flow,
        text: str,
        *,
        id: str | None = None,
        now: int | None = None,
        **options: Unpack[t.OpeningOptions],
    ) -> t.Step:
        """Opens a conversation. `id` defaults to a random one and `now` to the clock."""
        arguments = {
            "flow": flow,
            "opening": {"text": text, **options},
            "id": os.urandom(8).hex() if id is None else id,
            "now": _or_clock(now),
        }
        return cast("t.Step", self._bridge.call("start", arguments))

    def advance(self, state: t.State, event: t.Event, *, now: int | None = None) -> t.Step:
        """Applies an event at `now`, in milliseconds since the epoch. `state` is not changed."""
        arguments = {"state": state, "event": event, "now": _or_clock(now)}
        return cast("t.Step", self._bridge.call("advance", arguments))

    def view(self, state: t.State) -> t.View:
        """Returns the part of a state that a client may see."""
        return cast("t.View", self._bridge.call("view", {"state": state}))

    def clarify(self, text: str, **options: Unpack[Options]) -> t.Step:
        """Turns a request into a brief, and returns the last step: done, or waiting."""
        return run(begin(self, "clarify", text, options))

    async def clarify_async(self, text: str, **options: Unpack[AsyncOptions]) -> t.Step:
        """`clarify` for asyncio. Cancelling the task cancels the conversation."""
        return await run_async(begin(self, "clarify", text, options))

    def whys(self, text: str, **options: Unpack[Options]) -> t.Step:
        """Turns a request into a backlog item by a model's 5 Whys, and returns the last step."""
        return run(begin(self, "whys", text, options))

    async def whys_async(self, text: str, **options: Unpack[AsyncOptions]) -> t.Step:
        """`whys` for asyncio. Cancelling the task cancels the conversation."""
        return await run_async(begin(self, "whys", text, options))

    def form(self, definition: t.FormSource, text: str, **options: Unpack[Options]) -> t.Step:
        """Fills a form over chat and has it approved. A `model` reads free prose."""
        return run(begin_form(self, definition, text, options))

    async def form_async(
        self, definition: t.FormSource, text: str, **options: Unpack[AsyncOptions]
    ) -> t.Step:
        """`form` for asyncio. Cancelling the task cancels the conversation."""
        return await run_async(begin_form(self, definition, text, options))

    def resume(
        self, state: t.State, event: t.Event | None = None, **hooks: Unpack[Hooks]
    ) -> t.Step:
        """Goes on with a stored conversation, after applying the event if there is one."""
        return run(go_on(self, state, event, hooks))

    async def resume_async(
        self, state: t.State, event: t.Event | None = None, **hooks: Unpack[AsyncHooks]
    ) -> t.Step:
        """`resume` for asyncio. Cancelling the task cancels the conversation."""
        return await run_async(go_on(self, state, event, hooks))


def _or_clock(now: int | None) -> int:
    return clock() if now is None else now
