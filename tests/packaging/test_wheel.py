"""The wheel that `./dev build python` makes, and the command that it installs."""

import asyncio
import json
import os
import re
import signal
import subprocess
import sys

import pytest
from contents import ROOT, VERSION, check_notices, check_output, sample
from mcp import Client, StdioServerParameters

VAGUE = "make it faster"
PIPES = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)


@pytest.fixture(scope="module")
def wheel(run, tmp_path_factory):
    dist = tmp_path_factory.mktemp("dist")
    run("env", f"DIST={dist}", "./dev", "build", "python", cwd=ROOT)
    [wheel] = dist.glob(f"clarigate-{VERSION}-*-abi3-*.whl")
    return wheel


@pytest.fixture(scope="module")
def venv(run, wheel, tmp_path_factory):
    folder = tmp_path_factory.mktemp("venv")
    run(sys.executable, "-m", "venv", folder, cwd=folder)
    run(folder / "bin/python", "-m", "pip", "install", wheel, cwd=folder)
    return folder


@pytest.fixture(scope="module")
def installed(venv):
    [site_packages] = venv.glob("lib/*/site-packages")
    return site_packages


@pytest.fixture
def user(venv, tmp_path):
    """Options for a process whose PATH has the wheel's command, and no Rust."""
    path = os.pathsep.join([str(venv / "bin"), os.defpath])
    env = {"PATH": path, "HOME": str(tmp_path), "CLARIGATE_STATE_DIR": str(tmp_path / "state")}
    return {"env": env, "cwd": tmp_path}


@pytest.fixture
def call(user):
    def call(*command, given=""):
        options = {"capture_output": True, "encoding": "utf-8", "timeout": 60}
        return subprocess.run(command, input=given, **options, **user)

    return call


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux wheels depend on a glibc")
def test_it_needs_no_glibc_after_manylinux2014s(run, wheel, installed):
    assert "manylinux2014" in wheel.name
    symbols = run("objdump", "--dynamic-syms", "clarigate/_native.abi3.so", cwd=installed)
    assert max(map(int, re.findall(r"GLIBC_2\.(\d+)", symbols))) <= 17


def test_twine_accepts_it(run, wheel):
    run("twine", "check", "--strict", wheel, cwd=wheel.parent)


def test_it_holds_its_types_and_notices(call, installed):
    assert (installed / "clarigate/py.typed").exists()
    assert call("python", "-c", "import clarigate.store as s; s.memory_store()").returncode == 0
    check_notices(installed / f"clarigate-{VERSION}.dist-info/licenses", "pyo3", "clap", "ring")


def test_the_front_pages_sample(call, installed):
    code = sample((installed / f"clarigate-{VERSION}.dist-info/METADATA").read_text("utf-8"))
    check_output(code, call("python", "-c", code).stdout)


@pytest.mark.parametrize("command", [["clarigate"], ["python", "-m", "clarigate"]], ids=" ".join)
def test_output_and_exit_codes(call, command):
    assert call(*command, "--version").stdout == f"clarigate {VERSION}\n"
    assert call(*command, "check", "--fail-on", "vague", VAGUE).returncode == 4
    usage = call(*command, "unheard-of")
    assert usage.returncode == 64
    assert "Usage: clarigate <COMMAND>" in usage.stderr


def test_the_hook_answers_without_importing_the_package(call, user):
    user["env"]["PYTHONPROFILEIMPORTTIME"] = "1"
    done = call("clarigate", "hook", given=json.dumps({"prompt": VAGUE}))
    assert "What is slow?" in json.loads(done.stdout)["hookSpecificOutput"]["additionalContext"]
    assert re.findall(r"\| +(\S*clarigate\S*)", done.stderr) == ["_clarigate_command"]


def test_the_mcp_server(user):
    async def clarify():
        server = StdioServerParameters(command="clarigate", args=["mcp"], **user)
        async with Client(server) as client:
            started = await client.call_tool("start_clarification", {"request": VAGUE})
            reply = {"id": started.structured_content["id"], "reply": "GET /api/orders, in 200ms"}
            return (await client.call_tool("answer_questions", reply)).structured_content

    assert "GET /api/orders" in asyncio.run(clarify())["brief"]


def test_init_warns_that_the_environment_may_not_last(call):
    assert "only inside this Python environment" in call("clarigate", "init", "claude").stderr


def test_an_argument_need_not_be_utf8(call, tmp_path):
    name = os.fsdecode(b"caf\xe9.yaml")
    (tmp_path / name).write_text("no_such_key: 1")
    assert "no_such_key" in call("clarigate", "check", "--config", name, VAGUE).stderr


def test_ctrl_c_stops_a_command_that_waits_for_input(user):
    # A suite that is run in the background ignores Ctrl-C, and its children would too.
    user["preexec_fn"] = lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen(["clarigate", "check", "--jsonl"], **PIPES, **user) as process:
        os.write(process.stdin.fileno(), json.dumps({"text": VAGUE}).encode() + b"\n")
        assert json.loads(process.stdout.readline())["is_vague"] is True
        process.send_signal(signal.SIGINT)
        assert process.wait(30) == -signal.SIGINT
        assert process.stderr.read() == b""


def test_ctrl_c_at_a_question_says_how_to_resume(user):
    with subprocess.Popen(["clarigate", "ask", VAGUE], **PIPES, **user) as process:
        assert any(b"What is slow?" in line for line in process.stderr)
        process.send_signal(signal.SIGINT)
        assert process.wait(30) == 130
        assert b"clarigate resume" in process.stderr.read()


def test_a_closed_pipe_is_no_error(user):
    with subprocess.Popen(["clarigate", "check"], **PIPES, **user) as process:
        process.stdout.close()
        assert process.communicate(VAGUE.encode(), 60)[1] == b""
        assert process.returncode == 0
