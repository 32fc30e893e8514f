"""Comparing the options of a ruling, or two games, on the same seeds."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from rules.findings import fault
from rules.messages import Catalog
from rules.playtest.batches import Runner, Series, play_series
from rules.playtest.measures import CARD_USE, Measure, Tally
from rules.playtest.simulation import (
    GAMES,
    Simulation,
    agree_terms,
    count_jobs,
    restricted_trial,
)
from rules.playtest.statistics import FALSE_ALARMS, Estimate, Products, Sums, beyond_noise, difference
from rules.playtest.trial import ROUND_CAP, Trial, cards_in_play
from rules.source.game import Game
from rules.source.slips import suggest

say = Catalog(__file__)


@dataclass(frozen=True)
class Difference:
    """One measure under one variant, against the baseline."""

    variant: str
    measure: Measure
    before: float
    after: float
    change: Estimate
    significant: bool = False
    """Whether it is beyond the noise, allowing for how many differences were looked at."""

    @property
    def of_card(self) -> bool:
        return self.measure[0] in (*CARD_USE, "without")

    def as_json(self) -> dict[str, Any]:
        return {
            "variant": self.variant,
            "measure": ".".join(filter(None, self.measure)),
            "before": self.before,
            "after": self.after,
            **self.change.as_json("change"),
            "significant": self.significant,
        }


@dataclass(frozen=True)
class Comparison:
    """What came of playing several variants of a game. The first is the baseline."""

    variants: Mapping[str, Simulation]
    ruling: str | None = None

    @property
    def baseline(self) -> str:
        return next(iter(self.variants))

    @property
    def interrupted(self) -> bool:
        return self.variants[self.baseline].interrupted

    @cached_property
    def differences(self) -> list[Difference]:
        """Every measure that a variant and the baseline both have."""
        before, *_ = (_sums(simulation) for simulation in self.variants.values())
        found = []
        for name, simulation in list(self.variants.items())[1:]:
            after = _sums(simulation)
            for measure in sorted(before.keys() & after.keys()):
                products = simulation.tally.products.get(measure, Products())
                change = difference(before[measure], after[measure], products)
                found.append(Difference(name, measure, before[measure].ratio, after[measure].ratio, change))
        # The cards' many measures get their own half of the risk, so that they do not drown the rest.
        real: set[int] = set()
        for of_cards in (False, True):
            doubts = {index: one.change.doubt for index, one in enumerate(found) if one.of_card == of_cards}
            real |= beyond_noise(doubts, FALSE_ALARMS / 2)
        return [replace(one, significant=index in real) for index, one in enumerate(found)]

    def as_json(self) -> dict[str, Any]:
        return {
            "ruling": self.ruling,
            "baseline": self.baseline,
            "interrupted": self.interrupted,
            "variants": {name: simulation.as_json() for name, simulation in self.variants.items()},
            "differences": [one.as_json() for one in self.differences],
        }


def compare(
    game: Game,
    *,
    ruling: str | None = None,
    against: Game | None = None,
    players: int | None = None,
    games: int = GAMES,
    bots: Sequence[str] = ("planner",),
    seed: int = 0,
    against_seed: int | None = None,
    worth_games: int | None = None,
    round_cap: int = ROUND_CAP,
    jobs: int | None = None,
    executor: Executor | None = None,
    progress: Callable[[int, int], object] | None = None,
    cancelled: Callable[[], bool] | None = None,
) -> Comparison:
    """Play `games` games under each option of a ruling, or of this game and another. See `simulate`.

    `against_seed` gives all but the baseline other luck. `worth_games` are played without each card of
    each variant; by default, only the cards in which another game differs are measured.
    """
    if ruling is not None and against is None:
        variants = _options(game, ruling)
    elif against is not None and ruling is None:
        variants = _two_games(game, against)
    else:
        raise ValueError("Give either `ruling` or `against`.")
    terms = agree_terms(list(variants.values()), players, games, bots, seed, round_cap)
    others = terms if against_seed is None else replace(terms, seed=against_seed)
    trials = {
        name: Trial(one, others if index else terms) for index, (name, one) in enumerate(variants.items())
    }

    changed = _changed_cards(game, against) if against else set()
    weighed = [
        (name, card)
        for name, one in variants.items()
        for card in cards_in_play(one)
        if worth_games or (worth_games is None and card in changed)
    ]
    plan = [Series(list(trials.values()), games)]
    for name, card in weighed:
        trial = restricted_trial(variants[name], trials[name].terms, card)
        plan.append(Series([trial], worth_games or -(-games // max(2, len(changed)))))
    runner = Runner(count_jobs(jobs, executor), executor, progress, cancelled)
    (main, *without), interrupted = play_series(plan, runner)

    restricted: dict[str, dict[str, Tally]] = {name: {} for name in variants}
    for (name, card), [tally] in zip(weighed, without, strict=True):
        restricted[name][card] = tally
    simulations = {
        name: Simulation(trial.game, trial.terms, tally, interrupted, restricted[name])
        for (name, trial), tally in zip(trials.items(), main, strict=True)
    }
    return Comparison(simulations, ruling)


def _options(game: Game, ruling: str) -> dict[str, Game]:
    """The game under each option, starting with the one in force."""
    if ruling not in game.rulings:
        raise fault(say("unknown-ruling", name=ruling, hint=suggest(ruling, game.rulings)))
    others = [option for option in game.rulings[ruling].options if option != game.in_force[ruling]]
    if not others:
        raise fault(say("nothing-to-compare", name=ruling), game.place("rulings", ruling))
    return {game.in_force[ruling]: game} | {option: game.under({ruling: option}) for option in others}


def _two_games(game: Game, other: Game) -> dict[str, Game]:
    """Named by as much of their paths as tells them apart."""
    paths = [file.absolute().parts if (file := one.place().file) else () for one in (game, other)]
    for length in range(1, max(map(len, paths)) + 1):
        first, second = ("/".join(parts[-length:]) for parts in paths)
        if first != second:
            return {first: game, second: other}
    return {"A": game, "B": other}


def _changed_cards(game: Game, other: Game) -> set[str]:
    def mechanics(one: Game) -> set[tuple[str, object, object]]:
        return {(name, card.effects, card.copies) for name, card in one.cards.items() if not card.is_idea}

    return {name for name, *_ in mechanics(game) ^ mechanics(other)}


def _sums(simulation: Simulation) -> dict[Measure, Sums]:
    sums = dict(simulation.tally.sums)
    for card, tally in simulation.restricted.items():
        if ("without", "") in tally.sums:
            sums["without", card] = tally.sums["without", ""]
    return sums
