"""What is measured, and the running totals of it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from operator import add
from typing import Literal, TypeVar

from rules.playtest.statistics import Estimate, Products, Sums, mean, share

Topic = Literal[
    "unfinished",
    "rounds",
    "tie_breaks",
    "shared_wins",
    "early_leader_loses",
    "quiet_rounds",
    "still_rounds",
    "seat",
    "turn",
    "trait",
    "bot",
    "taken",
    "discarded",
    "played",
    "effective",
    "without",
]
Measure = tuple[Topic, str]
"""A topic, and the seat, place, trait, bot or card that it is about, if any. Seats count from 1."""
Readings = dict[Measure, tuple[int, int]]
"""What one game adds to the numerator and the denominator of each measure that it bears on."""

PACE: tuple[Topic, ...] = ("tie_breaks", "shared_wins", "early_leader_loses", "quiet_rounds", "still_rounds")
CARD_USE: tuple[Topic, ...] = ("taken", "discarded", "played", "effective")

_Row = TypeVar("_Row", Sums, Products)


@dataclass(frozen=True)
class Tally:
    """The totals of any number of games, in a size that does not depend on how many."""

    sums: Mapping[Measure, Sums] = field(default_factory=dict)
    products: Mapping[Measure, Products] = field(default_factory=dict)
    """With the same games of the trial that this one is compared with."""
    lengths: Counter[int] = field(default_factory=Counter)
    """Rounds -> how many finished games took that many."""
    first_unfinished: int | None = None
    """The lowest number of a game that reached the round cap."""

    @property
    def games(self) -> int:
        return self.sums.get(("unfinished", ""), Sums()).games

    @property
    def unfinished(self) -> int:
        return self.sums.get(("unfinished", ""), Sums()).x

    def estimate(self, topic: Topic, subject: str = "") -> Estimate | None:
        """None if no game bore on it."""
        sums = self.sums.get((topic, subject))
        if sums is None:
            return None
        return mean(sums) if topic == "rounds" else share(sums)

    def estimates(self, topic: Topic, expected: float | None = None) -> dict[str, Estimate]:
        """By subject, in alphabetical order."""
        subjects = sorted(subject for about, subject in self.sums if about == topic)
        return {subject: share(self.sums[topic, subject], expected) for subject in subjects}

    def __add__(self, other: Tally) -> Tally:
        return Tally(
            _merged(self.sums, other.sums),
            _merged(self.products, other.products),
            self.lengths + other.lengths,
            min(filter(None, (self.first_unfinished, other.first_unfinished)), default=None),
        )


def _merged(one: Mapping[Measure, _Row], other: Mapping[Measure, _Row]) -> dict[Measure, _Row]:
    totals = dict(one)
    for measure, row in other.items():
        totals[measure] = type(row)(*map(add, one[measure], row)) if measure in one else row
    return totals
