"""What the test of a fact comes to."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from rules.check.claims import telling
from rules.check.claims.bench import Bench, Trial
from rules.check.claims.positions import trials
from rules.check.claims.telling import say
from rules.events import Moved
from rules.messages import Message


@dataclass(frozen=True)
class Seen:
    """Whether a fact holds, and the trial that shows it."""

    holds: bool
    trial: Trial | None = None
    words: Message | None = None


def outcome_in_words(bench: Bench, trial: Trial) -> Message:
    outcome = bench.play(trial)
    moves, harms = telling.movements(trial.cells, outcome.cells), telling.harms(trial.cells, outcome.harms)
    return say("and", first=moves, second=harms)


def every_move(bench: Bench) -> Iterator[tuple[Trial, Moved]]:
    return ((trial, move) for trial in trials(bench) for move in bench.play(trial).steps[0])


Fact = Callable[[Bench], Seen | None]
"""None if no position of the game puts the fact to the test."""
