"""The rulebook's chapters and rules that are in force, with their numbers."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Container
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
    """The chapters and rules in force. A chapter that has lost all its rules goes with them."""
    topics = bearers(game)
    numbered: list[NumberedChapter] = []
    for chapter in game.rulebook:
        rules = [rule for rule in chapter.rules if _is_in_force(game, rule, topics)]
        if game.holds(chapter.when) and (rules or not chapter.rules):
            number = str(len(numbered) + 1)
            by_number = {f"{number}.{index}": rule for index, rule in enumerate(rules, 1)}
            numbered.append(NumberedChapter(number, chapter, by_number))
    return numbered


def _is_in_force(game: Game, rule: Rule, topics: Container[str]) -> bool:
    has_subject = not rule.about or any(topic in topics for topic in rule.about)
    introduces_nothing = rule.figure == "traits" and not game.traits
    return has_subject and not introduces_nothing and game.holds(rule.when)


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
