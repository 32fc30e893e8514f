"""Running every test of one text against one card or trait."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from rules.check.claims.bench import Bench
from rules.check.claims.faults import Fault, claims_of
from rules.check.claims.journeys import legs
from rules.check.claims.remarks import remark_faults
from rules.check.claims.stances import encounters, shield_faults, stance_faults
from rules.check.claims.strikes import strike_faults
from rules.check.claims.traits import further_faults, guard_faults, harder_faults, health_faults
from rules.check.claims.travel import travel_faults
from rules.check.reading.meaning import Further, Meets, SendsBack, Shield, Statement, Strike, Travel


def card_faults(
    bench: Bench,
    statements: Sequence[Statement],
    title_numbers: frozenset[int],
    told_elsewhere: frozenset[str],
) -> Iterator[Fault]:
    statements = [_as_interplay(bench, statement) for statement in statements]
    if len(legs([claim for _, claim in claims_of(statements, Travel)])) > 1:
        # The word "jump" hints that Redirect does not turn it, but Redirect may turn the other movement.
        statements = [one for one in statements if not (one.doubtful and isinstance(one.claim, Meets))]
    yield from travel_faults(bench, statements, title_numbers)
    yield from strike_faults(bench, statements)
    yield from stance_faults(bench, statements, told_elsewhere)
    yield from remark_faults(bench, statements)
    yield from health_faults(bench, statements)
    if any(claims_of(statements, Further)):
        yield from further_faults(bench, statements)


def _as_interplay(bench: Bench, statement: Statement) -> Statement:
    """On a card with no stance, "Defence stops a Grenade" is about the enemy's Defence."""
    claim = statement.claim
    if not isinstance(claim, Shield) or claim.stance is None or claim.sweeping:
        return statement
    if not claim.threats <= bench.keywords or any(met.safe for met in encounters(bench).values()):
        return statement
    return replace(statement, claim=Meets(claim.stance, prevails=not claim.safe))


def trait_faults(bench: Bench, statements: Sequence[Statement]) -> Iterator[Fault]:
    # "Jump 2 cells" on a trait may be a clipped way to speak of the Jump card.
    statements = [
        replace(one, doubtful=True) if isinstance(one.claim, Travel) and not one.claim.movers else one
        for one in statements
    ]
    yield from health_faults(bench, statements)
    yield from further_faults(bench, statements)
    yield from harder_faults(bench, statements)
    yield from guard_faults(bench, statements)
    holding = _with_named_card(bench, statements)
    yield from shield_faults(holding, statements, encounters(holding))
    others = [one for one in statements if not isinstance(one.claim, Shield)]
    yield from stance_faults(bench, others, frozenset())
    if any(claims_of(statements, Travel)):
        yield from travel_faults(bench, statements, frozenset())
    yield from remark_faults(holding, statements)


def _with_named_card(bench: Bench, statements: Sequence[Statement]) -> Bench:
    """A trait's remarks are about the card that it improves."""
    named = [claim.attack for _, claim in claims_of(statements, Strike) if claim.attack]
    named += [f"{kind}:2" for _, claim in claims_of(statements, Further) for kind in sorted(claim.movements)]
    named += ["guard" for _, claim in claims_of(statements, SendsBack) if claim.guarding]
    return bench.holding(*bench.props.with_its_stances(named[0])) if named else bench
