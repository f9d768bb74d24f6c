"""What a Python program would do without Clarigate."""

import re
from pathlib import Path
from typing import Annotated, Literal

import json_repair
import yaml
from pydantic import BaseModel, Field

Share = Annotated[float | None, Field(ge=0, le=1)]
Text = Annotated[str, Field(min_length=1)]


class Question(BaseModel):
    question: Text
    priority: Literal["blocking", "optional"]
    context: str | None = None


class Component(BaseModel):
    name: Text
    confidence: Share = None


class Intake(BaseModel):
    request_id: Text
    original_request: str | None = None
    detected_scope: Literal[
        "bug_fix", "feature_addition", "refactoring", "documentation", "testing", "unclear"
    ]
    priority: Literal["low", "medium", "high", "critical"] = "medium"
    confidence: Share = None
    initial_questions: list[Question] = []
    detected_components: list[Component] = []
    keywords: list[str] = []
    estimated_complexity: Literal["low", "medium", "high"] | None = None


FENCE = re.compile(r"```(?:yaml)?\n(.*?)```", re.DOTALL)
PHRASES = [
    re.compile(rf"\b{phrase}\b", re.IGNORECASE)
    for phrase in Path("bench/inputs/phrases.txt").read_text().splitlines()
]


def read_yaml(reply: str) -> Intake:
    fenced = FENCE.search(reply)
    return Intake.model_validate(yaml.load(fenced[1] if fenced else reply, yaml.CSafeLoader))


def read_json(reply: str) -> Intake:
    return Intake.model_validate(json_repair.loads(reply[reply.find("{") : reply.rfind("}") + 1]))


def check_phrases(text: str) -> dict[str, object]:
    found = [match[0] for phrase in PHRASES if (match := phrase.search(text))]
    return {"is_vague": bool(found), "found": found}
