"""Each guard reports a break, and lets an addition pass.

A case replaces some text in a surface. Its last value is a part of the report, or None if there
must be no report.
"""

import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest
from promises import PYTHON_PACKAGE, RELEASED, ROOT, broken, read_json, released
from surfaces import command, npm, python, questions, rust, schema, wit


def cases(*rows):
    return pytest.mark.parametrize(("old", "new", "report"), rows)


def edited(text, old, new):
    assert old in text
    return text.replace(old, new)


def edit_files(paths, old, new):
    holders = [path for path in paths if old in path.read_text("utf-8")]
    assert holders
    for path in holders:
        path.write_text(edited(path.read_text("utf-8"), old, new), "utf-8")


def check(faults, report):
    assert faults == [] if report is None else report in "\n".join(faults)


CRATE = """
mod inner {
    #[derive(Clone)]
    pub struct Request { pub text: String, }
    #[non_exhaustive]
    pub enum Gap { Target, }
    impl Request { pub fn shorten(&self, length: usize) -> Option<Gap> { None } }
}
pub use inner::*;
"""


@cases(
    ("pub fn shorten", "fn shorten", "Request::shorten"),
    ("usize", "u32", "Request::shorten"),
    ("text: String", "text: Box<str>", "Request.text"),
    ("text: String,", "text: String, secret: u8", "literal"),
    ("#[derive(Clone)]", "", "implements Clone"),
    ("Target,", "Place,", "Gap::Target"),
    ("inner::*", "inner::Request", "Gap is enum"),
    ("inner", "moved", None),
    ("inner::*", "inner::{Gap, Request}", None),
    ("pub fn", "#[doc(hidden)] pub fn", None),
    ("Target,", "Target, Place", None),
    ("text: String,", "text: String, pub title: String", None),
)
def test_rust(old, new, report, tmp_path):
    def promises(source):
        (tmp_path / "lib.rs").write_text(source)
        options = ["--edition=2024", "--crate-type=lib", "-o", tmp_path, tmp_path / "lib.rs"]
        subprocess.run([Path(__file__).with_name("rustdoc"), *options], check=True)
        return set(rust.promises(read_json(tmp_path / "lib.json")))

    check(broken(promises(CRATE), promises(edited(CRATE, old, new))), report)


@cases(
    ("const countWhys:", "const whysIn:", "countWhys"),
    ("purge(before: number)", "purge(before: 0)", "purge"),
    ("purge(before: number)", "purge(before: number, all: boolean)", "purge"),
    ("poll_ms?:", "poll?:", "poll_ms"),
    ("poll_ms?: number;", "poll_ms?: number; name: string;", "name"),
    ("created: boolean", "created: string", "created"),
    ("export interface Span ", "interface Span ", "Span"),
    ("purge(before: number)", "added(): void; purge(before: number, all?: boolean)", None),
    ("poll_ms?: number;", "poll_ms?: number; added?: string;", None),
    ("created: boolean", "added: string; created: boolean", None),
    ("export interface Assessment {", "export interface Assessment { added: string;", None),
    ("export type Stage =", 'export type Stage = "added" |', None),
)
def test_npm_declarations(old, new, report, tmp_path):
    package = tmp_path / "package"
    shutil.copytree(ROOT / npm.DIST, package / npm.DIST)
    shutil.copy(ROOT / "package.json", package)
    (package / "node_modules").symlink_to(ROOT / "node_modules")
    files = list((package / npm.DIST).rglob("*.d.ts"))
    edit_files(files, old, new)
    # With no such line, a declaration file exports even what it doesn't mark.
    with (package / npm.DIST / "types.d.ts").open("a") as types:
        types.write("export {};")
    check(npm.broken(RELEASED / "npm", package, tmp_path), report)


@cases(
    ('"./sqlite"', '"./sqlite3"', "clarigate/sqlite"),
    ('"require"', '"other"', "clarigate require"),
    ('"exports": {', '"exports": {"./added": "./added.js",', None),
)
def test_npm_entries(old, new, report):
    manifest = json.loads(edited((ROOT / "package.json").read_text("utf-8"), old, new))
    check(broken(released("npm"), set(npm.promises(manifest))), report)


@cases(
    ("def count_whys(", "def whys_in(", "count_whys: Public object was removed"),
    ("def redact(self, text", "def redact(self, words", "redact: Parameter was removed"),
    ("def redact(self, text: str", "def redact(self, text: str, mask: str", "required"),
    ("is_vague:", "vague:", "is_vague"),
    ("def redact(self, text: str", "def redact(self, text: str, mask: str = ''", None),
    ("    is_vague:", "    added: str\n    is_vague:", None),
)
def test_python(old, new, report, tmp_path):
    others = shutil.ignore_patterns("*.so", "__pycache__")
    source = shutil.copytree(PYTHON_PACKAGE, tmp_path / "source", ignore=others)
    edit_files(source.rglob("*.py"), old, new)
    check(python.broken(RELEASED / "python", source), report)


@pytest.mark.parametrize(
    ("name", "old", "new", "report"),
    [
        ("Config", '"max_rounds"', '"rounds"', "Config.max_rounds takes integer"),
        ("Config", '"default": 86400', '"default": 60', "timeout_seconds defaults to 86400"),
        ("Config", '"minimum": 0', '"minimum": 1', "is bounded by"),
        ("Request", '"required": [', '"required": ["title", ', "Request needs"),
        ("Event", '"const": "skip"', '"const": "pass"', "Event(skip)"),
        ("Gap", '"const": "target"', '"const": "place"', 'Gap may be "target"'),
        ("Span", '"integer"', '["integer", "null"]', "Span.start is"),
        ("Span", '"required": ["start", ', '"required": [', "Span always has start"),
        ("Config", '"properties": {', '"properties": {"added": {"type": "string"}, ', None),
        ("Request", '"required": ["text"]', '"required": []', None),
        ("Span", '"required": [', '"required": ["added", ', None),
        ("Gap", '"oneOf": [', '"oneOf": [{"type": "string", "const": "added"}, ', None),
    ],
)
def test_schema(name, old, new, report):
    document = read_json(ROOT / "schemas/clarigate.schema.json")
    document["$defs"][name] = json.loads(edited(json.dumps(document["$defs"][name]), old, new))
    check(broken(released("schema"), set(schema.promises(document))), report)


@cases(
    ("assess: func", "judge: func", "assess: func"),
    ("score: f64,", "score: f64, added: bool,", "record assessment"),
    ("export gate;", "", "export gate"),
    ("assess: func", "added: func(); assess: func", None),
)
def test_wit(old, new, report):
    source = edited((ROOT / "bindings-wit/wit/clarigate.wit").read_text("utf-8"), old, new)
    check(broken(released("wit"), set(wit.promises(source))), report)


@cases(
    ("\n  whys ", "\n  help ", "clarigate whys"),
    ("--no-git", "--without-git", "--no-git"),
    ("--force ", "--force <WHY>", "--force takes no value"),
    ("-f, --file", "    --file", "is also -f"),
    ("[default: interactive]", "[default: file]", "defaults to interactive"),
    ("file, webhook", "file", "may be webhook"),
    ("ask [OPTIONS]", "ask [OPTIONS] --title <TITLE>", "clarigate ask needs"),
    ("Options:\n", "Options:\n      --added <VALUE>  Does more\n", None),
)
def test_command(old, new, report):
    show_help = command.help_of(os.environ["CLARIGATE_TEST_COMMAND"])
    assert old in show_help([]) + show_help(["ask"])
    current = set(command.promises(lambda words: show_help(words).replace(old, new)))
    check(broken(released("command"), current), report)


@cases(
    ("id: auth_method\n", "id: sign_in\n", "question auth_method"),
    ("id: auth\n", "id: sign_in\n", "pack auth"),
    ("- id: auth_method\n", "- id: added\n  - id: auth_method\n", None),
)
def test_questions(old, new, report, tmp_path):
    folder = shutil.copytree(ROOT / "core/data/questions", tmp_path / "questions")
    edit_files(folder.rglob("*.yaml"), old, new)
    check(broken(released("questions"), set(questions.promises(folder))), report)
