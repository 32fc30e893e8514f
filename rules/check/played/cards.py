"""Cards that behave alike."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator
from functools import partial

from rules.check.played.trials import THOROUGH, Dealer, Effort
from rules.engine.referee import Referee
from rules.findings import Finding
from rules.messages import Catalog

say = Catalog(__file__)

_TRIALS_FOR_COPIES = 5
_MOST_NAMED = 8


def alike_cards(referee: Referee, effort: Effort) -> Iterator[Finding]:
    """One finding for each group, at its second card: the first is likely the original."""
    for group in alike_groups(referee, effort):
        named = [f"`{id}`" for id in group[:_MOST_NAMED]] + ["…"] * (len(group) > _MOST_NAMED)
        place = referee.game.place("cards", group[1])
        yield Finding(say("cards-alike", cards=named), place, "warning", details={"cards": group})


def alike_groups(referee: Referee, effort: Effort) -> Iterator[list[str]]:
    """The groups of cards that no trial tells apart, each in the order of the file."""
    cards = referee.game.cards
    numbers = {id: number for number, id in enumerate(referee.repertoire.plays)}
    tell_apart = partial(_tell_apart, referee, Dealer(referee), effort)
    # Thousands of cards may be copies of a few, so one of each goes ahead into the long search.
    copies = {group[0]: group for group in _grouped(numbers, lambda id: cards[id].effects)}
    for originals in tell_apart(list(copies), THOROUGH):
        together = sorted((id for original in originals for id in copies[original]), key=numbers.__getitem__)
        yield from (group for group in tell_apart(together, _TRIALS_FOR_COPIES) if len(group) > 1)


def _tell_apart(
    referee: Referee, dealer: Dealer, effort: Effort, cards: list[str], trials: int
) -> Iterator[list[str]]:
    """Split the cards by what they do, until each group is one card or has come through all the trials."""
    waiting = [cards]
    while waiting:
        group = waiting.pop()
        for trial in dealer.deal(trials if len(group) > 1 else 0, group):
            effort.spend(len(group))
            parts = _grouped(group, partial(trial.outcome, referee))
            if len(parts) > 1:
                waiting += parts
                break
        else:
            yield group


def _grouped(cards: Iterable[str], key: Callable[[str], Hashable]) -> list[list[str]]:
    groups = defaultdict(list)
    for card in cards:
        groups[key(card)].append(card)
    return list(groups.values())
