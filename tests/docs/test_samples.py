"""Runs each fenced sample of the README and docs/ in an empty folder, with the local packages.

docs/architecture.md describes the marks that a sample can have.
"""

import json
import os
import re
import subprocess
import sys

import pytest
import yaml
from pages import ROOT, samples

import clarigate

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
SAMPLES = [sample for page in PAGES for sample in samples(page)]
TO_RUN = [it for it in SAMPLES if it.language != "text" and "not run" not in it.marks]
LANGUAGES = {"js", "ts", "jsx", "python", "sh", "rust", "yaml", "json"}
TOOLS = ROOT / "node_modules/.bin"
USES_A_MODEL = re.compile(r"anthropic|openai|claude -p", re.IGNORECASE)


class Reader:
    """Tries a sample as a reader would, and fails if a command does."""

    def __init__(self, folder, env, library):
        self.folder, self.env, self.library = folder, env, library

    def run(self, *command, typed=""):
        options = {"cwd": self.folder, "env": self.env, "text": True, "timeout": 120}
        done = subprocess.run(command, input=typed, capture_output=True, **options)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    def save(self, name, code):
        (self.folder / name).write_text(code, encoding="utf-8")
        return name

    def js(self, code, typed):
        return self.run("node", self.save("sample.mjs", code), typed=typed)

    def ts(self, code, typed):
        self.run(TOOLS / "tsc", "--strict", "--module", "nodenext", self.save("sample.mts", code))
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


@pytest.mark.parametrize("sample", TO_RUN, ids=str)
def test_sample(sample, folder, env, library, model):
    assert sample.language in LANGUAGES, "name a language that runs, or add <!-- not run: why -->"
    reader = Reader(folder, env, library)
    for other in SAMPLES:
        if other.page == sample.page and "file" in other.marks:
            reader.save(other.marks["file"], other.code)

    typed = sample.marks.get("typed", "").replace(" | ", os.linesep) + os.linesep
    output = getattr(reader, sample.language)(sample.code, typed)

    # A conversation goes on without a model that it can't use, so success alone proves little.
    assert model.requests or not USES_A_MODEL.search(sample.code)
    assert "the model could not be used" not in output
    for promised in sample.promised_output():
        assert promised in output
        output = output.split(promised, 1)[1]
