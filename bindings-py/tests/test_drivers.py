import asyncio
import contextvars
import json
import subprocess
import sys
import threading
import time
from email.utils import formatdate
from types import SimpleNamespace

import pytest
from stand_in import PATIENCE, WHYS

import clarigate

VAGUE = "make it faster"
ANSWER = "GET /api/orders must answer in under 200ms"
DEFECT = "The CSV export drops its last row"


@pytest.fixture(params=["sync", "async"])
def drive(request):
    """Calls a driver in one of its forms. For async, each hook becomes a coroutine function."""

    def awaitable(hook):
        async def wrapped(argument):
            await asyncio.sleep(0)
            return hook(argument)

        return wrapped if callable(hook) else hook

    def drive(name, *arguments, config=None, **options):
        gate = clarigate.Clarigate(config)
        if request.param == "sync":
            return getattr(gate, name)(*arguments, **options)
        options = {key: awaitable(value) for key, value in options.items()}
        return asyncio.run(getattr(gate, f"{name}_async")(*arguments, **options))

    return drive


def test_auto_calls_the_model_for_the_questions_and_the_draft(drive):
    replies = {
        "questions": {"ask": True, "questions": [{"question": "Which page is slow?"}]},
        "draft": {"title": "Speed up the orders", "criteria": ["They load in under 200ms."]},
    }

    def model(call):
        return json.dumps(replies.pop(call.artifact))

    step = drive("clarify", VAGUE, analyst="auto", model=model, ask=lambda _: ANSWER)
    assert (step["outcome"]["brief"]["title"], replies) == ("Speed up the orders", {})


def raising(error):
    def hook(_):
        raise error

    return hook


def actions(steps):
    return [entry["event"] for step in steps for entry in step["audit"]]


def test_one_call_gives_a_brief(drive):
    steps = []
    step = drive("clarify", VAGUE, id="c", ask=lambda _: ANSWER, on_step=steps.append)
    assert ANSWER in step["outcome"]["brief"]["markdown"]
    assert (step["state"]["id"], step["effect"]["type"]) == ("c", "hand_over")
    assert [step["state"]["revision"] for step in steps] == [1, 2, 3]


def test_a_partial_answer_brings_the_rest_of_the_questions(drive):
    shown = []

    def ask(view):
        shown.append([question["id"] for question in view["questions"]])
        return {shown[0][0]: "The search page"} if len(shown) == 1 else {"type": "skip"}

    assert drive("clarify", VAGUE, ask=ask)["outcome"]["type"] == "skipped"
    assert shown[1] == shown[0][1:]


def test_an_answer_to_a_question_named_type_is_no_event(drive):
    config = {"questions": [{"id": "type", "text": "Which type?"}], "replace_questions": True}
    replies = iter([{"type": "message"}, None])
    step = drive("clarify", VAGUE, config=config, ask=lambda _: next(replies))
    assert step["values"] == {"type": "message"}


def test_without_ask_it_waits_and_can_be_resumed(drive):
    waiting = drive("clarify", VAGUE)
    assert (waiting["effect"]["type"], waiting["deadline"]) == ("ask", None)
    state = json.loads(json.dumps(waiting["state"]))
    assert drive("resume", state, {"type": "message", "text": ANSWER})["outcome"]["proceed"]
    assert drive("resume", state, ask=lambda _: ANSWER)["outcome"]["proceed"]


def test_returning_none_counts_as_delivered(drive):
    step = drive("clarify", VAGUE, ask=lambda _: None)
    assert (step["status"], step["effect"]) == ("asking", None)
    assert step["deadline"] is not None


def test_resuming_past_the_deadline_times_out_without_asking(drive):
    state = clarigate.start("clarify", VAGUE, now=0)["state"]
    state = clarigate.advance(state, {"type": "delivered"}, now=0)["state"]
    assert drive("resume", state, ask=raising(AssertionError()))["outcome"]["type"] == "timed_out"


def test_a_failing_ask_starts_no_deadline(drive):
    steps = []
    with pytest.raises(OSError, match="offline"):
        drive("clarify", VAGUE, ask=raising(OSError("offline")), on_step=steps.append)
    assert actions(steps)[-1] == "delivery_failed"
    assert (steps[-1]["effect"]["type"], steps[-1]["deadline"]) == ("ask", None)


def test_an_ask_that_is_always_refused_leaves_it_waiting(drive):
    step = drive("clarify", VAGUE, ask=lambda _: "")
    assert (step["status"], step["disposition"]) == ("asking", "refused")


@pytest.mark.parametrize(
    "replies", [["hang on"] * 3, ["why do you need that?", "", "hang on"], ["", "hang on", ""]]
)
def test_three_fruitless_replies_in_a_row_leave_it_waiting(drive, replies):
    left = iter([*replies, ANSWER])
    step = drive("clarify", VAGUE, ask=lambda _: next(left))
    assert (step["status"], step["counts"]["rounds"], list(left)) == ("asking", 1, [ANSWER])
    assert drive("resume", step["state"], ask=lambda _: ANSWER)["outcome"]["type"] == "ready"


def test_an_answer_starts_the_count_of_fruitless_replies_again(drive):
    replies = iter(["", "hang on", "1. GET /api/orders", "", "hang on", {"type": "skip"}])
    assert drive("clarify", VAGUE, ask=lambda _: next(replies))["outcome"]["type"] == "skipped"


def test_a_model_reads_a_reply_that_the_rules_cannot_place_and_that_one_counts_too(drive):
    artifacts = []
    asked = [{"question": "Which page is slow?", "priority": "blocking"}]
    intake = {"request_id": "r", "detected_scope": "bug_fix", "initial_questions": asked}

    def model(call):
        artifacts.append(call.artifact)
        return json.dumps(intake if call.artifact else {"act": "hold", "answers": []})

    step = drive("clarify", VAGUE, analyst="intake", model=model, ask=lambda _: "yes")
    assert (step["status"], artifacts) == ("asking", ["intake", None, None, None])


def test_a_pause_goes_to_ask(drive):
    def ask(view):
        return {"type": "resume"} if view["status"] == "paused" else ANSWER

    steps = []
    step = drive("clarify", VAGUE, config={"pause": "auto"}, ask=ask, on_step=steps.append)
    assert step["outcome"]["type"] == "ready"
    assert "resumed" in actions(steps)


def test_each_step_is_saved_before_its_effect(drive):
    steps = []

    def model(call):
        assert call.id == steps[-1]["effect"]["id"]
        return WHYS if len(steps) > 1 else {"text": "Sorry?", "stop": "end_turn"}

    step = drive("whys", DEFECT, model=model, on_step=steps.append)
    assert step["outcome"]["type"] == "ready"
    counts = {"rounds": 0, "parse_retries": 1, "transport_retries": 0, "fruitless_replies": 0}
    assert step["counts"] == counts


@pytest.mark.parametrize("hook", ["on_step", "on_progress"])
def test_a_listeners_fault_is_raised(drive, hook):
    def model(call):
        call.progress({"type": "text", "text": "Title"})
        return WHYS

    def listener(event):
        if event.get("type") != "phase":
            raise OSError("broken")

    with pytest.raises(OSError, match="broken"):
        drive("whys", DEFECT, model=model, **{hook: listener})


@pytest.mark.parametrize(
    ("fields", "least", "most"),
    [
        ({"retry_after_ms": 7000}, 7, 7),
        ({"status": 429, "headers": {"Retry-After": "30"}}, 30, 30),
        ({"headers": {"retry-after-ms": "2500", "retry-after": "3"}}, 2.5, 2.5),
        ({"headers": {"retry-after": formatdate(time.time() + 86400, usegmt=True)}}, 3600, 86400),
        ({"headers": {"retry-after": "soon"}}, 1, 1),
        ({"headers": {"retry-after": "inf"}}, 1, 1),
        ({"headers": {"retry-after": "-5"}}, 1, 1),
        ({"response": SimpleNamespace(status_code=503, headers={"retry-after": "9"})}, 9, 9),
        ({"status": 400, "transient": True}, 1, 1),
    ],
)
def test_the_backoff_is_read_from_the_error(drive, fields, least, most):
    error = OSError()
    vars(error).update(fields)

    def on_step(step):
        if step["status"] == "backing_off":
            raise LookupError((step["deadline"] - step["audit"][0]["at"]) / 1000)

    with pytest.raises(LookupError) as stopped:
        drive("whys", DEFECT, model=raising(error), on_step=on_step)
    assert least <= stopped.value.args[0] <= most


def test_a_reply_that_is_too_large_fails_once(drive):
    step = drive("whys", DEFECT, model=lambda _: "x" * 2_000_000)
    assert (step["outcome"]["type"], step["counts"]["transport_retries"]) == ("failed", 0)


def test_split_and_lone_surrogates_are_mended(drive):
    step = drive("whys", DEFECT, model=lambda _: WHYS.replace("a row", "\ud83d" + "\ude00 \ud83d"))
    assert step["outcome"]["whys"]["title"] == "Export loses \U0001f600 \ufffd"


@pytest.mark.parametrize(
    ("name", "options", "message"),
    [
        ("whys", {}, "model: this conversation needs one"),
        ("whys", {"model": "gpt"}, "model: must be a function"),
        ("whys", {"model": lambda _: None}, "model: must return"),
        ("clarify", {"ask": lambda _: 3}, "ask: must return"),
        ("clarify", {"onstep": 1}, "onstep"),
    ],
)
def test_misuse_is_named(drive, name, options, message):
    with pytest.raises(clarigate.ClarigateError, match=message):
        drive(name, DEFECT if name == "whys" else VAGUE, **options)


@pytest.mark.parametrize("hook", ["ask", "on_step"])
def test_a_sync_driver_refuses_an_async_function(hook):
    with pytest.raises(clarigate.ClarigateError, match="clarify_async"):
        clarigate.clarify(VAGUE, **{hook: lambda _: asyncio.sleep(0)})


def test_sync_listeners_stay_on_the_callers_thread_and_the_model_keeps_its_context():
    reply = contextvars.ContextVar("reply")
    reply.set(WHYS)
    threads = set()

    def model(call):
        call.progress({"type": "tool_use", "name": "Read"})
        return reply.get()

    def note(_):
        threads.add(threading.current_thread())

    assert clarigate.whys(DEFECT, model=model, on_step=note, on_progress=note)["outcome"]["proceed"]
    assert threads == {threading.current_thread()}


def python(program):
    """Runs a program whose standard input stays open and silent."""
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen([sys.executable, "-c", program], text=True, **pipes) as process:
        try:
            return process.wait(PATIENCE), process.stdout.read(), process.stderr.read()
        finally:
            process.kill()


def test_a_silent_input_times_out_and_lets_the_process_end():
    program = """
import clarigate
step = clarigate.Clarigate({"timeout_seconds": 1}).clarify("make it faster", ask=lambda _: input())
print(step["outcome"]["type"])
"""
    assert python(program) == (0, "timed_out\n", "")


def test_a_silent_ask_times_out_off_the_main_thread():
    gate = clarigate.Clarigate({"timeout_seconds": 1})
    answer = threading.Event()
    clarify = asyncio.to_thread(gate.clarify, VAGUE, ask=lambda _: answer.wait())
    assert asyncio.run(clarify)["outcome"]["type"] == "timed_out"
    answer.set()


def test_the_alarm_is_handed_back_and_a_hosts_own_is_left_alone():
    program = """
import clarigate, signal
clarigate.clarify("make it faster", ask=lambda _: None)
print(signal.getsignal(signal.SIGALRM) == signal.SIG_DFL, signal.alarm(0))
signal.signal(signal.SIGALRM, print)
signal.alarm(600)
clarigate.clarify("make it faster", ask=lambda _: None)
print(signal.getsignal(signal.SIGALRM) is print, signal.alarm(0) > 0)
"""
    assert python(program) == (0, "True 0\nTrue True\n", "")


def test_ctrl_c_cancels():
    program = """
import clarigate, signal, time
signal.signal(signal.SIGINT, signal.default_int_handler)
def ask(view):
    signal.raise_signal(signal.SIGINT)
    time.sleep(600)
steps = []
try:
    clarigate.clarify("make it faster", ask=ask, on_step=steps.append)
except KeyboardInterrupt:
    print(steps[-1]["outcome"]["type"])
"""
    assert python(program) == (0, "cancelled\n", "")


def test_the_package_imports_no_sdk():
    program = "import clarigate, sys; print({'openai', 'anthropic'} & set(sys.modules))"
    assert python(program) == (0, "set()\n", "")


def test_a_silent_async_ask_times_out():
    gate = clarigate.Clarigate({"timeout_seconds": 1})
    step = asyncio.run(gate.clarify_async(VAGUE, ask=lambda _: asyncio.Event().wait()))
    assert step["outcome"]["type"] == "timed_out"


@pytest.mark.parametrize("status", ["calling_model", "backing_off", "asking"])
@pytest.mark.parametrize("while_saving", [False, True])
@pytest.mark.parametrize("again_and_again", [False, True])
def test_cancelling_the_task_is_saved_after_the_step_before_it(
    status, while_saving, again_and_again
):
    saved = []
    busy = OSError()
    busy.retry_after_ms = 600_000

    async def forever(_):
        await asyncio.Event().wait()

    async def main():
        reached = asyncio.Event()

        async def save(step):
            if while_saving and step["status"] == status:
                reached.set()
            await asyncio.sleep(0.01)
            saved.append(step)
            if not while_saving and step["status"] == status:
                asyncio.get_running_loop().call_later(0.05, reached.set)

        model = raising(busy) if status == "backing_off" else forever
        analyst = "builtin" if status == "asking" else "intake"
        options = {"analyst": analyst, "model": model, "ask": forever, "on_step": save}
        task = asyncio.create_task(clarigate.clarify_async(VAGUE, **options))
        await reached.wait()
        while task.cancel() and again_and_again:
            await asyncio.sleep(0)
        with pytest.raises(asyncio.CancelledError):
            await task
        assert asyncio.all_tasks() == {asyncio.current_task()}

    asyncio.run(main())
    assert saved[-2]["status"] == status
    assert saved[-1]["outcome"]["type"] == "cancelled"
    assert saved[-1]["state"]["revision"] == saved[-2]["state"]["revision"] + 1


def test_a_form_takes_a_models_proposal_and_only_its_requesters_yes(drive):
    arguments = ("form", "name: bot\nslots: [{name: owner}]", "set one up for Jim")
    replies = [{"type": "approve", "actor": "guest"}, "looks good"]
    artifacts = []

    def model(call):
        artifacts.append(call.artifact)
        return '{"owner": "Jim"}'

    step = drive(*arguments, requester="kim", model=model, ask=lambda _: replies.pop(0))
    assert (step["outcome"]["values"], artifacts, replies) == ({"owner": "Jim"}, [None], [])
    assert drive(*arguments)["status"] == "asking"
