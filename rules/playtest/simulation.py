"""Simulating one game: how it plays, and what each card is worth."""

from __future__ import annotations

import os
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from rules.findings import fault
from rules.messages import Catalog
from rules.playtest.batches import Runner, Series, play_series
from rules.playtest.measures import CARD_USE, PACE, Measure, Tally, Topic
from rules.playtest.statistics import Estimate, Products, beyond_noise, difference
from rules.playtest.trial import ROUND_CAP, Terms, Trial, cards_in_play, usual_players
from rules.source.game import Game

say = Catalog(__file__)

GAMES = 2000


@dataclass(frozen=True)
class Simulation:
    """What came of playing a game many times."""

    game: Game
    terms: Terms
    tally: Tally
    interrupted: bool = False
    restricted: Mapping[str, Tally] = field(default_factory=dict)
    """By card: the games in which one seat did without it."""
    without_catch_up: Tally = field(default_factory=Tally)
    """The games in which the market did not favour those behind."""

    @property
    def fair_share(self) -> float:
        """The win rate of a seat that is no better or worse than the others."""
        return 1 / self.terms.players

    @cached_property
    def unfair(self) -> set[Measure]:
        """The seats, places in the first turn order and traits that do not win their fair share."""
        topics: tuple[Topic, ...] = ("seat", "turn", "trait")
        return beyond_noise(
            {
                (topic, subject): rate.doubt
                for topic in topics
                for subject, rate in self.tally.estimates(topic, self.fair_share).items()
            }
        )

    @cached_property
    def worth(self) -> dict[str, Estimate]:
        """By card: how much of its win rate a bot loses when it may not use the card."""
        return {
            card: rate.short_of(self.fair_share)
            for card, tally in self.restricted.items()
            for rate in tally.estimates("without", self.fair_share).values()
        }

    @cached_property
    def cards_that_matter(self) -> set[str]:
        """Those whose worth is beyond the noise, for good or ill."""
        return beyond_noise({card: worth.doubt for card, worth in self.worth.items()})

    @property
    def catch_up(self) -> Estimate | None:
        """How much more often the early leader loses with the catch-up rule than without it."""
        measure: Measure = ("early_leader_loses", "")
        without, usual = self.without_catch_up.sums.get(measure), self.tally.sums.get(measure)
        return difference(without, usual, Products()) if without and usual else None

    @property
    def left_out(self) -> dict[str, list[str]]:
        """The ideas, which bots cannot play."""
        return {
            "cards": [name for name, card in self.game.cards.items() if card.is_idea],
            "traits": [name for name, trait in self.game.traits.items() if trait.is_idea],
        }

    def as_json(self) -> dict[str, Any]:
        tally, terms = self.tally, self.terms
        seats = [str(seat) for seat in range(1, terms.players + 1)]
        return {
            "games": tally.games,
            "unfinished": tally.unfinished,
            "first_unfinished": tally.first_unfinished,
            "interrupted": self.interrupted,
            "players": terms.players,
            "seed": terms.seed,
            "round_cap": terms.round_cap,
            "rulings": self.game.in_force,
            "rounds": _json(tally.estimate("rounds"), "mean")
            | {"counts": dict(sorted(tally.lengths.items()))},
            "seats": [_json(tally.estimate("seat", seat), "win_rate") for seat in seats],
            "turn_order": [_json(tally.estimate("turn", place), "win_rate") for place in seats],
            "traits": {trait: rate.as_json("win_rate") for trait, rate in tally.estimates("trait").items()},
            "bots": {bot: _json(tally.estimate("bot", bot), "win_rate") for bot in terms.bots},
            **{topic: _json(tally.estimate(topic), "rate") for topic in PACE},
            "catch_up": self.catch_up.as_json("change") if self.catch_up else None,
            "cards": {card: self._card_json(card) for card in cards_in_play(self.game)},
            "left_out": self.left_out,
        }

    def _card_json(self, card: str) -> dict[str, Any]:
        found: dict[str, Any] = {}
        for topic in CARD_USE:
            sums = self.tally.sums.get((topic, card))
            found[topic] = _json(self.tally.estimate(topic, card), "rate") | {"times": sums.x if sums else 0}
        worth = self.worth.get(card)
        found["worth"] = worth and {**worth.as_json("loss"), "significant": card in self.cards_that_matter}
        return found


def simulate(
    game: Game,
    *,
    players: int | None = None,
    games: int = GAMES,
    bots: Sequence[str] = ("planner",),
    seed: int = 0,
    worth_games: int = 0,
    round_cap: int = ROUND_CAP,
    jobs: int | None = None,
    executor: Executor | None = None,
    progress: Callable[[int, int], object] | None = None,
    cancelled: Callable[[], bool] | None = None,
) -> Simulation:
    """Let bots play a game, in this process unless `jobs` or an `executor` is given.

    `worth_games` more are played without each card, and `games` more without the catch-up rule, unless
    it is 0. Ctrl-C, or a true answer from `cancelled`, ends the run with the games finished so far.
    """
    terms = agree_terms([game], players, games, bots, seed, round_cap)
    cards = cards_in_play(game) if worth_games else []
    plan = [Series([Trial(game, terms)], games)]
    plan += [Series([restricted_trial(game, terms, card)], worth_games) for card in cards]
    # Another seed keeps these games independent of the main ones, as their interval supposes.
    even_handed = replace(terms, catch_up=False, seed=~seed)
    plan.append(Series([Trial(game, even_handed)], games if worth_games else 0))
    tallies, interrupted = play_series(
        plan, Runner(count_jobs(jobs, executor), executor, progress, cancelled)
    )
    main, *restricted, without_catch_up = (tally for [tally] in tallies)
    return Simulation(
        game, terms, main, interrupted, dict(zip(cards, restricted, strict=True)), without_catch_up
    )


def agree_terms(
    rules: Sequence[Game], players: int | None, games: int, bots: Sequence[str], seed: int, round_cap: int
) -> Terms:
    """The terms of a run. Raises InputError if any of the games cannot be played on them."""
    if games < 1 or round_cap < 1:
        raise fault(say("no-games"))
    names = (bots,) if isinstance(bots, str) else tuple(bots)
    terms = Terms(usual_players(rules[0]) if players is None else players, names, seed, round_cap)
    for game in rules:
        terms.check(game)
    return terms


def restricted_trial(game: Game, terms: Terms, card: str) -> Trial:
    """All seats have the same bot, so that the restricted one would otherwise win its fair share."""
    return Trial(game, replace(terms, bots=terms.bots[:1], banned=card))


def count_jobs(jobs: int | None, executor: Executor | None) -> int:
    return jobs or (cores() if executor else 1)


def cores() -> int:
    """How many processors this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _json(estimate: Estimate | None, name: str) -> dict[str, Any]:
    return estimate.as_json(name) if estimate else dict.fromkeys((name, "low", "high"))
