"""The `random` bot."""

from __future__ import annotations

from collections.abc import Sequence
from math import floor
from random import Random

from rules.engine.referee import Referee
from rules.engine.view import View
from rules.events import Play
from rules.playtest.bots.base import Bot, Program


class RandomBot(Bot):
    """Chooses uniformly among its cards, their order and their aims."""

    def __init__(self, referee: Referee, random: Random) -> None:
        self._plays = referee.repertoire.plays
        self._chance = random.random

    def program(self, view: View) -> Program:
        return self.lay(view.hand, view.program_length)

    def take(self, view: View) -> str:
        return self.pick(view.row)

    def discard(self, view: View) -> str:
        return self.pick(view.hand)

    def lay(self, hand: Sequence[str], length: int) -> list[Play]:
        """Any program from this hand."""
        cards = list(hand)
        program = []
        for left in range(len(cards), len(cards) - length, -1):
            # One draw picks the card and which way up it lies: its first play, or its last.
            draw = floor(self._chance() * (left + left))
            program.append(self._plays[cards.pop(draw >> 1)][-(draw & 1)])
        return program

    def pick(self, cards: Sequence[str]) -> str:
        """Any of these cards."""
        return cards[floor(self._chance() * len(cards))]
