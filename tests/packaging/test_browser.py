"""The packed tarball in sample web projects, run in Chromium."""

import json
import shutil
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import quote

import pytest

HERE = Path(__file__).resolve().parent
HOST = "127.0.0.1"
TEXT = "🙂 make it faster"

# Bytes under brotli. Both entries miss their aims, as docs/browser.md says, and must not grow on.
BUDGETS = {"light": 480_000, "full": 1_020_000}


@pytest.fixture(scope="module")
def project(run, tarball, tmp_path_factory):
    folder = tmp_path_factory.mktemp("web") / "project"
    shutil.copytree(HERE / "web-project", folder)
    run("npm", "install", "--no-audit", "--prefer-offline", tarball, cwd=folder)
    return folder


@pytest.fixture(scope="module")
def visit(run, project):
    """Opens a page, checks that each named result in it is Node's, and returns its downloads."""
    script = "JSON.stringify(require('clarigate').assess(process.argv[1]))"
    expected = json.loads(run("node", "--print", script, TEXT, cwd=project))
    assert expected["findings"]

    def visit(url, *names):
        page = json.loads(run("node", HERE / "visit.mjs", url, TEXT, cwd=HERE))
        assert page["output"] == dict.fromkeys(names, expected)
        return page["downloads"]

    return visit


@contextmanager
def serve(*command, cwd):
    """Runs a server whose last argument is its port, and yields its address."""
    with socket.create_server((HOST, 0)) as spare:
        port = spare.getsockname()[1]
    with subprocess.Popen([*command, str(port)], cwd=cwd, stdin=subprocess.PIPE) as server:
        try:
            deadline = time.monotonic() + 120
            while not is_listening(port):
                assert server.poll() is None, f"{command} stopped"
                assert time.monotonic() < deadline, f"{command} did not start"
                time.sleep(0.1)
            yield f"http://{HOST}:{port}"
        finally:
            server.terminate()


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex((HOST, port)) == 0


def tool(project, name):
    return project / "node_modules" / ".bin" / name


@pytest.fixture(scope="module")
def plain(project):
    with serve(sys.executable, "-m", "http.server", "--bind", HOST, cwd=project) as address:
        yield f"{address}/plain"


@pytest.mark.parametrize("entry", BUDGETS)
def test_download_is_within_budget(visit, plain, entry):
    """Counts all that a plain script tag fetches to run the entry."""
    assert 0 < sum(visit(f"{plain}/{entry}.html", entry).values()) <= BUDGETS[entry]


def test_web_worker(visit, plain):
    visit(f"{plain}/worker.html", "worker")


def test_manual_loading(visit, plain):
    assert "assess.wasm" in visit(f"{plain}/manual.html", "manual")


@pytest.mark.parametrize("mode", ["dev", "preview"])
def test_vite(run, visit, project, mode):
    vite, app = tool(project, "vite"), project / "vite"
    if mode == "preview":
        run(vite, "build", cwd=app)
    with serve(vite, mode, "--host", HOST, "--strictPort", "--port", cwd=app) as address:
        visit(address, "full", "light", "worker")


def test_next(run, visit, project):
    next_, app = tool(project, "next"), project / "next"
    run(next_, "build", cwd=app)
    with serve(next_, "start", "--hostname", HOST, "--port", cwd=app) as address:
        visit(f"{address}/?text={quote(TEXT)}", "server", "client")


def test_publint(run, project, tarball):
    run(tool(project, "publint"), "run", "--strict", tarball, cwd=project)


def test_types_resolve(run, project, tarball):
    # TypeScript's old `node10` resolution knows no `exports`, and a wasm file has no types.
    options = ("--profile", "node16", "--exclude-entrypoints", "assess.wasm", "full.wasm")
    run(tool(project, "attw"), tarball, "--no-definitely-typed", *options, cwd=project)
