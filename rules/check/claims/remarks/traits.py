"""Facts about a trait."""

from __future__ import annotations

from dataclasses import replace

from rules.check.claims.bench import IDLE, YOU, Bench, Outcome, Trial
from rules.check.claims.encounters import BYSTANDER
from rules.check.claims.positions import trials
from rules.check.claims.remarks.seen import Fact, Seen
from rules.check.claims.telling import say
from rules.check.reading.meaning import ATTACKS


def _bonus_spent(bench: Bench) -> Seen | None:
    """Whether a first card that is aimed off the track still leaves the second one without the bonus."""
    if len(bench.plays) == 1:
        return None
    inward, outward = bench.plays
    trial = Trial((-bench.end, bench.end), ((outward, inward), (IDLE, IDLE)))
    lengths = [
        [len(move.path) for move in bench.play(one).steps[-1]]
        for one in (trial, replace(trial, with_trait=False))
    ]
    return Seen(lengths[0] == lengths[1], trial)


def _lengthens_attacks(bench: Bench) -> Seen:
    """Whether some attack reaches an enemy whom it would not reach without the trait."""
    for attack in sorted(ATTACKS):
        armed = bench.holding(attack)
        for trial in trials(armed):
            own, usual = (armed.play(one).harms for one in (trial, replace(trial, with_trait=False)))
            if any(harm and not usual[seat] for seat, harm in enumerate(own)):
                return Seen(True, None, say("reach-is-longer"))
    return Seen(False, None, say("reach-is-usual"))


def _works_anywhere(bench: Bench) -> Seen:
    """Whether the trait changes the card when it is played off the centre, and aimed away from it."""
    for trial in trials(bench):
        own = trial.cells[YOU]
        if own and own * trial.aim >= 0 and bench.play(trial) != bench.play(replace(trial, with_trait=False)):
            return Seen(True, trial)
    return Seen(False, None, say("does-nothing"))


def _duel(bench: Bench, own: tuple[str, ...], theirs: str) -> tuple[Outcome, Outcome]:
    """One step on a shared cell, beside a bystander: with the trait, and without."""
    armed = bench.holding(*own)
    trial = Trial.of((0, 0, bench.end), armed.plays[0], armed.plays_of(theirs)[0])
    return armed.play(trial), armed.play(replace(trial, with_trait=False))


def _works_combined(bench: Bench) -> Seen:
    """Whether the trait changes a card that has both a guard and a melee attack."""
    own, usual = _duel(bench, ("guard", "melee"), "melee")
    holds = own.harms != usual.harms
    return Seen(holds, None, say("works-combined") if holds else say("not-combined"))


def _harms_when_blocked(bench: Bench) -> Seen:
    own, usual = _duel(bench, ("melee",), "guard")
    return Seen(own.harms != usual.harms, None, say("blocked-as-usual"))


def _harms_bystanders(bench: Bench) -> Seen:
    own, _ = _duel(bench, ("guard",), "melee")
    return Seen(bool(own.harms[BYSTANDER]), None, say("bystander-unharmed"))


def _moves_attacker(bench: Bench) -> Seen:
    own, usual = _duel(bench, ("guard",), "melee")
    return Seen(own.cells != usual.cells, None, say("attacker-stays"))


def _doubles_health(bench: Bench) -> Seen:
    extra = bench.extra_health()
    return Seen(extra == bench.damage_limit, None, say("health-seen", extra=f"{extra:+}".replace("-", "−")))


FACTS: dict[str, Fact] = {
    "lengthens_attacks": _lengthens_attacks,
    "works_anywhere": _works_anywhere,
    "works_combined": _works_combined,
    "harms_when_blocked": _harms_when_blocked,
    "harms_bystanders": _harms_bystanders,
    "moves_attacker": _moves_attacker,
    "doubles_health": _doubles_health,
    "changes_hand": lambda bench: Seen(False, None, say("hand-is-usual")),
    "changes_wounds": lambda bench: Seen(False, None, say("wounds-are-usual")),
    "health_counts": lambda bench: Seen(bench.extra_health() != 0, None, say("health-counts")),
    "changes_draft": lambda bench: Seen(bench.changes_draft(), None, say("draft-unchanged")),
    "bonus_spent": _bonus_spent,
    "helps_enemies": lambda bench: Seen(False, None, say("trait-is-yours")),
}
