"""A game's plays and actions as numbers, so that arrays can hold them."""

from __future__ import annotations

from collections.abc import Hashable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from rules.engine.action import Action
from rules.engine.referee import Referee
from rules.events import Play

Numbers = NDArray[np.intp]


class Manner(NamedTuple):
    """Which action each move is for a player with some trait."""

    fresh: Numbers
    """By move, at the start of a program."""
    after: Numbers | None
    """By an earlier move and the move itself. None if earlier moves never matter."""


class Moves:
    """A move is a play, whatever its card is called: cards with the same effects share their moves."""

    def __init__(self, referee: Referee) -> None:
        game = referee.game
        self._repertoire = referee.repertoire
        self._action_numbers: dict[Hashable, int] = {}
        self._plays: list[Play] = []
        self.actions: list[Action] = []
        self.of_play: dict[Play, int] = {}
        cards = sorted({*game.hand(0), *game.hand(1), *game.market_deck()})
        for card in cards:
            for play in self._repertoire.plays[card]:
                self.of_play[play] = self._number([play], None)
                if self.of_play[play] == len(self._plays):
                    self._plays.append(play)
        ways = {card: self._repertoire.plays[card] for card in cards}
        pairs = {card: (self.of_play[plays[0]], self.of_play[plays[-1]]) for card, plays in ways.items()}
        kinds = {pair: kind for kind, pair in enumerate(dict.fromkeys(pairs.values()))}
        self.kind = {card: kinds[pair] for card, pair in pairs.items()}
        """Cards of one kind have the same moves."""
        self.of_kind = np.array(list(kinds))
        """By kind: the move when it is aimed left, and when it is aimed right."""
        traits = sorted(game.traits) if game.setup.deal_traits else []
        self.manners = {trait: self._manner(trait) for trait in (None, *traits)}

    def _manner(self, trait: str | None) -> Manner:
        fresh = [self._number([play], trait) for play in self._plays]
        if fresh == [self._number([play, play], trait) for play in self._plays]:
            return Manner(np.array(fresh), None)
        after = [[self._number([earlier, play], trait) for play in self._plays] for earlier in self._plays]
        return Manner(np.array(fresh), np.array(after))

    def _number(self, program: list[Play], trait: str | None) -> int:
        """The number of the action that ends a program."""
        action = self._repertoire.actions(program, trait)[-1]
        number = self._action_numbers.setdefault((action.effects, action.play.aim), len(self.actions))
        if number == len(self.actions):
            self.actions.append(action)
        return number
