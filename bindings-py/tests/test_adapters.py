"""The real SDKs, sync and async, against the stand-in server."""

import asyncio
import threading
from typing import get_args

import anthropic
import openai
import pytest
import yaml
from runner import TESTS
from stand_in import PATIENCE, WHYS, Chunks, Failure, Hang, Reply, StandIn

import clarigate
from clarigate.anthropic import DEFAULT_MODEL, anthropic_model
from clarigate.driver import ModelCall
from clarigate.openai import openai_model

REQUEST = "The CSV export drops its last row"
SYNC = [openai.OpenAI, anthropic.Anthropic]
ASYNC = [openai.AsyncOpenAI, anthropic.AsyncAnthropic]
STREAMS = yaml.safe_load((TESTS / "model-calls/streams.yaml").read_text(encoding="utf-8"))


@pytest.fixture
def server():
    with StandIn() as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


def is_openai(sdk):
    return sdk in (openai.OpenAI, openai.AsyncOpenAI)


def adapt(client, **options):
    if is_openai(type(client)):
        return openai_model(client, model="m", **options)
    return anthropic_model(client, **options)


@pytest.fixture(params=SYNC + ASYNC, ids=lambda sdk: sdk.__name__)
def sdk(request):
    return request.param


@pytest.fixture
def run(sdk, server):
    """Runs a flow on a script. `before_close` runs while the client still has its connections."""

    def run(*script, flow="whys", config=None, adapter=None, before_close=lambda: None, **options):
        server.script = list(script)
        gate = clarigate.Clarigate(config)
        client = sdk(base_url=server.url, api_key="test")
        options["model"] = adapt(client, **adapter or {})

        async def run_async():
            async with client:
                step = await getattr(gate, f"{flow}_async")(REQUEST, **options)
                before_close()
                return step

        if sdk in ASYNC:
            return asyncio.run(run_async())
        with client:
            step = getattr(gate, flow)(REQUEST, **options)
            before_close()
            return step

    return run


def test_text_and_thinking_stream_as_progress(run, server):
    seen = []
    step = run(Reply(thinking="Hmm."), on_progress=seen.append)
    assert step["outcome"]["whys"]["root_need"] == "Exports need a queue of their own."
    assert seen[:2] == [
        {"type": "phase", "phase": "refining"},
        {"type": "thinking", "text": "Hmm."},
    ]
    assert [event["text"] for event in seen[2:]] == WHYS.splitlines(keepends=True)
    [sent] = server.requests
    assert sent["messages"] == [
        {"role": "user", "content": clarigate.prompt("whys", REQUEST)["text"]}
    ]
    assert not {"response_format", "output_config"} & sent.keys()


def test_structured_output_sends_the_schema_beside_other_params(run, sdk, server):
    schema = clarigate.prompt("whys", REQUEST)["schema"]
    params = {"seed": 7} if is_openai(sdk) else {"output_config": {"effort": "low"}}
    run(Reply(), adapter={"structured": True, **params})
    [sent] = server.requests
    if is_openai(sdk):
        strict = {"name": "whys", "strict": True, "schema": schema}
        assert sent["response_format"] == {"type": "json_schema", "json_schema": strict}
        assert sent["seed"] == 7
    else:
        format = {"type": "json_schema", "schema": schema}
        assert sent["output_config"] == {"effort": "low", "format": format}
        assert sent["model"] == DEFAULT_MODEL


def test_the_default_model_is_a_sonnet_that_the_sdk_lists():
    assert "sonnet" in DEFAULT_MODEL
    assert DEFAULT_MODEL in get_args(get_args(anthropic.types.Model)[0])


def test_an_agent_brings_its_model_and_system_prompt(run, server):
    agent = {"id": "a", "name": "A", "model": "its-own", "system_prompt": "Be brief."}
    verdict = Reply('{"type": "SKIP_CLARIFICATION", "reason": "It is clear."}')
    step = run(verdict, flow="clarify", config={"analyst": "agent", "agents": [agent]})
    assert step["outcome"]["agent"]["reason"] == "It is clear."
    [sent] = server.requests
    assert sent["model"] == "its-own"
    assert sent.get("system", sent["messages"][0]["content"]) == "Be brief."


def test_a_429_is_retried_no_sooner_than_it_says(run, server):
    step = run(Failure(429, {"retry-after": "2"}), Reply())
    assert step["outcome"]["type"] == "ready"
    assert step["counts"]["transport_retries"] == 1
    assert server.times[1] - server.times[0] > 1.99


@pytest.mark.parametrize(("status", "attempts"), [(500, 1), (401, 3)])
def test_only_the_core_retries(run, server, status, attempts):
    step = run(Failure(status), Reply(), config={"model_attempts": attempts})
    assert step["outcome"]["type"] == "failed"
    assert str(status) in step["outcome"]["warnings"][0]
    assert len(server.requests) == 1


def test_a_truncated_reply_is_asked_for_again(run, server):
    steps = []
    step = run(Reply(stop="max_tokens"), Reply(), on_step=steps.append)
    assert "truncated" in steps[1]["audit"][0]["detail"]
    assert (step["outcome"]["type"], step["counts"]["parse_retries"]) == ("ready", 1)


@pytest.mark.parametrize("sdk", [anthropic.Anthropic])
@pytest.mark.parametrize(
    ("params", "caps"),
    [
        ({}, [16_000, 32_000, 64_000, 64_000]),
        (
            {"thinking": {"type": "enabled", "budget_tokens": 20_000}},
            [36_000, 52_000, 64_000, 64_000],
        ),
        ({"max_tokens": 500}, [500] * 4),
    ],
)
def test_each_cut_off_reply_brings_more_tokens_but_never_more_than_given(run, server, params, caps):
    run(*[Reply("", "max_tokens", "Hmm.")] * 4, config={"parse_retries": 3}, adapter=params)
    assert [sent["max_tokens"] for sent in server.requests] == caps


@pytest.mark.parametrize("stream", STREAMS["cases"], ids=lambda stream: stream["name"])
def test_a_compatible_servers_stream(server, stream):
    server.script = [Chunks(stream["choices"])]
    shown = {"text": "", "thinking": ""}

    def progress(event):
        shown[event["type"]] += event["text"]

    absent = dict.fromkeys(["artifact", "agent", "repository"])
    call = ModelCall(
        id="c", prompt=REQUEST, schema={}, timeout_ms=60_000, progress=progress, **absent
    )
    with openai.OpenAI(base_url=server.url, api_key="test") as client:
        reply = adapt(client)(call)
    assert {**reply, "thinking": shown["thinking"]} == stream["expect"]
    assert shown["text"] == reply["text"]


def test_a_refusal_is_final(run, server):
    step = run(Reply("Not this one.", stop="refusal"), Reply())
    assert (step["outcome"]["type"], step["raw_reply"]) == ("failed", "Not this one.")
    assert "refused" in step["outcome"]["warnings"][0]
    assert len(server.requests) == 1


@pytest.mark.parametrize("then", ["close", "error"])
def test_a_broken_stream_is_retried(run, then):
    step = run(Reply(then=then), Reply())
    assert (step["outcome"]["type"], step["counts"]["transport_retries"]) == ("ready", 1)


@pytest.mark.parametrize("act", [Hang(), Reply(then="hang"), Reply(then="babble")])
def test_a_hang_ends_at_the_deadline_and_drops_its_connection(run, server, act):
    def hung_up():
        # A busy computer can reach the deadline before the request is sent.
        assert not server.requests or server.hung_up.wait(PATIENCE)

    config = {"model_timeout_seconds": 2, "model_attempts": 1}
    assert run(act, config=config, before_close=hung_up)["outcome"]["type"] == "failed"


@pytest.mark.parametrize("sdk", ASYNC)
@pytest.mark.parametrize("act", [Hang(), Reply(then="hang")])
def test_cancelling_the_task_drops_the_connection(sdk, server, act):
    server.script = [act]
    steps = []

    async def main():
        async with sdk(base_url=server.url, api_key="test") as client:
            whys = clarigate.whys_async(REQUEST, model=adapt(client), on_step=steps.append)
            task = asyncio.create_task(whys)
            assert await asyncio.to_thread(server.hanging.wait, PATIENCE)
            task.cancel()
            with pytest.raises(asyncio.CancelledError):
                await task
            assert await asyncio.to_thread(server.hung_up.wait, PATIENCE)

    asyncio.run(main())
    assert steps[-1]["outcome"]["type"] == "cancelled"
