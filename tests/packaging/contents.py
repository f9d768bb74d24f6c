"""What every package must hold: the version, a front page whose sample works, and the licences."""

import re
from pathlib import Path

import yaml

ROOT = Path(__file__).resolve().parents[2]
[VERSION] = re.findall(r'(?m)^version = "(.+)"$', (ROOT / "Cargo.toml").read_text("utf-8"))


def sample(page):
    """The one sample of a front page, which may have no relative link: registries break those."""
    assert re.findall(r"\]\((?!https://)", page) == []
    [code] = re.findall(r"(?ms)^```\w+\n(.*?)^```", page)
    return code


def check_output(code, output):
    promises = re.findall(r"(?m)(?://|#) prints: (.*?)(?: …)?$", code)
    assert promises
    for promised in promises:
        assert promised in output


def check_own_licences(folder):
    for name in ("LICENSE-APACHE", "LICENSE-MIT"):
        assert (folder / name).read_bytes() == (ROOT / name).read_bytes()


def check_notices(folder, *some_crates):
    check_own_licences(folder)
    assert "Rust Standard Library" in (folder / "LICENSE-THIRD-PARTY-RUST.html").read_text("utf-8")
    notices = yaml.safe_load((folder / "LICENSE-THIRD-PARTY.yml").read_bytes())
    texts = {
        it["package_name"]: it["licenses"][0]["text"] for it in notices["third_party_libraries"]
    }
    assert texts.keys() >= set(some_crates)
    assert "Permission is hereby granted" in texts["serde"]
    if "ring" in texts:
        assert "Permission to use" in (folder / "LICENSE-THIRD-PARTY-RING.txt").read_text("utf-8")
