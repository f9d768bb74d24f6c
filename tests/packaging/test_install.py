"""Each documented way to install, tried in an empty folder outside the checkout."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

from contents import ROOT, VERSION, check_notices, check_output, check_own_licences, sample

HERE = Path(__file__).resolve().parent
TSC = ROOT / "node_modules" / ".bin" / "tsc"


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
    assert run("venv/bin/clarigate", "--version", cwd=folder) == f"clarigate {VERSION}\n"


def test_packed_tarball(run, tarball, tmp_path):
    project = tmp_path / "project"
    check_npm_install(run, tarball, project)
    for entry, wasm in (("index.mjs", "full.wasm"), ("assess.mjs", "assess.wasm")):
        edge = json.loads(run("node", "edge.mjs", entry, f"clarigate/{wasm}", cwd=project))
        assert "pass a compiled module to ready()" in edge["refusal"]
        assert edge["assessment"]["is_vague"] is True


def test_the_tarball_is_ready_to_publish(run, tarball, tmp_path):
    (tmp_path / "package.json").write_text('{"private": true}')
    said = run(
        "sh", "-c", 'npm install --no-audit --loglevel warn "$0" 2>&1', tarball, cwd=tmp_path
    )
    assert "warn" not in said
    package = tmp_path / "node_modules/clarigate"
    manifest = json.loads((package / "package.json").read_text("utf-8"))
    assert manifest["version"] == VERSION
    assert not manifest.keys() & {"scripts", "devDependencies"}
    check_notices(package, "wasm-bindgen")

    code = sample((package / "README.md").read_text("utf-8"))
    (tmp_path / "sample.mts").write_text(code, "utf-8")
    run(TSC, "--strict", "--module", "nodenext", "sample.mts", cwd=tmp_path)
    check_output(code, run("node", "sample.mjs", cwd=tmp_path))


def test_npm_git_url(run, repository, tmp_path):
    check_npm_install(run, f"git+{repository.as_uri()}", tmp_path / "project")


def test_sdist(run, tmp_path):
    run("env", f"DIST={tmp_path}", "./dev", "build", "sdist", cwd=ROOT)
    sdist = tmp_path / f"clarigate-{VERSION}.tar.gz"
    run("twine", "check", "--strict", sdist, cwd=tmp_path)
    check_pip_install(run, sdist, tmp_path)


def test_pip_git_url(run, repository, tmp_path):
    check_pip_install(run, f"git+{repository.as_uri()}#subdirectory=bindings-py", tmp_path)


def test_cargo_install(run, repository, tmp_path):
    run("cargo", "install", "--locked", "--path", "cli", "--root", tmp_path, cwd=repository)
    (tmp_path / "requests.jsonl").write_text('{"text": "make it faster"}\n')
    line = run("sh", "-c", "bin/clarigate check --jsonl < requests.jsonl", cwd=tmp_path)
    assert json.loads(line)["is_vague"] is True


def test_packaged_crates(run, repository, tmp_path):
    """Builds them itself: `cargo package` would compile all their dependencies once more."""
    crates = ("--package", "clarigate", "--package", "clarigate-cli")
    run("cargo", "package", "--no-verify", *crates, "--target-dir", tmp_path, cwd=repository)
    core, cli = tmp_path / f"clarigate-{VERSION}", tmp_path / f"clarigate-cli-{VERSION}"
    for crate in (core, cli):
        run("tar", "-xzf", f"package/{crate.name}.crate", cwd=tmp_path)
        check_own_licences(crate)

    rust, shell = (sample((crate / "README.md").read_text("utf-8")) for crate in (core, cli))
    (cli / "src/bin").mkdir()
    (cli / "src/bin/sample.rs").write_text(rust, "utf-8")
    with (cli / "Cargo.toml").open("a") as manifest:
        manifest.write('[[bin]]\nname = "sample"\n')
        manifest.write(f'[patch.crates-io]\nclarigate.path = "../{core.name}"\n')
    run("cargo", "update", "--workspace", cwd=cli)
    run("cargo", "install", "--locked", "--path", cli, "--root", tmp_path, cwd=tmp_path)
    check_output(rust, run("bin/sample", cwd=tmp_path))
    setting = 'export PATH="$PWD/bin:$PATH" CLARIGATE_STATE_DIR=state\n'
    check_output(shell, run("sh", "-ec", setting + shell, cwd=tmp_path))


def test_the_components_archive(run, tmp_path):
    """Built as the component's own suite builds it, so that nothing is compiled again."""
    subprocess.run(["env", f"DIST={tmp_path}", "./dev", "build", "component"], cwd=ROOT, check=True)
    folder = tmp_path / f"clarigate-{VERSION}-component"
    run("tar", "-xzf", f"{folder.name}.tar.gz", cwd=tmp_path)
    assert (folder / "clarigate.wasm").read_bytes() == (tmp_path / "clarigate.wasm").read_bytes()
    assert "package clarigate:core@" in (folder / "clarigate.wit").read_text("utf-8")
    check_notices(folder, "wit-bindgen")
