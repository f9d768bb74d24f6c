"""Reads the package's source as an editor does, and runs the examples in its docstrings."""

import doctest
from pathlib import Path

import griffe
import pytest

import clarigate

PACKAGE = griffe.load(
    "clarigate", search_paths=[Path(clarigate.__file__).parents[1]], allow_inspection=False
)
MODULES = [PACKAGE, *(it for it in PACKAGE.modules.values() if not it.name.startswith("_"))]


def public_members(holder):
    for name, member in holder.all_members.items():
        if member.is_public and not name.startswith("_"):
            yield member
            if member.is_class:
                yield from public_members(member)


WITH_EXAMPLES = [
    it for it in [PACKAGE, *public_members(PACKAGE)] if it.docstring and ">>>" in it.docstring.value
]


@pytest.mark.parametrize("module", MODULES, ids=lambda module: module.path)
def test_every_public_name_has_a_docstring(module):
    members = list(public_members(module))
    assert members
    assert [it.path for it in [module, *members] if not it.docstring] == []


@pytest.mark.parametrize("member", WITH_EXAMPLES, ids=lambda member: member.path)
def test_an_example_gives_the_result_that_it_shows(member):
    scope = {"clarigate": clarigate}
    example = doctest.DocTestParser().get_doctest(
        member.docstring.value, scope, member.path, None, 0
    )
    assert doctest.DocTestRunner(verbose=False).run(example).failed == 0
