"""A game's plays and actions as numbers, so that arrays can hold them."""

from __future__ import annotations

from collections.abc import Hashable, Iterable

import numpy as np
from numpy.typing import NDArray

from rules.engine.action import Action
from rules.engine.referee import Referee
from rules.events import Play

Numbers = NDArray[np.intp]


class Moves:
    """Cards with the same effects are of one kind, whatever they are called. A move is a kind and an aim."""

    def __init__(self, referee: Referee) -> None:
        game = referee.game
        self._repertoire = referee.repertoire
        self._action_numbers: dict[Hashable, int] = {}
        self.actions: list[Action] = []
        """The first are the moves themselves; the rest are what traits make of them."""
        ways = {
            card: tuple(self._number([play], None) for play in self._repertoire.plays[card])
            for card in sorted({*game.hand(0), *game.hand(1), *game.market_deck()})
        }
        kinds = {moves: kind for kind, moves in enumerate(dict.fromkeys(ways.values()))}
        self.kind = {card: kinds[moves] for card, moves in ways.items()}
        self.of_kind = np.array([(moves[0], moves[-1]) for moves in kinds])
        """By kind: the move when it is aimed left, and when it is aimed right."""
        self.plays = [action.play for action in self.actions]
        """By move: a play that makes it."""
        self.kind_of_move = np.array([self.kind[play.card] for play in self.plays])

        traits = (None, *(sorted(game.traits) if game.setup.deal_traits else ()))
        self.trait = {trait: number for number, trait in enumerate(traits)}
        self.fresh = np.array([self._after([], trait) for trait in traits])
        """By trait and move: its action at the start of a program."""
        self.later = np.array([self._later(trait) for trait in traits])
        """By trait, an earlier move and the move itself: its action."""

    def count(self, cards: Iterable[str]) -> list[int]:
        """By kind."""
        copies = [0] * len(self.of_kind)
        for card in cards:
            copies[self.kind[card]] += 1
        return copies

    def _later(self, trait: str | None) -> list[list[int]]:
        fresh = self._after([], trait)
        if fresh == [self._number([play, play], trait) for play in self.plays]:
            return [fresh] * len(self.plays)  # A trait that is not used up by a move is not by any other.
        return [self._after([earlier], trait) for earlier in self.plays]

    def _after(self, program: list[Play], trait: str | None) -> list[int]:
        return [self._number([*program, play], trait) for play in self.plays]

    def _number(self, program: list[Play], trait: str | None) -> int:
        """The number of the action that ends a program."""
        action = self._repertoire.actions(program, trait)[-1]
        number = self._action_numbers.setdefault((action.effects, action.play.aim), len(self.actions))
        if number == len(self.actions):
            self.actions.append(action)
        return number
