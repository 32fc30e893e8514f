"""Which rulings can reach which parts of a game, so that no work is repeated for those that cannot."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property

from rules.check.written import typed
from rules.check.written.names import SECTIONS
from rules.source.game import Game
from rules.source.localized import Localized

_SETTINGS = ("track", "setup", "round", "harm", "market", "ending")
_MECHANICS_OF_A_CARD = ("effects", "modifiers", "copies")

Rulings = tuple[str, ...]


class Influence:
    """Works from the paths under each option's `changes`. In doubt, a ruling has influence."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._paths = {
            name: [path.split(".") for option in ruling.options.values() for path in option.changes]
            for name, ruling in game.rulings.items()
        }
        self._on_text: dict[str, Rulings] = {}

    @cached_property
    def on_words(self) -> Rulings:
        """The rulings that may put other words, or other languages, into the file."""
        return tuple(name for name, paths in self._paths.items() if not all(map(_is_mechanics, paths)))

    def on_text(self, text: str) -> Rulings:
        """The rulings that may change what a text's placeholders are filled with."""
        if text not in self._on_text:
            self._on_text[text] = self._on_placeholders(typed.placeholders(text))
        return self._on_text[text]

    def _on_placeholders(self, placeholders: Iterable[str]) -> Rulings:
        found: set[str] = set()
        for placeholder in placeholders:
            found.update(self.on_words, self._on_placeholder(placeholder))
        return tuple(name for name in self._paths if name in found)

    def _on_placeholder(self, placeholder: str) -> Iterable[str]:
        root, *rest = placeholder.split(".")
        if root in _SETTINGS:
            return self._changing(root)
        if root.startswith("rule("):
            return ()  # Only whether the rule is there matters, and the caller knows that.
        if root == "players":
            return self._changing("setup")
        if root == "rulings" and rest:
            return rest[:1]
        if root == "count" or (
            root in SECTIONS and self._names_stand_alone and rest[1:] not in ([], ["text"])
        ):
            return self._changing(*SECTIONS)
        return self._paths

    def _changing(self, *sections: str) -> list[str]:
        return [name for name, paths in self._paths.items() if any(path[0] in sections for path in paths)]

    @cached_property
    def _names_stand_alone(self) -> bool:
        """Whether the names of cards and traits are filled from nothing but their own mechanics."""
        names: list[Localized] = [
            one.name for section in SECTIONS for one in getattr(self._game, section).values()
        ]
        paths = {path for name in names for text in name.values() for path in typed.placeholders(text)}
        return not self.on_words and not any("." in path or "(" in path for path in paths)


def _is_mechanics(path: list[str]) -> bool:
    return path[0] in _SETTINGS or (path[0] in SECTIONS and len(path) > 2 and path[2] in _MECHANICS_OF_A_CARD)
