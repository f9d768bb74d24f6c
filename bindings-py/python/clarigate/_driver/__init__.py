"""One loop over a conversation's effects, and a sync and an async way to run it."""

from .awaiting import run_async
from .blocking import run
from .loop import begin, go_on

__all__ = ["begin", "go_on", "run", "run_async"]
