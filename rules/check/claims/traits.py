"""Testing a trait's text: the same props are played with the trait and without it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from rules.check.claims import telling
from rules.check.claims.bench import IDLE, YOU, Bench, Trial
from rules.check.claims.encounters import ENEMY, encounter
from rules.check.claims.faults import Contradiction, Evidence, Fault, Omission, Untested, claims_of
from rules.check.claims.positions import trials
from rules.check.claims.stances import answer_evidence, answers_about, judge_answer
from rules.check.claims.strikes import strike_faults
from rules.check.claims.telling import say
from rules.check.reading.meaning import ATTACKS, Further, Harm, Health, Statement, Strike
from rules.events import LEFT, RIGHT, Play

_MOVEMENTS = ("walk", "jump", "push")
_TURNS = ((1, 1, 1), (1, 2, 1), (2, 2, 1), (3, 3, 1), (1, 1, 2))
"""Which card of its kind is measured, out of how many, and in which round."""
_LENGTHS_TRIED = 6


def health_faults(bench: Bench, statements: Sequence[Statement]) -> Iterator[Fault]:
    extra = bench.extra_health()
    evidence = Evidence(bench, None, say("health-seen", extra=f"{extra:+}".replace("-", "−")))
    claims = list(claims_of(statements, Health))
    yield from (
        Contradiction(statement, None, evidence) for statement, claim in claims if claim.extra != extra
    )
    if extra and not claims:
        yield Omission(evidence)


@dataclass(frozen=True)
class _Stride:
    """One measured movement of a program."""

    movement: str
    length: int
    count: int
    out_of: int
    round: int

    def trial(self, bench: Bench) -> Trial:
        """From the left end, there and back; pushes but the measured one are aimed at nobody."""
        prop = bench.plays_of(f"{self.movement}:{self.length}")[0].card
        counts = range(1, self.out_of + 1)
        rightward = [count == self.count if self.movement == "push" else count % 2 for count in counts]
        program = tuple(Play(prop, RIGHT if right else LEFT) for right in rightward)
        return Trial((-bench.end, 1 - bench.end), (program, (IDLE,) * self.out_of), round=self.round)

    def promised(self, claim: Further) -> int | None:
        """How far the claim says that this movement goes; None if it does not speak of it."""
        is_meant = {
            "every": True,
            "last": self.count == self.out_of,
            "later": self.count > 1,
            "two": self.count <= 2,
        }
        applies = is_meant.get(claim.which, claim.which == str(self.count))
        if self.movement not in claim.movements or (claim.lengths and self.length not in claim.lengths):
            return None
        if not applies or (claim.once_a_game and self.round > 1):
            return self.length
        if claim.doubles:
            return 2 * self.length
        return None if claim.cells is None else claim.cells + (0 if claim.total else self.length)


def further_faults(bench: Bench, statements: Sequence[Statement]) -> Iterator[Fault]:
    claims = list(claims_of(statements, Further))
    named = {movement for _, claim in claims for movement in claim.movements}
    for movement in _MOVEMENTS:
        lengths = sorted(bench.props.lengths.get(movement, {1} if movement in named else ()))[:_LENGTHS_TRIED]
        strides = [_Stride(movement, length, *turn) for turn in _TURNS for length in lengths]
        faults = (_stride_fault(bench, claims, stride) for stride in strides)
        yield from next(([fault] for fault in faults if fault), [])
    for statement, claim in claims:
        if claim.cells is None and not claim.doubles:
            yield Untested(statement)


def _stride_fault(bench: Bench, claims: list[tuple[Statement, Further]], stride: _Stride) -> Fault | None:
    trial = stride.trial(bench)
    moves = [move for move in bench.play(trial).steps[stride.count - 1] if move.by == YOU]
    gone = len(moves[0].path) - 1 if moves else 0
    cut_short = bool(moves) and moves[0].met_end and len(set(moves[0].path)) == len(moves[0].path)
    promises = [
        (said, claim, cells) for said, claim in claims if (cells := stride.promised(claim)) is not None
    ]
    denials = [promise for promise in promises if promise[1].cells == 0]
    bonuses = [cells - stride.length for _, _, cells in denials or promises]
    promised = max(0, stride.length + sum(bonuses))
    if gone == promised or (cut_short and gone < promised):
        return None
    usual, name = telling.distance(stride.length), telling.name(stride.movement)
    seen = say(
        "stride-seen",
        name=name,
        count=stride.count,
        round=stride.round,
        usual=usual,
        gone=telling.distance(gone),
    )
    if not promises:
        return Omission(Evidence(bench, trial, seen))
    in_words = say("promised-stride", gone=telling.distance(promised))
    statement, claim, _ = (denials or promises)[-1]
    return Contradiction(
        statement, in_words, Evidence(bench, trial, seen), claim.which != "every" or stride.count == 1
    )


def harder_faults(bench: Bench, statements: Sequence[Statement]) -> Iterator[Fault]:
    """What the trait does to its owner's attacks."""
    claims = list(claims_of(statements, Strike))
    for attack in sorted(ATTACKS, reverse=True):
        in_game = attack in bench.props.cards
        about = [pair for pair in claims if pair[1].attack == attack or (pair[1].attack is None and in_game)]
        if about or in_game:
            yield from _attack_faults(bench.holding(attack), attack, about)


def _attack_faults(bench: Bench, attack: str, claims: list[tuple[Statement, Strike]]) -> Iterator[Fault]:
    plain = (replace(trial, with_trait=False) for trial in trials(bench))
    without = next((trial for trial in plain if any(bench.play(trial).harms[ENEMY:])), None)
    if without is None:
        yield from (Untested(statement) for statement, _ in claims)
        return
    trial = replace(without, with_trait=True)
    usual, harms = bench.play(without).harms[ENEMY], bench.play(trial).harms
    seen = say(
        "attack-seen", name=telling.name(attack), harm=telling.harm(harms[ENEMY]), usual=telling.harm(usual)
    )
    evidence = Evidence(bench, trial, seen)
    promised = _promised_harm(usual, [claim for _, claim in claims if not claim.hurts_self])
    if promised != harms[ENEMY]:
        counted = [statement for statement, claim in claims if claim.harm is not None or claim.doubled]
        in_words = say("promised-harm", harm=telling.harm(promised))
        yield Contradiction(counted[-1], in_words, evidence) if counted else Omission(evidence)
    for statement, claim in claims:
        if claim.instead_of not in (None, usual) or (claim.hurts_self and claim.harm != harms[YOU]):
            yield Contradiction(statement, None, evidence)
        elif statement.doubtful and claim.harm is None and not claim.doubled:
            yield Untested(statement)
        elif claim.targets.located and not claim.hurts_self:
            reach = replace(claim, harm=harms[ENEMY], attack=attack)
            faults = strike_faults(bench, [replace(statement, claim=reach)])
            yield from (fault for fault in faults if isinstance(fault, Contradiction))


def _promised_harm(usual: Harm, claims: Sequence[Strike]) -> Harm:
    total = usual
    for claim in claims:
        if claim.doubled:
            total += usual
        elif claim.harm is not None:
            total = total + claim.harm if claim.extra else claim.harm
    return total


def guard_faults(bench: Bench, statements: Sequence[Statement]) -> Iterator[Fault]:
    """What the trait sends back to an attacker, with a guard and without."""
    guarded = bench.holding("guard")
    plain = guarded.without_trait()
    for attack in sorted(ATTACKS, reverse=True):
        claims = answers_about(statements, attack)
        met, usual, unguarded = (encounter(one, attack) for one in (guarded, plain, bench))
        if not (met and usual and unguarded) or (attack not in bench.props.cards and not claims):
            continue
        evidence = answer_evidence(guarded, attack, met)
        if not claims and met.returned != usual.returned and "guard" in bench.props.cards:
            yield Omission(evidence)
        for statement, claim in claims:
            if claim.extra and claim.harm is not None:
                claim = replace(claim, harm=claim.harm + usual.returned)
            if claim.instead_of not in (None, usual.returned):
                seen = say("usual-answer", harm=telling.harm(usual.returned))
                yield Contradiction(statement, None, Evidence(plain, usual.trial, seen))
            yield from judge_answer(statement, claim, met, evidence)
            if not claim.guarding:
                for fault in judge_answer(
                    statement, claim, unguarded, answer_evidence(bench, attack, unguarded)
                ):
                    yield replace(fault, firm=False) if isinstance(fault, Contradiction) else fault
