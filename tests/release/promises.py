"""A promise is one line that is true of a release, such as `clarigate ask has --json`.

Each module in surfaces/ lists the promises that the checkout keeps, and released/ holds those of
the last release. An addition only makes new lines, so it breaks none.

A line made by `at_most` is a limit, such as `Request needs at most: text`. It is kept as long as
the list after the colon gains nothing.
"""

import json
import os
from pathlib import Path

from surfaces import LIMIT, command, npm, questions, rust, schema, wit

ROOT = Path(__file__).resolve().parents[2]
RELEASED = Path(__file__).with_name("released")
PYTHON_PACKAGE = ROOT / "bindings-py/python"


def read_json(path):
    return json.loads(Path(path).read_text(encoding="utf-8"))


# ./dev builds the command and the crate's documentation, and says where they are.
CURRENT = {
    "command": lambda: command.promises(command.help_of(os.environ["CLARIGATE_TEST_COMMAND"])),
    "npm": lambda: npm.promises(read_json(ROOT / "package.json")),
    "questions": lambda: questions.promises(ROOT / "core/data/questions"),
    "rust": lambda: rust.promises(read_json(os.environ["CLARIGATE_TEST_RUSTDOC"])),
    "schema": lambda: schema.promises(read_json(ROOT / "schemas/clarigate.schema.json")),
    "wit": lambda: wit.promises((ROOT / "bindings-wit/wit/clarigate.wit").read_text("utf-8")),
}


def released(surface):
    return set((RELEASED / f"{surface}.txt").read_text(encoding="utf-8").splitlines())


def broken(promised, current):
    limits = dict(line.split(LIMIT) for line in current if LIMIT in line)

    def is_within_limit(line):
        subject, _, allowed = line.partition(LIMIT)
        return subject in limits and set(limits[subject].split()) <= set(allowed.split())

    return sorted(line for line in set(promised) - set(current) if not is_within_limit(line))
