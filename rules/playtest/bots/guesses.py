"""Sampling what the enemies may hold and play, from what a player has seen."""

from __future__ import annotations

from collections.abc import Sequence
from math import prod
from random import Random
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from rules.engine.position import Position
from rules.engine.referee import Referee
from rules.engine.view import View
from rules.playtest.bots.duels import ENEMY, ME, Duels
from rules.playtest.bots.moves import Moves, Numbers
from rules.playtest.bots.search import Outlook

Noise = TypeVar("Noise", np.float32, np.float64)

DUELS = 48
"""How many enemy programs a plan is tried against, shared among the enemies."""
_LIKING = {"attack": 3.0, "stance": 2.0, "movement": 1.0}
"""How readily an enemy is thought to play each sort of card, until their habits show."""
_HABIT_AT_STEP, _HABIT_ANYWHERE = 3.0, 1.0
"""What a card's liking gains each time that it is seen."""
_AIMS_AT_ME = 0.65
_STAKES = 16
"""What a point dealt to every enemy is worth."""
_BOLD, _WARY = 12, 32
"""What a point taken costs. In a crowd, two who trade blows only help the rest, so a leader is wary."""
_NOISE = 1 << 16


class Beliefs:
    """What one player has seen of the others' cards. Arrays are by seat and kind."""

    def __init__(self, guesser: Guesser, players: int) -> None:
        self._kind = guesser.moves.kind
        self._takes_noted = [0] * players
        self.had = guesser.first_hands[:players].copy()
        """The copies dealt or taken. Some may have been discarded since."""
        self.shown = np.zeros_like(self.had)
        """The copies in the last program, which cannot have been."""
        self.habits = np.zeros((players, guesser.longest, len(self.had[0])), np.float32)
        """By seat, step and kind: how often it has been played there."""
        self.hand_sizes: Sequence[int] = self.had.sum(axis=1).tolist()

    def update(self, view: View) -> None:
        """Take in the round that has been played since the last call."""
        self.shown.fill(0)
        self.hand_sizes = view.hand_sizes
        for seat in view.position.order:
            if seat == view.seat:
                continue
            for card in view.taken[seat][self._takes_noted[seat] :]:
                self.had[seat, self._kind[card]] += 1
            self._takes_noted[seat] = len(view.taken[seat])
            for step, play in enumerate(view.revealed[seat]):
                self.shown[seat, self._kind[play.card]] += 1
                self.habits[seat, step, self._kind[play.card]] += 1


class Situation(NamedTuple):
    """A player who has a program to find."""

    position: Position
    seat: int
    beliefs: Beliefs
    random: Random


class Guesser:
    """Turns beliefs into a sample of the duels to come."""

    def __init__(self, referee: Referee, moves: Moves, duels: Duels) -> None:
        game = referee.game
        self._referee = referee
        self._duels = duels
        self.moves = moves
        self.longest = max(game.round.program)
        seats = range(game.setup.most_players)
        self.first_hands = np.array([moves.count(game.hand(seat)) for seat in seats], np.float32)
        self._liking = np.zeros(len(moves.of_kind), np.float32)
        for card, kind in moves.kind.items():
            self._liking[kind] = sum(_LIKING[sort] for sort in game.cards[card].kinds)
        self._actions = moves.fresh[:, moves.of_kind]
        # Slices of these stand in for fresh random numbers, which would cost more than all the rest.
        noise = np.random.default_rng(0)
        most = self.longest * DUELS * len(moves.plays)
        self._uniform = sliding_window_view(noise.random(_NOISE + most, np.float32), most)
        self._haste = sliding_window_view(1 / noise.standard_exponential(_NOISE + most).astype("f4"), most)
        self._whims = sliding_window_view(noise.random(_NOISE + most) / self.longest, most)

    def outlook(self, situations: Sequence[Situation], steps: int) -> Outlook:
        """Some programs of each player's enemies, and how much the duel with each matters."""
        enemies = [self._enemies(one.position, one.seat) for one in situations]
        counts = np.array([len(some) for some in enemies])[:, None]
        in_turn = counts.cumsum(axis=0) - counts + np.arange(DUELS) % counts
        facts = np.array([enemy for some in enemies for enemy in some])[in_turn]
        seats, states, traits, my_side = facts[:, :, :4].transpose(2, 0, 1)

        luck = (np.array([[one.random.random() for _ in range(4)] for one in situations]) * _NOISE).astype(
            int
        )
        kinds = self._programs([one.beliefs for one in situations], seats, steps, luck)
        aims = _slices(self._uniform, luck[:, 2], steps, DUELS).swapaxes(0, 1)
        rightwards = aims < 0.5 + (_AIMS_AT_ME - 0.5) * my_side
        return Outlook(
            states,
            facts[:, :, 4:].astype(np.float32),
            self._actions[traits, kinds, rightwards.view(np.int8)],
            _slices(self._whims, luck[:, 3], steps, len(self.moves.plays)).swapaxes(0, 1),
        )

    def _enemies(self, position: Position, seat: int) -> list[tuple[int, ...]]:
        """For each: the seat, the duel's state, the trait, the side that I am on, and the two stakes."""
        enemies = [other for other in position.order if other != seat]
        scores = [self._referee.score(position, enemy) for enemy in enemies]
        best = min(scores)
        # Only the lowest score wins, so harm matters most to the enemies who lead.
        threats = [0.5 ** (score - best) for score in scores]
        stake = _STAKES / sum(threats)
        caution = _WARY if len(enemies) > 1 and self._referee.score(position, seat) <= best else _BOLD
        here, ahead = position.cells[seat], position.order.index(seat)
        return [
            (
                enemy,
                self._duels.state(here, position.cells[enemy], ENEMY if place < ahead else ME),
                self.moves.trait[position.traits[enemy]],
                (here > position.cells[enemy]) - (here < position.cells[enemy]),
                round(stake * threats[place]),
                -caution,
            )
            for place, enemy in enumerate(enemies)
        ]

    def _programs(self, beliefs: Sequence[Beliefs], seats: Numbers, steps: int, luck: Numbers) -> Numbers:
        """Kinds by step, player and duel: a hand is drawn for each duel, and then a program from it."""
        players, duels = np.arange(len(seats))[:, None], np.arange(DUELS)
        hands = _likely_copies(beliefs)[players, seats]
        hands = np.floor(hands + _slices(self._uniform, luck[:, 0], *hands.shape[1:]))
        habits = np.array([one.habits for one in beliefs])
        liking = self._liking + _HABIT_AT_STEP * habits + _HABIT_ANYWHERE * habits.sum(axis=2, keepdims=True)
        # The winner of a race at these speeds is drawn in proportion to its liking and its copies.
        haste = _slices(self._haste, luck[:, 1], steps, *hands.shape[1:])
        kinds = np.empty((steps, *seats.shape), np.intp)
        for step in range(steps):
            kinds[step] = (liking[players, seats, step] * haste[:, step] * hands).argmax(axis=2)
            hands[players, duels, kinds[step]] -= 1
        return kinds


def _likely_copies(beliefs: Sequence[Beliefs]) -> NDArray[np.float32]:
    """By player, seat and kind: how many are in the hand, on average over what may have been discarded."""
    shown = np.array([one.shown for one in beliefs])
    unsure = np.array([one.had for one in beliefs]) - shown
    kept = np.array([one.hand_sizes for one in beliefs], np.float32) - shown.sum(axis=2)
    copies: NDArray[np.float32] = shown + unsure * (kept / np.maximum(unsure.sum(axis=2), 1))[:, :, None]
    return copies


def _slices(windows: NDArray[Noise], starts: Numbers, *shape: int) -> NDArray[Noise]:
    """Noise of this shape for each player."""
    return windows[starts, : prod(shape)].reshape(-1, *shape)
