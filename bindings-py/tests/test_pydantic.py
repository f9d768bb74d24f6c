"""Web frameworks validate and document with the package's types."""

import pytest
from fastapi import FastAPI
from pydantic import TypeAdapter, ValidationError

import clarigate
from clarigate import driver, store, types

GENERATED = [it for it in vars(types).values() if getattr(it, "__module__", "") == types.__name__]
WRITTEN = [driver.Progress, driver.ModelReply, driver.PersonReply, store.Delivery, store.Linked]


def test_every_type_has_a_schema():
    assert types.View in GENERATED
    schema = TypeAdapter(tuple[tuple(GENERATED + WRITTEN)]).json_schema()
    assert len(schema["prefixItems"]) == len(GENERATED + WRITTEN)


def test_results_pass_through_unchanged():
    with store.memory_store() as conversations:
        started = conversations.start("clarify", "make it faster", id="c")
        results = {
            types.Assessment: clarigate.assess("make it faster"),
            store.Started: started,
            store.Page: conversations.list(),
            types.Step: conversations.apply("c", {"type": "skip"}),
        }
    for kind, result in results.items():
        adapter = TypeAdapter(kind)
        assert adapter.dump_python(adapter.validate_python(result), mode="json") == result


def test_an_unreadable_row_can_be_sent_to_a_client():
    error = clarigate.ClarigateError("invalid_state", "it is damaged")
    adapter = TypeAdapter(store.Sweep)
    sweep = adapter.validate_python({"swept": [], "unreadable": [{"id": "c", "error": error}]})
    sent = adapter.dump_python(sweep, mode="json")["unreadable"][0]["error"]
    assert sent == {"kind": "invalid_state", "message": "it is damaged"}


def test_a_wrong_event_is_refused():
    with pytest.raises(ValidationError):
        TypeAdapter(types.Event).validate_python({"type": "message"})


def test_fastapi_documents_routes_that_use_them():
    app = FastAPI()

    @app.post("/conversations/{id}")
    def reply(id: str, event: types.Event) -> types.View: ...

    @app.get("/conversations")
    def waiting() -> store.Page: ...

    document = app.openapi()
    assert {"View", "Page"} <= document["components"]["schemas"].keys()
    assert "requestBody" in document["paths"]["/conversations/{id}"]["post"]
