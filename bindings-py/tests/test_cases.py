"""Runs the cases in tests/cases, which Rust and Node run too, through the public API."""

import json
from functools import partial
from pathlib import Path

import pytest

import clarigate

CASES = Path(__file__).parents[2] / "tests" / "cases"


def load_cases():
    cases = [
        pytest.param(case, id=f"{file.relative_to(CASES).with_suffix('')}: {case['name']}")
        for file in sorted(CASES.rglob("*.json"))
        for case in json.loads(file.read_text(encoding="utf-8"))
    ]
    assert cases, f"no cases in {CASES}"
    return cases


@pytest.mark.parametrize("case", load_cases())
def test_case(case):
    if "call" in case:
        check(case, lambda: call(api_for(case), case["call"], case["args"]))
        return
    step = check(case, lambda: call(api_for(case), "start", case["start"]))
    api, now = api_for(case), case["start"]["now"]
    for number, turn in enumerate(case["steps"], 1):
        now = turn.get("now", now)
        state = json.loads(json.dumps(step["state"]))
        if "again" in turn:
            opening = {**turn["again"], "previous": state}
            args = {**case["start"], "opening": opening, "id": "again", "now": now}
            run = partial(call, api, "start", args)
        else:
            run = partial(api.advance, state, turn["event"], now=now)
        step = check(turn, run, f"step {number}") or step


def api_for(case):
    return clarigate.Clarigate(case["config"]) if "config" in case else clarigate


def call(api, operation, args):
    """The fields of a request, an opening or a prompt's input are keyword arguments in Python."""
    keywords = dict(args)
    for name in "request", "opening", "input":
        if isinstance(keywords.get(name), dict):
            keywords.update(keywords.pop(name))
    return getattr(api, operation)(**keywords)


def check(case, run, path="result"):
    """Returns the result, or None after an expected error."""
    if "error" in case:
        with pytest.raises(clarigate.ClarigateError) as raised:
            run()
        assert raised.value.kind == case["error"]["kind"], f"{path}: {raised.value}"
        assert case["error"].get("message", "") in str(raised.value)
        return None
    result = run()
    if "expect" in case and (problem := mismatch(result, case["expect"], path)):
        pytest.fail(problem)
    return result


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


@pytest.mark.parametrize(
    ("actual", "expected"),
    [
        ({}, {"a": None}),
        (None, {}),
        (1, True),
        ([1, 2], [1]),
        ([{"a": 1}], {"$contains": {"a": 2}}),
        ({"a": "secret"}, {"$lacks": "secret"}),
        (None, {"$lacks": "a"}),
        ([1], {"$length": 2}),
        (2, {"$by_unit": {"bytes": 2, "utf16": 2, "code_points": 1}}),
    ],
)
def test_the_matcher_notices(actual, expected):
    assert mismatch(actual, expected, "result")
