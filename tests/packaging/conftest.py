import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]

os.environ["NEXT_TELEMETRY_DISABLED"] = "1"


@pytest.fixture(scope="session")
def run():
    """Runs a command and returns its output. All builds share compiled dependencies."""
    env = {**os.environ, "CARGO_TARGET_DIR": str(ROOT / "target" / "packaging")}

    def run(*command, cwd):
        done = subprocess.run(
            command, cwd=cwd, env=env, stdin=subprocess.DEVNULL, capture_output=True, text=True
        )
        assert done.returncode == 0, f"{command} failed:\n{done.stdout}\n{done.stderr}"
        return done.stdout

    return run


@pytest.fixture(scope="session")
def tarball():
    """Built in the checkout, which has its modules already. The git URL's test starts afresh."""
    subprocess.run(["./dev", "build", "js"], cwd=ROOT, check=True)
    version = json.loads((ROOT / "package.json").read_text())["version"]
    return ROOT / ".dev" / "dist" / f"clarigate-{version}.tgz"


@pytest.fixture(scope="session")
def repository(run, tmp_path_factory):
    """What a fresh clone would hold if the working tree were committed now."""
    copy = tmp_path_factory.mktemp("repository")
    names = run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    for name in names.split("\0"):
        if (ROOT / name).is_file():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, copy / name)
    author = ("-c", "user.name=test", "-c", "user.email=test@example.com")
    run("git", "init", cwd=copy)
    run("git", "add", "--all", cwd=copy)
    run("git", *author, "commit", "--no-gpg-sign", "--no-verify", "--message=Snapshot", cwd=copy)
    return copy
