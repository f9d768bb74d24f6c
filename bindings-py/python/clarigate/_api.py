"""The core's operations, with their types."""

import os
from collections.abc import Iterable, Mapping, MutableMapping
from typing import cast, overload

from typing_extensions import Unpack

from . import types as t
from ._bridge import Bridge
from ._driver import extract_loop, form_loop, resume_loop, run, run_async, start_loop
from ._driver.jobs import clock
from ._error import ClarigateError
from ._native import random_id
from ._records import Records
from ._repository import Repository, checkout_around
from ._schema import JsonSchema, Parsed, RecordOptions, Value
from ._tools import Tools
from .driver import AsyncHooks, AsyncModel, AsyncOptions, ExtractOptions, Hooks, Model, Options


class Clarigate:
    """Every operation, under a config of your own that is compiled once.

    The package's functions are these methods with the default config. Threads may share one.

    >>> gate = clarigate.Clarigate({"max_questions": 1})
    >>> len(gate.questions("make it faster"))
    1
    """

    __module__ = "clarigate"

    def __init__(self, config: t.Config | str | None = None) -> None:
        """Takes the config as a dict or as YAML text. Raises `ClarigateError` if it is invalid."""
        self._bridge = Bridge({} if config is None else config)

    def assess(self, text: str, **options: Unpack[t.RequestOptions]) -> t.Assessment:
        """
        Judges whether a request can be started, and if not, says what is missing.

        It needs no model.

        >>> clarigate.assess("make it faster")["should_clarify"]
        True
        """
        return cast("t.Assessment", self._bridge.call_on("assess", "text", text, options))

    def assess_many(self, requests: Iterable[str | t.Request]) -> list[t.Assessment]:
        """Runs `assess` on each text or request, in one call that lets other threads run."""
        if isinstance(requests, str | Mapping) or not isinstance(requests, Iterable):
            raise ClarigateError("invalid_argument", "requests must be a list")
        batch = [{"text": one} if isinstance(one, str) else one for one in requests]
        return cast("list[t.Assessment]", self._bridge.call("assess_many", {"requests": batch}))

    def questions(self, text: str, **options: Unpack[t.RequestOptions]) -> list[t.Question]:
        """
        Chooses the questions to ask about a request, most important first.

        A request that can be started gets none, unless `always_ask` is set.

        >>> clarigate.questions("make it faster")[0]["importance"]
        'required'
        """
        return cast("list[t.Question]", self._bridge.call_on("questions", "text", text, options))

    def refine(self, text: str, answers: t.Answers, **options: Unpack[t.RequestOptions]) -> t.Brief:
        """
        Writes the brief for a request and the answers to its `questions`, keyed by question id.

        A question with no answer becomes a labelled assumption or an open point.

        >>> first = clarigate.questions("make it faster")[0]
        >>> brief = clarigate.refine("make it faster", {first["id"]: "GET /api/orders"})
        >>> "GET /api/orders" in brief["markdown"]
        True
        """
        arguments = {"request": {"text": text, **options}, "answers": answers}
        return cast("t.Brief", self._bridge.call("refine", arguments))

    def project_files(self, paths: list[str]) -> list[str]:
        """Picks, from a repository's paths, the files whose text `read_project` needs."""
        return cast("list[str]", self._bridge.call("project_files", {"paths": paths}))

    def read_project(self, paths: list[str], files: Mapping[str, str] | None = None) -> t.Project:
        """
        Finds a repository's languages, libraries and commands.

        `files` maps each path that `project_files` picked to that file's text. Pass the result as
        the option `project`.

        >>> clarigate.read_project(["Gemfile", "app.rb"], {"Gemfile": "gem 'rails'"})["languages"]
        ['Ruby']
        """
        arguments = {"paths": paths, "files": {} if files is None else files}
        return cast("t.Project", self._bridge.call("read_project", arguments))

    def read_repository(self, folder: str | os.PathLike[str] = ".") -> Repository:
        """
        Reads the `paths` and `project` of the git repository around a folder.

        Pass the result as keyword arguments to `questions`, `refine` or `clarify`. Outside a
        repository, or without git, there are no paths and no project.
        """
        checkout = checkout_around(folder)
        if checkout is None:
            return {"paths": [], "project": None}
        files = checkout.texts(self.project_files(checkout.paths))
        return {"paths": checkout.paths, "project": self.read_project(checkout.paths, files)}

    def extract_facts(self, text: str) -> t.Facts:
        """Finds the files, endpoints, limits, dependencies and acceptance criteria in a text."""
        return cast("t.Facts", self._bridge.call("extract_facts", {"text": text}))

    def redact(self, text: str) -> t.Redaction:
        """
        Replaces recognisable credentials with placeholders.

        >>> clarigate.redact("postgres://app:x7Kq92mZp@db")["text"]
        'postgres://app:[REDACTED_PASSWORD_1]@db'
        """
        return cast("t.Redaction", self._bridge.call("redact", {"text": text}))

    def prompt(
        self,
        artifact: t.Artifact | type[object] | JsonSchema,
        request: str,
        **options: Unpack[t.PromptOptions],
    ) -> t.Prompt:
        """
        Writes the prompt that asks a model for a record, and gives the reply's JSON Schema.

        `artifact` is the name of a built-in record, such as `intake`, or a schema of your own.
        """
        about = {"request": request, **options}
        # A schema's text has a colon, and an artifact's name has none.
        if isinstance(artifact, str) and ":" not in artifact:
            arguments = {"artifact": artifact, "input": about}
            return cast("t.Prompt", self._bridge.call("prompt", arguments))
        return Records(self._bridge, artifact).prompt(about)

    def retry_prompt(
        self,
        request: str,
        reply: str,
        problems: list[t.Problem],
        format: str,
        **options: Unpack[t.PromptOptions],
    ) -> str:
        """
        Writes a prompt that asks again after a bad reply, for a format that you check yourself.

        `format` describes that format to the model.
        """
        about = {"request": request, **options}
        arguments = {"input": about, "reply": reply, "problems": problems, "format": format}
        return cast("str", self._bridge.call("retry_prompt", arguments))

    @overload
    def parse(
        self, reply: str, schema: type[Value], **options: Unpack[RecordOptions]
    ) -> Parsed[Value]: ...
    @overload
    def parse(
        self, reply: str, schema: JsonSchema, **options: Unpack[RecordOptions]
    ) -> Parsed[object]: ...
    def parse(
        self, reply: str, schema: type[Value] | JsonSchema, **options: Unpack[RecordOptions]
    ) -> Parsed[Value] | Parsed[object]:
        """
        Reads a record that fits your schema from a model's reply, and mends small faults.

        The schema is a pydantic model or a JSON Schema. A bad reply doesn't raise: the result's
        `ok` is false, and its `retry_prompt` asks the model again.

        >>> schema = {"type": "object", "properties": {"python": {"type": "string"}}}
        >>> clarigate.parse("Python: 3.10", schema)["value"]
        {'python': '3.10'}
        """
        return Records(self._bridge, schema).parse(reply, options)

    def parse_intake(self, reply: str, **options: Unpack[t.ReplyOptions]) -> t.ParsedIntake:
        """Reads an intake record, which is a model's first reading of a request, from its reply."""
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
        """Reads, from an agent's reply, what it decided after exploring the repository."""
        return cast(
            "t.ParsedOutcome", self._bridge.call_on("parse_outcome", "reply", reply, options)
        )

    def validate_intake(self, value: object) -> t.Validation:
        """Lists the errors and warnings in an intake record that you built or edited."""
        return cast("t.Validation", self._bridge.call("validate_intake", {"value": value}))

    def validate_clarified(self, value: object) -> t.Validation:
        """Lists the errors and warnings in clarified requirements that you built or edited."""
        return cast("t.Validation", self._bridge.call("validate_clarified", {"value": value}))

    def validate_whys(self, value: object) -> t.Validation:
        """Lists the errors and warnings in a 5 Whys analysis that you built or edited."""
        return cast("t.Validation", self._bridge.call("validate_whys", {"value": value}))

    def validate_outcome(self, value: object) -> t.Validation:
        """Lists the errors and warnings in an agent's decision that you built or edited."""
        return cast("t.Validation", self._bridge.call("validate_outcome", {"value": value}))

    def form_schema(self, form: t.FormSource) -> dict[str, object]:
        """Writes a JSON Schema of a form's approved values, for the tool that receives them."""
        return cast("dict[str, object]", self._bridge.call("form_schema", {"form": form}))

    def starts_form(self, form: t.FormSource, text: str) -> bool:
        """Tells whether a message asks to start this form."""
        return cast("bool", self._bridge.call("starts_form", {"form": form, "text": text}))

    def render_text(self, state: t.State) -> str | None:
        """
        Writes a conversation's open questions, summary or notice as plain text.

        It returns None unless the conversation is waiting for a person.
        """
        return cast("str | None", self._bridge.call("render_text", {"state": state}))

    def render_telegram(self, state: t.State) -> list[t.TelegramMessage]:
        """
        Writes what a conversation has to say to a person as arguments for Telegram's
        `sendMessage`.

        Send the messages in order.
        """
        return cast(
            "list[t.TelegramMessage]", self._bridge.call("render_telegram", {"state": state})
        )

    def render_slack(self, state: t.State) -> list[t.SlackMessage]:
        """
        Writes what a conversation has to say to a person as arguments for Slack's
        `chat.postMessage`.

        Send the messages in order.
        """
        return cast("list[t.SlackMessage]", self._bridge.call("render_slack", {"state": state}))

    def render_email(self, state: t.State) -> t.Email | None:
        """
        Writes what a conversation has to say to a person as a plain-text email.

        It returns None unless the conversation is waiting for a person.
        """
        return cast("t.Email | None", self._bridge.call("render_email", {"state": state}))

    def render_ask_user_question(self, state: t.State) -> list[t.AskUserInput]:
        """
        Writes what a conversation has to ask as inputs for Claude's AskUserQuestion tool, one
        for each call of the tool.
        """
        return cast(
            "list[t.AskUserInput]", self._bridge.call("render_ask_user_question", {"state": state})
        )

    def route_reply(self, states: list[t.State], reply: t.ChannelReply) -> t.Routing:
        """
        Works out which of a chat's conversations a reply is for, and turns the reply into an
        event for `advance`.
        """
        arguments = {"states": states, "reply": reply}
        return cast("t.Routing", self._bridge.call("route_reply", arguments))

    def count_whys(self, text: str) -> int:
        """
        Counts the whys in a model's 5 Whys reply, leaving out repeats and unfilled placeholders.
        """
        return cast("int", self._bridge.call("count_whys", {"text": text}))

    def to_yaml(self, value: Mapping[str, object]) -> str:
        """Writes a record as YAML that means the same in YAML 1.1 and 1.2."""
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
        """
        Starts a conversation that you drive yourself.

        Store the step's `state`, carry out its `effect`, and report what happened to `advance`.
        `clarify` runs that loop for you. `id` defaults to a random one, and `now` to the clock.

        >>> clarigate.start("clarify", "make it faster")["status"]
        'asking'
        """
        arguments = {
            "flow": flow,
            "opening": {"text": text, **options},
            "id": random_id() if id is None else id,
            "now": _or_clock(now),
        }
        return cast("t.Step", self._bridge.call("start", arguments))

    def advance(self, state: t.State, event: t.Event, *, now: int | None = None) -> t.Step:
        """
        Applies one event to a conversation, and returns the next step.

        The given state is not changed. The step's `disposition` says whether the event was applied.
        `now` is in milliseconds since the epoch, and defaults to the clock.

        >>> state = clarigate.start("clarify", "make it faster")["state"]
        >>> text = "GET /api/orders must answer in under 200ms"
        >>> clarigate.advance(state, {"type": "message", "text": text})["status"]
        'done'
        """
        arguments = {"state": state, "event": event, "now": _or_clock(now)}
        return cast("t.Step", self._bridge.call("advance", arguments))

    def tools(
        self,
        *,
        conversations: MutableMapping[str, t.State] | None = None,
        paths: list[str] | None = None,
        project: t.Project | None = None,
    ) -> Tools:
        """
        Makes the tools with which a model can check and clarify a request, for use with an SDK's
        tool calling.
        """
        kept = {} if conversations is None else conversations
        return Tools(self._bridge, kept, {"paths": paths or [], "project": project})

    def view(self, state: t.State) -> t.View:
        """Returns the part of a conversation that is safe to send to a client."""
        return cast("t.View", self._bridge.call("view", {"state": state}))

    def clarify(self, text: str, **options: Unpack[Options]) -> t.Step:
        """
        Holds a whole conversation that turns a request into a brief.

        Your `ask` shows the questions and returns the person's reply. A `model` is called only if
        you choose an `analyst` that needs one, such as `auto`. It returns the last step, which has
        an `outcome` unless it is still waiting for a person.

        >>> reply = "GET /api/orders must answer in under 200ms"
        >>> step = clarigate.clarify("make it faster", ask=lambda view: reply)
        >>> step["outcome"]["proceed"]
        True
        """
        return run(start_loop(self, "clarify", text, options))

    async def clarify_async(self, text: str, **options: Unpack[AsyncOptions]) -> t.Step:
        """Does what `clarify` does, for asyncio. Cancelling the task cancels the conversation."""
        return await run_async(start_loop(self, "clarify", text, options))

    def whys(self, text: str, **options: Unpack[Options]) -> t.Step:
        """
        Holds a whole conversation in which your `model` traces a request back to its cause by 5
        Whys.

        It returns the last step, whose outcome has a `backlog_item` if work may start.
        """
        return run(start_loop(self, "whys", text, options))

    async def whys_async(self, text: str, **options: Unpack[AsyncOptions]) -> t.Step:
        """Does what `whys` does, for asyncio. Cancelling the task cancels the conversation."""
        return await run_async(start_loop(self, "whys", text, options))

    def form(self, definition: t.FormSource, text: str, **options: Unpack[Options]) -> t.Step:
        """
        Holds a whole conversation that collects a form's values through your `ask`, and has them
        approved.

        An optional `model` reads the replies that the rules can't. It returns the last step.

        >>> definition = {"name": "deploy", "slots": [{"name": "replicas", "type": "number"}]}
        >>> replies = iter(["three", "yes"])
        >>> step = clarigate.form(definition, "create a deploy", ask=lambda view: next(replies))
        >>> step["outcome"]["values"]
        {'replicas': 3}
        """
        return run(form_loop(self, definition, text, options))

    async def form_async(
        self, definition: t.FormSource, text: str, **options: Unpack[AsyncOptions]
    ) -> t.Step:
        """Does what `form` does, for asyncio. Cancelling the task cancels the conversation."""
        return await run_async(form_loop(self, definition, text, options))

    @overload
    def extract(
        self, request: str, schema: type[Value], *, model: Model, **options: Unpack[ExtractOptions]
    ) -> Parsed[Value]: ...
    @overload
    def extract(
        self, request: str, schema: JsonSchema, *, model: Model, **options: Unpack[ExtractOptions]
    ) -> Parsed[object]: ...
    def extract(
        self,
        request: str,
        schema: type[Value] | JsonSchema,
        *,
        model: Model,
        **options: Unpack[ExtractOptions],
    ) -> Parsed[Value] | Parsed[object]:
        """
        Asks your `model` for a record that fits your schema, and asks again until the reply can
        be read or no retry is left.

        The result is the same as that of `parse`.

        >>> schema = {"type": "object", "properties": {"city": {"type": "string"}}}
        >>> clarigate.extract("We are in Leeds", schema, model=lambda call: "city: Leeds")["value"]
        {'city': 'Leeds'}
        """
        records = Records(self._bridge, schema)
        return run(extract_loop(records, request, {"model": model, **options}))

    @overload
    async def extract_async(
        self,
        request: str,
        schema: type[Value],
        *,
        model: AsyncModel,
        **options: Unpack[ExtractOptions],
    ) -> Parsed[Value]: ...
    @overload
    async def extract_async(
        self,
        request: str,
        schema: JsonSchema,
        *,
        model: AsyncModel,
        **options: Unpack[ExtractOptions],
    ) -> Parsed[object]: ...
    async def extract_async(
        self,
        request: str,
        schema: type[Value] | JsonSchema,
        *,
        model: AsyncModel,
        **options: Unpack[ExtractOptions],
    ) -> Parsed[Value] | Parsed[object]:
        """Does what `extract` does, for asyncio."""
        records = Records(self._bridge, schema)
        return await run_async(extract_loop(records, request, {"model": model, **options}))

    def resume(
        self, state: t.State, event: t.Event | None = None, **hooks: Unpack[Hooks]
    ) -> t.Step:
        """
        Goes on with a stored conversation, after applying `event` if one is given.

        Like `clarify`, it calls your `ask` and `model`, and returns the last step.
        """
        return run(resume_loop(self, state, event, hooks))

    async def resume_async(
        self, state: t.State, event: t.Event | None = None, **hooks: Unpack[AsyncHooks]
    ) -> t.Step:
        """Does what `resume` does, for asyncio. Cancelling the task cancels the conversation."""
        return await run_async(resume_loop(self, state, event, hooks))


def _or_clock(now: int | None) -> int:
    return clock() if now is None else now
