"""What only Python can get wrong. Behaviour that every language shares is in tests/cases."""

import copy
import importlib.metadata
import pickle
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import PurePosixPath
from types import MappingProxyType

import pytest

import clarigate
from clarigate import Clarigate, ClarigateError

VAGUE = "make it faster"


def refusal(function, *args, **kwargs):
    with pytest.raises(ClarigateError) as raised:
        function(*args, **kwargs)
    return raised.value


def test_spans_count_code_points():
    text = "🐢 café: make it faster"
    spans = [f["span"] for f in clarigate.assess(text)["findings"] if f["span"]]
    assert "faster" in [text[span["start"] : span["end"]] for span in spans]


@pytest.mark.parametrize("text", ["a \ud83d b", "\ud83d\udc22"], ids=["alone", "unjoined pair"])
def test_surrogates_are_refused(text):
    for error in [
        refusal(clarigate.assess, text),
        refusal(clarigate.assess, VAGUE, title=text),
        refusal(Clarigate, f"# {text}"),
    ]:
        assert error.kind == "invalid_text"
        assert "lone surrogate (U+D83D)" in str(error)


def test_an_unknown_option_is_named():
    for error in [
        refusal(clarigate.assess, VAGUE, titel="x"),
        refusal(clarigate.refine, VAGUE, {}, titel="x"),
        refusal(clarigate.start, "clarify", VAGUE, titel="x"),
    ]:
        assert error.kind == "invalid_argument"
        assert "titel" in str(error)


@pytest.mark.parametrize("config", [{"treshold": 1}, "treshold: 1"])
def test_an_unknown_config_key_is_named(config):
    error = refusal(Clarigate, config)
    assert error.kind == "invalid_config"
    assert "treshold" in str(error)


@pytest.mark.parametrize("text", [None, 7, b"bytes", float("nan"), object()], ids=type)
def test_text_must_be_a_string(text):
    assert refusal(clarigate.assess, text).kind == "invalid_argument"


def test_a_value_that_holds_itself_is_refused():
    paths = []
    paths.append(paths)
    assert refusal(clarigate.assess, VAGUE, paths=paths).kind == "invalid_argument"


def test_paths_tuples_and_mappings_are_accepted():
    plain = clarigate.refine(VAGUE, {}, paths=["src/a.py"])
    assert (
        clarigate.refine(VAGUE, MappingProxyType({}), paths=(PurePosixPath("src/a.py"),)) == plain
    )


def test_the_error_survives_pickling():
    error = refusal(clarigate.assess, VAGUE, titel="x")
    restored = pickle.loads(pickle.dumps(error))
    assert (type(restored), restored.kind, str(restored)) == (
        ClarigateError,
        error.kind,
        str(error),
    )


@pytest.mark.parametrize("config", [{"threshold": 1}, "threshold: 1"])
def test_a_method_keeps_its_config_through_pickling(config):
    assess = pickle.loads(pickle.dumps(Clarigate(config).assess))
    assert clarigate.assess(VAGUE)["is_vague"]
    assert not assess(VAGUE)["is_vague"]


def test_threads_share_a_handle():
    texts = [VAGUE, "Rename parse() to read() in src/io.py"] * 50
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(clarigate.assess, texts)) == list(map(clarigate.assess, texts))


def test_ids_are_random_by_default():
    first, second = (clarigate.start("clarify", VAGUE)["state"]["id"] for _ in range(2))
    assert first != second


def test_now_defaults_to_the_clock_in_milliseconds(monkeypatch):
    monkeypatch.setattr(time, "time_ns", lambda: 5_000_000_000)
    step = clarigate.start("clarify", VAGUE, id="a")
    assert step == clarigate.start("clarify", VAGUE, id="a", now=5000)
    assert step != clarigate.start("clarify", VAGUE, id="a", now=0)


def test_advance_leaves_its_argument_alone():
    state = clarigate.start("clarify", VAGUE)["state"]
    before = copy.deepcopy(state)
    assert clarigate.advance(state, {"type": "cancel"})["status"] == "done"
    assert state == before


def test_the_version_is_the_distribution_s():
    assert clarigate.__version__ == importlib.metadata.version("clarigate")
