"""Turns a vague request into a brief that a coding agent can start on.

The functions use the default config; `Clarigate(config)` has the same ones as methods.
Arguments and results are plain dicts and lists, described in `clarigate.types`.
"""

from . import _native, types
from ._api import Clarigate
from ._error import ClarigateError

__all__ = [
    "Clarigate",
    "ClarigateError",
    "advance",
    "assess",
    "extract_facts",
    "questions",
    "redact",
    "refine",
    "start",
    "types",
    "view",
]
__version__ = _native.VERSION

_default = Clarigate()

advance = _default.advance
assess = _default.assess
extract_facts = _default.extract_facts
questions = _default.questions
redact = _default.redact
refine = _default.refine
start = _default.start
view = _default.view
