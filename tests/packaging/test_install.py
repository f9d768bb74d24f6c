"""Each documented way to install, tried in an empty folder outside the checkout."""

import json
import shutil
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
TSC = HERE.parents[1] / "node_modules" / ".bin" / "tsc"


def check_npm_install(run, source, folder):
    shutil.copytree(HERE / "node-project", folder)
    run("npm", "install", source, cwd=folder)
    for script in ("import.mjs", "require.cjs"):
        full, light = json.loads(run("node", script, cwd=folder))
        assert full["is_vague"] is True
        assert light == full
    run(TSC, cwd=folder)
    run(TSC, "--module", "preserve", "--moduleResolution", "bundler", cwd=folder)


def check_pip_install(run, source, folder):
    run(sys.executable, "-m", "venv", "venv", cwd=folder)
    python = folder / "venv" / "bin" / "python"
    run(python, "-m", "pip", "install", source, cwd=folder)
    script = "import clarigate, json; print(json.dumps(clarigate.assess('make it faster')))"
    assert json.loads(run(python, "-c", script, cwd=folder))["is_vague"] is True
    assert list(folder.glob("venv/lib/*/site-packages/clarigate/py.typed"))
    run(python, "-c", "import clarigate.store as s; s.memory_store().close()", cwd=folder)


def test_packed_tarball(run, tarball, tmp_path):
    project = tmp_path / "project"
    check_npm_install(run, tarball, project)
    for entry, wasm in (("index.mjs", "full.wasm"), ("assess.mjs", "assess.wasm")):
        edge = json.loads(run("node", "edge.mjs", entry, f"clarigate/{wasm}", cwd=project))
        assert "pass a compiled module to ready()" in edge["refusal"]
        assert edge["assessment"]["is_vague"] is True


def test_npm_git_url(run, repository, tmp_path):
    check_npm_install(run, f"git+{repository.as_uri()}", tmp_path / "project")


def test_built_wheel(run, repository, tmp_path):
    run("maturin", "build", "--release", "--out", tmp_path, cwd=repository / "bindings-py")
    [wheel] = tmp_path.glob("clarigate-*-abi3-*.whl")
    check_pip_install(run, wheel, tmp_path)


def test_pip_git_url(run, repository, tmp_path):
    check_pip_install(run, f"git+{repository.as_uri()}#subdirectory=bindings-py", tmp_path)


def test_cargo_install(run, repository, tmp_path):
    run("cargo", "install", "--path", "cli", "--root", tmp_path, cwd=repository)
    (tmp_path / "requests.jsonl").write_text('{"text": "make it faster"}\n')
    line = run("sh", "-c", "bin/clarigate check --jsonl < requests.jsonl", cwd=tmp_path)
    assert json.loads(line)["is_vague"] is True
