"""Runs the cases in tests/cases, which every surface runs, through the public API."""

import pytest
from runner import load_cases, mismatch, run_case

import clarigate


@pytest.mark.parametrize("case", load_cases())
def test_case(case):
    run_case(case, call, clarigate.ClarigateError)


def call(config, operation, args):
    """The fields of a request, an opening or a prompt's input are keyword arguments in Python."""
    keywords = dict(args)
    for name in "request", "opening", "input":
        if isinstance(keywords.get(name), dict):
            keywords.update(keywords.pop(name))
    if operation == "prompt_record":
        keywords["artifact"] = keywords.pop("schema")
    api = clarigate if config is None else clarigate.Clarigate(config)
    return getattr(api, operation.removesuffix("_record"))(**keywords)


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
