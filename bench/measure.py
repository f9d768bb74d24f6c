"""The method that every row shares. measure.ts is its twin."""

import statistics
import time
from collections.abc import Callable, Sequence
from typing import TypeVar

# One pass over the inputs.
Work = Callable[[], object]
T = TypeVar("T")


def each(inputs: list[T], call: Callable[[T], object]) -> Work:
    def work() -> None:
        for one in inputs:
            call(one)

    return work


def race(inputs: int, *works: Work, rounds: int = 31) -> list[float]:
    """The median microseconds for one input. The works take turns, so that they share any noise."""
    times: list[list[float]] = [[] for _ in works]
    for _ in range(1 + rounds):
        for work, taken in zip(works, times, strict=True):
            start = time.perf_counter()
            work()
            taken.append((time.perf_counter() - start) * 1e6 / inputs)
    # The first round warms up.
    return [statistics.median(taken[1:]) for taken in times]


def report(work: str, times: Sequence[float], note: str = "") -> None:
    ours, *peer = times
    beside = f"{_time(peer[0])} | {peer[0] / ours:.1f}\N{MULTIPLICATION SIGN}" if peer else "|"
    print(f"| {work} | {_time(ours)} | {beside} |{note and f' {note} |'}", flush=True)


def _time(micros: float) -> str:
    return f"{micros:.1f} µs" if micros < 1000 else f"{micros / 1000:.1f} ms"
