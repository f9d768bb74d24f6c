from .awaiting import run_async as run_async
from .blocking import run as run
from .loop import begin as begin, begin_form as begin_form, go_on as go_on

__all__ = ['run_async', 'run', 'begin', 'begin_form', 'go_on']
