"""The studio's one lock, and word to the open pages that something has changed."""

from __future__ import annotations

import time
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Condition


class News:
    """Hold `lock` to read or change anything in the studio. Every request does, and so does the watcher."""

    def __init__(self) -> None:
        self.lock = Condition()
        self.closed = False
        # From the clock, so that a page left open notices that the studio was restarted.
        self.revision = time.time_ns()

    def announce(self) -> None:
        self.revision += 1
        self.lock.notify_all()

    @contextmanager
    def meanwhile(self) -> Iterator[None]:
        """Let go of the lock, while waiting for work that shares nothing with the studio."""
        self.lock.release()
        try:
            yield
        finally:
            self.lock.acquire()

    def close(self) -> None:
        with self.lock:
            self.closed = True
            self.lock.notify_all()
