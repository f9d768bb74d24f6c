"""The official Python client against `clarigate mcp`."""

import asyncio
import json
import os
from pathlib import Path

import pytest
from mcp import Client, StdioServerParameters
from mcp.types import ElicitResult

MODES = {"2026-07-28": "auto", "2025-11-25": "legacy"}
START = {
    "request": "Add an export to the orders page",
    "questions": [{"text": "Which format?", "options": ["CSV", "Excel"]}],
}


@pytest.fixture(params=MODES)
def call(request, tmp_path):
    """Each call has a server of its own, so only the id and the store join two of them."""
    lines = Path(os.environ["CLARIGATE_TEST_ARTIFACTS"]).read_text(encoding="utf-8").splitlines()
    files = [name for line in lines for name in json.loads(line).get("filenames", [])]
    [command] = [name for name in files if Path(name).name == "clarigate"]
    env = {"CLARIGATE_STATE_DIR": str(tmp_path)}
    server = StdioServerParameters(command=command, args=["mcp"], env=env, cwd=tmp_path)

    async def run(name, arguments, reply):
        async def fill(context, form):
            assert form.requested_schema["properties"]["q1"]["enum"] == ["CSV", "Excel"]
            return reply

        mode = MODES[request.param]
        async with Client(server, mode=mode, elicitation_callback=reply and fill) as client:
            assert client.protocol_version == request.param
            return (await client.call_tool(name, arguments)).structured_content

    return lambda name, arguments, reply=None: asyncio.run(run(name, arguments, reply))


def test_without_forms_the_agent_relays_the_answers(call):
    started = call("start_clarification", START)
    done = call("answer_questions", {"id": started["id"], "reply": "Excel"})
    assert "relayed by the agent):\n\n> Excel" in done["brief"]


def test_the_person_fills_in_a_form(call):
    reply = ElicitResult(action="accept", content={"q1": "Excel"})
    assert "(chosen):\n\n> Excel" in call("start_clarification", START, reply)["brief"]


def test_a_closed_form_answers_nothing(call):
    started = call("start_clarification", START, ElicitResult(action="cancel"))
    assert (started["status"], started["proceed"]) == ("asking", False)
    assert call("get_brief", {"id": started["id"]}) == started
