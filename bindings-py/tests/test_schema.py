"""The Python and TypeScript types come from the schema, so real results must fit it."""

import json
from pathlib import Path

from jsonschema import validate

import clarigate

FILE = Path(__file__).parents[2] / "schemas" / "clarigate.schema.json"
SCHEMA = json.loads(FILE.read_text(encoding="utf-8"))


def assert_is(name, value):
    validate(value, {**SCHEMA, "$ref": f"#/$defs/{name}"})
    assert set(value) == set(SCHEMA["$defs"][name]["required"])


def test_results_of_the_pure_functions():
    text = "make src/search.py faster"
    question = clarigate.questions(text)[0]
    assert_is("Assessment", clarigate.assess(text))
    assert_is("Question", question)
    assert_is("Brief", clarigate.refine(text, {question["id"]: "under 200ms"}))
    assert_is("Facts", clarigate.extract_facts(text))


def test_results_of_a_conversation():
    asking = clarigate.start("clarify", "make it faster")
    done = clarigate.advance(asking["state"], {"type": "skip"})
    for step in asking, done:
        assert_is("Step", step)
        assert_is("View", clarigate.view(step["state"]))
