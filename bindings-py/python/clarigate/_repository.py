"""Reads a git repository from disk."""

import os
import subprocess
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, TypedDict

from .types import Project

# The core's limits on the list of paths, and on what it reads of one file.
_PATHS_BYTES = 32 << 20
_FILE_BYTES = 256 << 10


class Repository(TypedDict):
    """What `read_repository` found, as keyword arguments for an operation on a request."""

    paths: list[str]
    """The paths of the tracked files, relative to the repository's root."""
    project: Project | None
    """The repository's languages, libraries and commands. It is None outside a repository."""


class Checkout(NamedTuple):
    root: Path
    paths: list[str]

    def texts(self, paths: list[str]) -> dict[str, str]:
        """Follows no link: it may lead out of the repository, or to an untracked file."""
        texts = {}
        for name in paths:
            path = self.root / name
            with suppress(OSError):
                if path.is_file() and path.resolve() == path:
                    with path.open("rb") as file:
                        texts[name] = file.read(_FILE_BYTES).decode(errors="replace")
        return texts


def checkout_around(folder: str | os.PathLike[str]) -> Checkout | None:
    """None outside a repository, without git, or past the limit on paths."""
    try:
        top = _git(folder, "rev-parse", "--show-toplevel").removesuffix(b"\n")
        listing = _git(folder, "ls-files", "-z", "--full-name", "--", ":/")
    except (OSError, subprocess.CalledProcessError):
        return None
    if len(listing) > _PATHS_BYTES:
        return None
    # A file in conflict is listed once for each side. No request can spell a name that isn't UTF-8.
    names = dict.fromkeys(listing.decode(errors="replace").split("\0"))
    paths = [name for name in names if name and "\ufffd" not in name]
    return Checkout(Path(os.fsdecode(top)).resolve(), paths)


def _git(folder: str | os.PathLike[str], *arguments: str) -> bytes:
    # Otherwise a repository's own config can name a program for git to run.
    line = ["git", "-C", os.fspath(folder), "-c", "core.fsmonitor=false", *arguments]
    return subprocess.run(line, capture_output=True, check=True).stdout
