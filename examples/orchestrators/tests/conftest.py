import json
import os
import subprocess
import sys
import threading
from pathlib import Path

import pytest
from stand_in import Reply, StandIn

EXAMPLE = Path(__file__).parent.parent


class Programs:
    """Runs the example's programs, each in a new process with no settings but the test's."""

    def __init__(self, folder):
        self.folder = folder
        self.env = {"PYTHONPATH": os.environ.get("PYTHONPATH", "")}
        self.started = []

    def start(self, program, *args, **options):
        command = [sys.executable, EXAMPLE / program, *args]
        self.started.append(subprocess.Popen(command, cwd=self.folder, env=self.env, **options))
        return self.started[-1]

    def run(self, program, *args, status=0):
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
        process = self.start(program, *args, **pipes)
        output, _ = process.communicate(timeout=120)
        assert process.returncode == status, output
        return output

    def kill(self):
        for process in self.started:
            process.kill()
            process.wait()


@pytest.fixture
def programs(tmp_path):
    programs = Programs(tmp_path)
    yield programs
    programs.kill()


@pytest.fixture
def model_api(programs):
    """Scripted with an intake record that has a blocking question, then the requirements."""
    question = {"question": "Which page is slow?", "priority": "blocking"}
    intake = {"request_id": "r", "detected_scope": "refactoring", "initial_questions": [question]}
    clarified = {"clarified_requirements": "Load the cart in 200 ms.", "scope_confirmed": True}
    with StandIn() as server:
        server.script = [Reply(json.dumps(intake)), Reply(json.dumps(clarified))]
        programs.env |= {"ANTHROPIC_API_KEY": "test", "ANTHROPIC_BASE_URL": server.url}
        (programs.folder / "intake.yaml").write_text((EXAMPLE / "intake.yaml").read_text())
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        yield server
        programs.kill()
        server.shutdown()
