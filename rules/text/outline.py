"""The rulebook's chapters and rules that are in force, with their numbers."""

from __future__ import annotations

from dataclasses import dataclass

from rules.source.game import Game
from rules.source.prose import Chapter, Rule


@dataclass(frozen=True)
class NumberedChapter:
    number: str
    chapter: Chapter
    rules: dict[str, Rule]
    """By number, such as `3.2`."""


def outline(game: Game) -> list[NumberedChapter]:
    numbered = []
    for number, chapter in enumerate((one for one in game.rulebook if game.holds(one.when)), 1):
        rules = [rule for rule in chapter.rules if game.holds(rule.when)]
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
