"""Reads the samples, links and anchors of Markdown pages."""

import re
from dataclasses import dataclass, field
from pathlib import Path

ROOT = Path(__file__).parents[2]
REFERENCE = sorted(ROOT.glob("docs/*.md"))
GUIDES = sorted(ROOT.glob("docs/guides/*.md"))
MARKS = {"not run", "file", "typed", "output", "keeps running"}

FENCE = re.compile(
    r"(?P<marks>(?:^ *<!--.*-->\n)*)"
    r"^(?P<indent> *)(?P<fence>```+|~~~+)(?P<language>.*)\n"
    r"(?P<code>(?:.*\n)*?)"
    r"(?P=indent)(?P=fence)$",
    re.MULTILINE,
)


@dataclass
class Sample:
    page: Path
    line: int
    language: str
    code: str
    marks: dict[str, str]
    shown: list["Sample"] = field(default_factory=list)
    """The fences below it that are marked as its output."""

    def __str__(self):
        return f"{name(self.page)}:{self.line}"

    def runs(self):
        return self.language != "text" and "not run" not in self.marks

    def promised_output(self):
        return re.findall(r"(?://|#) prints: (.*?)(?: ?…)?$", self.code, re.MULTILINE)


def name(page):
    """Such as README.md, python.md or guides/python.md."""
    return page.relative_to(ROOT).as_posix().removeprefix("docs/")


def samples(page):
    found = []
    for fence in fences(page):
        if "output" not in fence.marks:
            found.append(fence)
            continue
        assert fence.marks["output"] in {"whole", "part"}, f"{fence}: output is whole or part"
        assert found, f"{fence}: no sample comes before this output"
        assert found[-1].runs(), f"{fence}: the sample before this output is not run"
        found[-1].shown.append(fence)
    return found


def fences(page):
    text = page.read_text(encoding="utf-8")
    assert not re.search(r"(?m)^[ >]*(```|~~~)", prose(page)), f"{page}: a fence can't be read"
    for found in FENCE.finditer(text):
        marks = dict(re.findall(r"<!-- (.+?): (.+) -->", found["marks"]))
        assert marks.keys() <= MARKS, f"{page}: a sample's mark must be one of {MARKS}"
        line = text.count("\n", 0, found.start("fence")) + 1
        code = re.sub(f"(?m)^{found['indent']}", "", found["code"])
        yield Sample(page, line, found["language"].strip(), code, marks)


def prose(page):
    return FENCE.sub("", page.read_text(encoding="utf-8"))


def links(page):
    return re.findall(r"\]\(([^)\s]+)\)", re.sub(r"`[^`\n]*`", "", prose(page)))


def anchor_of(heading):
    """As GitHub makes it."""
    return re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")


def anchors(page):
    return {anchor_of(heading) for heading in re.findall(r"(?m)^#+ (.+)", prose(page))}
