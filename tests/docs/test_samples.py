"""Runs each fenced sample of the README and docs/, with the local packages.

A sample of a reference page gets an empty folder. Those of a guide share one, and run in order.
A comment on the line above a fence marks it:

    <!-- file: NAME -->         Other samples find it under that name. A guide only saves it.
    <!-- typed: one | two -->   The lines of its standard input.
    <!-- not run: why -->       It is left out.
    <!-- keeps running: why --> A guide's server. It is up once it prints, until the next starts.
    <!-- output: whole -->      The fence is all the standard output of the sample before it.
    <!-- output: part -->       That sample prints the fence, on either stream. "…" skips text.

In a sample, `// prints: text` or `# prints: text` says what its standard output must hold.
"""

import contextlib
import json
import os
import re
import select
import signal
import subprocess
import sys

import pytest
import yaml
from pages import GUIDES, REFERENCE, ROOT, name, samples

import clarigate

SAMPLES = [sample for page in [ROOT / "README.md", *REFERENCE] for sample in samples(page)]
LANGUAGES = {"js", "ts", "jsx", "python", "sh", "rust", "yaml", "json"}
TOOLS = ROOT / "node_modules/.bin"
USES_A_MODEL = re.compile(r"anthropic|openai|claude -p", re.IGNORECASE)


class Reader:
    """Tries a sample as a reader would, and fails if a command does."""

    def __init__(self, folder, env, library):
        self.folder, self.env, self.library = folder, env, library
        self.stderr = ""
        self.server = None

    def follow(self, sample):
        assert sample.language in LANGUAGES, (
            f"{sample}: name a language that runs, or add <!-- not run: why -->"
        )
        typed = sample.marks.get("typed", "").replace(" | ", os.linesep) + os.linesep
        output = getattr(self, sample.language)(sample.code, typed)
        assert "the model could not be used" not in output, sample
        assert_in_order(sample.promised_output(), output, sample)
        for shown in sample.shown:
            if shown.marks["output"] == "whole":
                assert shown.code.rstrip("\n") == output.rstrip("\n"), shown
            else:
                parts = [part.strip() for part in shown.code.split("…")]
                assert_in_order(parts, self.stderr + output, shown)

    def serve(self, sample):
        self.stop_server()
        options = {"cwd": self.folder, "env": self.env, "start_new_session": True}
        self.server = subprocess.Popen(
            ["bash", "-ec", sample.code], stdout=subprocess.PIPE, **options
        )
        assert select.select([self.server.stdout], [], [], 120)[0], f"{sample} prints nothing"
        assert self.server.stdout.readline(), f"{sample} has ended"

    def stop_server(self):
        if self.server:
            with contextlib.suppress(ProcessLookupError):
                os.killpg(self.server.pid, signal.SIGKILL)
            self.server.communicate()
            self.server = None

    def run(self, *command, typed=""):
        options = {"cwd": self.folder, "env": self.env, "text": True, "timeout": 120}
        done = subprocess.run(command, input=typed, capture_output=True, **options)
        assert done.returncode == 0, done.stdout + done.stderr
        self.stderr = done.stderr
        return done.stdout

    def save(self, name, code):
        (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / name).write_text(code, encoding="utf-8")
        return name

    def js(self, code, typed):
        return self.run("node", self.save("sample.mjs", code), typed=typed)

    def ts(self, code, typed):
        """The page's files that it imports, such as ask.ts for "./ask.js", are compiled too."""
        if not (self.folder / "package.json").exists():
            self.save("package.json", '{"type": "module"}')
        flags = ["--strict", "--module", "nodenext", "--types", "node", "--skipLibCheck"]
        self.run(TOOLS / "tsc", *flags, self.save("sample.mts", code))
        return self.run("node", "sample.mjs", typed=typed)

    def jsx(self, code, _):
        """It needs a page, so it is only bundled, which resolves its imports."""
        flags = ["--bundle", "--external:react", "--outfile=bundle.js"]
        return self.run(TOOLS / "esbuild", *flags, self.save("sample.jsx", code))

    def python(self, code, typed):
        return self.run(sys.executable, self.save("sample.py", code), typed=typed)

    def sh(self, code, typed):
        return self.run("bash", "-euo", "pipefail", "-c", code, typed=typed)

    def rust(self, code, typed):
        crate = ["--extern", f"clarigate={self.library}", "-L", self.library.parent]
        source = self.save("sample.rs", code)
        command = ["rustc", "--edition=2024", "-Dwarnings", *crate, "-o", self.folder / "sample"]
        # From the checkout, so that it is the compiler that built the crate.
        subprocess.run([*command, self.folder / source], cwd=ROOT, check=True)
        return self.run("./sample", typed=typed)

    def yaml(self, code, _):
        if "slots" in yaml.safe_load(code):
            clarigate.form_schema(code)
        else:
            clarigate.Clarigate(code)
        return ""

    def json(self, code, typed):
        if "hooks" not in (settings := json.loads(code)):
            return self.yaml(code, typed)
        [group] = settings["hooks"]["UserPromptSubmit"]
        output = self.sh(group["hooks"][0]["command"], '{"prompt": "make it faster"}')
        assert "additionalContext" in output
        return output


def assert_in_order(parts, output, where):
    for part in parts:
        assert part in output, f"{where}: {part!r} is not in:\n{output}"
        output = output[output.index(part) + len(part) :]


@pytest.fixture
def reader(folder, env, library):
    reader = Reader(folder, env, library)
    yield reader
    reader.stop_server()


@pytest.mark.parametrize("sample", [it for it in SAMPLES if it.runs()], ids=str)
def test_sample(sample, reader, model):
    for other in SAMPLES:
        if other.page == sample.page and "file" in other.marks:
            reader.save(other.marks["file"], other.code)
    reader.follow(sample)
    # A conversation goes on without a model that it can't use, so success alone proves little.
    assert model.requests or not USES_A_MODEL.search(sample.code)


@pytest.mark.parametrize("guide", GUIDES, ids=name)
def test_guide(guide, reader, model):
    for sample in samples(guide):
        if "file" in sample.marks:
            reader.save(sample.marks["file"], sample.code)
        elif "keeps running" in sample.marks:
            reader.serve(sample)
        elif sample.runs():
            reader.follow(sample)
    assert model.requests, "each guide ends by adding a model"
