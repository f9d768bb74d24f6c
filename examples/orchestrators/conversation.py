"""A conversation as a Temporal workflow. The core is pure, so it runs in the workflow itself."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta
from typing import cast

from temporalio import workflow
from temporalio.common import RetryPolicy
from temporalio.exceptions import ActivityError, ApplicationError, is_cancelled_exception

with workflow.unsafe.imports_passed_through():
    from activities import Call, Post, call_model, post
    from clarigate import Clarigate, ClarigateError
    from clarigate import types as t
    from common import Reply, report


@dataclass
class Request:
    text: str
    config: str | None = None
    """YAML. It is in the history, so that every worker replays with the same one."""


@dataclass
class Status:
    status: str
    text: str | None
    problem: str | None
    """Why the latest reply had no effect."""


def now() -> int:
    return int(workflow.time() * 1000)


@workflow.defn
class Conversation:
    @workflow.init
    def __init__(self, request: Request) -> None:
        self.problem: str | None = None
        try:
            self.gate = Clarigate(request.config)
            id = workflow.info().first_execution_run_id
            self.step = self.gate.start("clarify", request.text, id=id, now=now())
        except ClarigateError as error:
            # Temporal would retry any other exception without end.
            raise ApplicationError(str(error), non_retryable=True) from error

    @workflow.run
    async def run(self, request: Request) -> t.Outcome:
        while True:
            deadline, effect = self.step["deadline"], self.step["effect"]
            if deadline is not None and deadline <= now():
                self.apply({"type": "tick"}, now())
            elif effect:
                self.apply(await self.perform(effect), now())
            elif outcome := self.step["outcome"]:
                return outcome
            else:
                await self.wait(deadline)

    @workflow.signal
    def reply(self, reply: Reply) -> None:
        # A signal has no time of its own. One that waited for a worker must not count as late.
        at, deadline = now(), self.step["deadline"]
        if self.step["status"] == "asking" and deadline is not None:
            at = min(at, deadline - 1)
        try:
            self.apply(reply.event(self.gate, self.step["state"]), at)
            self.problem = self.step["reason"]
        except (ClarigateError, ValueError) as error:
            self.problem = str(error)

    @workflow.query
    def status(self) -> Status:
        return Status(self.step["status"], self.text(), self.problem)

    def apply(self, event: t.Event, at: int) -> None:
        self.step = self.gate.advance(self.step["state"], event, now=at)

    def text(self) -> str | None:
        outcome = self.step["outcome"]
        return report(outcome) if outcome else self.gate.render_text(self.step["state"])

    async def wait(self, deadline: int | None) -> None:
        """Until a reply comes or the deadline passes. The timer is kept by the server."""
        step = self.step
        timeout = None if deadline is None else timedelta(milliseconds=deadline - now())
        with suppress(asyncio.TimeoutError):
            await workflow.wait_condition(lambda: self.step is not step, timeout=timeout)

    async def perform(self, effect: t.Effect) -> t.Event:
        if effect["type"] == "call_model":
            return await self.call_model(effect)
        name = "outcome" if effect["type"] == "hand_over" else "questions"
        message = Post(workflow.info().workflow_id, name, effect["id"], self.text() or "")
        await workflow.execute_activity(post, message, start_to_close_timeout=timedelta(seconds=15))
        return {"type": "delivered", "in_reply_to": effect["id"]}

    async def call_model(self, effect: t.EffectCallModel) -> t.Event:
        id, timeout_ms = effect["id"], effect["timeout_ms"]
        cut_offs = effect.get("cut_offs") or 0
        try:
            result = await workflow.execute_activity(
                call_model,
                Call(id, effect["artifact"], effect["prompt"]["text"], timeout_ms, cut_offs),
                start_to_close_timeout=timedelta(milliseconds=timeout_ms),
                # The core decides on retries; Temporal's would multiply them.
                retry_policy=RetryPolicy(maximum_attempts=1),
            )
        except ActivityError as error:
            if is_cancelled_exception(error):
                raise
            cause = error.cause
            if isinstance(cause, ApplicationError) and cause.details:
                return cast("t.Event", cause.details[0])
            return {"type": "model_failure", "in_reply_to": id, "error": str(cause)}
        return {"type": "model_reply", "in_reply_to": id, "text": result.text, "stop": result.stop}
