"""Prompts and artifacts, checked with Python's own YAML 1.1 parser and schema validator."""

import random

import pytest
import yaml
from jsonschema import Draft7Validator, validate
from test_schema import SCHEMA

import clarigate

RETYPED = "no Yes ON y null ~ = << 3.10 1_000 0o17 017 0x1F 12:30 1e3 .inf 2026-01-02 --- ..."
PIECES = [
    *RETYPED.split(),
    *" \n\r\t:#-?'\"\\|>&*!%@`[]{},aé😀\x00\x7f\x85\xa0\u2028\ufeff",
]


def test_pyyaml_reads_back_what_was_written():
    pick = random.Random(0)
    texts = PIECES + ["".join(pick.choices(PIECES, k=pick.randint(0, 5))) for _ in range(3000)]
    value = {"keywords": texts, "confidence": 1e-7, "extra": {text: [1.0, 1e21] for text in texts}}
    assert yaml.safe_load(clarigate.to_yaml(value)) == value


@pytest.mark.parametrize("artifact", ["intake", "clarify", "whys", "outcome"])
def test_a_prompts_schema_is_draft_7(artifact):
    Draft7Validator.check_schema(clarigate.prompt(artifact, "fix it")["schema"])


@pytest.mark.parametrize(
    ("parse", "name", "reply"),
    [
        (clarigate.parse_intake, "ParsedIntake", "request_id: R1\ndetected_scope: Bug Fix"),
        (clarigate.parse_clarified, "ParsedClarified", "clarified_requirements: Add a cart."),
        (clarigate.parse_whys, "ParsedWhys", "5 Whys:\n1. Why add it? Because buyers asked."),
        (clarigate.parse_outcome, "ParsedOutcome", "QUESTIONS_FOR_USER\n1. Which page is slow?"),
    ],
)
def test_results_fit_their_types(parse, name, reply):
    for text, ok in (reply, True), ("", False):
        result = parse(text)
        assert result["ok"] is ok
        validate(result, {**SCHEMA, "$ref": f"#/$defs/{name}"})
