"""Clarigate in LangGraph: intake, then ask and clarify until there is an outcome."""

import argparse
import sys
from pathlib import Path
from typing import Literal, TypedDict

from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.sqlite import SqliteSaver
from langgraph.graph import START, StateGraph
from langgraph.types import Command, interrupt

from clarigate import Clarigate, ClarigateError
from clarigate import types as t
from common import Reply, model, report


class Request(TypedDict, total=False):
    """Plain JSON, so that any checkpointer can hold it."""

    text: str
    conversation: t.State
    reply: dict[str, str]
    problem: str | None
    outcome: t.Outcome | None


def build(gate: Clarigate) -> StateGraph[Request]:
    def shown(_: t.View) -> None:
        """The next node shows the questions, so the person's time starts here."""

    def after(step: t.Step) -> Request:
        return {"conversation": step["state"], "outcome": step["outcome"], "problem": None}

    def intake(state: Request) -> Request:
        return after(gate.clarify(state["text"], model=model, ask=shown))

    # Resuming runs this node again from its first line, so it calls no model and reads no clock.
    def ask(state: Request) -> Request:
        conversation = state["conversation"]
        waiting = {"text": gate.render_text(conversation), "view": gate.view(conversation)}
        return {"reply": interrupt({**waiting, "problem": state["problem"]})}

    def clarify(state: Request) -> Request:
        conversation = state["conversation"]
        # The reply is in the checkpoint by now: raising would fail every later resume too.
        try:
            reply = Reply(**state["reply"])
            step = gate.advance(conversation, reply.event(gate, conversation))
        except (ClarigateError, TypeError, ValueError) as error:
            return {"problem": str(error)}
        return {
            **after(gate.resume(step["state"], model=model, ask=shown)),
            "problem": step["reason"],
        }

    def route(state: Request) -> Literal["ask", "__end__"]:
        return "__end__" if state["outcome"] else "ask"

    graph = StateGraph(Request)
    graph.add_node(intake).add_node(ask).add_node(clarify)
    graph.add_edge(START, "intake").add_edge("ask", "clarify")
    graph.add_conditional_edges("intake", route).add_conditional_edges("clarify", route)
    return graph


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("action", choices=["start", "reply", "continue"])
    parser.add_argument("thread", help="your name for the request")
    parser.add_argument("text", nargs="?", default="", help="the request, or the reply")
    parser.add_argument("--config", type=Path, help="a Clarigate config")
    parser.add_argument("--db", default="checkpoints.db")
    args = parser.parse_args()
    gate = Clarigate(args.config and args.config.read_text(encoding="utf-8"))
    thread: RunnableConfig = {"configurable": {"thread_id": args.thread}}

    with SqliteSaver.from_conn_string(args.db) as checkpoints:
        graph = build(gate).compile(checkpoints)
        saved = graph.get_state(thread)
        if args.action == "start" and not saved.values:
            graph.invoke({"text": args.text}, thread, durability="sync")
        elif args.action == "reply" and saved.interrupts:
            graph.invoke(Command(resume={"text": args.text}), thread, durability="sync")
        elif args.action == "continue" and saved.values:
            graph.invoke(None, thread, durability="sync")
        else:
            stage = "waiting" if saved.interrupts else "cut short" if saved.next else "finished"
            sys.exit(
                f"can't {args.action}: {args.thread} is {stage if saved.values else 'unknown'}"
            )
        saved = graph.get_state(thread)

    if problem := saved.values["problem"]:
        print(problem, file=sys.stderr)
    if saved.interrupts:
        print(saved.interrupts[0].value["text"])
    else:
        print(report(saved.values["outcome"]))


if __name__ == "__main__":
    main()
