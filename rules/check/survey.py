"""Checking a game under every combination of its rulings, and saying which rulings cause what."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass, replace

from rules.check import combinations
from rules.check.checker import Checker
from rules.check.combinations import Cause, Causes
from rules.check.report import in_order
from rules.findings import Finding, InputError
from rules.messages import Catalog
from rules.source.game import Game

say = Catalog(__file__)

MOST_COMBINATIONS = 4000
_MOST_CARDS_READ = 2_000_000
"""A game of thousands of cards is slow to read, so it gets fewer combinations."""
_ROUNDS = 600_000

ALWAYS: list[Cause] = [{}]


@dataclass(frozen=True)
class Survey:
    """Each finding has `details["rulings"]`: its causes, any one of which is enough."""

    findings: list[Finding]
    checked: int
    total: int


def survey(game: Game, fixed: Collection[str] = ()) -> Survey:
    """The rulings named in `fixed` stay as they are in `game`."""
    most = min(MOST_COMBINATIONS, _MOST_CARDS_READ // len(game.cards))
    tried = list(combinations.nearest_first(game, fixed, most))
    checker = Checker(game, _ROUNDS)
    # Sets of combinations are ints, as `Causes` has them.
    found: dict[Finding, int] = defaultdict(int)
    loaded = 0
    for number, combination in enumerate(tried):
        try:
            findings = list(checker.findings(game.under(combination)))
            loaded |= 1 << number
        except InputError as error:
            findings = error.findings
        for finding in findings:
            found[finding] |= 1 << number

    causes = Causes(tried)
    explained = [_caused(one, causes.of(under, loaded & ~under)) for one, under in found.items()]
    general = list(checker.ruling_findings(game))
    total = combinations.count(game, fixed)
    if len(tried) < total:
        message = say("too-many-combinations", total=f"{total:,}".replace(",", " "), checked=len(tried))
        general.append(Finding(message, game.place("rulings"), "warning"))
    return Survey(in_order([*explained, *(_caused(one, ALWAYS) for one in general)]), len(tried), total)


def _caused(finding: Finding, causes: list[Cause]) -> Finding:
    return replace(finding, details={**finding.details, "rulings": causes})
