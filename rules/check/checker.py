"""All the checks together: the cheap ones, the reading of card text, and the searches by playing."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from rules.check.claims import check_wording, wording_key
from rules.check.memory import Memory, run
from rules.check.played.cards import alike_cards
from rules.check.played.options import dead_options
from rules.check.played.traits import dead_traits
from rules.check.played.trials import Effort, OutOfBreathError, trial_key
from rules.check.proofreader import Proofreader
from rules.check.written.questions import question_faults
from rules.engine.referee import Referee
from rules.findings import Finding
from rules.messages import Catalog
from rules.source.game import Game

say = Catalog(__file__)


class Checker:
    """Checks the games of one file, and does nothing twice for games that differ in other respects."""

    def __init__(self, game: Game, rounds: int) -> None:
        """Each of the three searches may play this many rounds, in all the games together."""
        self._proofreader = Proofreader(game)
        self._memory = Memory()
        self._efforts = {section: Effort(rounds) for section in ("cards", "traits", "rulings")}

    def findings(self, game: Game) -> Iterator[Finding]:
        """What is wrong with the game under its rulings in force."""
        yield from self._proofreader.findings(game)
        yield from self._memory.once(self._played, game, trial_key(game))
        yield from run(self._wording, game)

    def ruling_findings(self, game: Game) -> Iterator[Finding]:
        """What is wrong with the rulings themselves, whichever of them are in force."""
        yield from question_faults(game)
        yield from self._search(game, "rulings", lambda effort: dead_options(game, effort))

    def _wording(self, game: Game) -> list[Finding]:
        return self._memory.once(check_wording, game, wording_key(game))

    def _played(self, game: Game) -> Iterator[Finding]:
        referee = Referee(game)
        yield from self._search(game, "traits", lambda effort: dead_traits(referee, effort))
        yield from self._search(game, "cards", lambda effort: alike_cards(referee, effort))

    def _search(
        self, game: Game, section: str, search: Callable[[Effort], Iterator[Finding]]
    ) -> Iterator[Finding]:
        try:
            yield from search(self._efforts[section])
        except OutOfBreathError:
            yield Finding(say("search-cut-short", section=section), game.place(section), "warning")
