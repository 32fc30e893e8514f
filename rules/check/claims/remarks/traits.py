"""Facts about a trait."""

from __future__ import annotations

from dataclasses import replace

from rules.check.claims.bench import IDLE, Bench, Trial
from rules.check.claims.remarks.seen import Fact, Seen
from rules.check.claims.telling import say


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


FACTS: dict[str, Fact] = {
    "health_counts": lambda bench: Seen(bench.extra_health() != 0, None, say("health-counts")),
    "changes_draft": lambda bench: Seen(bench.changes_draft(), None, say("draft-unchanged")),
    "bonus_spent": _bonus_spent,
    "helps_enemies": lambda bench: Seen(False, None, say("trait-is-yours")),
}
