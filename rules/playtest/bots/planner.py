"""The `planner` bot."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random
from typing import Self

from rules.engine.view import View
from rules.events import Play
from rules.playtest.bots.base import Bot, Program
from rules.playtest.bots.beliefs import Beliefs
from rules.playtest.bots.guesses import Situation
from rules.playtest.bots.lore import Lore

_DOUBT = 0.3
"""How far a pick may misjudge a card's worth, so that near equals are all tried."""


class Planner(Bot):
    """Samples what the enemies may hold and play, and searches for its best answer."""

    def __init__(self, lore: Lore, random: Random) -> None:
        self._lore = lore
        self._random = random
        self._beliefs: Beliefs | None = None

    def program(self, view: View) -> Program:
        return self.programs([(self, view)])[0]

    @classmethod
    def programs(cls, turns: Sequence[tuple[Self, View]]) -> list[Program]:
        """The planners must share their lore, and the programs their length."""
        lore, steps = turns[0][0]._lore, turns[0][1].program_length
        situations = [bot._situation(view) for bot, view in turns]
        found = lore.best_moves(situations, [view.hand for _, view in turns], steps)
        return [bot._lay(moves, view.hand) for (bot, view), moves in zip(turns, found, strict=True)]

    def take(self, view: View) -> str:
        return max(self._worths(view, view.row, more=1))[1]

    def discard(self, view: View) -> str:
        return min(self._worths(view, view.hand, more=0))[1]

    def _situation(self, view: View) -> Situation:
        self._beliefs = self._beliefs or Beliefs(self._lore.prejudice, len(view.hand_sizes))
        self._beliefs.update(view)
        return Situation(view.position, view.seat, self._beliefs, self._random)

    def _lay(self, moves: Sequence[int], hand: Sequence[str]) -> Program:
        """Cards of the hand that make these moves. Of several that would do, any."""
        kind, left = self._lore.moves.kind, list(hand)
        program = []
        for move in moves:
            model, aim = self._lore.moves.plays[move]
            card = self._random.choice([card for card in left if kind[card] == kind[model]])
            left.remove(card)
            program.append(Play(card, aim))
        return program

    def _worths(self, view: View, cards: Sequence[str], more: int) -> list[tuple[float, str]]:
        """What the last copy of each card is worth, if this many more of it are had."""
        owned = [*view.hand, *[play.card for play in view.program]]
        trait, players = view.position.traits[view.seat], len(view.position.traits)
        worth, chance = self._lore.worth, self._random.random
        return [
            (worth(card, owned.count(card) + more, trait, players) * (1 + _DOUBT * chance()), card)
            for card in dict.fromkeys(cards)
        ]
