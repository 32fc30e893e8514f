"""The lab's own process pool, whose workers stop when they are told to and never outlive it."""

from __future__ import annotations

import gc
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing.connection import Connection, wait
from typing import ParamSpec, TypeVar

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

_GRACE_SECONDS = 3.0
"""How long a worker has to leave in good order, once it is called off."""

called_off = threading.Event()
"""Set in a worker of a Pool that wants no more results; never in any other process."""


class Pool(ProcessPoolExecutor):
    def __init__(self, jobs: int) -> None:
        # Forking is not safe in a program that has threads, as the progress bar and the studio have.
        context = multiprocessing.get_context("spawn")
        self._their_end, self._our_end = context.Pipe(duplex=False)
        super().__init__(jobs, context, _start_worker, (self._their_end, gc.get_threshold()))

    def submit(
        self, fn: Callable[Arguments, Result], /, *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> Future[Result]:
        with _ctrl_c_held_back():
            return super().submit(fn, *args, **kwargs)

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        self._our_end.close()
        with _ctrl_c_held_back():
            super().shutdown(wait, cancel_futures=cancel_futures)
        self._their_end.close()


@contextmanager
def _ctrl_c_held_back() -> Iterator[None]:
    """A worker started meanwhile inherits this, so Ctrl-C cannot catch it before it has turned deaf."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start_worker(line: Connection, gc_threshold: tuple[int, int, int]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.set_threshold(*gc_threshold)
    threading.Thread(target=_watch_parent, args=(line,), daemon=True).start()


def _watch_parent(line: Connection) -> None:
    wait([line])  # Nothing is ever sent: it wakes when the other end is closed.
    called_off.set()
    if parent := multiprocessing.parent_process():
        parent.join(_GRACE_SECONDS)
        os._exit(1)
