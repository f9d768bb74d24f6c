import json
import subprocess
from pathlib import Path

import clarigate


def test_python_finishes_a_conversation_that_node_saved():
    node = json.loads(subprocess.check_output(["node", Path(__file__).with_name("begin.mjs")]))
    step = node["saved"]
    assert step["status"] == "asking"

    for event in node["events"]:
        step = clarigate.advance(step["state"], event, now=1000)

    assert step["status"] == "done"
    brief = step["outcome"]["brief"]["markdown"]
    assert "The café search page 🔍" in brief
    assert "under 200ms" in brief
    assert step == node["final"]
