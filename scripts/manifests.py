"""Edits the packages' manifests. Run it from the repository's root.

copy-version   copies the workspace's version into each file that must repeat it
add-url URL    names the repository in each package, which only the release workflow does
"""

import re
import sys
from pathlib import Path

# Each pattern matches what stands before a version's opening quote.
CRATE_IN_LOCK = r'name = "(?:clarigate(?!-fuzz)[\w-]*|xtask)"\nversion = '
NPM_PACKAGE = r'"name": "clarigate",\s+"version": '
VERSION_COPIES = {
    "Cargo.toml": r'clarigate = \{ path = "core", version = ',
    "Cargo.lock": CRATE_IN_LOCK,
    "fuzz/Cargo.lock": CRATE_IN_LOCK,
    "package.json": NPM_PACKAGE,
    "package-lock.json": NPM_PACKAGE,
    "examples/task-queue/package-lock.json": NPM_PACKAGE,
}


def replace(file: str, pattern: str, replacement: str) -> None:
    old = Path(file).read_text(encoding="utf-8")
    new, count = re.subn(pattern, replacement, old, flags=re.MULTILINE)
    if not count:
        sys.exit(f"{file}: nothing matches {pattern}")
    # A file that is only touched would still make Cargo build again.
    if new != old:
        Path(file).write_text(new, encoding="utf-8", newline="\n")


def copy_version() -> None:
    [version] = re.findall(r'(?m)^version = (".+")$', Path("Cargo.toml").read_text("utf-8"))
    for file, before in VERSION_COPIES.items():
        replace(file, f'({before})"[^"]+"', rf"\g<1>{version}")


def add_url(url: str) -> None:
    for crate in ("core", "cli"):
        replace(f"{crate}/Cargo.toml", r"^(?=readme = )", f'repository = "{url}"\n')
    replace("bindings-py/pyproject.toml", r"^(?=readme = )", f'urls.Repository = "{url}"\n')
    repository = f'{{ "type": "git", "url": "git+{url}.git" }}'
    replace("package.json", r'^(?=  "license": )', f'  "repository": {repository},\n')


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["copy-version"]:
            copy_version()
        case ["add-url", url]:
            add_url(url)
        case _:
            sys.exit(__doc__)
