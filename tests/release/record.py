"""Rewrites released/ from the checkout. `./dev record-release` runs it once the guards pass."""

import shutil

from promises import CURRENT, PYTHON_PACKAGE, RELEASED, ROOT
from surfaces import npm, python

current = {surface: sorted(set(promises())) for surface, promises in CURRENT.items()}
shutil.rmtree(RELEASED, ignore_errors=True)
npm.record(ROOT, RELEASED / "npm")
python.record(PYTHON_PACKAGE, RELEASED / "python")
for surface, lines in current.items():
    (RELEASED / f"{surface}.txt").write_text("\n".join([*lines, ""]), encoding="utf-8")
