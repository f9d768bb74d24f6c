"""The JSON Schema, which holds the config's keys and defaults too.

An argument must go on taking what it took, and need nothing more. A result must go on holding
what it held, with no other type.
"""

import json
import re

from . import at_most

# The types that a host passes in, besides those that these hold.
ARGUMENTS = re.compile(
    r"Answers|Artifact|ChannelReply|Config|Event|Flow|Opening|Reply|Request|(?!AskUser).*Input"
)
BOUNDS = ("minimum", "maximum", "minLength", "maxLength", "minItems", "maxItems", "pattern")


def promises(schema):
    types = schema["$defs"]
    arguments = reachable(types, filter(ARGUMENTS.fullmatch, types))
    results = reachable(types, types.keys() - arguments)
    for name, node in types.items():
        yield from describe(name, node, name in arguments, name in results)


def reachable(types, names):
    found, waiting = set(), list(names)
    while waiting:
        if (name := waiting.pop()) not in found:
            found.add(name)
            waiting += re.findall(r'"#/\$defs/(\w+)"', json.dumps(types[name]))
    return found


def describe(path, node, is_argument, is_result):
    forms = list(alternatives(node))
    kinds = {kind for form in forms for kind in kinds_of(form)}
    if is_result:
        yield at_most(f"{path} is", kinds)
    if is_argument:
        yield from (f"{path} takes {kind}" for kind in kinds)
        bounds = [f"{key}={form[key]}" for form in forms for key in BOUNDS if key in form]
        if kinds & {"array", "integer", "number", "string"}:
            yield at_most(f"{path} is bounded by", bounds)
        if "default" in forms[0]:
            yield from defaults(path, forms[0]["default"])
    for form in forms:
        for value in [form["const"]] if "const" in form else form.get("enum", []):
            yield f"{path} may be {json.dumps(value)}"
        owner, required = path + tag(form), form.get("required", [])
        if is_argument and "properties" in form:
            yield at_most(f"{owner} needs", required)
        if is_result:
            yield from (f"{owner} always has {key}" for key in required)
        for suffix, child in children(form):
            yield from describe(owner + suffix, child, is_argument, is_result)


def alternatives(node):
    node = node if isinstance(node, dict) else {}
    yield node
    for option in node.get("oneOf", []) + node.get("anyOf", []):
        yield from alternatives(option)


def kinds_of(form):
    if "$ref" in form:
        # An argument's type gains this suffix when it starts to differ from the result's.
        return [form["$ref"].rpartition("/")[2].removesuffix("Input")]
    kinds = form.get("type", [] if form.keys() & {"oneOf", "anyOf"} else "anything")
    return [kinds] if isinstance(kinds, str) else kinds


def tag(form):
    """Tells the variants of a union apart: `Event(message)` is the event whose type is that."""
    fields = [field for field in form.get("properties", {}).values() if isinstance(field, dict)]
    return "".join(f"({field['const']})" for field in fields if "const" in field)


def children(form):
    yield from ((f".{key}", child) for key, child in form.get("properties", {}).items())
    yield from ((f"[{n}]", child) for n, child in enumerate(form.get("prefixItems", [])))
    for key, suffix in (("items", "[]"), ("additionalProperties", ".*")):
        if isinstance(form.get(key), dict):
            yield suffix, form[key]


def defaults(path, value):
    """Key by key, so that an object may gain one."""
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from defaults(f"{path}.{key}", inner)
    else:
        yield f"{path} defaults to {json.dumps(value)}"
