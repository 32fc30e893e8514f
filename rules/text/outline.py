"""The rulebook's chapters and rules that are in force, with their numbers."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass
from typing import Literal

from rules.effects import Term
from rules.source.game import Game
from rules.source.prose import Chapter, Rule

Bearer = tuple[Literal["cards", "traits"], str]
"""A card or a trait, as its section and its id."""


@dataclass(frozen=True)
class NumberedChapter:
    """A chapter in force."""

    number: str
    chapter: Chapter
    rules: dict[str, Rule]
    """By number, such as `3.2`."""


def outline(game: Game) -> list[NumberedChapter]:
    """The chapters and rules whose `when` holds, and whose `about` some card or trait has."""
    topics = bearers(game).keys()
    numbered = []
    for number, chapter in enumerate((one for one in game.rulebook if game.holds(one.when)), 1):
        rules = [
            rule
            for rule in chapter.rules
            if game.holds(rule.when) and (not rule.about or not topics.isdisjoint(rule.about))
        ]
        by_number = {f"{number}.{index}": rule for index, rule in enumerate(rules, 1)}
        numbered.append(NumberedChapter(str(number), chapter, by_number))
    return numbered


def numbers(game: Game) -> dict[str, str]:
    """The id of each chapter and rule in force -> its number."""
    found: dict[str, str] = {}
    for chapter in outline(game):
        found.setdefault(chapter.chapter.id, chapter.number)
        for number, rule in chapter.rules.items():
            if rule.id:
                found.setdefault(rule.id, number)
    return found


def bearers(game: Game) -> dict[str, list[Bearer]]:
    """Each effect, modifier and direction in the game -> the cards and traits that have it."""
    terms: list[tuple[Bearer, Term]] = []
    terms += [(("cards", id), term) for id, card in game.cards.items() for term in card.effects]
    terms += [(("traits", id), term) for id, trait in game.traits.items() for term in trait.modifiers]
    found = defaultdict(list)
    for bearer, term in terms:
        found[term.keyword].append(bearer)
        if direction := vars(term).get("direction"):
            found[direction].append(bearer)
    return dict(found)
