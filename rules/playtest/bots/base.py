"""What every bot can do, and how it sits down at a match."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Protocol

from rules.engine.match import Match
from rules.engine.view import View
from rules.events import Play


class Bot(Protocol):
    """A player of one seat in one match."""

    def program(self, view: View) -> Sequence[Play]:
        """The cards to lay, in order."""

    def take(self, view: View) -> str:
        """The card to take from the row."""

    def discard(self, view: View) -> str:
        """The card to discard from the hand."""


def take_turn(match: Match, seat: int, bot: Bot) -> None:
    """Let a bot make the choice that the match awaits from its seat."""
    view = match.view(seat)
    if match.phase == "program":
        match.program(seat, bot.program(view))
    elif match.phase == "take":
        match.take(seat, bot.take(view))
    else:
        match.discard(seat, bot.discard(view))


class Restricted:
    """A bot that does without one card, unless the rules leave it no other choice."""

    def __init__(self, bot: Bot, banned: str) -> None:
        self._bot = bot
        self._banned = banned

    def program(self, view: View) -> Sequence[Play]:
        allowed = self._allowed(view.hand)
        forced = (self._banned,) * (view.program_length - len(allowed))
        return self._bot.program(replace(view, hand=allowed + forced))

    def take(self, view: View) -> str:
        return self._bot.take(replace(view, row=self._allowed(view.row) or view.row))

    def discard(self, view: View) -> str:
        return self._banned if self._banned in view.hand else self._bot.discard(view)

    def _allowed(self, cards: Sequence[str]) -> tuple[str, ...]:
        return tuple(card for card in cards if card != self._banned)
