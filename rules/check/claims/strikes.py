"""Testing what a text says about the harm that a card deals."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from rules.check.claims import telling
from rules.check.claims.bench import YOU, Bench, Trial
from rules.check.claims.faults import Contradiction, Evidence, Fault, Omission, Untested, claims_of
from rules.check.claims.positions import holds, select, trials
from rules.check.claims.stances import encounters
from rules.check.reading.meaning import ATTACKS, ActsAs, Enemies, Harm, Spares, Statement, Strike, Travel

_SOME_HARM = Harm(damage=-1)
"""Stands for an amount that the text does not give."""


@dataclass(frozen=True)
class _Blow:
    """One claim of harm, ready to be tried."""

    statement: Statement
    claim: Strike
    before_moving: bool = False
    like: Bench | None = None
    """The bench of the attack that the card is said to act as."""

    def harms(self, trial: Trial, cells: tuple[int, ...]) -> dict[int, Harm]:
        cells = trial.cells if self.before_moving else cells
        if self.like:
            play = self.like.plays[0]._replace(aim=trial.aim if self.like.plays[0].aim else 0)
            dealt = self.like.play(
                Trial.of(cells, play if play in self.like.plays else self.like.plays[0])
            ).harms
            return {seat: harm for seat, harm in enumerate(dealt) if harm}
        claim = self.claim
        if not holds(claim.when, claim.targets, cells, trial.aim):
            return {}
        seats = [YOU] if claim.hurts_self else select(claim.targets, cells, trial.aim)
        return dict.fromkeys(seats, _SOME_HARM if claim.harm is None else claim.harm)


def strike_faults(bench: Bench, statements: Sequence[Statement]) -> Iterator[Fault]:
    blows = list(_blows(bench, statements))
    fault = _first_fault(bench, blows)
    if isinstance(fault, Contradiction | Omission) and _fits_when_aimed(bench, blows):
        fault = Omission(fault.evidence, guessable=True)
    if fault:
        yield fault
    else:
        yield from _loose_ends(bench, blows)
    for statement, claim in claims_of(statements, Spares):
        yield from _spares_faults(bench, statement, claim)


def _blows(bench: Bench, statements: Sequence[Statement]) -> Iterator[_Blow]:
    spelt_out = [claim for _, claim in claims_of(statements, Strike) if claim.harm is not None]
    for at, statement in enumerate(statements):
        claim = statement.claim
        if isinstance(claim, ActsAs) and claim.kind in ATTACKS and not spelt_out:
            yield _Blow(statement, Strike(), like=bench.holding(claim.kind))
        elif isinstance(claim, Strike):
            later = claims_of(statements[at:], Travel)
            early = any(travel.afterwards for _, travel in later) and not any(
                claims_of(statements[:at], Travel)
            )
            yield _Blow(statement, _with_usual_targets(claim), early)


def _with_usual_targets(claim: Strike) -> Strike:
    """Everyone knows whom a ranged attack is for."""
    if claim.attack == "ranged" and not claim.targets.located:
        return replace(claim, targets=Enemies("both", "nearest"))
    return claim


def _forecast(blows: Sequence[_Blow], trial: Trial, cells: tuple[int, ...]) -> list[Harm]:
    total = [Harm()] * len(cells)
    for blow in blows:
        for seat, harm in blow.harms(trial, cells).items():
            total[seat] = _SOME_HARM if _SOME_HARM in (harm, total[seat]) else total[seat] + harm
    return total


def _matches(promised: Harm, dealt: Harm) -> bool:
    return bool(dealt) if promised == _SOME_HARM else promised == dealt


def _evidence(bench: Bench, trial: Trial) -> Evidence:
    return Evidence(bench, trial, telling.harms(trial.cells, bench.play(trial).harms))


def _first_fault(bench: Bench, blows: Sequence[_Blow]) -> Fault | None:
    """A contradiction if someone does not take the promised harm; an omission if someone else is harmed."""
    broken: list[tuple[Trial, list[Harm], int]] = []
    unsaid: list[Trial] = []
    promises = 0
    for trial in trials(bench):
        outcome = bench.play(trial)
        promised = _forecast(blows, trial, outcome.cells)
        wrong = [seat for seat, dealt in enumerate(outcome.harms) if not _matches(promised[seat], dealt)]
        promises += any(promised)
        broken += [(trial, promised, seat) for seat in wrong if promised[seat]][:1]
        unsaid += [trial] if wrong else []
    if not broken:
        return Omission(_evidence(bench, unsaid[0])) if unsaid else None
    trial, promised, seat = broken[0]
    dealt = bench.play(trial).harms[seat]
    blow = [blow for blow in blows if seat in blow.harms(trial, bench.play(trial).cells)][-1]
    is_partial = dealt and (promised[seat].damage, promised[seat].wounds) in (
        (dealt.damage, 0),
        (0, dealt.wounds),
    )
    in_words = None if _SOME_HARM in promised else telling.harms(trial.cells, promised)
    does_harm = any(any(bench.play(one).harms) for one in trials(bench))
    firm = 2 * len(broken) > promises and not is_partial and (blow.claim.targets.located or not does_harm)
    statement = blow.statement
    if blow.claim.harm and not does_harm and not any(met.safe for met in encounters(bench).values()):
        # Whoever was meant to take the harm, this card has nothing to do with any.
        statement = replace(statement, doubtful=False)
    return Contradiction(statement, in_words, _evidence(bench, trial), firm)


def _fits_when_aimed(bench: Bench, blows: Sequence[_Blow]) -> bool:
    """Whether the text lacks only the side, which the card's marks show."""
    sideless = [blow for blow in blows if blow.claim.targets.side is None and blow.claim.targets.distance]
    if not sideless or any(blow.claim.harm is None for blow in blows):
        return False
    aimed = [
        replace(blow, claim=replace(blow.claim, targets=replace(blow.claim.targets, side="aimed")))
        if blow in sideless
        else blow
        for blow in blows
    ]
    return _first_fault(bench, aimed) is None


def _loose_ends(bench: Bench, blows: Sequence[_Blow]) -> Iterator[Fault]:
    for blow in blows:
        witness = next((trial for trial in trials(bench) if blow.harms(trial, bench.play(trial).cells)), None)
        if witness is None and blow.claim.targets.side in ("aimed", "opposite") and len(bench.plays) == 1:
            yield Contradiction(blow.statement, None, _evidence(bench, trials(bench)[0]))
        elif witness is None:
            yield Untested(blow.statement)
        elif blow.claim.harm is None and not blow.like and not _is_spelt_out(blow, blows, witness):
            yield Omission(
                _evidence(bench, witness), guessable=blow.claim.attack is not None and len(blows) > 1
            )


def _is_spelt_out(blow: _Blow, blows: Sequence[_Blow], trial: Trial) -> bool:
    return any(other.like and other.harms(trial, trial.cells) for other in blows if other is not blow)


def _spares_faults(bench: Bench, statement: Statement, claim: Spares) -> Iterator[Fault]:
    for trial in trials(bench):
        outcome = bench.play(trial)
        if any(outcome.harms[seat] for seat in select(claim.enemies, outcome.cells, trial.aim)):
            yield Contradiction(statement, None, _evidence(bench, trial))
            return
        if any(
            outcome.cells[seat] != trial.cells[seat] for seat in select(claim.enemies, trial.cells, trial.aim)
        ):
            yield Contradiction(
                statement, None, Evidence(bench, trial, telling.movements(trial.cells, outcome.cells))
            )
            return
