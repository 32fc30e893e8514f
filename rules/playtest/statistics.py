"""Estimates with 95% intervals, and telling a difference from noise.

Every measure is a ratio of two sums over games, such as wins to seats, or quiet rounds to rounds. Games
are independent and what happens within one is not, so the error comes from how the games vary.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from math import log1p, sqrt
from statistics import NormalDist
from typing import NamedTuple, TypeVar

Key = TypeVar("Key")

FALSE_ALARMS = 0.05
FEWEST_GAMES = 30
"""With fewer, the normal approximation is not trusted to call a difference real."""
_Z = NormalDist().inv_cdf(1 - FALSE_ALARMS / 2)


class Sums(NamedTuple):
    """Sums over games of a measure's numerator x and denominator y. Whole, so they add up in any order."""

    games: int = 0
    x: int = 0
    y: int = 0
    xx: int = 0
    xy: int = 0
    yy: int = 0

    @property
    def ratio(self) -> float:
        return self.x / self.y

    @property
    def variance(self) -> float:
        """Of the ratio."""
        return _covariance(self, self, Products(self.xx, self.xy, self.xy, self.yy))


class Products(NamedTuple):
    """Sums over pairs of games of a measure's x or y in the one, times its x or y in the other."""

    xx: int = 0
    xy: int = 0
    yx: int = 0
    yy: int = 0


@dataclass(frozen=True)
class Estimate:
    """A value, its 95% interval, and how many games it rests on."""

    value: float
    low: float
    high: float
    games: int
    doubt: float = 1.0
    """The p-value: how often luck alone would put it this far from what was expected, if anything was."""

    @property
    def is_real(self) -> bool:
        """Whether it is beyond the noise, when it is the only question asked."""
        return self.doubt <= FALSE_ALARMS

    def short_of(self, whole: float) -> Estimate:
        """By how much the value is less than another, which is known exactly."""
        return Estimate(whole - self.value, whole - self.high, whole - self.low, self.games, self.doubt)

    def as_json(self, name: str) -> dict[str, float]:
        return {name: self.value, "low": self.low, "high": self.high}


def mean(sums: Sums) -> Estimate:
    """An average of something that is never negative."""
    margin = _student(sums.games) * sqrt(sums.variance)
    return Estimate(sums.ratio, max(0.0, sums.ratio - margin), sums.ratio + margin, sums.games)


def share(sums: Sums, expected: float | None = None) -> Estimate:
    """A proportion, with Wilson's interval for as many independent tries as would vary this much."""
    value = sums.ratio
    tries = value * (1 - value) / sums.variance if sums.variance else sums.games
    if sums.games < FEWEST_GAMES:
        tries = min(tries, sums.games)
    padded = tries + _Z**2
    centre = (value * tries + _Z**2 / 2) / padded
    margin = _Z * sqrt(value * (1 - value) * tries + _Z**2 / 4) / padded
    low, high = max(0.0, min(value, centre - margin)), min(1.0, max(value, centre + margin))
    if expected is None:
        return Estimate(value, low, high, sums.games)
    doubt = _doubt(value - expected, sqrt(expected * (1 - expected) / tries), sums.games)
    return Estimate(value, low, high, sums.games, doubt)


def difference(before: Sums, after: Sums, products: Products) -> Estimate:
    """How much a measure changed. Luck that paired games shared cancels out."""
    variance = before.variance + after.variance - 2 * _covariance(before, after, products)
    # A rare event that has not come up shows no variance, so each side is allowed one game's worth more.
    error = sqrt(max(0.0, variance) + before.games**-2 + after.games**-2)
    change = after.ratio - before.ratio
    games = min(before.games, after.games)
    margin = _student(games) * error
    return Estimate(change, change - margin, change + margin, games, _doubt(change, error, games))


def beyond_noise(doubts: Mapping[Key, float], false_alarms: float = FALSE_ALARMS) -> set[Key]:
    """Holm's method: however many questions are asked, any false alarm among them is this rare."""
    real = set()
    for rank, key in enumerate(sorted(doubts, key=doubts.__getitem__)):
        if doubts[key] > false_alarms / (len(doubts) - rank):
            break
        real.add(key)
    return real


def _doubt(gap: float, error: float, games: int) -> float:
    """Two-sided, from Student's t by Wallace's approximation: the normal's tails are too thin for Holm."""
    if games < FEWEST_GAMES:
        return 1.0
    freedom = games - 1
    return 2 * NormalDist().cdf(-sqrt((freedom - 0.5) * log1p((gap / error) ** 2 / freedom)))


def _covariance(one: Sums, other: Sums, products: Products) -> float:
    """Of two ratios, by the delta method."""
    spread = (
        products.xx * one.y * other.y
        - products.xy * one.y * other.x
        - products.yx * one.x * other.y
        + products.yy * one.x * other.x
    )
    games = min(one.games, other.games)
    return spread / (one.y * other.y) ** 2 * games / max(1, games - 1)


def _student(games: int) -> float:
    """The 97.5th percentile of Student's t, by the Cornish-Fisher expansion."""
    freedom = max(1, games - 1)
    return _Z + (_Z**3 + _Z) / (4 * freedom) + (5 * _Z**5 + 16 * _Z**3 + 3 * _Z) / (96 * freedom**2)
