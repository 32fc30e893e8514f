"""Sampling what the enemies may hold and play, for many players at once."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from math import prod
from random import Random
from typing import Generic, NamedTuple, TypeVar

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from rules.engine.position import Position
from rules.engine.referee import Referee
from rules.playtest.bots.beliefs import Amounts, Beliefs, likely_copies, likings
from rules.playtest.bots.duels import ENEMY, ME, Duels
from rules.playtest.bots.moves import Moves, Numbers
from rules.playtest.bots.search import Outlook

Noise = TypeVar("Noise", np.float32, np.float64)
Number = TypeVar("Number")

DUELS = 48
"""How many enemy programs a plan is tried against, shared among the enemies."""
_AIMS_AT_ME = 0.65
_DOUBLING, _MOST_DOUBLINGS = 2, 7
"""An enemy likes a card twice as well for each so many points that it promises them against me."""
_CERTAIN = 64
"""Chances are whole numbers out of this, so that sums do not depend on the processor."""
_STAKES = 16
"""What a point dealt to every enemy is worth."""
_BOLD, _WARY = 16, 32
"""What a point taken costs. In a crowd, two who trade blows only help the rest, so a leader is wary."""
_NOISE = 1 << 16


class Situation(NamedTuple):
    """A player who has a program to find."""

    position: Position
    seat: int
    beliefs: Beliefs
    random: Random


class _Pair(NamedTuple, Generic[Number]):
    """A player and one enemy; or, with arrays, many such."""

    player: Number
    my_seat: Number
    my_trait: Number
    my_state: Number
    my_side: Number
    their_seat: Number
    their_trait: Number
    their_state: Number
    stake: Number
    caution: Number


class Guesser:
    """Turns beliefs into a sample of the duels to come."""

    def __init__(self, referee: Referee, moves: Moves, duels: Duels) -> None:
        self._referee = referee
        self._moves = moves
        self._duels = duels
        self._actions = moves.fresh[:, moves.of_kind]
        """By trait, kind and aim."""
        # Slices of these stand in for fresh random numbers, which would cost more than all the rest.
        noise, longest = np.random.default_rng(0), max(referee.game.round.program)
        most = longest * DUELS * len(moves.plays)
        self._uniform = sliding_window_view(noise.random(_NOISE + most, np.float32), most)
        self._haste = sliding_window_view(1 / noise.standard_exponential(_NOISE + most).astype("f4"), most)
        self._whims = sliding_window_view(noise.random(_NOISE + most) / longest, most)

    def outlook(self, situations: Sequence[Situation], steps: int) -> Outlook:
        """Some programs of each player's enemies, and how much the duel with each matters."""
        table = np.array(
            [pair for player, one in enumerate(situations) for pair in self._pairs(player, one)]
        ).T
        pairs: _Pair[Numbers] = _Pair(*table)
        enemies = np.bincount(pairs.player)[:, None]
        pair_of_duel = enemies.cumsum(axis=0) - enemies + np.arange(DUELS) % enemies
        duels: _Pair[Numbers] = _Pair(*table[:, pair_of_duel])

        beliefs = [one.beliefs for one in situations]
        copies, liking = likely_copies(beliefs), likings(beliefs)[:, :, :steps]
        me, them = (pairs.player, pairs.my_seat), (pairs.player, pairs.their_seat)
        wishes = liking[them] * self._appeal(pairs, copies[me] * liking[me].sum(axis=1))[:, None]

        luck = np.array([[int(one.random.random() * _NOISE) for _ in range(4)] for one in situations]).T
        kinds = self._programs(copies[them][pair_of_duel], wishes[pair_of_duel], luck)
        aims = _slices(self._uniform, luck[2], steps, DUELS).swapaxes(0, 1)
        rightwards = aims < 0.5 + (_AIMS_AT_ME - 0.5) * duels.my_side
        return Outlook(
            duels.my_state,
            np.stack((duels.stake, -duels.caution), axis=2, dtype=np.float32),
            self._actions[duels.their_trait, kinds, rightwards.view(np.int8)],
            _slices(self._whims, luck[3], steps, len(self._moves.plays)).swapaxes(0, 1),
        )

    def _pairs(self, player: int, situation: Situation) -> Iterator[_Pair[int]]:
        position, seat, *_ = situation
        enemies = [other for other in position.order if other != seat]
        scores = [self._referee.score(position, enemy) for enemy in enemies]
        best = min(scores)
        # Only the lowest score wins, so harm matters most to the enemies who lead.
        threats = [0.5 ** (score - best) for score in scores]
        stake = _STAKES / sum(threats)
        caution = _WARY if len(enemies) > 1 and self._referee.score(position, seat) <= best else _BOLD
        here, ahead, trait = position.cells[seat], position.order.index(seat), self._moves.trait
        for place, enemy in enumerate(enemies):
            there, first = position.cells[enemy], ENEMY if place < ahead else ME
            yield _Pair(
                player,
                seat,
                trait[position.traits[seat]],
                self._duels.state(here, there, first),
                (here > there) - (here < there),
                enemy,
                trait[position.traits[enemy]],
                self._duels.state(there, here, 1 - first),
                round(stake * threats[place]),
                caution,
            )

    def _appeal(self, pairs: _Pair[Numbers], my_odds: Amounts) -> Amounts:
        """By pair and kind: how good it looks to the enemy for one step, against what I seem apt to play."""
        count = len(my_odds)
        chances = np.rint(my_odds * (_CERTAIN / 2 / my_odds.sum(axis=1, keepdims=True))).repeat(2, axis=1)
        rows = self._duels.rows(pairs.their_state[:, None], self._actions[pairs.my_trait].reshape(count, -1))
        points = chances[:, None] @ self._duels.points(rows).reshape(*rows.shape, -1)
        dealt, taken = points.reshape(count, 2, -1).swapaxes(0, 1)
        gains = (dealt - taken)[np.arange(count)[:, None, None], self._actions[pairs.their_trait]].max(axis=2)
        doublings = (gains - gains.min(axis=1, keepdims=True)) // (_CERTAIN * _DOUBLING)
        appeal: Amounts = np.ldexp(np.float32(1), np.minimum(doublings, _MOST_DOUBLINGS).astype(np.intc))
        return appeal

    def _programs(self, copies: Amounts, wishes: Amounts, luck: Numbers) -> Numbers:
        """Kinds by step, player and duel: a hand is drawn for each duel, and then a program from it."""
        players, duels = np.arange(len(copies))[:, None], np.arange(DUELS)
        hands = np.floor(copies + _slices(self._uniform, luck[0], *copies.shape[1:]))
        # The winner of a race at these speeds is drawn in proportion to the wish for it and its copies.
        speeds = wishes * _slices(self._haste, luck[1], *wishes.shape[1:])
        kinds = np.empty((wishes.shape[2], len(copies), DUELS), np.intp)
        for step in range(len(kinds)):
            kinds[step] = (speeds[:, :, step] * hands).argmax(axis=2)
            hands[players, duels, kinds[step]] -= 1
        return kinds


def _slices(windows: NDArray[Noise], starts: Numbers, *shape: int) -> NDArray[Noise]:
    """Noise of this shape for each player."""
    return windows[starts, : prod(shape)].reshape(-1, *shape)
