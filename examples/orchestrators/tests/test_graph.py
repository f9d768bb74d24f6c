import os

import pytest
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.types import Command
from stand_in import Hang

from clarigate import Clarigate
from graph import build

THREAD = {"configurable": {"thread_id": "t"}}


@pytest.fixture
def graph(monkeypatch):
    for name in list(os.environ):
        if name.startswith(("ANTHROPIC_", "LANGSMITH_", "LANGCHAIN_")):
            monkeypatch.delenv(name)
    return lambda **config: build(Clarigate(config)).compile(InMemorySaver())


def test_a_new_process_resumes_from_the_checkpoint_with_no_model(programs):
    assert "1. " in programs.run("graph.py", "start", "t", "make it faster")
    assert "t is waiting" in programs.run("graph.py", "start", "t", "another", status=1)
    assert programs.run("graph.py", "reply", "t", "skip").startswith("skipped: work may start")
    assert "t is finished" in programs.run("graph.py", "reply", "t", "more", status=1)


def test_a_kill_loses_no_answer_and_repeats_no_finished_model_call(programs, model_api):
    model_api.script.insert(1, Hang())
    asked = programs.run("graph.py", "start", "t", "make it faster", "--config", "intake.yaml")
    assert "Which page is slow?" in asked
    programs.start("graph.py", "reply", "t", "the cart page")
    assert model_api.hanging.wait(120)
    programs.kill()

    brief = programs.run("graph.py", "continue", "t")
    assert brief.startswith("ready")
    assert "Load the cart in 200 ms." in brief
    prompts = [request["messages"][0]["content"] for request in model_api.requests]
    assert ["the cart page" in prompt for prompt in prompts] == [False, True, True]


def test_a_clear_request_is_not_interrupted(graph):
    text = "Rename parse_row to read_row in src/export.py and update its tests"
    result = graph().invoke({"text": text}, THREAD)
    assert "__interrupt__" not in result
    assert result["outcome"]["type"] == "ready"


@pytest.mark.parametrize(
    "reply", [{"text": " "}, {"text": 7}, "bare", {"type": "model_reply", "text": "{}"}]
)
def test_a_bad_reply_is_explained_and_the_questions_stay_open(graph, reply):
    graph = graph()
    [first] = graph.invoke({"text": "make it faster"}, THREAD)["__interrupt__"]
    [again] = graph.invoke(Command(resume=reply), THREAD)["__interrupt__"]
    assert again.value["problem"]
    assert again.value["text"] == first.value["text"]
    assert graph.invoke(Command(resume={"text": "cancel"}), THREAD)["outcome"]["proceed"] is False


def test_intake_without_a_key_falls_back_to_the_built_in_questions(graph):
    graph = graph(analyst="intake")
    [asked] = graph.invoke({"text": "make it faster"}, THREAD)["__interrupt__"]
    assert asked.value["view"]["questions"]
    outcome = graph.invoke(Command(resume={"text": "skip"}), THREAD)["outcome"]
    assert any("model" in warning for warning in outcome["warnings"])
