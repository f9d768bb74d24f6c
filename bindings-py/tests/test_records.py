"""Records of a host's own schema: pydantic's types, and tests/model-calls/records.yaml."""

import asyncio
import subprocess
import sys
import threading
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from enum import Enum
from pathlib import Path
from typing import Annotated, Literal

import pytest
import yaml
from pydantic import BaseModel, ConfigDict, Field, field_validator, model_validator
from runner import TESTS, mismatch

import clarigate

SCENARIOS = yaml.safe_load((TESTS / "model-calls/records.yaml").read_text(encoding="utf-8"))
START = "title: fix #42\nverdict: Request Changes\n"


class Verdict(Enum):
    APPROVE = "approve"
    REQUEST_CHANGES = "request_changes"


class File(BaseModel):
    kind: Literal["file"]
    path: str

    @field_validator("path")
    @classmethod
    def is_relative(cls, path):
        if path.startswith("/"):
            raise ValueError("must be relative")
        return path


class Link(BaseModel):
    kind: Literal["link"]


class Review(BaseModel):
    model_config = ConfigDict(strict=True)

    title: str = Field(description="What the change does")
    verdict: Verdict
    due: date | None = Field(None, alias="dueDate")
    urgent: bool = False
    places: list[Annotated[File | Link, Field(discriminator="kind")]] = []

    @model_validator(mode="after")
    def is_consistent(self):
        if self.urgent and not self.due:
            raise ValueError("an urgent review needs a date")
        return self


def test_a_model_gives_an_instance_with_only_the_written_fields_set():
    review = clarigate.parse(f"{START}dueDate: 2031-02-03\n", Review)["value"]
    assert review == Review(
        title="fix #42", verdict=Verdict.REQUEST_CHANGES, dueDate=date(2031, 2, 3)
    )
    assert review.model_fields_set == {"title", "verdict", "due"}


def test_the_prompt_has_the_models_descriptions_and_defaults():
    prompt = clarigate.prompt(Review, "the diff")
    assert "What the change does" in prompt["text"]
    assert "If it is left out, it is false" in prompt["text"]
    assert prompt["schema"] == Review.model_json_schema()


@pytest.mark.parametrize(
    ("more", "path", "message"),
    [
        ("places:\n- kind: link\n- {kind: file, path: /a}\n", "places[1].path", "must be relative"),
        ("urgent: true\n", "", "an urgent review needs a date"),
    ],
)
def test_a_models_own_validators_give_problems_and_a_retry_prompt(more, path, message):
    parsed = clarigate.parse(START + more, Review, request="my diff")
    assert parsed["problems"] == [{"code": "invalid", "path": path, "message": message}]
    for part in message, "my diff", "fix #42", '"verdict"':
        assert part in parsed["retry_prompt"]


def test_any_type_that_pydantic_can_check_serves():
    @dataclass
    class Version:
        name: str

    assert clarigate.parse("- name: 3.10\n", list[Version])["value"] == [Version("3.10")]


def test_what_cant_serve_as_a_schema_is_refused_with_the_cause():
    class Hook(BaseModel):
        run: Callable[[], None]

    for schema, cause in [
        (None, "not NoneType"),
        (Link(kind="link"), "not Link"),
        (Hook, "Cannot generate a JsonSchema"),
        (threading.Thread, "Unable to generate"),
        (int, "an object or a list"),
    ]:
        with pytest.raises(clarigate.ClarigateError, match=cause):
            clarigate.parse("a: 1\n", schema)


def test_only_a_type_needs_pydantic():
    program = """
import sys
sys.modules["pydantic"] = None
import clarigate
print(clarigate.parse("[1]", {"type": "array"})["value"])
clarigate.parse("[1]", list[int])
"""
    ran = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert ran.stdout == "[1]\n"
    assert "ClarigateError: schema: a type needs pydantic" in ran.stderr


def test_a_type_checker_sees_the_instance(tmp_path):
    program = """
import clarigate
from clarigate.driver import AsyncModel

class Review: ...

async def review(model: AsyncModel) -> tuple[Review, list[Review]] | str:
    one = clarigate.parse("", Review)
    many = await clarigate.extract_async("", list[Review], model=model)
    if not one["ok"]:
        return one["retry_prompt"]
    return (one["value"], many["value"]) if many["ok"] else many["retry_prompt"]
"""
    checks = ["--config-file=", "--strict", "--follow-imports=silent", "--disallow-any-expr"]
    command = [sys.executable, "-m", "mypy", f"--cache-dir={tmp_path}", *checks, "-c", program]
    folder = Path(clarigate.__file__).parents[1]
    ran = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    assert ran.returncode == 0, ran.stdout


def test_extract_tells_the_model_what_a_validator_found():
    def model(call):
        return START + ("" if "needs a date" in call.prompt else "urgent: true\n")

    parsed = clarigate.extract("the diff", Review, model=model)
    assert (parsed["value"].title, parsed["value"].urgent) == ("fix #42", False)


def blocking(gate, *arguments, model, **options):
    return gate.extract(*arguments, model=lambda call: asyncio.run(model(call)), **options)


def awaiting(gate, *arguments, **options):
    return asyncio.run(gate.extract_async(*arguments, **options))


@pytest.mark.parametrize("extract", [blocking, awaiting])
@pytest.mark.parametrize("scenario", SCENARIOS["cases"], ids=lambda scenario: scenario["name"])
def test_extract(extract, scenario):
    calls = []

    async def model(call):
        turn = scenario["script"][len(calls)]
        calls.append(vars(call))
        if "throws" in turn:
            error = OSError("Not now")
            vars(error).update(turn["throws"])
            raise error
        while "hangs" in turn:
            await asyncio.sleep(0.05)
            call.progress({"type": "thinking", "text": "."})
        return turn["returns"]

    gate, options = clarigate.Clarigate(scenario.get("config")), scenario.get("options", {})
    try:
        parsed = extract(gate, "Count the lines", SCENARIOS["schema"], model=model, **options)
        seen = {"parsed": parsed}
    except (OSError, clarigate.ClarigateError) as error:
        seen = {"thrown": str(error)}
    assert mismatch({**seen, "calls": calls}, scenario["expect"], "result") is None
    assert len({call["id"] for call in calls}) == len(calls)
