"""Runs the shared cases through the component, under wasmtime."""

import json
from pathlib import Path
from types import SimpleNamespace

import pytest
import wasmtime
from runner import load_cases, run_case
from wasmtime.component import Component, Linker, Variant

import clarigate

COMPONENT = Path(__file__).parents[2] / ".dev" / "dist" / "clarigate.wasm"
REQUEST = {"title": None, "source": None, "force": False, "follow_up": False}


class ComponentError(Exception):
    def __init__(self, error):
        super().__init__(error.message)
        self.kind = error.kind


class Host:
    def __init__(self):
        engine = wasmtime.Engine()
        self.store = wasmtime.Store(engine)
        # An empty linker can only instantiate a component with no imports.
        self.instance = Linker(engine).instantiate(
            self.store, Component.from_file(engine, COMPONENT)
        )
        self.gate = self.instance.get_export_index(self.store, "clarigate:core/gate@0.1.0")

    def run(self, name, *arguments):
        index = self.instance.get_export_index(self.store, name, self.gate)
        function = self.instance.get_func(self.store, index)
        result = function(self.store, *arguments)
        function.post_return(self.store)
        result = result.payload if isinstance(result, Variant) else result
        if hasattr(result, "kind") and hasattr(result, "message"):
            raise ComponentError(result)
        return result

    def method(self, config, name, *arguments):
        text = json.dumps(config) if isinstance(config, dict) else config or ""
        handle = self.run("[static]clarigate.compile", text)
        try:
            return self.run(f"[method]clarigate.{name}", handle, *arguments)
        finally:
            handle.drop(self.store)

    def call(self, config, operation, args):
        return json.loads(self.method(config, "call", operation, json.dumps(args)))

    def assess(self, config, args):
        fields = {**REQUEST, "attachments": [], "paths": [], **args}
        request = SimpleNamespace(**{key.replace("_", "-"): item for key, item in fields.items()})
        return plain(self.method(config, "assess", request))


def plain(value):
    if isinstance(value, list):
        return [plain(item) for item in value]
    if hasattr(value, "__dict__"):
        return {key.replace("-", "_"): plain(item) for key, item in vars(value).items()}
    return value


@pytest.fixture(scope="module")
def host():
    return Host()


@pytest.mark.parametrize("case", load_cases())
def test_case(host, case):
    run_case(case, host.call, ComponentError)


def test_the_records_of_assess_equal_the_wheels_results(host):
    cases = [parameter.values[0] for parameter in load_cases()]
    cases = [case for case in cases if case.get("call") == "assess" and "expect" in case]
    assert cases
    for case in cases:
        expected = clarigate.Clarigate(case.get("config", {})).assess(**case["args"])
        # A WIT record can't gain a field without breaking its hosts.
        del expected["verdict"], expected["missing"]
        assert host.assess(case.get("config"), case["args"]) == expected, case["name"]
