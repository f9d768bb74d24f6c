"""The crate's items, from rustdoc's JSON. Each goes by its public path, wherever it is defined."""

# The compiler implements these, and no stable program can name them.
UNSTABLE_TRAITS = {"Freeze", "StructuralPartialEq", "TrivialClone", "UnsafeUnpin"}


def promises(documentation):
    crate = Crate(documentation)
    for path, item in crate.exports:
        yield from crate.describe(path, item)


def unwrap(tagged):
    """rustdoc writes an enum as `"kind"` or as `{"kind": body}`."""
    return (tagged, None) if isinstance(tagged, str) else next(iter(tagged.items()))


class Crate:
    def __init__(self, documentation):
        self.index, self.paths = documentation["index"], documentation["paths"]
        self.exports = sorted(self.members("", documentation["root"]), key=lambda pair: pair[0])
        self.public_names = {item["id"]: path for path, item in reversed(self.exports)}

    def items(self, ids):
        return [self.index[str(id_)] for id_ in ids if str(id_) in self.index]

    def members(self, prefix, module):
        for item in self.items(self.index[str(module)]["inner"]["module"]["items"]):
            name = item["name"]
            if use := item["inner"].get("use"):
                if use["is_glob"]:
                    yield from self.members(prefix, use["id"])
                    continue
                name, item = use["name"], self.index.get(str(use["id"]), item)
            yield prefix + name, item
            if "module" in item["inner"]:
                yield from self.members(f"{prefix}{name}::", item["id"])

    def describe(self, path, item):
        kind, body = unwrap(item["inner"])
        if kind == "function":
            yield f"{path} is fn{self.signature(body)}"
            if body["header"]["is_const"]:
                yield f"{path} is const"
        elif kind in ("constant", "assoc_const", "static", "type_alias", "assoc_type"):
            yield f"{path} is {kind} {self.type(body['type'])}"
        elif kind == "struct_field":
            yield f"{path} is field {self.type(body)}"
        elif kind in ("struct", "variant"):
            yield from self.fields(path, item, kind, body)
        else:
            yield f"{path} is {kind}"
        if kind == "enum" and is_exhaustive(item):
            yield f"{path} can be matched without a wildcard"
        if kind in ("enum", "trait"):
            for member in self.items(body.get("variants") or body.get("items", [])):
                yield from self.describe(f"{path}::{member['name']}", member)
        if kind in ("enum", "struct"):
            for block in self.items(body["impls"]):
                yield from self.implementation(path, block["inner"]["impl"])

    def fields(self, path, item, kind, body):
        shape, fields = unwrap(body["kind"])
        if isinstance(fields, dict):
            ids, has_private = fields["fields"], fields["has_stripped_fields"]
        else:
            ids, has_private = fields or [], None in (fields or [])
        yield f"{path} is {kind}"
        if is_exhaustive(item) and not has_private:
            length = f" of {len(ids)}" if shape == "tuple" else ""
            yield f"{path} can be written as a {shape} literal{length}"
        for field in self.items(ids):
            yield from self.describe(f"{path}.{field['name']}", field)

    def implementation(self, path, block):
        if block["trait"] is None:
            for member in self.items(block["items"]):
                yield from self.describe(f"{path}::{member['name']}", member)
        elif not (block["blanket_impl"] or block["is_negative"]):
            trait = self.path(block["trait"])
            if trait not in UNSTABLE_TRAITS:
                yield f"{self.type(block['for'])} implements {trait}"

    def signature(self, function):
        inputs = [
            self.type(type_).replace("Self", "self") if name == "self" else self.type(type_)
            for name, type_ in function["sig"]["inputs"]
        ]
        generics = function["generics"]
        bounded = [
            (parameter["name"], parameter["kind"]["type"]["bounds"])
            for parameter in generics["params"]
            if "type" in parameter["kind"] and not parameter["kind"]["type"]["is_synthetic"]
        ] + [
            (self.type(bound["type"]), bound["bounds"])
            for clause in generics["where_predicates"]
            if (bound := clause.get("bound_predicate"))
        ]
        clauses = [f" where {name}: {self.bounds(bounds)}" for name, bounds in bounded if bounds]
        clauses += [f", {word}" for word in ("async", "unsafe") if function["header"][f"is_{word}"]]
        return f"({', '.join(inputs)}) -> {self.type(function['sig']['output'])}{''.join(clauses)}"

    def type(self, type_):
        kind, body = unwrap(type_ or {"tuple": []})
        match kind:
            case "primitive" | "generic" | "lifetime" | "outlives":
                return body
            case "type":
                return self.type(body)
            case "resolved_path":
                return self.path(body)
            case "borrowed_ref":
                lifetime = "'static " if body["lifetime"] == "'static" else ""
                return f"&{lifetime}{'mut ' * body['is_mutable']}{self.type(body['type'])}"
            case "tuple":
                return f"({', '.join(map(self.type, body))})"
            case "slice":
                return f"[{self.type(body)}]"
            case "array":
                return f"[{self.type(body['type'])}; {body['len']}]"
            case "impl_trait":
                return f"impl {self.bounds(body)}"
            case "dyn_trait":
                return "dyn " + " + ".join(self.path(each["trait"]) for each in body["traits"])
            case "trait_bound":
                return self.path(body["trait"])
            case "qualified_path":
                return f"{self.type(body['self_type'])}::{body['name']}"
        return kind

    def bounds(self, bounds):
        return " + ".join(sorted(map(self.type, bounds)))

    def path(self, path):
        known = self.paths.get(str(path["id"]), {"path": path["path"].split("::")})
        name = self.public_names.get(path["id"], known["path"][-1])
        kind, body = unwrap(path["args"] or "none")
        if kind == "parenthesized":
            return f"{name}{self.type({'tuple': body['inputs']})} -> {self.type(body['output'])}"
        if kind != "angle_bracketed":
            return name
        arguments = [self.type(each) for each in body["args"] if "lifetime" not in each] + [
            f"{each['name']} = {self.type(each['binding'].get('equality'))}"
            for each in body["constraints"]
        ]
        return f"{name}<{', '.join(arguments)}>" if arguments else name


def is_exhaustive(item):
    return not any("non_exhaustive" in str(attribute) for attribute in item["attrs"])
