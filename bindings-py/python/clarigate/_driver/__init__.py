"""The drivers' loops, and a sync and an async way to run them."""

from .awaiting import run_async
from .blocking import run
from .extract import extract_loop
from .loop import form_loop, resume_loop, start_loop

__all__ = ["extract_loop", "form_loop", "resume_loop", "run", "run_async", "start_loop"]
