"""All that the last release offered is still there, in the same shape."""

import pytest
from promises import CURRENT, PYTHON_PACKAGE, RELEASED, ROOT, broken, released
from surfaces import npm, python


def check(faults):
    assert not faults, "\n".join(["These no longer hold:", *faults])


@pytest.mark.parametrize("surface", CURRENT)
def test_promises_are_kept(surface):
    check(broken(released(surface), set(CURRENT[surface]())))


def test_python_package():
    check(python.broken(RELEASED / "python", PYTHON_PACKAGE))


def test_npm_declarations(tmp_path):
    check(npm.broken(RELEASED / "npm", ROOT, tmp_path))
