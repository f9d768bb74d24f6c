"""Records written by PyYAML and `json`, in every style, read back identical."""

import json
import random
from functools import partial

import pytest
import yaml

import clarigate

PARTS = [
    *("fix", "the export", "a longer run of ordinary words", "No", "null", "3.10", "22:30", "#42"),
    *("# note", "a: b", "-", "?", "*.py", "&x", "!y", "|", ">", "[x] y", "{a} b", '"q"', "it's"),
    *("C:\\tools\\new", "\\d+", "a,", "é🐢", "日本語", "1\u00a0kB", "\x1b[0m", "\t", "\n", "\n\n"),
    *("\n```\n", "\n---\n", "\npriority: low\n", "<think> a", "\n</think>\n", "{request} b"),
]
YAML = partial(yaml.safe_dump, sort_keys=False)
EMITTERS = {
    "sorted": yaml.safe_dump,
    "unicode": partial(YAML, allow_unicode=True),
    "narrow": partial(YAML, width=30, indent=4),
    "flow": partial(YAML, default_flow_style=True),
    "mixed": partial(YAML, default_flow_style=None, explicit_start=True, explicit_end=True),
    "canonical": partial(YAML, canonical=True),
    "double": partial(YAML, default_style='"', width=40),
    "single": partial(YAML, default_style="'"),
    "literal": partial(YAML, default_style="|", allow_unicode=True),
    "folded": partial(YAML, default_style=">", width=30),
    "json": json.dumps,
    "json indented": partial(json.dumps, indent="\t", ensure_ascii=False),
}


def intake(rng):
    def text():
        ending = rng.choice(["end", "No", "1.10", "why?", "it.\n"])
        return " ".join([*rng.choices(PARTS, k=rng.randrange(9)), ending])

    # The same object twice makes PyYAML write an anchor and an alias.
    question = {"question": text(), "priority": "blocking", "context": rng.choice([text(), None])}
    return {
        "request_id": rng.choice(["REQ-1", "007", "1e3"]),
        "original_request": text(),
        "detected_scope": rng.choice(["bug_fix", "testing"]),
        "priority": rng.choice(["low", "critical"]),
        "confidence": rng.choice([rng.randrange(101) / 100, None]),
        "initial_questions": [question] * rng.randrange(3),
        "detected_components": [{"name": text(), "confidence": 0.5}],
        "keywords": rng.sample(["no", "1.10", "null", "C#", "a, b", "*.py"], rng.randrange(4)),
        "estimated_complexity": rng.choice(["high", None]),
    }


@pytest.mark.parametrize("style", EMITTERS)
def test_an_emitted_record_reads_back_identical(style):
    rng = random.Random(style)
    for _ in range(200):
        record = intake(rng)
        written = EMITTERS[style](record)
        if style == "folded":
            # PyYAML wraps indented lines of a folded text too, which changes the text.
            record = yaml.safe_load(written)
        for reply in (written, f"```\n{written.removesuffix(chr(10))}\n```"):
            parsed = clarigate.parse_intake(reply)
            assert parsed.get("value") == {**record, "extra": {}}, (reply, parsed.get("problems"))
