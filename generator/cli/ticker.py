"""Progress for work that is usually over at once: silent until it has run for a while."""

from __future__ import annotations

import sys
import time

import click

_QUIET_SECONDS = 2.0
_BAR = 24


class Ticker:
    """One line that rewrites itself on a terminal; in a log, a line every few seconds."""

    def __init__(self) -> None:
        self._is_terminal = sys.stderr.isatty()
        self._next = time.monotonic() + (_QUIET_SECONDS / 2 if self._is_terminal else _QUIET_SECONDS)
        self._shown = 0

    def __call__(self, name: str, done: int, total: int) -> None:
        if time.monotonic() < self._next or (total == 1 and not self._is_terminal):
            return
        self._next = time.monotonic() + (0.1 if self._is_terminal else _QUIET_SECONDS)
        line = (
            f"{name} [{'#' * (_BAR * done // total):<{_BAR}}] {done}/{total}" if total > 1 else f"{name} ..."
        )
        if self._is_terminal:
            self._rewrite(line)
        else:
            click.echo(line, err=True)

    def __enter__(self) -> Ticker:
        return self

    def __exit__(self, *_: object) -> None:
        if self._shown:
            self._rewrite("")

    def _rewrite(self, line: str) -> None:
        click.echo(f"\r{line:<{self._shown}}\r", nl=False, err=True)
        self._shown = len(line)
