"""Adding up the readings of a batch of games."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain
from operator import itemgetter
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from rules.playtest.measures import CARD_USE, Measure, Readings, Tally
from rules.playtest.statistics import Products, Sums

Column = NDArray[np.int64]
"""A measure's numerator and its denominator, by game. Both are 0 in a game that does not bear on it."""


class Piles(NamedTuple):
    """A pair for each of CARD_USE: a card for every time that it could have been so used, and was."""

    offered: list[str]
    taken: list[str]
    spare: list[str]
    discarded: list[str]
    held: list[str]
    played: list[str]
    watched: list[str]
    effective: list[str]


class Notebook:
    """Games must be added in the order of their numbers."""

    def __init__(self, cards: Sequence[str], numbers: range) -> None:
        self._cards = {card: index for index, card in enumerate(cards)}
        self._numbers = numbers
        self._pile_starts = np.arange(len(Piles._fields)) * len(cards)
        self._readings: list[Readings] = []
        self._counts: list[NDArray[np.intp]] = []

    def add(self, readings: Readings, piles: Piles) -> None:
        self._readings.append(readings)
        slots = self._pile_starts.repeat(list(map(len, piles)))
        slots += np.fromiter(itemgetter(*chain(*piles))(self._cards), np.intp, len(slots))
        self._counts.append(np.bincount(slots, minlength=len(piles) * len(self._cards)))

    def tally(self, baseline: Notebook | None = None) -> Tally:
        """The totals, and the products with the same games of another trial."""
        columns = dict(self._columns())
        sums = {}
        for measure, column in columns.items():
            xx, xy, _, yy = _products(column, column)
            x, y = column.sum(axis=1).tolist()
            sums[measure] = Sums(int(np.count_nonzero(column[1])), x, y, xx, xy, yy)
        paired = baseline._columns() if baseline else ()
        products = {
            measure: _products(old, columns[measure]) for measure, old in paired if measure in columns
        }
        lengths = Counter(one["rounds", ""][0] for one in self._readings if ("rounds", "") in one)
        unfinished = (self._numbers[index] for index in np.flatnonzero(columns["unfinished", ""][0]))
        return Tally(sums, products, lengths, next(unfinished, None))

    def _columns(self) -> Iterator[tuple[Measure, Column]]:
        for measure in set().union(*self._readings):
            yield measure, np.array([one.get(measure, (0, 0)) for one in self._readings], np.int64).T
        counts = np.array(self._counts, np.int64).reshape(-1, len(CARD_USE), 2, len(self._cards))
        for use, topic in enumerate(CARD_USE):
            for card, index in self._cards.items():
                chances, times = counts[:, use, :, index].T
                if chances.any():
                    yield (topic, card), np.array((times, chances))


def _products(one: Column, other: Column) -> Products:
    return Products(*(one @ other.T).ravel().tolist())
