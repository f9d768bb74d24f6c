"""Which of a worker's failures its host is told of."""

import logging

from ._checks import is_unreadable


class Failures:
    def __init__(self) -> None:
        self._unreadable: set[str | None] = set()

    def is_news(self, error: Exception, id: str | None) -> bool:
        """An unreadable row is due on every pass. Reporting it once is enough."""
        if not is_unreadable(error):
            return True
        is_first = id not in self._unreadable
        self._unreadable.add(id)
        return is_first


def log_failure(error: Exception, id: str | None) -> None:
    logging.getLogger("clarigate").error("the worker failed on %r", id, exc_info=error)
