"""Sampling what the enemies may hold and play, from what a player has seen."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from rules.engine.position import Position
from rules.engine.referee import Referee
from rules.playtest.bots.duels import ENEMY, ME
from rules.playtest.bots.search import Outlook, Search

DUELS = 48
"""How many enemy programs a plan is tried against, shared among the enemies."""
_AIMS_AT_ME = 0.65
_LAST_RESORT = 1e6
_CAUTION = 12
"""What a point taken costs, against the stakes below."""
_STAKES = 16
"""What a point dealt to every enemy is worth."""


class Suspect(NamedTuple):
    """What a player believes about an enemy's hand."""

    seat: int
    cards: Sequence[str]
    """Every card that the enemy has had."""
    held: Sequence[float]
    """The chance that each is still in the hand."""
    liking: Sequence[float]
    """How readily each is played."""


class Guesser:
    def __init__(self, referee: Referee, search: Search) -> None:
        self._referee = referee
        self._duels = search.duels
        plays, moves = referee.repertoire.plays, search.moves
        self._left_and_right = {
            card: (moves.of_play[ways[0]], moves.of_play[ways[-1]])
            for card, ways in plays.items()
            if ways[0] in moves.of_play
        }
        self._manners = moves.manners

    def outlook(
        self,
        position: Position,
        seat: int,
        suspects: Sequence[Suspect],
        steps: int,
        random: np.random.Generator,
    ) -> Outlook:
        """Some programs of each enemy, and how much the duel with each matters."""
        samples = DUELS // len(suspects)
        here, turn = position.cells[seat], position.order.index
        states, programs = [], []
        for suspect in suspects:
            there = position.cells[suspect.seat]
            states.append(self._duels.state(here, there, ME if turn(seat) < turn(suspect.seat) else ENEMY))
            rightwards = 0.5 if here == there else _AIMS_AT_ME if here > there else 1 - _AIMS_AT_ME
            moves = self._programs(suspect, rightwards, samples, steps, random)
            programs.append(self._manners[position.traits[suspect.seat]].fresh.take(moves))
        stakes = np.array(self._stakes(position, [suspect.seat for suspect in suspects]), np.float32)
        return Outlook(
            np.array(states).repeat(samples),
            np.concatenate(programs).T,
            stakes.repeat(samples, axis=0).ravel(),
        )

    def _programs(
        self, suspect: Suspect, rightwards: float, samples: int, steps: int, random: np.random.Generator
    ) -> np.ndarray:
        """Moves by sample and step."""
        holding, choosing, aiming = random.random((3, samples, len(suspect.cards)))
        # Cards race, each at the speed of its liking; the first home are played, in any order.
        times = np.log1p(-choosing) / suspect.liking - _LAST_RESORT * (holding > suspect.held)
        chosen = random.permuted(times.argsort()[:, -steps:], axis=1)
        moves = np.array([move for card in suspect.cards for move in self._left_and_right[card]])
        return np.asarray(moves.take(2 * chosen + (aiming[:, :steps] < rightwards)))

    def _stakes(self, position: Position, enemies: Sequence[int]) -> list[tuple[int, int]]:
        """Only the lowest score wins, so harm matters most to the enemies who lead."""
        scores = [self._referee.score(position, enemy) for enemy in enemies]
        threats = [0.5 ** (score - min(scores)) for score in scores]
        return [(round(_STAKES * threat / sum(threats)), -_CAUTION) for threat in threats]
