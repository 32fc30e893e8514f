"""What the planners of one game share. It follows from the rules alone, never from games played."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Sequence
from random import Random

import numpy as np

from rules.engine.position import Position, turn_order
from rules.engine.referee import Referee
from rules.playtest.bots.beliefs import Beliefs, Prejudice
from rules.playtest.bots.duels import Duels
from rules.playtest.bots.guesses import DUELS, Guesser, Situation
from rules.playtest.bots.moves import Moves
from rules.playtest.bots.search import BEAM, Outlook, Search

_TRIAL_POSITIONS = 72
_HAND_TO_HAND = 0.33
"""The share of them with an enemy on the player's own cell. Real games come to that more than chance does."""
_LEAST_WORTH = 50
"""Added to every card's worth, so that a few points' luck does not rank cards that are of little use."""
_ENTRIES_AT_ONCE = 250_000
"""How much of the table of duels one search may read at a step: about what a processor's cache holds."""


class Lore:
    def __init__(self, referee: Referee) -> None:
        self._game = referee.game
        self.moves = Moves(referee)
        duels = Duels(referee, self.moves)
        self.prejudice = Prejudice(self._game, self.moves)
        self._guesser = Guesser(referee, self.moves, duels)
        self._search = Search(self.moves, duels)
        self._at_once = max(1, _ENTRIES_AT_ONCE // (BEAM * DUELS * len(self.moves.actions)))
        self._first_hand = self.moves.count(self._game.hand(0))
        self._trials: dict[int, list[Outlook]] = {}
        self._strengths: dict[Hashable, float] = {}
        self._worths: dict[Hashable, float] = {}

    def best_moves(
        self, situations: Sequence[Situation], hands: Sequence[Sequence[str]], steps: int
    ) -> Iterator[list[int]]:
        """The best program found for each situation and hand."""
        copies = np.array([self.moves.count(hand) for hand in hands])
        traits = np.array([self.moves.trait[one.position.traits[one.seat]] for one in situations])
        for some in self._portions(len(situations)):
            outlook = self._guesser.outlook(situations[some], steps)
            yield from self._search.best(copies[some], traits[some], outlook)[0].tolist()

    def worth(self, card: str, copy: int, trait: str | None, players: int) -> float:
        """How much better the best programs get when a starting hand gains this copy of a card."""
        key = (card, copy, trait, players)
        if key not in self._worths:
            more, fewer = (self._strength(card, copies, trait, players) for copies in (copy, copy - 1))
            self._worths[key] = max(more - fewer, 0) + _LEAST_WORTH
        return self._worths[key]

    def _strength(self, card: str, copies: int, trait: str | None, players: int) -> float:
        """The best programs' mean points in the trial rounds, with this many of a card in the hand."""
        hand = self._first_hand.copy()
        hand[self.moves.kind[card]] = min(copies, max(self._game.round.program))
        key = (trait, players, *hand)
        if key not in self._strengths:
            points = 0.0
            for trial in self._trial_rounds(players):
                each = len(trial.states)
                hands, traits = np.array([hand] * each), np.full(each, self.moves.trait[trait])
                points += self._search.best(hands, traits, trial.shortened(sum(hand)))[1].sum()
            self._strengths[key] = float(points) / _TRIAL_POSITIONS
        return self._strengths[key]

    def _trial_rounds(self, players: int) -> list[Outlook]:
        """The same scattered positions for every card, so that luck does not tell between them."""
        if players not in self._trials:
            situations = [self._scattered(players, Random(number)) for number in range(_TRIAL_POSITIONS)]
            self._trials[players] = [
                self._guesser.outlook(situations[some], self._game.round.program[-1])
                for some in self._portions(len(situations))
            ]
        return self._trials[players]

    def _scattered(self, players: int, random: Random) -> Situation:
        """Scores differ, as a card must serve both a leader and one who has to catch up."""
        end = self._game.track.end
        cells = [random.randint(-end, end) for _ in range(players)]
        if random.random() < _HAND_TO_HAND:
            cells[1] = cells[0]
        damage = [random.randint(0, 1) for _ in range(players)]
        order = turn_order(players, random.randrange(players))
        position = Position(cells, damage, [0] * players, (None,) * players, order)
        return Situation(position, 0, Beliefs(self.prejudice, players), random)

    def _portions(self, count: int) -> list[slice]:
        return [slice(first, first + self._at_once) for first in range(0, count, self._at_once)]
