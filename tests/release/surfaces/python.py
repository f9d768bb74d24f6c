"""The Python package, which griffe compares with stubs of the released one."""

import subprocess

import griffe
from griffe import BreakageKind


def record(source, stubs):
    options = ["--quiet", "--no-import", "--output", stubs]
    subprocess.run(["stubgen", *options, source / "clarigate"], check=True)


def broken(stubs, source):
    old, new = (
        griffe.load("clarigate", search_paths=[folder], allow_inspection=False)
        for folder in (stubs, source)
    )
    return sorted(
        f"{change.obj.path}: {change.kind.value}: {change.old_value}"
        for change in griffe.find_breaking_changes(old, new)
        if not is_harmless(change)
    )


def is_harmless(change):
    match change.kind:
        case BreakageKind.ATTRIBUTE_CHANGED_VALUE:
            # A stub holds no values but type aliases, and the schema's promises cover those.
            return True
        case BreakageKind.PARAMETER_CHANGED_DEFAULT:
            # A stub leaves out a default that is not a literal.
            return str(change.old_value.default) == "..."
        case BreakageKind.CLASS_REMOVED_BASE:
            return paths(change.old_value) <= paths(change.obj.bases)
    return False


def paths(bases):
    """`typing_extensions` offers the same classes as `typing`."""
    return {base.canonical_path.replace("typing_extensions.", "typing.") for base in bases}
