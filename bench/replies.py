"""The rows for reading replies in Python. replies.ts is its twin."""

import re
from collections.abc import Callable, Iterator
from pathlib import Path

import yaml
from pydantic import BaseModel

import clarigate
from measure import each, race, report
from peers import Intake, read_json, read_yaml

Reader = Callable[[str], object]

HAS_JSON = re.compile(r"^\s*\{|\{\s*[\"'“]", re.MULTILINE)


def faulty_replies() -> Iterator[tuple[str, object]]:
    """The shared cases' intake replies that need a repair, with the fields that each must give."""
    for file in sorted(Path("tests/cases/replies").glob("*.yaml")):
        for case in yaml.load(file.read_bytes(), yaml.CSafeLoader)["cases"]:
            right = case.get("expect", {}).get("value")
            if case.get("call") != "parse_intake" or not right or list(case["args"]) != ["reply"]:
                continue
            parsed = clarigate.parse_intake(reply := case["args"]["reply"])
            # The peers' model has no `extra`, and `$` starts a looser kind of check.
            if parsed["ok"] and parsed["repairs"] and not re.search(r"'(extra'|\$\w)", str(right)):
                yield reply, right


def has(value: object, right: object) -> bool:
    if isinstance(value, BaseModel):
        return has(value.model_dump(), right)
    if isinstance(value, dict) and isinstance(right, dict):
        return all(has(value.get(key), field) for key, field in right.items())
    if isinstance(value, list) and isinstance(right, list):
        return len(value) == len(right) and all(map(has, value, right))
    return value == right


def count_right(read: Reader, replies: list[tuple[str, object]]) -> int:
    def is_right(reply: str, right: object) -> bool:
        try:
            return has(read(reply), right)
        except (ValueError, yaml.YAMLError):
            return False

    return sum(is_right(*one) for one in replies)


def report_replies() -> None:
    faulty = list(faulty_replies())
    readers: dict[str, Reader] = {
        "as an intake": lambda reply: clarigate.parse_intake(reply).get("value"),
        # To the core, the peers' model is a schema like any other.
        "by a pydantic model": lambda reply: clarigate.parse(reply, Intake).get("value"),
    }
    for kind, file, peer in (
        ("plain YAML", "intake.txt", read_yaml),
        ("faulty JSON among prose", "intake-json.txt", read_json),
    ):
        reply = Path("bench/inputs", file).read_text()
        replies = [reply] * 200
        alike = [one for one in faulty if bool(HAS_JSON.search(one[0])) == (peer is read_json)]
        for how, read in readers.items():
            assert has(read(reply), peer(reply).model_dump())
            report(
                f"read {kind} {how}, Python",
                race(len(replies), each(replies, read), each(replies, peer)),
                f"faulty replies read right, of {len(alike)}: "
                f"{count_right(read, alike)}, and the peer {count_right(peer, alike)}",
            )
