"""The combinations of a game's rulings, and the fewest rulings that account for a set of them."""

from __future__ import annotations

import math
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import chain, islice, product
from random import Random

from rules.source.game import Game

Combination = dict[str, str]
"""Ruling -> its option."""
Cause = dict[str, list[str]]
"""Ruling -> the options, one of which it must have. Rulings that are not named do not matter."""


def count(game: Game, fixed: Collection[str] = ()) -> int:
    return math.prod(map(len, _choices(game, fixed).values()))


def nearest_first(game: Game, fixed: Collection[str], most: int) -> Iterator[Combination]:
    """The rulings in force, then each single change, then the rest: all if they fit, else a random sample."""
    choices = _choices(game, fixed)
    in_force = {name: game.in_force[name] for name in choices}
    single_changes = (in_force | {name: option} for name in choices for option in choices[name])
    rest = _every(choices) if count(game, fixed) <= most else _at_random(choices)
    return islice(_once_each(chain([in_force], single_changes, rest)), most)


def _choices(game: Game, fixed: Collection[str]) -> dict[str, list[str]]:
    return {name: list(ruling.options) for name, ruling in game.rulings.items() if name not in fixed}


def _every(choices: Mapping[str, list[str]]) -> Iterator[Combination]:
    return (dict(zip(choices, options, strict=True)) for options in product(*choices.values()))


def _at_random(choices: Mapping[str, list[str]]) -> Iterator[Combination]:
    random = Random(0)
    while True:
        yield {name: random.choice(options) for name, options in choices.items()}


def _once_each(combinations: Iterator[Combination]) -> Iterator[Combination]:
    seen = set()
    for combination in combinations:
        if (options := tuple(combination.values())) not in seen:
            seen.add(options)
            yield combination


class Causes:
    """Explains sets of combinations. A set is an int, whose bit n stands for combination n."""

    def __init__(self, combinations: Sequence[Combination]) -> None:
        self._combinations = combinations
        self._having: dict[str, dict[str, int]] = {}
        for number, combination in enumerate(combinations):
            for ruling, option in combination.items():
                options = self._having.setdefault(ruling, {})
                options[option] = options.get(option, 0) | 1 << number

    def of(self, found: int, absent: int) -> list[Cause]:
        """Causes that between them cover all of `found`, and none of which takes in any of `absent`."""
        causes: list[Cause] = []
        left = found
        while left:
            first = (left & -left).bit_length() - 1
            causes.append(self._widest(self._combinations[first], found, absent))
            left &= ~self._under(causes[-1])
        for cause in causes.copy():
            others = [other for other in causes if other is not cause]
            if not found & ~self._under(*others):
                causes = others
        return causes

    def _widest(self, combination: Combination, found: int, absent: int) -> Cause:
        cause = {ruling: [option] for ruling, option in combination.items()}
        for ruling in combination:
            without = {name: options for name, options in cause.items() if name != ruling}
            if not self._under(without) & absent:
                cause = without
        for ruling in cause:
            rest = self._under({name: options for name, options in cause.items() if name != ruling})
            sets = {option: rest & having for option, having in self._having[ruling].items()}
            cause[ruling] = [option for option, under in sets.items() if under & found and not under & absent]
        return cause

    def _under(self, *causes: Cause) -> int:
        """The combinations in which any of these causes holds."""
        either = 0
        for cause in causes:
            holding = -1
            for ruling, options in cause.items():
                holding &= sum(self._having[ruling][option] for option in options)
            either |= holding
        return either
