"""Comparing the numbers that prose and names state with the game's own."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from rules.check.numbers import quantities
from rules.check.numbers.cues import cues_of
from rules.check.numbers.mentions import Mention
from rules.check.written.names import Names
from rules.messages import Catalog, Message
from rules.source.cards import Card, Trait

say = Catalog(__file__)

_LONGEST_QUOTE = 200
_TIMES = re.compile(r"×(\d{1,6})|\b(\d{1,6})×")
_PLUS = re.compile(r"\+ ?(\d{1,6})")


def disagreement(mention: Mention, versions: Sequence[Names]) -> Message | None:
    """What is wrong with a stated number, if it is true of none of these versions of the game."""
    known = [values for names in versions if (values := _true_values(mention, names)) is not None]
    actual = set().union(*known)
    if not known or mention.number in actual:
        return None
    sentence = mention.sentence[:_LONGEST_QUOTE] + "…" * (len(mention.sentence) > _LONGEST_QUOTE)
    quantity = say(f"quantity-{mention.quantity.replace('_', '-')}")
    return say("number-disagrees", sentence=sentence, said=mention.number, what=quantity, actual=_any(actual))


def name_disagreements(name: str, language: str, subject: Card | Trait) -> Iterator[tuple[int, Message]]:
    """Each number in a name that promises what the card or trait does not do. "Card 17" promises nothing."""
    for number, actual in _promises(name, language, subject):
        if number not in actual:
            yield number, say("name-disagrees", name=name, said=number, actual=_any(actual))


def _promises(name: str, language: str, subject: Card | Trait) -> Iterator[tuple[int, set[int]]]:
    cues = cues_of(language)
    normal = cues.normal(name)
    amounts = {unit: quantities.amounts(subject, unit) for unit in quantities.UNITS}
    anything = set().union(*amounts.values())
    repeats = quantities.repeats(subject) if isinstance(subject, Card) else set()
    for match in _TIMES.finditer(normal):
        # On a card that moves and strikes, the sign may belong to either.
        yield int(match[1] or match[2]), (anything or {1}) | repeats
    if isinstance(subject, Trait):
        yield from ((int(match[1]), anything) for match in _PLUS.finditer(normal))
    for unit in cues.under("units"):
        for match in cues.matches("amount", normal, unit=f"units.{unit}"):
            yield int(match[1]), amounts[unit]
    if amounts["cells"]:
        yield from ((int(match[1]), amounts["cells"]) for match in cues.matches("travel", normal))


def _true_values(mention: Mention, names: Names) -> set[int] | None:
    """None if the words turn out to name no card or trait."""
    if not mention.name:
        find = quantities.QUANTITIES.get(mention.quantity)
        return find(names.game) if find else None
    if mention.quantity == "copies":
        cards = [card for card in names.at_start_of(mention.name) if isinstance(card, Card)]
        values = [quantities.copies(card, names.game) for card in cards]
    else:
        # Without a word such as "further", a trait's number is a total, which depends on the card.
        subjects = [one for one in names.called(mention.name) if isinstance(one, Trait) == mention.bonus]
        values = [quantities.amounts(subject, mention.quantity) for subject in subjects]
    return set().union(*values) if values else None


def _any(values: set[int]) -> Message:
    if not values:
        return say("value-none")
    *others, last = sorted(values)
    return say("value-either", others=others, last=last) if others else say("value-one", value=last)
