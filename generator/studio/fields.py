"""What can be edited on a card, and where in the file each value comes from."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any, Literal

from generator.studio.gallery import Subject
from rules.fields import Model
from rules.findings import Place
from rules.source.cards import Copies
from rules.source.editing import value_at
from rules.source.file import Source
from rules.source.game import Game
from rules.source.localized import EVERY_LANGUAGE
from rules.source.rulings import patched
from rules.source.tree import KeyPath

Group = Literal["name", "text", "copies", "numbers"]


@dataclass(frozen=True)
class Field:
    """One value. `about` is its language, its key in `copies`, or its effect's keyword and keys."""

    group: Group
    about: tuple[str, ...]
    value: str
    path: KeyPath
    """Where it stands in the file, or would if it were written."""
    ruling: str | None = None
    """The ruling whose option in force sets it."""
    shared_with: str | None = None
    """The card that it belongs to, if this one has it through `same_as`."""
    position: int = 0
    """Which of the card's effects has it."""

    @property
    def key(self) -> str:
        """Its name in the form."""
        return ".".join([self.group, *([str(self.position)] if self.group == "numbers" else []), *self.about])


class Fields:
    """The fields of a game's cards and traits, under the rulings in force."""

    def __init__(self, source: Source, game: Game) -> None:
        self._source, self._game = source, game
        self._changes = [
            (ruling, option, path, value)
            for ruling, option in game.in_force.items()
            for path, value in source.rulings[ruling].options[option].changes.items()
        ]
        self._tree = source.tree
        for _, _, path, value in self._changes:
            self._tree = patched(self._tree, path, value, Place())

    def of(self, subject: Subject) -> list[Field]:
        return [*self._words(subject, "name"), *self._words(subject, "text"), *self._numbers(subject)]

    def _words(self, subject: Subject, key: Literal["name", "text"]) -> Iterator[Field]:
        written = value_at(self._tree, (*subject, key))
        if isinstance(written, str):
            yield self._field(key, (EVERY_LANGUAGE,), written, (*subject, key))
            return
        for language in dict.fromkeys([*self._game.game.languages, *(written or {})]):
            path = (*subject, key, language)
            yield self._field(key, (language,), value_at(self._tree, path) or "", path)

    def _numbers(self, subject: Subject) -> Iterator[Field]:
        terms: tuple[Model, ...]
        if subject.section == "cards":
            card = self._game.cards[subject.id]
            terms = card.effects
            for key in Copies.model_fields:
                yield self._field("copies", (key,), getattr(card.copies, key), (*subject, "copies", key))
        else:
            terms = self._game.traits[subject.id].modifiers
        for position, (term, path) in enumerate(zip(terms, self._term_paths(subject), strict=True)):
            for keys, number in _whole_numbers(term.model_dump()):
                field = self._field("numbers", (str(path[-1]), *keys), number, (*path, *keys))
                owner = str(path[1])
                yield replace(field, position=position, shared_with=owner if owner != subject.id else None)

    def _term_paths(self, subject: Subject) -> Iterator[KeyPath]:
        """The path of each effect or modifier, down to its keyword, with `same_as` followed."""
        start = (*subject, "effects" if subject.section == "cards" else "modifiers")
        written = value_at(self._tree, start) or []
        for index, term in enumerate(written if isinstance(written, list) else [written]):
            keyword = _keyword(term)
            if keyword == "same_as":
                other = term[keyword]["card"] if isinstance(term[keyword], dict) else term[keyword]
                yield from self._term_paths(Subject("cards", other.lower()))
            else:
                yield (*start, index, keyword) if isinstance(written, list) else (*start, keyword)

    def _field(self, group: Group, about: tuple[str, ...], value: object, path: KeyPath) -> Field:
        """A value that a ruling sets is edited in that ruling's option: an edit elsewhere would not show."""
        named = [index for index, step in enumerate(path) if isinstance(step, str)]
        for ruling, option, changed, _ in reversed(self._changes):
            steps = changed.split(".")
            if [path[index] for index in named[: len(steps)]] != steps:
                continue
            covered = named[len(steps) - 1] + 1
            if not self._has_twin_before(path[:covered]):
                origin = ("rulings", ruling, "options", option, "changes", changed, *path[covered:])
                return Field(group, about, str(value), origin, ruling)
        return Field(group, about, str(value), self._unpatched(path))

    def _has_twin_before(self, path: KeyPath) -> bool:
        """A ruling's path names the first effect with a keyword, never a second."""
        return any(
            isinstance(step, int) and self._twins_before(path[:at], step) for at, step in enumerate(path)
        )

    def _twins_before(self, path: KeyPath, index: int) -> int:
        keywords = [_keyword(term) for term in value_at(self._tree, path)]
        return keywords[:index].count(keywords[index])

    def _unpatched(self, path: KeyPath) -> KeyPath:
        """The path in the file itself, where effects that a ruling removes still stand."""
        for at, step in enumerate(path):
            if isinstance(step, int):
                written = value_at(self._source.tree, path[:at])
                alike = [index for index, term in enumerate(written) if _keyword(term) == path[at + 1]]
                in_force = [
                    term for term in value_at(self._tree, path[:at]) if _keyword(term) == path[at + 1]
                ]
                index = alike[len(alike) - len(in_force) + self._twins_before(path[:at], step)]
                return (*path[:at], index, *path[at + 1 :])
        return path


def _keyword(term: Any) -> str:
    return str(next(iter(term)) if isinstance(term, dict) else term).lower()


def _whole_numbers(parameters: Mapping[str, object]) -> Iterator[tuple[tuple[str, ...], int]]:
    for key, value in parameters.items():
        if isinstance(value, dict):
            yield from (((key, *keys), number) for keys, number in _whole_numbers(value))
        elif type(value) is int:
            yield (key,), value
