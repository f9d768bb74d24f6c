"""Holds the tables of docs/config.md to the JSON Schema, in both directions.

Each side is read into a map from a key's path, such as `agents[].hooks[].event`, to its type,
allowed values and default. On the page, the type "list of objects" links to the sections that list
the objects' keys, and a type such as "list of [rules](…)" links to a table of the allowed values.
"""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import pytest
import yaml
from pages import ROOT, anchor_of, prose

PAGE = ROOT / "docs/config.md"
SCHEMA = ROOT / "schemas/clarigate.schema.json"
DEFINITIONS = json.loads(SCHEMA.read_text(encoding="utf-8"))["$defs"]
LINK = re.compile(r"\[[^\]]+\]\(([^)#]*)#([^)]+)\)")

Schema = dict[str, Any]
Row = list[str]


class Key(NamedTuple):
    type: str
    values: set[str]
    default: str  # "required", or JSON, so that `true` and `1` differ


def resolved(schema: Schema) -> Schema:
    """The schema behind a reference, or behind a choice between one type and null."""
    if "$ref" in schema:
        return DEFINITIONS[schema["$ref"].rpartition("/")[2]]
    if "anyOf" in schema:
        [only] = [branch for branch in schema["anyOf"] if branch != {"type": "null"}]
        return resolved(only)
    if isinstance(schema.get("type"), list):
        [only] = set(schema["type"]) - {"null"}
        return {**schema, "type": only}
    return schema


def type_in_schema(schema: Schema, plural: str = "") -> str:
    """The type in the page's words, such as "map of lists of strings"."""
    schema = resolved(schema)
    if "oneOf" in schema:
        return f"choice{plural}"
    if "items" in schema:
        return f"list{plural} of {type_in_schema(schema['items'], 's')}"
    if schema.get("additionalProperties"):
        return f"map{plural} of {type_in_schema(schema['additionalProperties'], 's')}"
    return schema["type"] + plural


def default_in_schema(field: Schema) -> str:
    """A switch that may be left unset, such as `enabled`, has its default only in words."""
    in_words = re.search(r"Default: (true|false)\.", field["description"])
    return in_words[1] if in_words and "default" not in field else json.dumps(field.get("default"))


def keys_in_schema(parent: Schema, prefix: str = "") -> Iterator[tuple[str, Key]]:
    for name, field in parent["properties"].items():
        schema = resolved(field)
        if "properties" in schema:
            yield from keys_in_schema(schema, f"{prefix}{name}.")
            continue
        item = resolved(schema.get("items", schema))
        values = {choice["const"] for choice in item.get("oneOf", [])}
        default = "required" if name in parent.get("required", []) else default_in_schema(field)
        yield prefix + name, Key(type_in_schema(schema), values, default)
        if "properties" in item:
            yield from keys_in_schema(item, f"{prefix}{name}[].")


def tables(page: Path) -> dict[str, list[Row]]:
    """The table rows under each heading's anchor, without the tables' headers."""
    text = re.sub(r"(?m)^\|.*\n\|[-|]+$", "", prose(page))
    parts = re.split(r"(?m)^#+ (.+)", text)[1:]
    return {
        anchor_of(heading): [row.split(" | ") for row in re.findall(r"(?m)^\| (.*) \|$", body)]
        for heading, body in zip(parts[::2], parts[1::2], strict=True)
    }


def type_on_page(cell: str) -> tuple[str, set[str]]:
    if cell.startswith("list of objects"):
        return "list of objects", set()
    if link := LINK.search(cell):
        values = {row[0].strip("`") for row in tables(PAGE.parent / link[1])[link[2]]}
        return "list of choices" if cell.startswith("list of") else "choice", values
    values = set(re.findall(r"`(\w+)`", cell))
    return "choice" if values else cell, values


def default_on_page(cell: str) -> str:
    if cell == "required":
        return cell
    return json.dumps(None if cell == "none" else yaml.safe_load(cell.strip("`")))


def sections_of_objects(row: Row) -> list[str]:
    is_nested = row[1].startswith("list of objects")
    return [anchor for _, anchor in LINK.findall(row[1]) if is_nested]


def keys_on_page(page: Path) -> Iterator[tuple[str, Key]]:
    sections = tables(page)

    def keys(anchors: list[str], prefix: str) -> Iterator[tuple[str, Key]]:
        for row in (row for anchor in anchors for row in sections[anchor]):
            name, kind, default, meaning = row
            path = prefix + name.strip("`")
            assert meaning.strip(), f"{path} has no meaning"
            yield path, Key(*type_on_page(kind), default_on_page(default))
            yield from keys(sections_of_objects(row), f"{path}[].")

    rows = [row for rows in sections.values() for row in rows]
    nested = {anchor for row in rows for anchor in sections_of_objects(row)}
    return keys([anchor for anchor in sections if anchor not in nested], "")


def differences(page: Path) -> dict[str, str]:
    """For each key on which the page and the schema disagree, what each of them says."""
    listed = list(keys_on_page(page))
    found, wanted = dict(listed), dict(keys_in_schema(DEFINITIONS["Config"]))
    paths = [path for path, _ in listed]
    return {
        path: f"page: {[key for at, key in listed if at == path]}, schema: {wanted.get(path)}"
        for path in found | wanted
        if found.get(path) != wanted.get(path) or paths.count(path) > 1
    }


def test_the_page_agrees_with_the_schema():
    assert differences(PAGE) == {}


@pytest.mark.parametrize(
    ("right", "wrong", "paths"),
    [
        ("| `redact` |", "`redact` |", {"redact"}),
        ("| `redact` |", "| `colour` | string | none | Made up. |\n| `redact` |", {"colour"}),
        ("| `redact` |", "| `redact` | boolean | `true` | Twice. |\n| `redact` |", {"redact"}),
        ("| `terms.vague` |", "| `vague` |", {"terms.vague", "vague"}),
        ("| `matcher` |", "`matcher` |", {"agents[].hooks[].matcher"}),
        ("`threshold` | number", "`threshold` | integer", {"threshold"}),
        ("`never` or `auto`", "`never`", {"pause"}),
        ("`never` or `auto`", "`never`, `auto` or `always`", {"pause"}),
        ("(gate.md#rules)", "(gate.md#gaps)", {"disabled_rules"}),
        ("`[Read, Grep, Glob]`", "`[Read]`", {"agents[].tools"}),
        ("`name` | string | required", "`name` | string | none", {"agents[].name"}),
        ("enabled` | boolean | `true`", "enabled` | boolean | `1`", {"stages.clarify.enabled"}),
    ],
)
def test_a_mistake_on_the_page_is_found(right, wrong, paths, tmp_path):
    page = tmp_path / PAGE.name
    page.write_text(PAGE.read_text(encoding="utf-8").replace(right, wrong), encoding="utf-8")
    assert differences(page).keys() - differences(PAGE).keys() == paths
