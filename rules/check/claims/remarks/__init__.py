"""Testing the small facts that a text adds: how long, how far, at the end of the track, against a stance."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from rules.check.claims import telling
from rules.check.claims.bench import YOU, Bench, Trial
from rules.check.claims.faults import Contradiction, Evidence, Fault, Untested, claims_of
from rules.check.claims.positions import trials
from rules.check.claims.remarks import attacks, movements, stances, traits
from rules.check.claims.remarks.seen import Seen, outcome_in_words
from rules.check.claims.telling import say
from rules.check.reading.meaning import AddsUp, Harm, Meets, Remark, Statement

FACTS = movements.FACTS | attacks.FACTS | stances.FACTS | traits.FACTS


def remark_faults(bench: Bench, statements: Sequence[Statement]) -> Iterator[Fault]:
    for statement, remark in claims_of(statements, Remark):
        yield from _judge(bench, statement, remark.holds, FACTS[remark.fact](bench))
    for statement, claim in claims_of(statements, Meets):
        yield from _judge(bench, statement, claim.prevails, _prevails(bench, claim.stance))
    for statement, rate in claims_of(statements, AddsUp):
        words = say("wounds-add-up", wounds=telling.harm(Harm(wounds=bench.wounds_per_damage)))
        yield from _judge(bench, statement, True, Seen(rate.wounds == bench.wounds_per_damage, None, words))


def _judge(bench: Bench, statement: Statement, claimed: bool, seen: Seen | None) -> Iterator[Fault]:
    if seen is not None and seen.holds == claimed:
        return
    words = seen and (seen.words or (seen.trial and outcome_in_words(bench, seen.trial)))
    if seen and words:
        yield Contradiction(statement, None, Evidence(bench, seen.trial, words))
    else:
        yield Untested(statement)


def _prevails(bench: Bench, stance: str) -> Seen:
    """Whether the card does to enemies in this stance all that it does to idle ones."""
    [play] = bench.plays_of(stance)
    example = None
    for trial in trials(bench):
        armed = Trial.of(trial.cells, trial.programs[YOU][0], *[play] * (len(trial.cells) - 1))
        armed = replace(armed, first=len(trial.cells) > 1)
        calm, outcome = bench.play(trial), bench.play(armed)
        words = say("against-stance", name=telling.name(stance), seen=outcome_in_words(bench, armed))
        if (calm.cells, calm.harms[1:]) != (outcome.cells, outcome.harms[1:]):
            return Seen(False, armed, words)
        if example is None and (any(calm.harms) or calm.cells != trial.cells):
            example = Seen(True, armed, words)
    return example or Seen(True, None, say("does-nothing"))
