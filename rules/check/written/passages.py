"""The texts of a game file: all of them, or those that the rulings in force have printed."""

from __future__ import annotations

from collections.abc import Iterator

from rules.fields import Model
from rules.source.game import Game
from rules.source.localized import Localized
from rules.source.prose import Chapter, Rule
from rules.source.scenario import Scenario
from rules.source.tree import KeyPath
from rules.text.outline import outline


def every_prose_text(game: Game) -> Iterator[tuple[KeyPath, Localized]]:
    """Every text but the cards' and the traits', in force or not, with its path in the file."""
    for key in ("game", "rulings", "assumptions", "rulebook", "examples"):
        yield from _texts_within(getattr(game, key), (key,))


def rules_in_force(game: Game) -> Iterator[Localized]:
    """The texts that state rules, and whose numbers must therefore be the game's."""
    yield from filter(None, [game.game.tagline, *game.assumptions])
    for name, option in game.in_force.items():
        yield from _own_texts(game.rulings[name].options[option])
    for part in paragraphs_in_force(game):
        yield from _own_texts(part)


def paragraphs_in_force(game: Game) -> Iterator[Chapter | Rule]:
    for chapter in outline(game):
        yield chapter.chapter
        yield from chapter.rules.values()


def asides_in_force(game: Game) -> Iterator[Localized]:
    """The other prose that is printed: the title, the questions, and the captions of the examples."""
    yield game.game.title
    for ruling in game.rulings.values():
        yield from _own_texts(ruling)
    for _, example in examples_in_force(game):
        yield from _own_texts(example)


def examples_in_force(game: Game) -> Iterator[tuple[int, Scenario]]:
    in_force = game.in_force.items()
    return (pair for pair in enumerate(game.examples) if pair[1].set.items() <= in_force)


def _own_texts(part: Model) -> list[Localized]:
    return [value for value in vars(part).values() if isinstance(value, Localized)]


def _texts_within(part: object, path: KeyPath) -> Iterator[tuple[KeyPath, Localized]]:
    if isinstance(part, Localized):
        yield path, part
    elif isinstance(part, tuple):
        for index, item in enumerate(part):
            yield from _texts_within(item, (*path, index))
    elif isinstance(part, Model | dict):
        for key, item in (part if isinstance(part, dict) else vars(part)).items():
            if key not in ("players", "expect", "changes"):
                yield from _texts_within(item, (*path, key))
