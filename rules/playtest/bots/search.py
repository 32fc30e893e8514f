"""A beam search for the program that does best against a sample of enemy programs.

Many players are searched for at once, only because a call of numpy costs more than one player's sums.
Nothing passes between them.
"""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from rules.playtest.bots.duels import Duels
from rules.playtest.bots.moves import Moves, Numbers

BEAM = 12


class Outlook(NamedTuple):
    """A sample of duels that the next round may bring, for each of some players."""

    states: Numbers
    """By player and duel."""
    stakes: NDArray[np.float32]
    """By player, duel and 2: what a point dealt is worth, and what a point taken is."""
    enemy_actions: Numbers
    """By step, player and duel."""
    whims: NDArray[np.float64]
    """By step, player and move: fractions of a point, which choose among equal programs."""

    def shortened(self, steps: int) -> Outlook:
        return self._replace(enemy_actions=self.enemy_actions[:steps], whims=self.whims[:steps])


class Search:
    def __init__(self, moves: Moves, duels: Duels) -> None:
        self._moves = moves
        self._duels = duels
        self._same_kind = moves.kind_of_move[:, None] == moves.kind_of_move

    def best(self, hands: Numbers, traits: Numbers, outlook: Outlook) -> tuple[Numbers, NDArray[np.float64]]:
        """By player: the moves of the best program found, and its points. `hands` are by player and kind."""
        moves, duels = self._moves, self._duels
        players = np.arange(len(hands))[:, None]
        stakes = outlook.stakes.reshape(len(hands), 1, 1, -1)
        fresh = moves.fresh[traits, None]

        # Each of these is by player and by line of the beam. A line is the start of a program.
        programs = np.empty((len(hands), 1, 0), np.intp)
        totals = np.zeros((len(hands), 1))
        stock = hands[:, None, moves.kind_of_move]
        actions = fresh
        states = outlook.states[:, None]
        for step, (enemy_actions, whims) in enumerate(zip(outlook.enemy_actions, outlook.whims, strict=True)):
            rows = duels.rows(states, enemy_actions[:, None])
            points = duels.points(rows).reshape(*totals.shape, stakes.shape[-1], -1)
            gains = np.take_along_axis((stakes @ points)[:, :, 0], actions, axis=2)
            longer = np.where(stock > 0, totals[:, :, None] + whims[:, None] + gains, -np.inf)

            is_last = step + 1 == len(outlook.whims)
            lines, choices = _highest(longer, 1 if is_last else BEAM)
            totals = longer[players, lines, choices]
            programs = np.concatenate((programs[players, lines], choices[:, :, None]), axis=2)
            if not is_last:
                states = duels.after(rows[players, lines], actions[players, lines, choices, None])
                stock = stock[players, lines] - self._same_kind[choices]
                later = moves.later[traits[:, None], choices]
                actions = np.where(later == fresh, actions[players, lines], later)
        return programs[:, 0], np.floor(totals[:, 0])


def _highest(totals: NDArray[np.float64], count: int) -> tuple[Numbers, Numbers]:
    """For each player, the lines and the moves of the highest totals, in any order."""
    flat = totals.reshape(len(totals), -1)
    count = min(count, flat.shape[1])
    return np.divmod(flat.argpartition(-count)[:, -count:], totals.shape[2])
