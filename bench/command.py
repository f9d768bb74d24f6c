"""The rows for the command. The arguments are its path and a JSON Lines file of requests."""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from measure import Work, race, report


def whole_process(command: list[str], given: Path, exit_code: int = 0) -> Work:
    """Spawns it directly, since `subprocess` costs a good part of what is measured."""
    streams = [
        (os.POSIX_SPAWN_OPEN, 0, str(given), os.O_RDONLY, 0),
        (os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0),
    ]
    if exit_code:
        streams.append((os.POSIX_SPAWN_OPEN, 2, os.devnull, os.O_WRONLY, 0))
    environment = dict(os.environ)

    def work() -> None:
        process = os.posix_spawnp(command[0], command, environment, file_actions=streams)
        assert os.waitstatus_to_exitcode(os.waitpid(process, 0)[1]) == exit_code

    return work


def make_repository(files: int) -> None:
    """A monorepo in this folder. Only its manifests are on disk, since git lists the index."""
    words = ["cart", "dashboard", "order_line", "user", "invoice", "search", "report", "settings"]
    packages = [f"packages/app{n}" for n in range(100)]
    manifests = ["package.json", *(f"{package}/package.json" for package in packages)]
    for path in map(Path, manifests):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps({"dependencies": {"react": "19"}, "scripts": {"test": "jest"}}))
    sources = [
        f"{packages[n % 100]}/src/{words[n // 100 % 8]}/part{n // 20000}/{words[n % 7]}{n}.ts"
        for n in range(files - len(manifests))
    ]
    subprocess.run(["git", "init", "--quiet"], check=True)
    empty = subprocess.check_output(["git", "hash-object", "-w", os.devnull], text=True).strip()
    index = "".join(f"100644 {empty}\t{path}\n" for path in sorted(manifests + sources))
    subprocess.run(["git", "update-index", "--index-info"], input=index, text=True, check=True)


clarigate, requests = str(Path(sys.argv[1]).resolve()), Path(sys.argv[2]).read_bytes()
prompts = {
    "a clear prompt": "Rename getUser to fetchUser in src/api/users.ts",
    "a vague prompt": "make it faster",
    # These words make the hook compile the patterns that look for a credential beside them.
    'a prompt with "password" and "token"': "Rename password to token in src/api/users.ts",
}

with tempfile.TemporaryDirectory() as folder:
    given = Path(folder, "input")
    # The interpreter itself, with no packages installed whose start-up files would slow it.
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", folder], check=True)
    python = whole_process([f"{folder}/bin/python3", "-c", "pass"], given)
    for name, prompt in prompts.items():
        given.write_text(json.dumps({"hook_event_name": "UserPromptSubmit", "prompt": prompt}))
        said = subprocess.check_output([clarigate, "hook"], input=given.read_bytes())
        assert bool(said) == (name == "a vague prompt")
        hook = whole_process([clarigate, "hook"], given)
        report(f"`clarigate hook`, {name}", race(1, hook, python, rounds=201))

    lines = requests * 40
    given.write_bytes(lines)
    check = whole_process([clarigate, "check", "--jsonl"], given)
    report(
        "`clarigate check --jsonl`, for each line, with questions",
        race(len(lines.splitlines()), check, rounds=5),
    )

    os.environ["CLARIGATE_STATE_DIR"] = f"{folder}/state"
    os.chdir(folder)
    make_repository(100_000)
    # With nothing to read, it shows the first question and exits with 3.
    nothing = Path(os.devnull)
    ask = whole_process([clarigate, "ask", "Make the dashboard faster"], nothing, exit_code=3)
    listing = whole_process(["git", "ls-files"], nothing)
    report("`clarigate ask`, to the first question, among 100,000 files", race(1, ask, listing))
