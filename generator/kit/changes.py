"""What differs between an earlier kit and the game as it is now."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from generator.kit.record import Part, PrintedCards, PrintedEdition, PrintedRule
from rules.messages import Catalog, Message

say = Catalog(__file__)


@dataclass
class Changes:
    """What to do to a printed kit in one language to bring it up to date."""

    language: str
    add: list[PrintedCards] = field(default_factory=list)
    remove: list[PrintedCards] = field(default_factory=list)
    pages: dict[Part, list[int]] = field(default_factory=dict)
    """For each other part, the pages that are new, numbered as in its full PDF."""
    rulings: list[tuple[str, str, str]] = field(default_factory=list)
    """Each ruling that was switched, with its earlier option and its present one."""
    new_rules: list[PrintedRule] = field(default_factory=list)
    """Those that are new or reworded."""
    gone_rules: list[PrintedRule] = field(default_factory=list)

    def __bool__(self) -> bool:
        return any((self.add, self.remove, self.pages, self.rulings, self.new_rules, self.gone_rules))

    def messages(self) -> Iterator[Message]:
        if not self:
            yield say("nothing-changed", language=self.language)
            return
        yield say("changes", language=self.language)
        for ruling, before, now in self.rulings:
            yield say("ruling-changed", ruling=ruling, before=before, now=now)
        for rule in self.new_rules:
            yield say("rule-changed", number=rule.number, title=rule.title)
        for rule in self.gone_rules:
            yield say("rule-gone", number=rule.number, title=rule.title)
        for name, copies, decks in _by_card(self.remove):
            yield say("cards-to-remove", name=name, copies=copies, decks=decks)
        for name, copies, decks in _by_card(self.add):
            yield say("cards-to-add", name=name, copies=copies, decks=decks)
        for part, pages in self.pages.items():
            yield say("pages-to-replace", file=f"{part}.pdf", pages=pages)

    def compare_rules(
        self, earlier: PrintedEdition, rules: Sequence[PrintedRule], rulings: dict[str, str]
    ) -> None:
        switched = {
            (ruling, before, rulings[ruling]): None
            for part in earlier.parts.values()
            for ruling, before in part.rulings.items()
            if rulings.get(ruling, before) != before
        }
        self.rulings = list(switched)
        if "rulebook" not in earlier.parts:
            return
        before, now = ({rule.fingerprint for rule in book} for book in (earlier.rules, rules))
        self.new_rules = [rule for rule in rules if rule.fingerprint not in before]
        reworded = {rule.key for rule in self.new_rules}
        self.gone_rules = [
            rule for rule in earlier.rules if rule.fingerprint not in now and rule.key not in reworded
        ]


def surplus(cards: Iterable[PrintedCards], others: Iterable[PrintedCards]) -> list[PrintedCards]:
    """The copies among `cards` that have no twin among `others`."""
    twins = {entry.identity: entry.copies for entry in others}
    spare = ((entry, entry.copies - twins.get(entry.identity, 0)) for entry in cards)
    return [entry.model_copy(update={"copies": copies}) for entry, copies in spare if copies > 0]


def _by_card(entries: Iterable[PrintedCards]) -> Iterator[tuple[str, int, list[Message]]]:
    cards: dict[tuple[str, str], list[PrintedCards]] = {}
    for entry in entries:
        cards.setdefault((entry.id, entry.name), []).append(entry)
    for (id, name), alike in cards.items():
        yield (
            f"«{name}» [{id}]",
            sum(entry.copies for entry in alike),
            [_whereabouts(entry) for entry in alike],
        )


def _whereabouts(entry: PrintedCards) -> Message:
    if entry.deck == "standard":
        return say("in-hand", seat=entry.seat, copies=entry.copies)
    return say("in-market", copies=entry.copies) if entry.deck == "market" else say("in-traits")
