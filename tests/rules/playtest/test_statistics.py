"""Intervals cover the truth, and noise is seldom taken for a difference."""

from random import Random

import pytest

from rules.playtest.statistics import Products, Sums, beyond_noise, difference, mean, share


def sums(readings):
    terms = [(1, x, y, x * x, x * y, y * y) for x, y in readings]
    return Sums(*map(sum, zip(*terms, strict=True)))


def test_a_share_has_wilsons_interval():
    rate = share(sums([(1, 1)] * 260 + [(0, 1)] * 740))
    assert (rate.value, rate.low, rate.high) == pytest.approx((0.26, 0.2338, 0.2881), abs=1e-4)
    never = share(sums([(0, 1)] * 100))
    assert (never.low, never.high) == pytest.approx((0, 0.037), abs=1e-3)


def test_a_mean_has_students_interval():
    rounds = mean(sums([(length, 1) for length in range(1, 11)]))
    assert (rounds.value, rounds.low, rounds.high) == pytest.approx((5.5, 3.334, 7.666), abs=5e-3)


def test_the_interval_allows_for_rounds_of_one_game_being_alike():
    random = Random(0)

    def game():
        rounds, mood = random.randint(3, 20), random.choice((0.05, 0.55))
        return sum(random.random() < mood for _ in range(rounds)), rounds

    rates = [share(sums([game() for _ in range(60)])) for _ in range(600)]
    assert 0.93 < sum(rate.low < 0.3 < rate.high for rate in rates) / len(rates) < 0.97


def test_luck_that_paired_games_share_cancels_out():
    random = Random(0)
    before = [random.randint(5, 25) for _ in range(100)]
    after = [rounds + random.randint(0, 1) for rounds in before]
    products = Products(sum(map(int.__mul__, before, after)), sum(before), sum(after), 100)
    one, other = (sums([(rounds, 1) for rounds in lengths]) for lengths in (before, after))
    paired = difference(one, other, products)
    assert paired.is_real
    assert paired.high - paired.value == pytest.approx(0.1, abs=0.01)
    assert not difference(one, other, Products()).is_real


def test_a_handful_of_games_proves_nothing():
    always, never = sums([(1, 1)] * 20), sums([(0, 1)] * 20)
    assert not difference(always, never, Products()).is_real
    assert not share(always, expected=0.25).is_real


def test_the_more_questions_are_asked_the_more_proof_each_needs():
    assert beyond_noise({"a": 0.04}) == {"a"}
    assert beyond_noise({"a": 0.04, "b": 0.5}) == set()
    assert beyond_noise({"a": 0.04, "b": 0.02, "c": 0.01}) == {"a", "b", "c"}
