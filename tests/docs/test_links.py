import subprocess

import pytest
from pages import GUIDES, REFERENCE, ROOT, anchors, links

TRACKED = subprocess.check_output(["git", "ls-files", "*.md"], cwd=ROOT, text=True).splitlines()


def is_broken(page, link):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return not target.exists() or (anchor and anchor not in anchors(target))


@pytest.mark.parametrize("name", TRACKED)
def test_relative_links_lead_somewhere(name):
    page = ROOT / name
    assert [link for link in links(page) if ":" not in link and is_broken(page, link)] == []


def test_the_readme_lists_each_page_once():
    table = (ROOT / "README.md").read_text(encoding="utf-8").split("## Docs")[1]
    paths = [page.relative_to(ROOT).as_posix() for page in REFERENCE + GUIDES]
    counts = {path: table.count(f"({path})") for path in paths}
    assert counts == dict.fromkeys(counts, 1)
