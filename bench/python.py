"""The rows for Python. The argument is a JSON Lines file of requests."""

import json
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import clarigate
from clarigate.types import Event
from measure import each, race, report
from peers import check_phrases
from replies import report_replies

requests = [json.loads(line)["text"] for line in Path(sys.argv[1]).read_bytes().splitlines()]

report_replies()

report(
    "`assess`, Python",
    race(len(requests), each(requests, clarigate.assess), each(requests, check_phrases)),
)

state = clarigate.start("clarify", "make it faster")["state"]
answer: Event = {"type": "message", "text": "GET /api/orders must answer in under 200ms"}
assert clarigate.advance(state, answer)["status"] == "done"
answers = [answer] * 50
report(
    "`advance`, an answer that ends in a brief, Python",
    race(len(answers), each(answers, lambda event: clarigate.advance(state, event))),
)

batches = [requests] * 16
for threads in 1, 2:
    with ThreadPoolExecutor(threads) as pool:
        report(
            f"`assess_many`, for each request, Python, threads: {threads}",
            race(
                len(batches) * len(requests),
                lambda: sum(map(len, pool.map(clarigate.assess_many, batches))),
            ),
        )
