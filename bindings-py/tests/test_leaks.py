"""Calls leave nothing behind, and no input breaks the module. LEAK_CALLS sets their number."""

import ctypes
import gc
import os
import sys
from functools import reduce

import pytest

import clarigate
from clarigate import Clarigate, ClarigateError

CALLS = int(os.environ.get("LEAK_CALLS", "8000"))
VAGUE = "make it faster"


class MallocInfo(ctypes.Structure):
    """glibc's `struct mallinfo2`, with names for the two counts of bytes in use."""

    _fields_ = (
        ("before", ctypes.c_size_t * 4),
        ("mapped", ctypes.c_size_t),
        ("between", ctypes.c_size_t * 2),
        ("in_arenas", ctypes.c_size_t),
        ("after", ctypes.c_size_t * 2),
    )


def native_bytes():
    """What malloc has handed out, which is where the core's memory comes from."""
    mallinfo = getattr(ctypes.CDLL(None), "mallinfo2", None) if sys.platform == "linux" else None
    if mallinfo is None:
        pytest.skip("counting native memory needs glibc 2.33")
    mallinfo.restype = MallocInfo
    info = mallinfo()
    return info.mapped + info.in_arenas


def assert_no_leak(count, action):
    def after(times):
        for n in range(times):
            action(n)
        gc.collect()
        return native_bytes(), sys.getallocatedblocks()

    first_bytes, first_objects = after(count // 5)
    last_bytes, last_objects = after(count)
    assert last_bytes - first_bytes < 24 << 10
    assert last_objects - first_objects < 400


def refusal(function, *args, **kwargs):
    try:
        function(*args, **kwargs)
    except ClarigateError as error:
        return error.kind
    pytest.fail("it was not refused")


def test_calls_leak_nothing_whether_they_are_taken_or_refused():
    state = clarigate.start("clarify", VAGUE)["state"]
    mix = [
        lambda n: clarigate.assess(f"{VAGUE} {n}"),
        lambda n: clarigate.parse_intake(f"request_id: R-{n}\ndetected_scope: testing\n"),
        lambda n: clarigate.parse_intake(f"no record {n}"),
        lambda n: clarigate.assess_many([f"bump serde to 1.{n}"]),
        lambda n: clarigate.advance(state, {"type": "tick", "id": str(n)}),
        lambda n: refusal(clarigate.assess, f"\ud83d {n}"),
        lambda n: refusal(clarigate.view, {"version": 1, "id": str(n)}),
        lambda n: refusal(clarigate.start, "clarify", VAGUE, id=str(n).ljust(300)),
    ]
    assert_no_leak(CALLS, lambda n: mix[n % len(mix)](n))


def test_a_dropped_handle_is_freed_and_a_refused_config_leaves_none():
    def make_and_drop(n):
        Clarigate({"terms": {"vague": [f"word{n}"]}}).assess(VAGUE)
        refusal(Clarigate, f"key{n}: 1")

    assert_no_leak(CALLS // 100, make_and_drop)


def test_the_deepest_and_largest_input_leaves_the_module_usable():
    before = clarigate.assess(VAGUE)
    assert refusal(clarigate.assess, "a" * (20 << 20)) == "too_large"
    for levels in (200, 100_000):
        nested = reduce(lambda inner, _: [inner], range(levels), [])
        assert refusal(clarigate.to_yaml, {"a": nested}) == "invalid_argument"
        assert refusal(Clarigate, {"terms": nested}) == "invalid_config"
    for opening in ("[", "{a: ", "- "):
        assert refusal(Clarigate, opening * 20_000) == "too_large"
        assert clarigate.parse_intake(opening * 20_000)["ok"] is False
    assert clarigate.assess(VAGUE) == before
