"""Reads the samples, links and anchors of Markdown pages."""

import re
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).parents[2]
MARKS = {"not run", "file", "typed"}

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

    def __str__(self):
        return f"{self.page.name}:{self.line}"

    def promised_output(self):
        return re.findall(r"(?://|#) prints: (.*?)(?: ?…)?$", self.code, re.MULTILINE)


def samples(page):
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


def anchors(page):
    """As GitHub makes them from headings."""
    headings = re.findall(r"(?m)^#+ (.+)", prose(page))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}
