"""A beam search for the program that does best against a sample of enemy programs."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from rules.engine.referee import Referee
from rules.events import Play
from rules.playtest.bots.duels import Duels
from rules.playtest.bots.moves import Moves, Numbers

BEAM = 14


class Outlook(NamedTuple):
    """A sample of duels that the next round may bring."""

    states: Numbers
    """By duel."""
    enemy_actions: Numbers
    """By step and duel."""
    stakes: NDArray[np.float32]
    """For each duel in turn: what a point dealt is worth, and what a point taken is."""


class Search:
    def __init__(self, referee: Referee) -> None:
        self._plays = referee.repertoire.plays
        self.moves = Moves(referee)
        self.duels = Duels(referee, self.moves)

    def best(self, hand: Sequence[str], trait: str | None, outlook: Outlook) -> tuple[list[Play], float]:
        """The best program found, and its points. Of equal programs, that of the hand's earliest cards."""
        plays = [play for card in dict.fromkeys(hand) for play in self._plays[card]]
        facts = [(self.moves.of_play[play], hand.index(play.card), hand.count(play.card)) for play in plays]
        moves, cards, copies = np.array(facts).T
        same_card = cards[:, None] == cards
        manner = self.moves.manners[trait]
        fresh = manner.fresh[moves]

        # Each of these has a line for every program in the beam.
        stock = copies[None]
        actions = fresh[None]
        states = outlook.states[None]
        totals = np.zeros(1, np.float32)
        trail = []
        for step, enemy_actions in enumerate(outlook.enemy_actions, 1):
            rows = self.duels.rows(states, enemy_actions)
            points = self.duels.points.take(rows, axis=0).reshape(len(rows), len(outlook.stakes), -1)
            gains = outlook.stakes @ points
            lines, choices = stock.nonzero()
            played = actions[lines, choices]
            totals = totals[lines] + gains[lines, played]
            if step == len(outlook.enemy_actions):
                trail.append((lines, choices))
                break
            kept = (-totals).argsort(kind="stable")[:BEAM]
            lines, choices, totals = lines[kept], choices[kept], totals[kept]
            trail.append((lines, choices))
            states = self.duels.following[rows.take(lines, axis=0), played[kept, None]]
            stock = stock.take(lines, axis=0) - same_card.take(choices, axis=0)
            actions = actions.take(lines, axis=0)
            if manner.after is not None:
                changed = manner.after[moves[choices, None], moves]
                actions = np.where(changed == fresh, actions, changed)
        best = int(totals.argmax())
        return [plays[choice] for choice in _trace(trail, best)], float(totals[best])


def _trace(trail: Sequence[tuple[Numbers, Numbers]], line: int) -> list[int]:
    """The choices that led to a line of the last beam."""
    program = []
    for lines, choices in reversed(trail):
        program.append(int(choices[line]))
        line = int(lines[line])
    return program[::-1]
