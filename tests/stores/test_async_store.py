"""What the async store adds to the blocking one: its handlers, cancels and transactions."""

import asyncio
import inspect
import json
from concurrent.futures import ThreadPoolExecutor
from functools import wraps

import psycopg
import pytest
from host import SCRIPT, open_store

from clarigate import ClarigateError
from clarigate.store import AsyncStore, Store, memory_store

VAGUE = "make it faster"


@pytest.fixture
def store(place):
    with open_store(place) as opened:
        yield AsyncStore(opened)


def in_a_loop(test):
    """Runs the test with few threads, and checks that it leaves no task behind."""

    async def checked(**fixtures):
        asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(2))
        await asyncio.wait_for(test(**fixtures), 120)
        assert asyncio.all_tasks() == {asyncio.current_task()}

    return wraps(test)(lambda **fixtures: asyncio.run(checked(**fixtures)))


async def needs_model(store, id="c"):
    await store.start("clarify", SCRIPT["request"], id=id, key=id, analyst="intake")


async def model(call):
    call.progress({"type": "text", "text": "{"})
    await asyncio.sleep(0)
    return json.dumps(SCRIPT["replies"][call.artifact])


async def ask(_):
    return {"q1": SCRIPT["answer"]}


async def forever(_):
    await asyncio.Event().wait()


async def events(store, id):
    return [entry["event"] for entry in await store.audit(id)]


def test_it_has_every_method_of_the_blocking_store():
    for name, method in inspect.getmembers(Store, inspect.isfunction):
        if not name.startswith("_"):
            twin = getattr(AsyncStore, name)
            assert inspect.iscoroutinefunction(twin)
            defaults = [
                {it.name: it.default for it in inspect.signature(function).parameters.values()}
                for function in (method, twin)
            ]
            assert defaults[0] == defaults[1]


@in_a_loop
async def test_a_conversation_from_start_to_purge(store):
    await needs_model(store)
    shown, loops = [], set()

    async def show(event, id):
        shown.append((event["type"], id))

    async def hand_over(view):
        loops.add(asyncio.get_running_loop())
        await store.link("chat", "7", view["id"], view["effect_id"])

    done = await store.run("c", model=model, ask=ask, hand_over=hand_over, on_progress=show)
    assert done["view"]["values"] == {"q1": SCRIPT["answer"]}
    assert (shown[:2], loops) == ([("phase", "c"), ("text", "c")], {asyncio.get_running_loop()})
    assert (await store.find_by_message("chat", "7"))["id"] == "c"
    assert (await store.list(stage="done"))["conversations"] == [await store.find_by_key("c")]
    assert (await store.sweep())["swept"] == []
    assert (await store.purge(2**52), await store.delete("c")) == (1, False)
    with pytest.raises(ClarigateError, match="no conversation"):
        await store.run("c")


@in_a_loop
async def test_more_handlers_wait_at_once_than_there_are_threads(store):
    waiting, all_waiting = [], asyncio.Event()

    async def wait_for_all(view):
        waiting.append(view["id"])
        if len(waiting) == 20:
            all_waiting.set()
        await all_waiting.wait()
        return {"type": "skip"}

    for _ in range(20):
        await store.start("clarify", VAGUE)
    await store.work(once=True, concurrency=20, ask=wait_for_all)
    assert len((await store.list(stage="done"))["conversations"]) == 20


@in_a_loop
async def test_failures_are_saved_and_reported(store):
    failures = []

    async def on_error(error, id):
        failures.append((type(error), id))

    await store.start("clarify", VAGUE, id="slow")
    await store.work(once=True, ask=forever, delivery_timeout_ms=1, on_error=on_error)
    assert failures == [(TimeoutError, "slow")]
    assert (await events(store, "slow"))[-1] == "delivery_failed"

    await needs_model(store)
    with pytest.raises(ZeroDivisionError):
        await store.run("c", model=model, on_progress=lambda *_: 1 / 0)
    assert (await store.get("c"))["effect"]["type"] == "ask"


@in_a_loop
@pytest.mark.parametrize("method", ["run", "work"])
async def test_cancelling_however_often_frees_the_lease(store, method):
    await needs_model(store)
    called = asyncio.Event()

    async def hanging(call):
        called.set()
        await forever(call)

    running = store.run("c", model=hanging) if method == "run" else store.work(model=hanging)
    task = asyncio.create_task(running)
    await called.wait()
    while task.cancel():
        await asyncio.sleep(0)
    assert task.cancelled()
    assert (await store.run("c", model=model))["effect"]["type"] == "ask"


@in_a_loop
@pytest.mark.parametrize("turns", range(8))
async def test_a_reply_is_saved_though_a_cancel_follows_it(store, turns):
    await store.start("clarify", VAGUE, id="c")
    replied = asyncio.Event()
    task = asyncio.create_task(store.run("c", ask=lambda _: replied.set() or {"type": "skip"}))
    await replied.wait()
    for _ in range(turns):
        await asyncio.sleep(0)
    while task.cancel():
        await asyncio.sleep(0)
    assert "skipped" in await events(store, "c")


@in_a_loop
async def test_cancelling_the_conversation_elsewhere_cancels_its_model_call(store):
    await needs_model(store)

    async def hanging(call):
        await store.apply("c", {"type": "cancel"})
        await forever(call)

    done = await store.run("c", model=hanging, lease_ms=30)
    assert done["view"]["outcome"]["type"] == "cancelled"


@in_a_loop
@pytest.mark.parametrize("place", ["postgres"], indirect=True)
async def test_a_joined_transaction_decides_while_others_wait_for_it(store, place):
    await store.start("clarify", VAGUE, id="c")
    async with await psycopg.AsyncConnection.connect(place) as own:
        for end, saved in [(own.rollback, False), (own.commit, True)]:
            await store.join(own).start("clarify", VAGUE, id="new")
            await end()
            assert bool(await store.get("new")) == saved

        await store.join(own).apply("c", {"type": "skip"})
        rivals = asyncio.gather(*(store.apply("c", {"type": "cancel"}) for _ in range(4)))
        await asyncio.sleep(0.1)
        assert (await store.join(own).get("c"))["view"]["status"] == "done"
        await own.commit()
        assert {step["outcome"]["type"] for step in await rivals} == {"skipped"}


@in_a_loop
async def test_misuse_is_named():
    with pytest.raises(ClarigateError, match="takes a store"):
        AsyncStore("store.db")
    async with AsyncStore(blocking := memory_store()) as store:
        await store.start("clarify", VAGUE, id="c")
        with pytest.raises(ClarigateError, match="unknown option: stop"):
            await store.run("c", stop=asyncio.Event())
        with pytest.raises(ClarigateError, match="only PostgreSQL"):
            store.join(None)
        with pytest.raises(ClarigateError, match="AsyncStore"):
            blocking.run("c", ask=ask)
