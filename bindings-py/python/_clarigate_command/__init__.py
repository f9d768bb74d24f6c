"""Starts the `clarigate` command, which is Rust code in the native module.

It stands outside the `clarigate` package because importing that takes several times as long as
starting Python, and a coding agent runs `clarigate hook` before every prompt.
"""

import os
import signal
import sys
from importlib.machinery import PathFinder
from importlib.util import find_spec, module_from_spec
from types import ModuleType

_NATIVE = "clarigate._native"
_STANDARD_ERROR = 2


def main() -> int:
    """Runs the command with the process's arguments, and returns its exit code."""
    # Python's handler only sets a flag, which nothing would read until the command had ended.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    _fill_closed_streams()
    native = sys.modules.get(_NATIVE) or _load_native_module()
    code: int = native.run_command(sys.argv[1:])
    return code


def _fill_closed_streams() -> None:
    """As a Rust program does. Otherwise a file that it opens could become its standard output."""
    while (descriptor := os.open(os.devnull, os.O_RDWR)) <= _STANDARD_ERROR:
        os.set_inheritable(descriptor, True)
    os.close(descriptor)


def _load_native_module() -> ModuleType:
    """Loads it without running the package's `__init__.py`."""
    package = find_spec("clarigate")
    spec = package and PathFinder.find_spec(_NATIVE, package.submodule_search_locations)
    if spec is None or spec.loader is None:
        raise ModuleNotFoundError(f"{_NATIVE} is missing: install clarigate again", name=_NATIVE)
    module = module_from_spec(spec)
    spec.loader.exec_module(module)
    return module
