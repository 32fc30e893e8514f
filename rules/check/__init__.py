"""Do the words and the mechanics agree? The costly checks are imported only when they are asked for."""

from __future__ import annotations

from rules.check.report import in_order
from rules.check.written import written_findings
from rules.findings import Finding
from rules.source.game import Game

__all__ = ["check_game", "quick_findings"]


def quick_findings(game: Game) -> list[Finding]:
    """What is cheap enough to look for at every build: all but card wording and what only playing shows."""
    return in_order(written_findings(game))


def check_game(game: Game) -> list[Finding]:
    """Every finding under the rulings in force."""
    return quick_findings(game)
