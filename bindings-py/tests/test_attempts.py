"""Runs tests/model-calls/attempts.yaml through both drivers and through a store."""

import asyncio
from types import SimpleNamespace

import pytest
import yaml
from runner import TESTS, mismatch

import clarigate
from clarigate.store import memory_store

REQUEST = "The cart takes 9 s to open"
SCENARIOS = yaml.safe_load((TESTS / "model-calls/attempts.yaml").read_text(encoding="utf-8"))


class BackingOff(Exception):
    """Ends a driver's run after its first attempt."""


def drive(run):
    steps, thrown = [], None

    def on_step(step):
        steps.append(step)
        if step["status"] == "backing_off":
            raise BackingOff

    try:
        run(on_step)
    except BackingOff:
        pass
    except Exception as error:
        thrown = str(error)
    return {**steps[-1], "thrown": thrown}


def driver(model, show):
    return drive(lambda save: clarigate.whys(REQUEST, model=model, on_progress=show, on_step=save))


def async_driver(model, show):
    hooks = {
        "model": lambda call: asyncio.to_thread(model, call),
        "on_progress": lambda event: asyncio.to_thread(show, event),
    }
    return drive(lambda save: asyncio.run(clarigate.whys_async(REQUEST, on_step=save, **hooks)))


def store(model, show):
    with memory_store(clock=lambda: 0) as store:
        id = store.start("whys", REQUEST)["id"]
        errors = []
        handlers = {"model": model, "on_progress": lambda event, _: show(event)}
        store.work(once=True, on_error=lambda error, _: errors.append(str(error)), **handlers)
        thrown = errors[0] if errors else None
        return {**store.get(id)["view"], "audit": store.audit(id), "thrown": thrown}


def error_with(fields, message):
    error = OSError(message)
    vars(error).update(fields)
    if fields.get("response"):
        error.response = SimpleNamespace(**fields["response"])
    if "cause" in fields:
        error.__cause__ = error_with(fields["cause"], message)
    return error


@pytest.mark.parametrize("host", [driver, async_driver, store])
@pytest.mark.parametrize("scenario", SCENARIOS["cases"], ids=lambda scenario: scenario["name"])
def test_attempt(host, scenario):
    repeat, shown = scenario.get("repeat"), []

    def model(call):
        for text in "aa":
            call.progress({"type": "text", "text": text})
        if "throws" in scenario:
            raise error_with(scenario["throws"], "Not now" * (repeat or 1))
        return scenario["returns"] * repeat if repeat else scenario["returns"]

    def show(event):
        if event["type"] == "text":
            shown.append(event)
            if scenario.get("display_fails"):
                raise OSError("The display broke")

    result = host(model, show)
    failure = next((entry for entry in result["audit"] if entry["event"] == "error"), {})
    wait_ms = result["deadline"] - failure["at"] if result["status"] == "backing_off" else None
    seen = {**result, "shown": len(shown), "wait_ms": wait_ms, "error": failure.get("detail")}
    assert mismatch(seen, scenario["expect"], "result") is None
