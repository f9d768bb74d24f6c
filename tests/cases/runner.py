"""Runs the shared cases and the saved states on a surface that Python can call."""

import json
from functools import partial
from pathlib import Path

import pytest
import yaml

TESTS = Path(__file__).parents[1]


def load_cases():
    cases = []
    for folder, pattern, parse in (
        (TESTS / "cases", "*/*.yaml", lambda text: yaml.safe_load(text)["cases"]),
        (TESTS / "states", "*/*.json", json.loads),
    ):
        files = sorted(folder.glob(pattern))
        assert files, f"no cases in {folder}"
        cases += [
            pytest.param(case, id=f"{file.relative_to(folder).with_suffix('')}: {case['name']}")
            for file in files
            for case in parse(file.read_text(encoding="utf-8"))
        ]
    return cases


def run_case(case, call, error_type):
    """`call(config, operation, args)` returns a result, or raises an `error_type` with a kind."""

    def check(expected, operation, args, path="result"):
        run = partial(call, case.get("config"), operation, args)
        if "error" in expected:
            with pytest.raises(error_type) as raised:
                run()
            assert raised.value.kind == expected["error"]["kind"], f"{path}: {raised.value}"
            assert expected["error"].get("message", "") in str(raised.value)
            return None
        result = run()
        if "expect" in expected and (problem := mismatch(result, expected["expect"], path)):
            pytest.fail(problem)
        return result

    first = case["args"] if "call" in case else case["start"]
    result = check(case, case.get("call", "start"), first)
    state, now = first.get("state"), first.get("now")
    for number, turn in enumerate(case.get("steps", []), 1):
        if isinstance(result, dict) and "state" in result:
            state = json.loads(json.dumps(result["state"]))
        now = turn.get("now", now)
        if "reply" in turn:
            operation, args = turn["call"], {"states": [state], "reply": turn["reply"]}
        elif "call" in turn:
            operation, args = turn["call"], {"state": state}
        elif "again" in turn:
            opening = {**turn["again"], "previous": state}
            operation, args = "start", {**first, "opening": opening, "id": "again", "now": now}
        else:
            operation, args = "advance", {"state": state, "event": turn["event"], "now": now}
        result = check(turn, operation, args, f"step {number}")


def mismatch(actual, expected, path):
    """Describes the first place where `actual` is not as expected."""
    if isinstance(expected, dict):
        problems = (key_mismatch(actual, key, value, path) for key, value in expected.items())
        if expected or isinstance(actual, dict):
            return next(filter(None, problems), None)
    elif isinstance(expected, list):
        if isinstance(actual, list) and len(actual) == len(expected):
            problems = (
                mismatch(actual[i], item, f"{path}[{i}]") for i, item in enumerate(expected)
            )
            return next(filter(None, problems), None)
    elif actual == expected and isinstance(actual, bool) == isinstance(expected, bool):
        return None
    return f"{path}: expected {expected!r}, got {actual!r}"


def key_mismatch(actual, key, expected, path):
    match key:
        case "$by_unit":
            return mismatch(actual, expected["code_points"], path)
        case "$contains":
            holds = contains(actual, expected) is True
        case "$lacks":
            holds = contains(actual, expected) is False
        case "$length":
            holds = isinstance(actual, str | list | dict) and len(actual) == expected
        case _ if isinstance(actual, dict) and key in actual:
            return mismatch(actual[key], expected, f"{path}.{key}")
        case _:
            holds = False
    return None if holds else f"{path}: expected {key} {expected!r}, got {actual!r}"


def contains(actual, wanted):
    """None when `actual` can't be searched, so that neither $contains nor $lacks holds."""
    match actual, wanted:
        case list(), _:
            return any(mismatch(item, wanted, "") is None for item in actual)
        case str(), str():
            return wanted in actual
        case dict(), str():
            return wanted in json.dumps(actual, ensure_ascii=False, separators=(",", ":"))
    return None
