"""The tools that a model calls."""

import json

import jsonschema
import pytest

import clarigate

START = {
    "request": "Add an export to the orders page",
    "questions": [{"text": "Which format?", "options": ["CSV", "Excel"]}],
}


def test_both_shapes_hold_the_same_valid_schemas():
    tools = clarigate.tools()
    schemas = {tool["name"]: tool["input_schema"] for tool in tools.anthropic()}
    functions = [tool["function"] for tool in tools.openai()]
    assert {function["name"]: function["parameters"] for function in functions} == schemas
    for schema in schemas.values():
        jsonschema.Draft202012Validator.check_schema(schema)
    jsonschema.validate(START, schemas["start_clarification"])


def test_a_conversation_goes_on_from_the_hosts_own_mapping():
    kept = {}
    project = clarigate.read_project(["Cargo.toml"], {"Cargo.toml": '[package]\nname = "shop"'})
    first = clarigate.tools(conversations=kept, project=project)
    started = json.loads(first.call("start_clarification", json.dumps(START)))
    answer = {"id": started["id"], "reply": "Excel", "answers": None}
    assert "error" in json.loads(clarigate.tools().call("answer_questions", answer))
    done = json.loads(clarigate.tools(conversations=kept).call("answer_questions", answer))
    assert "relayed by the agent):\n\n> Excel" in done["brief"]
    assert "cargo test" in done["brief"]
    assert clarigate.view(kept[started["id"]])["status"] == "done"


@pytest.mark.parametrize(
    ("name", "arguments", "cause"),
    [
        ("approve", {}, "no tool has the name"),
        ("get_brief", {"id": []}, "id"),
        ("check_request", '{"request": "fix', "Unterminated"),
        ("check_request", {"text": "fix it"}, "text"),
    ],
)
def test_a_bad_call_is_told_to_the_model(name, arguments, cause):
    assert cause in json.loads(clarigate.tools().call(name, arguments))["error"]
