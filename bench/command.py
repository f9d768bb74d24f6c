"""The rows for the command. The arguments are its path and a JSON Lines file of requests."""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from measure import Work, race, report


def whole_process(command: list[str], given: Path) -> Work:
    """Spawns it directly, since `subprocess` costs a good part of what is measured."""
    streams = [
        (os.POSIX_SPAWN_OPEN, 0, str(given), os.O_RDONLY, 0),
        (os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0),
    ]
    environment = dict(os.environ)

    def work() -> None:
        process = os.posix_spawn(command[0], command, environment, file_actions=streams)
        assert os.waitpid(process, 0)[1] == 0

    return work


clarigate, requests = sys.argv[1], Path(sys.argv[2]).read_bytes()
prompts = {"clear": "Rename getUser to fetchUser in src/api/users.ts", "vague": "make it faster"}

with tempfile.TemporaryDirectory() as folder:
    given = Path(folder, "input")
    # The interpreter itself, with no packages installed whose start-up files would slow it.
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", folder], check=True)
    python = whole_process([f"{folder}/bin/python3", "-c", "pass"], given)
    for name, prompt in prompts.items():
        given.write_text(json.dumps({"hook_event_name": "UserPromptSubmit", "prompt": prompt}))
        said = subprocess.check_output([clarigate, "hook"], input=given.read_bytes())
        assert bool(said) == (name == "vague")
        hook = whole_process([clarigate, "hook"], given)
        report(f"`clarigate hook`, a {name} prompt", race(1, hook, python, rounds=201))

    lines = requests * 40
    given.write_bytes(lines)
    check = whole_process([clarigate, "check", "--jsonl"], given)
    report(
        "`clarigate check --jsonl`, for each line, with questions",
        race(len(lines.splitlines()), check, rounds=5),
    )
