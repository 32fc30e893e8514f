"""Traits that change nothing."""

from __future__ import annotations

from collections.abc import Iterator

from rules.check.played.trials import GLANCE, THOROUGH, Dealer, Effort
from rules.engine.referee import Referee
from rules.findings import Finding
from rules.messages import Catalog

say = Catalog(__file__)


def dead_traits(referee: Referee, effort: Effort) -> Iterator[Finding]:
    """Each trait whose player would come out of every round the same without it."""
    dealer = Dealer(referee)
    for trait in dealer.traits:
        if dealer.cards and not _matters(referee, dealer, trait, effort):
            yield Finding(say("trait-changes-nothing", trait=trait), referee.game.place("traits", trait))


def _matters(referee: Referee, dealer: Dealer, trait: str, effort: Effort) -> bool:
    effort.spend(len(dealer.cards) // 4)
    touched = [card for card in dealer.cards if _touches(referee, trait, card)]
    for trial in dealer.deal(THOROUGH if touched else GLANCE, touched, [trait]):
        effort.spend(2)
        if trial.outcome(referee) != trial.outcome(referee, without_trait=True):
            return True
    return False


def _touches(referee: Referee, trait: str, card: str) -> bool:
    program = referee.repertoire.plays[card][:1]
    return referee.repertoire.actions(program, trait) != referee.repertoire.actions(program)
