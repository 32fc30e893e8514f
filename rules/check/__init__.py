"""Do the words and the mechanics agree? The costly checks are imported only when they are asked for."""

from __future__ import annotations

from collections.abc import Collection
from typing import TYPE_CHECKING

from rules.check.proofreader import Proofreader
from rules.check.report import in_order
from rules.check.written.names import SECTIONS
from rules.check.written.questions import other_option_faults, question_faults
from rules.findings import Finding
from rules.source.game import Game

if TYPE_CHECKING:
    from rules.check.survey import Survey

__all__ = ["check_all_rulings", "check_game", "ideas", "quick_findings"]

_ROUNDS = 200_000


def quick_findings(game: Game) -> list[Finding]:
    """What is cheap enough to look for at every build: all but card text and what only a search shows."""
    return in_order([*Proofreader(game).findings(game), *question_faults(game), *other_option_faults(game)])


def check_game(game: Game) -> list[Finding]:
    """Every finding under the rulings in force."""
    from rules.check.checker import Checker

    checker = Checker(game, _ROUNDS)
    return in_order([*checker.findings(game), *checker.ruling_findings(game), *other_option_faults(game)])


def check_all_rulings(game: Game, fixed: Collection[str] = ()) -> Survey:
    """Every finding under any combination of rulings. Those named in `fixed` stay as they are in `game`."""
    from rules.check.survey import survey

    return survey(game, fixed)


def ideas(game: Game) -> list[str]:
    """The cards and traits that have no mechanics to check, as subjects such as `cards.smoke`."""
    return [
        f"{section}.{id}" for section in SECTIONS for id, one in getattr(game, section).items() if one.is_idea
    ]
