"""Testing what a text says about being attacked or walked through."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice

from rules.check.claims import telling
from rules.check.claims.bench import YOU, Bench, Trial
from rules.check.claims.encounters import Encounter, encounter, fate, passings
from rules.check.claims.faults import Contradiction, Evidence, Fault, Omission, Untested, claims_of
from rules.check.claims.telling import say
from rules.check.reading.meaning import (
    AIMED_MOVEMENTS,
    ATTACKS,
    ActsAs,
    Passers,
    SendsBack,
    Shield,
    Statement,
)

THREATS = (*sorted(ATTACKS, reverse=True), *sorted(AIMED_MOVEMENTS))
_PASSINGS_TRIED = 8


def encounters(bench: Bench) -> dict[str, Encounter]:
    return {threat: found for threat in THREATS if (found := encounter(bench, threat))}


def stance_faults(
    bench: Bench, statements: Sequence[Statement], told_elsewhere: frozenset[str]
) -> Iterator[Fault]:
    """`told_elsewhere` are the threats whose own cards tell how they fare against this stance."""
    met = encounters(bench)
    statements = [*statements, *_borrowed(bench, statements)]
    yield from shield_faults(bench, statements, met)
    yield from _unsaid_shields(bench, statements, met, told_elsewhere)
    if not bench.of_trait:
        yield from answer_faults(bench, statements, met)
    yield from _passer_faults(bench, statements)


def _borrowed(bench: Bench, statements: Sequence[Statement]) -> Iterator[Statement]:
    """What "acts as Defence" comes to, by watching the card that it names."""
    for statement, claim in claims_of(statements, ActsAs):
        if claim.kind == "redirect":
            yield replace(statement, claim=Passers("turned"))
        elif claim.kind not in ATTACKS:
            for threat, met in encounters(bench.holding(claim.kind)).items():
                if met.safe:
                    yield replace(statement, claim=Shield(frozenset({threat}), sweeping=True))
                if met.returned:
                    yield replace(
                        statement, claim=SendsBack(frozenset({threat}), met.returned, sweeping=True)
                    )


def shield_evidence(bench: Bench, threat: str, met: Encounter) -> Evidence:
    name = telling.name(threat)
    return Evidence(
        bench, met.trial, say("threat-fails", name=name) if met.safe else say("threat-works", name=name)
    )


def _shields(statements: Sequence[Statement], threat: str) -> list[tuple[Statement, Shield]]:
    """The claims about a threat. One that names it overrides one about all attacks."""
    about = [
        (statement, claim) for statement, claim in claims_of(statements, Shield) if threat in claim.threats
    ]
    return [pair for pair in about if not pair[1].sweeping] or about


def shield_faults(
    bench: Bench, statements: Sequence[Statement], met: dict[str, Encounter]
) -> Iterator[Fault]:
    for threat in THREATS:
        for statement, claim in _shields(statements, threat):
            if claim.sweeping and (threat not in met or threat not in bench.props.cards):
                continue
            if threat not in met:
                yield Untested(statement)
            elif met[threat].safe != claim.safe:
                right_elsewhere = any(met[other].safe == claim.safe for other in claim.threats & met.keys())
                evidence = shield_evidence(bench, threat, met[threat])
                yield Contradiction(statement, None, evidence, firm=not (claim.sweeping and right_elsewhere))
            elif claim.harm not in (None, (harms := bench.play(met[threat].trial).harms)[YOU]):
                seen = telling.harms(met[threat].trial.cells, harms)
                words = say("enemy-plays", name=telling.name(threat), seen=seen)
                yield Contradiction(statement, None, Evidence(bench, met[threat].trial, words))


def _unsaid_shields(
    bench: Bench, statements: Sequence[Statement], met: dict[str, Encounter], told_elsewhere: frozenset[str]
) -> Iterator[Fault]:
    escaped = [threat for threat in met if met[threat].safe and threat in bench.props.cards]
    answers = [claim for _, claim in claims_of(statements, SendsBack) if claim.happens]
    told = {threat for threat in escaped if _shields(statements, threat)}
    told |= {threat for claim in answers if claim.redirected or not claim.counted for threat in claim.attacks}
    unsaid = [threat for threat in escaped if threat not in told and not (told and threat in told_elsewhere)]
    for threat in unsaid[:1]:
        # A grenade is thrown from afar, and one who cannot be attacked may well be thought out of reach.
        implied = {"melee", "ranged"} <= told or any(threat in claim.attacks for claim in answers)
        yield Omission(shield_evidence(bench, threat, met[threat]), guessable=implied)


def answer_evidence(bench: Bench, attack: str, met: Encounter) -> Evidence:
    return Evidence(
        bench, met.trial, say("attacker-takes", name=telling.name(attack), harm=telling.harm(met.returned))
    )


def answers_about(statements: Sequence[Statement], attack: str) -> list[tuple[Statement, SendsBack]]:
    about = [
        (statement, claim) for statement, claim in claims_of(statements, SendsBack) if attack in claim.attacks
    ]
    named = [pair for pair in about if not pair[1].sweeping]
    excepted = any(not claim.safe and not claim.sweeping for _, claim in _shields(statements, attack))
    return named or ([] if excepted else about)


def answer_faults(
    bench: Bench, statements: Sequence[Statement], met: dict[str, Encounter]
) -> Iterator[Fault]:
    for attack in filter(met.__contains__, THREATS[: len(ATTACKS)]):
        claims = answers_about(statements, attack)
        evidence = answer_evidence(bench, attack, met[attack])
        in_game = attack in bench.props.cards
        if not claims and met[attack].returned and in_game:
            yield Omission(evidence)
        for statement, claim in claims:
            if in_game or not claim.sweeping:
                yield from judge_answer(statement, claim, met[attack], evidence)


def judge_answer(
    statement: Statement, claim: SendsBack, met: Encounter, evidence: Evidence
) -> Iterator[Fault]:
    promised = met.usual if claim.harm is None else claim.harm
    promised = promised + promised if claim.doubled else promised
    if claim.shared and met.safe:
        yield Contradiction(statement, say("promised-shared"), evidence)
        return
    if met.returned == promised if claim.happens else not met.returned:
        return
    is_bare_damage = not (claim.counted or claim.doubled or claim.instead_of or promised.wounds)
    loosely_right = claim.happens and is_bare_damage and met.returned == met.usual and promised.damage
    if loosely_right and claim.redirected:
        return
    if claim.happens and claim.harm is None and met.returned and not claim.redirected:
        yield Omission(evidence)
        return
    in_words = say("promised-answer", harm=telling.harm(promised)) if claim.happens else None
    yield Contradiction(
        replace(statement, doubtful=statement.doubtful or bool(loosely_right)),
        in_words,
        evidence,
        not claim.sweeping,
    )


def passing(bench: Bench, manner: str, outcome: str) -> tuple[Trial | None, bool]:
    """A trial in which a passing enemy meets this outcome; failing that, any trial."""
    tried = list(islice(passings(bench, manner), _PASSINGS_TRIED))
    witness = next((trial for trial in tried if outcome in fate(bench, trial)), None)
    return witness or next(iter(tried), None), witness is not None


def _passing_evidence(bench: Bench, trial: Trial, manner: str) -> Evidence:
    if manner == "approach":
        return Evidence(bench, trial, say("approach-goes-on"))
    name = telling.name(manner)
    turned = "turned" in fate(bench, trial)
    return Evidence(
        bench, trial, say("passer-turns", name=name) if turned else say("passer-goes-on", name=name)
    )


def _passer_faults(bench: Bench, statements: Sequence[Statement]) -> Iterator[Fault]:
    claims = list(claims_of(statements, Passers))
    for statement, claim in claims:
        trial, happens = passing(bench, claim.manner, claim.outcome)
        if trial is None:
            yield Untested(statement)
        elif happens != claim.happens:
            yield Contradiction(statement, None, _passing_evidence(bench, trial, claim.manner))
    trial, turns = passing(bench, "walk", "turned")
    if (
        trial
        and turns
        and not any(claim.outcome == "turned" and claim.manner == "walk" for _, claim in claims)
    ):
        barred = any(claim.outcome == "barred" for _, claim in claims)
        yield Omission(_passing_evidence(bench, trial, "walk"), guessable=barred)
