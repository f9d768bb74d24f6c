import os
import shutil
import subprocess

import pytest
from contents import ROOT, VERSION

os.environ["NEXT_TELEMETRY_DISABLED"] = "1"

# An install from source tests the route, and optimising would take most of its time.
UNOPTIMISED = {
    f"CARGO_PROFILE_{profile}_{setting}": value
    for profile in ("RELEASE", "WASM", "WASM_SMALL")
    for setting, value in {"OPT_LEVEL": "0", "LTO": "off", "CODEGEN_UNITS": "16"}.items()
}


@pytest.fixture(scope="session")
def run():
    """Runs a command and returns its output. All builds share compiled dependencies."""
    env = {**os.environ, **UNOPTIMISED, "CARGO_TARGET_DIR": str(ROOT / "target" / "packaging")}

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
    return ROOT / ".dev" / "dist" / f"clarigate-{VERSION}.tgz"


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
