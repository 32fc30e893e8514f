"""Playing the rulebook's worked examples."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from rules.check.written.passages import examples_in_force
from rules.engine.referee import Referee
from rules.engine.replay import replay
from rules.findings import Finding, InputError
from rules.source.game import Game


def failed_examples(game: Game) -> Iterator[Finding]:
    """Each example in force that cannot be played, or does not come to what it expects."""
    referee = Referee(game)
    for index, example in examples_in_force(game):
        place_of = partial(game.place, "examples", index)
        try:
            yield from replay(referee, example, place_of).surprises(place_of)
        except InputError as error:
            yield from error.findings
