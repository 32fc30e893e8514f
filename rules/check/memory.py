"""Remembering findings, so that a check is not repeated where nothing that it reads has changed."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable

from rules.findings import Finding, InputError
from rules.source.game import Game

Check = Callable[[Game], Iterable[Finding]]


class Memory:
    def __init__(self) -> None:
        self._found: dict[Hashable, list[Finding]] = {}

    def once(self, check: Check, game: Game, key: Hashable) -> list[Finding]:
        """`key` must stand for all that the check reads of the game."""
        found = self._found.get((check, key))
        if found is None:
            found = self._found[check, key] = run(check, game)
        return found


def run(check: Check, game: Game) -> list[Finding]:
    """A check's findings. A fault in the input that stops it, such as a bad placeholder, is one of them."""
    findings: list[Finding] = []
    try:
        findings.extend(check(game))
    except InputError as error:
        findings += error.findings
    return findings
