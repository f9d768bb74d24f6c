"""The package's modules import each other in one direction only, counting imports for types."""

import ast
from graphlib import TopologicalSorter
from importlib.util import resolve_name
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[1] / "python"
FILES = {
    ".".join(path.relative_to(SOURCE).with_suffix("").parts).removesuffix(".__init__"): path
    for path in SOURCE.rglob("*.py*")
    if path.suffix in (".py", ".pyi")
}


def imported_by(path):
    package = ".".join(path.parent.relative_to(SOURCE).parts)
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            for alias in node.names:
                submodule = f"{module}.{alias.name}"
                yield submodule if submodule in FILES else module


def test_no_import_cycles():
    imports = {module: set(imported_by(path)) for module, path in FILES.items()}
    assert "clarigate._driver" in imports["clarigate._api"]
    TopologicalSorter(imports).prepare()  # Raises an error that lists the cycle.
