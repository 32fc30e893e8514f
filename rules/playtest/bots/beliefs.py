"""What a player has seen of each seat's cards, and what follows from it."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from rules.engine.view import View
from rules.playtest.bots.moves import Moves
from rules.source.game import Game

Amounts = NDArray[np.float32]

_LIKING = {"attack": 3.0, "stance": 2.0, "movement": 1.0}
"""How readily a player is thought to play each sort of card, until their habits show."""
_HABIT_AT_STEP, _HABIT_ANYWHERE = 3.0, 1.0
"""What a card's liking gains each time that it is seen."""


class Prejudice:
    """What is believed before a game begins."""

    def __init__(self, game: Game, moves: Moves) -> None:
        self.kind = moves.kind
        seats = range(game.setup.most_players)
        self.hands = np.array([moves.count(game.hand(seat)) for seat in seats], np.float32)
        self.liking = np.zeros((max(game.round.program), len(moves.of_kind)), np.float32)
        for card, kind in moves.kind.items():
            self.liking[:, kind] = sum(_LIKING[sort] for sort in game.cards[card].kinds)


class Beliefs:
    """Only what is public, even of the player's own seat: that is what the enemies go by."""

    def __init__(self, prejudice: Prejudice, players: int) -> None:
        self.prejudice = prejudice
        self._takes_noted = [0] * players
        self.had = prejudice.hands[:players].copy()
        """By seat and kind: the copies dealt or taken. Some may have been discarded since."""
        self.shown = np.zeros_like(self.had)
        """The copies in the last program, which cannot have been."""
        self.habits = np.zeros((players, *prejudice.liking.shape), np.float32)
        """By seat, step and kind: how often it has been played there."""
        self.hand_sizes: Sequence[int] = self.had.sum(axis=1).tolist()

    def update(self, view: View) -> None:
        """Take in the round that has been played since the last call."""
        kind = self.prejudice.kind
        self.shown.fill(0)
        self.hand_sizes = view.hand_sizes
        for seat in view.position.order:
            for card in view.taken[seat][self._takes_noted[seat] :]:
                self.had[seat, kind[card]] += 1
            self._takes_noted[seat] = len(view.taken[seat])
            for step, play in enumerate(view.revealed[seat]):
                self.shown[seat, kind[play.card]] += 1
                self.habits[seat, step, kind[play.card]] += 1


def likely_copies(beliefs: Sequence[Beliefs]) -> Amounts:
    """By believer, seat and kind: how many are in the hand, on average over what may have been discarded."""
    shown = np.array([one.shown for one in beliefs])
    unsure = np.array([one.had for one in beliefs]) - shown
    kept = np.array([one.hand_sizes for one in beliefs], np.float32) - shown.sum(axis=2)
    copies: Amounts = shown + unsure * (kept / np.maximum(unsure.sum(axis=2), 1))[:, :, None]
    return copies


def likings(beliefs: Sequence[Beliefs]) -> Amounts:
    """By believer, seat, step and kind: how readily a copy is played."""
    habits = np.array([one.habits for one in beliefs])
    learnt: Amounts = _HABIT_AT_STEP * habits + _HABIT_ANYWHERE * habits.sum(axis=2, keepdims=True)
    return beliefs[0].prejudice.liking + learnt
