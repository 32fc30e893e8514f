"""Sampling what the enemies may hold and play, from what a player has seen."""

from __future__ import annotations

from collections.abc import Sequence
from math import prod
from random import Random

import numpy as np
from numpy.typing import NDArray

from rules.engine.position import Position
from rules.engine.referee import Referee
from rules.engine.view import View
from rules.playtest.bots.duels import ENEMY, ME
from rules.playtest.bots.moves import Numbers
from rules.playtest.bots.search import Outlook, Search

DUELS = 48
"""How many enemy programs a plan is tried against, shared among the enemies."""
_LIKING = {"attack": 3.0, "stance": 2.0, "movement": 1.0}
"""How readily an enemy is thought to play each sort of card, until their habits show."""
_HABIT_AT_STEP, _HABIT_ANYWHERE = 3.0, 1.0
"""What a card's liking gains each time that it is seen."""
_AIMS_AT_ME = 0.65
_STAKES, _CAUTION = 16, 12
"""What a point dealt to every enemy is worth, and what a point taken costs."""
_NOISE = 1 << 16


class Beliefs:
    """What one player has gathered about every seat's hand and habits. Arrays are by seat and kind."""

    def __init__(self, guesser: Guesser, players: int) -> None:
        self._kind = guesser.kind
        self._had = guesser.first_hands[:players].copy()
        self._takes_noted = [0] * players
        self.copies = self._had
        """How many are in the hand, on average over what may have been discarded."""
        self.liking = guesser.liking[:, None].repeat(players, axis=1)
        """By step first."""

    def update(self, view: View) -> None:
        """Take in the round that has been played since the last call."""
        habits = np.zeros(self.liking.shape, np.float32)
        kept = [0.0] * len(self._had)
        for seat in view.position.order:
            if seat == view.seat:
                continue
            for card in view.taken[seat][self._takes_noted[seat] :]:
                self._had[seat, self._kind[card]] += 1
            self._takes_noted[seat] = len(view.taken[seat])
            for step, play in enumerate(view.revealed[seat]):
                habits[step, seat, self._kind[play.card]] = _HABIT_AT_STEP
            kept[seat] = view.hand_sizes[seat] - len(view.revealed[seat])
        shown = habits.sum(axis=0) / _HABIT_AT_STEP
        self.liking += habits + _HABIT_ANYWHERE * shown
        # A card on the table cannot be discarded; any of the others may have been.
        unsure = self._had - shown
        self.copies = shown + unsure * (kept / np.maximum(unsure.sum(axis=1), 1)).astype(np.float32)[:, None]


class Guesser:
    """Turns beliefs into a sample of the duels to come."""

    def __init__(self, referee: Referee, search: Search) -> None:
        game, moves = referee.game, search.moves
        self._referee = referee
        self._duels = search.duels
        self.kind = moves.kind
        kinds = len(moves.of_kind)
        hands = [[self.kind[card] for card in game.hand(seat)] for seat in range(game.setup.most_players)]
        self.first_hands = np.array([np.bincount(hand, minlength=kinds) for hand in hands], np.float32)
        self.liking = np.zeros((max(game.round.program), kinds), np.float32)
        for card, kind in self.kind.items():
            self.liking[:, kind] = sum(_LIKING[sort] for sort in game.cards[card].kinds)
        self._traits = {trait: number for number, trait in enumerate(moves.manners)}
        self._actions = np.array([manner.fresh[moves.of_kind] for manner in moves.manners.values()])
        # Slices of these stand in for fresh random numbers, which would cost more than all the rest.
        noise = np.random.default_rng(0)
        length = _NOISE + self.liking.size * DUELS
        self._uniform = noise.random(length, np.float32)
        self._haste = (1 / noise.standard_exponential(length)).astype(np.float32)

    def outlook(self, position: Position, seat: int, beliefs: Beliefs, steps: int, random: Random) -> Outlook:
        """Some programs of each enemy, and how much the duel with each matters."""
        enemies = [other for other in position.order if other != seat]
        here, ahead = position.cells[seat], position.order.index(seat)
        facts = [
            (
                enemy,
                self._duels.state(here, position.cells[enemy], ENEMY if place < ahead else ME),
                self._traits[position.traits[enemy]],
                (here > position.cells[enemy]) - (here < position.cells[enemy]),
            )
            for place, enemy in enumerate(enemies)
        ]
        samples = DUELS // len(enemies)
        seats, states, traits, my_side = np.array(facts).repeat(samples, axis=0).T
        kinds = self._programs(beliefs, seats, steps, random)
        rightwards = _some(self._uniform, kinds.shape, random) < 0.5 + (_AIMS_AT_ME - 0.5) * my_side
        stakes = np.array(self._stakes(position, enemies), np.float32).repeat(samples, axis=0)
        return Outlook(states, self._actions[traits, kinds, rightwards.view(np.int8)], stakes.ravel())

    def _programs(self, beliefs: Beliefs, seats: Numbers, steps: int, random: Random) -> Numbers:
        """Kinds by step and duel: a hand is drawn for each duel, and then a program from it."""
        copies = beliefs.copies.take(seats, axis=0)
        hands = np.floor(copies + _some(self._uniform, copies.shape, random))
        # The winner of a race at these speeds is drawn in proportion to its liking and its copies.
        speeds = beliefs.liking[:steps].take(seats, axis=1)
        speeds *= _some(self._haste, speeds.shape, random)
        kinds = np.empty((steps, len(seats)), np.intp)
        duels = np.arange(len(seats))
        for step in range(steps):
            kinds[step] = chosen = (speeds[step] * hands).argmax(axis=1)
            if step + 1 < steps:
                hands[duels, chosen] -= 1
        return kinds

    def _stakes(self, position: Position, enemies: Sequence[int]) -> list[tuple[int, int]]:
        """Only the lowest score wins, so harm matters most to the enemies who lead."""
        scores = [self._referee.score(position, enemy) for enemy in enemies]
        best = min(scores)
        threats = [0.5 ** (score - best) for score in scores]
        total = sum(threats)
        return [(round(_STAKES * threat / total), -_CAUTION) for threat in threats]


def _some(noise: NDArray[np.float32], shape: tuple[int, ...], random: Random) -> NDArray[np.float32]:
    start = int(random.random() * _NOISE)
    return noise[start : start + prod(shape)].reshape(shape)
