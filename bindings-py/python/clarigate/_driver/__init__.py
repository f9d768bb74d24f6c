"""One loop over a conversation's effects, and a sync and an async way to run it."""

from .awaiting import run_async
from .blocking import run
from .loop import begin, begin_form, go_on

__all__ = ["begin", "begin_form", "go_on", "run", "run_async"]
