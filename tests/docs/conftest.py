"""What a sample finds around it: the packages, the command, a model and a database."""

import json
import os
import sys
import threading
from pathlib import Path

import pytest
from pages import ROOT
from stand_in import WHYS, Reply, StandIn

STAND_INS = Path(__file__).with_name("stand-ins")
AGENT_SDK = "@anthropic-ai/claude-agent-sdk"

# The first key that a prompt holds tells what it asks for.
REPLIES = {
    "QUESTIONS_FOR_USER": '{"type": "SKIP_CLARIFICATION", "reason": "The code settles it."}',
    "clarified_requirements": "clarified_requirements: The cart opens in under 200 ms.",
    "detected_scope": """request_id: REQ-1
detected_scope: bug_fix
initial_questions:
  - {id: q1, question: "Which page is slow, and how fast must it be?", priority: blocking}
""",
    "find the decisions": """ask: true
questions:
  - question: Which page is slow?
    options: [{label: The cart, recommended: true}, {label: Search}]
""",
    "You write the title": '{"title": "Speed up the cart", "criteria": ["It opens in 200 ms."]}',
    "python_version": "python_version: 3.10\n",
    "Root Need": WHYS,
}


class ByPrompt:
    """A script for the stand-in server that answers whatever was last asked."""

    def __init__(self, server):
        self.server = server

    def pop(self, _):
        prompt = json.dumps(self.server.requests[-1]["messages"])
        return Reply(next(reply for key, reply in REPLIES.items() if key in prompt))


@pytest.fixture
def model():
    with StandIn() as server:
        server.script = ByPrompt(server)
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.shutdown()


@pytest.fixture(scope="session")
def artifacts():
    """The files that cargo reported, in the JSON lines that ./dev saved."""
    lines = Path(os.environ["CLARIGATE_TEST_ARTIFACTS"]).read_text(encoding="utf-8").splitlines()
    return [Path(name) for line in lines for name in json.loads(line).get("filenames", [])]


@pytest.fixture(scope="session")
def library(artifacts):
    [rlib] = [path for path in artifacts if path.match("deps/libclarigate-*.rlib")]
    return rlib


@pytest.fixture
def env(artifacts, model, tmp_path):
    """Built from nothing, so that no sample finds a real key."""
    [command] = [path for path in artifacts if path.name == "clarigate"]
    programs = [STAND_INS, command.parent, Path(sys.executable).parent, os.environ["PATH"]]
    return {
        "PATH": os.pathsep.join(map(str, programs)),
        "PYTHONPATH": str(ROOT / "bindings-py/python"),
        "HOME": str(tmp_path),
        "DATABASE_URL": os.environ["CLARIGATE_TEST_POSTGRES"] + "/postgres",
        **dict.fromkeys(["ANTHROPIC_BASE_URL", "OPENAI_BASE_URL"], model.url),
        **dict.fromkeys(["ANTHROPIC_API_KEY", "OPENAI_API_KEY"], "stand-in"),
    }


@pytest.fixture
def folder(tmp_path):
    """An empty project. Node finds the SDKs and database drivers one folder up."""
    (tmp_path / "node_modules").symlink_to(ROOT / "node_modules")
    packages = tmp_path / "project/node_modules"
    (packages / AGENT_SDK).parent.mkdir(parents=True)
    (packages / AGENT_SDK).symlink_to(STAND_INS / "agent-sdk")
    (packages / "clarigate").symlink_to(ROOT)
    return packages.parent
