"""Runs `intake` and `whys` against a real model behind an OpenAI-compatible server.

Prints one JSON line for each request, with the replies to read, and exits with 1 if fewer than
nine in ten pass. The requests, their scopes and their topic words are model-written.
"""

import argparse
import json
import os
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, dataclass
from functools import partial
from pathlib import Path

from openai import OpenAI
from typing_extensions import TypedDict

from clarigate import Clarigate
from clarigate.driver import Model, ModelCall, ModelReply
from clarigate.openai import openai_model

REQUESTS = Path(__file__).with_name("requests.json")
LEAST_SHARE = 0.9


class Request(TypedDict):
    text: str
    scope: list[str]
    topic: list[str]


@dataclass(frozen=True)
class Verdict:
    valid: bool
    on_topic: bool = False
    right_scope: bool | None = None


def judge_intake(gate: Clarigate, model: Model, request: Request) -> Verdict:
    """On topic: the questions name the topic or, if there are none, the components do."""
    step = gate.clarify(request["text"], analyst="intake", model=model)
    outcome = step["outcome"] or gate.resume(step["state"], {"type": "cancel"})["outcome"]
    intake = outcome["intake"] if outcome else None
    if intake is None:
        return Verdict(valid=False)
    questions = [it["question"] for it in intake["initial_questions"]]
    components = [it["name"] for it in intake["detected_components"]]
    return Verdict(
        valid=not gate.validate_intake(intake)["errors"],
        on_topic=names_topic(request, questions or components),
        right_scope=intake["detected_scope"] in request["scope"],
    )


def judge_whys(gate: Clarigate, model: Model, request: Request) -> Verdict:
    """Valid: five distinct whys and a root need. On topic: the answers name it, as does the end."""
    # An agent's request is never sent back with questions, so each run ends in an analysis.
    outcome = gate.whys(request["text"], source="agent", model=model)["outcome"]
    whys = outcome["whys"] if outcome else None
    if whys is None:
        return Verdict(valid=False)
    answers = [why["answer"] or "" for why in whys["whys"]]
    end = [whys["root_need"] or "", whys["description"] or ""]
    return Verdict(
        valid=len(answers) == 5 and bool(end[0]) and not gate.validate_whys(whys)["errors"],
        on_topic=names_topic(request, answers) and names_topic(request, end),
    )


def names_topic(request: Request, texts: list[str]) -> bool:
    return any(word in text.lower() for text in texts for word in request["topic"])


JUDGES = {"intake": judge_intake, "whys": judge_whys}


def check(gate: Clarigate, model: Model, artifact: str, request: Request) -> bool:
    replies: list[str | ModelReply] = []

    def recorded(call: ModelCall) -> str | ModelReply:
        replies.append(model(call))
        return replies[-1]

    verdict = JUDGES[artifact](gate, recorded, request)
    line = {"artifact": artifact, "request": request["text"], **asdict(verdict), "replies": replies}
    print(json.dumps(line) + "\n", end="", flush=True)
    return verdict.valid and verdict.on_topic


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("base_url", help="such as http://127.0.0.1:8080/v1")
    parser.add_argument("--model", default="local")
    parser.add_argument("--artifact", choices=JUDGES, action="append", help="default: both")
    parser.add_argument("--only", type=int, nargs="+", help="the requests to run, counted from 1")
    parser.add_argument("--jobs", type=int, default=1, help="requests to run at once")
    parser.add_argument("--plain", action="store_true", help="don't send the schema")
    parser.add_argument("--prompts", type=Path, help="a folder of prompt texts to try")
    args = parser.parse_args()

    prompts = {
        path.stem.replace(".", "_"): path.read_text(encoding="utf-8")
        for path in (args.prompts.glob("*.txt") if args.prompts else ())
    }
    gate = Clarigate(json.dumps({"model_timeout_seconds": 1800, "prompts": prompts}))
    client = OpenAI(base_url=args.base_url, api_key=os.environ.get("LIVE_API_KEY", "unused"))
    client.models.list()  # A server that is down must not read as a model that fails.
    model = openai_model(
        client,
        model=args.model,
        structured=not args.plain,
        temperature=0,
        max_completion_tokens=600,
    )
    requests: list[Request] = json.loads(REQUESTS.read_text(encoding="utf-8"))
    chosen = [requests[number - 1] for number in args.only] if args.only else requests

    enough = True
    for artifact in args.artifact or JUDGES:
        with ThreadPoolExecutor(args.jobs) as pool:
            passed = sum(pool.map(partial(check, gate, model, artifact), chosen))
        print(f"{artifact}: {passed} of {len(chosen)} valid and on topic", file=sys.stderr)
        enough &= passed >= LEAST_SHARE * len(chosen)
    return 0 if enough else 1


if __name__ == "__main__":
    sys.exit(main())
