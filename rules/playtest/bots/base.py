"""What every bot can do, and how it sits down at a match."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Self

from rules.engine.match import Match
from rules.engine.view import View
from rules.events import Play

Program = Sequence[Play]


class Bot(ABC):
    """A player of one seat in one match."""

    @abstractmethod
    def program(self, view: View) -> Program:
        """The cards to lay, in order."""

    @abstractmethod
    def take(self, view: View) -> str:
        """The card to take from the row."""

    @abstractmethod
    def discard(self, view: View) -> str:
        """The card to discard from the hand."""

    @classmethod
    def programs(cls, turns: Sequence[tuple[Self, View]]) -> list[Program]:
        """The `program` of each of these bots, for a class that finds many faster than one at a time."""
        return [bot.program(view) for bot, view in turns]


def take_turn(match: Match, seat: int, bot: Bot) -> None:
    """Let a bot make the choice that the match awaits from its seat."""
    view = match.view(seat)
    if match.phase == "program":
        match.program(seat, bot.program(view))
    elif match.phase == "take":
        match.take(seat, bot.take(view))
    else:
        match.discard(seat, bot.discard(view))


def programs_of(turns: Sequence[tuple[Bot, View]]) -> list[Program]:
    """The program of each bot from its own view. They may sit at different matches of one game."""
    alike: dict[tuple[type[Bot], int], list[int]] = {}
    for index, (bot, view) in enumerate(turns):
        alike.setdefault((type(bot), view.program_length), []).append(index)
    found: dict[int, Program] = {}
    for (sort, _), indices in alike.items():
        found.update(zip(indices, sort.programs([turns[index] for index in indices]), strict=True))
    return [found[index] for index in range(len(turns))]


class Restricted(Bot):
    """A bot that does without one card, unless the rules leave it no other choice."""

    def __init__(self, bot: Bot, banned: str) -> None:
        self._bot = bot
        self._banned = banned

    def program(self, view: View) -> Program:
        return self.programs([(self, view)])[0]

    @classmethod
    def programs(cls, turns: Sequence[tuple[Self, View]]) -> list[Program]:
        return programs_of([(bot._bot, view._replace(hand=bot._usable(view))) for bot, view in turns])

    def take(self, view: View) -> str:
        return self._bot.take(view._replace(row=self._allowed(view.row) or view.row))

    def discard(self, view: View) -> str:
        return self._banned if self._banned in view.hand else self._bot.discard(view)

    def _usable(self, view: View) -> tuple[str, ...]:
        allowed = self._allowed(view.hand)
        return allowed + (self._banned,) * (view.program_length - len(allowed))

    def _allowed(self, cards: Sequence[str]) -> tuple[str, ...]:
        return tuple(card for card in cards if card != self._banned)
