"""A second process for slow work, so that the page never waits for it and it can be broken off."""

from __future__ import annotations

import multiprocessing
import os
import signal
import traceback
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from threading import Lock
from typing import TypeVar

from rules.findings import InputError, fault
from rules.messages import Catalog

say = Catalog(__file__)

T = TypeVar("T")

_POLL_SECONDS = 0.1
_NICENESS = 5


class AbandonedError(Exception):
    """The work was broken off, because nobody wants its result any more."""


class Worker:
    """Runs one task at a time. The process starts with the first task, and ends when the studio does."""

    def __init__(self) -> None:
        self._busy = Lock()
        self._running: tuple[BaseProcess, Connection] | None = None
        self._closed = False

    def run(self, task: Callable[[], T], abandoned: Callable[[], bool] = lambda: False) -> T:
        """What a picklable task returns. Its faults, and its crashes, are raised as InputError."""
        with self._busy:
            try:
                pipe = self._pipe()
                pipe.send(task)
                while not pipe.poll(_POLL_SECONDS):
                    if self._closed or abandoned():
                        self._stop()
                        raise AbandonedError
                outcome: T | InputError = pipe.recv()
            except (EOFError, OSError):
                self._stop()
                raise fault(say("worker-lost")) from None
        if isinstance(outcome, InputError):
            raise outcome
        return outcome

    def close(self) -> None:
        self._closed = True
        with self._busy:
            self._stop()

    def _pipe(self) -> Connection:
        if self._closed:
            raise AbandonedError
        if self._running is None:
            # Not forked: a fork would copy locks that the server's other threads hold.
            context = multiprocessing.get_context("spawn")
            ours, theirs = context.Pipe()
            process = context.Process(target=_serve, args=(theirs,), daemon=True)
            process.start()
            theirs.close()
            self._running = process, ours
        return self._running[1]

    def _stop(self) -> None:
        if self._running:
            process, pipe = self._running
            self._running = None
            process.kill()
            process.join()
            pipe.close()


def _serve(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(_NICENESS)
    with suppress(EOFError, OSError):
        while True:
            pipe.send(attempt(pipe.recv()))


def attempt(task: Callable[[], T]) -> T | InputError:
    """The task's result or its faults. A crash is logged and counts as a fault: the studio lives on."""
    try:
        return task()
    except InputError as error:
        return error
    except OSError as error:
        return fault(say("system-refused", reason=error.strerror or error, path=error.filename or ""))
    except Exception as error:
        traceback.print_exc()
        return fault(say("studio-crash", reason=repr(error)))
