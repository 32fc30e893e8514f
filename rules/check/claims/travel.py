"""Testing what a text says about movement."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from rules.check.claims import telling
from rules.check.claims.bench import Bench, Trial
from rules.check.claims.faults import Contradiction, Evidence, Fault, Omission, Untested, claims_of
from rules.check.claims.journeys import Cells, endings, in_force, legs
from rules.check.claims.positions import trials
from rules.check.claims.telling import say
from rules.check.reading.meaning import Statement, Travel

_CHOSEN_WAYS = (None, "aimed", "opposite", "both")


@dataclass(frozen=True)
class _Forecast:
    """What the words make of one trial. `endings` is None where they leave it open."""

    trial: Trial
    endings: set[Cells] | None
    used: tuple[Travel, ...]


def travel_faults(
    bench: Bench, statements: Sequence[Statement], title_numbers: frozenset[int]
) -> Iterator[Fault]:
    said = {id(claim): statement for statement, claim in claims_of(statements, Travel)}
    claims = [claim for _, claim in claims_of(statements, Travel)]
    if not claims and all(bench.play(trial).cells == trial.cells for trial in trials(bench)):
        return
    forecasts = [_forecast(claims, trial, bench.end) for trial in trials(bench)]
    failures = [forecast for forecast in forecasts if _fails(bench, forecast)]
    if failures:
        yield _blame(bench, failures, forecasts, said, _is_guessable(bench, claims, title_numbers))
        return
    for claim in claims:
        told = (forecast for forecast in forecasts if forecast.endings is not None)
        witnesses = [forecast.trial for forecast in told if any(used is claim for used in forecast.used)]
        is_adrift = claim.when and all(one.cells is None and not one.arrives for one in claims)
        if (is_adrift or not witnesses) and claim.heading != "stay":
            yield Untested(said[id(claim)])
        elif claim.heading != "stay":
            yield from _loose_ends(bench, said[id(claim)], claim, witnesses, title_numbers)


def _forecast(claims: Sequence[Travel], trial: Trial, end: int) -> _Forecast:
    reached: set[Cells] = {trial.cells}
    used: list[Travel] = []
    for leg in legs(claims):
        onward: set[Cells] = set()
        for cells in reached:
            claim = in_force(leg, cells, trial.aim)
            ends = endings(leg, claim, cells, trial.aim, end) if claim else {cells}
            used += [claim] if claim else []
            if ends is None:
                return _Forecast(trial, None, tuple(used))
            onward |= ends
        reached = onward
    return _Forecast(trial, reached, tuple(used))


def _fails(bench: Bench, forecast: _Forecast) -> bool:
    return forecast.endings is not None and bench.play(forecast.trial).cells not in forecast.endings


def _evidence(bench: Bench, trial: Trial) -> Evidence:
    return Evidence(bench, trial, telling.movements(trial.cells, bench.play(trial).cells))


def _blame(
    bench: Bench,
    failures: list[_Forecast],
    forecasts: list[_Forecast],
    said: dict[int, Statement],
    guessable: bool,
) -> Fault:
    """A contradiction where the words promised a movement, or forbade one; else they left one out."""

    def promises(forecast: _Forecast) -> bool:
        return forecast.endings != {forecast.trial.cells} or any(c.heading == "stay" for c in forecast.used)

    broken = [failure for failure in failures if promises(failure)]
    if guessable or not broken:
        return Omission(_evidence(bench, failures[0].trial), guessable)
    first = broken[0]
    claim = first.used[-1]
    tried = [one for one in forecasts if one.endings is not None and promises(one) and claim in one.used]
    promised = telling.movements(first.trial.cells, max(first.endings)) if first.endings else None
    firm = 2 * sum(claim in failure.used for failure in broken) > len(tried)
    return Contradiction(said[id(claim)], promised, _evidence(bench, first.trial), firm)


def _is_guessable(bench: Bench, claims: Sequence[Travel], title_numbers: frozenset[int]) -> bool:
    """Whether the text would be right with the distance in the card's name, or the side on its marks."""
    if not claims:
        return False
    first, *rest = claims
    may_be_short = first.cells is None and not first.lands
    guesses = [replace(first, cells=cells, arrives=False) for cells in title_numbers if may_be_short]
    ties = any(case.kind == "tie" for claim in rest for group in claim.when for case in group)
    if first.movers and first.movers.side is None and first.movers.distance != 0 and not ties:
        guesses.append(replace(first, movers=replace(first.movers, side="aimed")))
    if first.goal and first.goal.side is None and not ties:
        guesses.append(replace(first, goal=replace(first.goal, side="aimed")))
    return any(
        not any(_fails(bench, _forecast([guess, *rest], trial, bench.end)) for trial in trials(bench))
        for guess in guesses
    )


def _loose_ends(
    bench: Bench, statement: Statement, claim: Travel, witnesses: list[Trial], title_numbers: frozenset[int]
) -> Iterator[Fault]:
    """A claim may fit every trial only because it says too little, or offers a choice that is not there."""
    moving = [trial for trial in witnesses if bench.play(trial).cells != trial.cells]
    evidence = _evidence(bench, (moving or witnesses)[0])
    is_open = claim.cells is None and not claim.arrives and not claim.when
    if is_open and not moving:
        yield Contradiction(statement, None, evidence)
    elif claim.at_most:
        yield Contradiction(
            statement, None, replace(evidence, seen=say("no-choice-of-distance", seen=evidence.seen))
        )
    elif claim.heading in _CHOSEN_WAYS and claim.goal is None and not witnesses[0].aim:
        no_choice = replace(evidence, seen=say("no-choice-of-direction", seen=evidence.seen))
        yield Contradiction(statement, None, no_choice) if claim.heading else Omission(no_choice)
    elif is_open:
        lengths = {len(move.path) - 1 for trial in moving for move in bench.play(trial).steps[0]}
        yield Omission(evidence, guessable=max(lengths, default=0) in title_numbers)
