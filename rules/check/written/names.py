"""Finding the cards and traits that a sentence calls by name."""

from __future__ import annotations

from collections import defaultdict
from contextlib import suppress
from functools import cached_property, lru_cache

from rules.check.numbers.cues import cues_of
from rules.findings import InputError
from rules.source.cards import Card, Trait
from rules.source.game import Game
from rules.text import marks
from rules.text.wording import Section, Wording

SECTIONS: tuple[Section, ...] = ("cards", "traits")

Stems = tuple[str, ...]


class Names:
    """The names of one game in one language. They are filled in only if somebody asks."""

    def __init__(self, game: Game, language: str) -> None:
        self.game = game
        self.language = language

    @cached_property
    def wording(self) -> Wording:
        return Wording(self.game, self.language)

    def called(self, words: Stems) -> list[Card | Trait]:
        """Those with just this name; failing that, those whose name starts so: "Melee" for "Melee Attack"."""
        named = self._with_first_word(words)
        exactly = [subject for name, subject in named if name == words]
        return exactly or [subject for name, subject in named if name[: len(words)] == words]

    def at_start_of(self, words: Stems) -> list[Card | Trait]:
        """Those with the longest name that these words begin with."""
        fitting = [name for name, _ in self._with_first_word(words) if words[: len(name)] == name]
        return self.called(max(fitting, key=len, default=words))

    def _with_first_word(self, words: Stems) -> list[tuple[Stems, Card | Trait]]:
        return self._by_first_word.get(words[:1], [])

    @cached_property
    def _by_first_word(self) -> dict[Stems, list[tuple[Stems, Card | Trait]]]:
        index = defaultdict(list)
        for section in SECTIONS:
            for id, subject in getattr(self.game, section).items():
                with suppress(InputError):  # A name that cannot be filled is reported in its own right.
                    name = stems_of(marks.plain(self.wording.name(section, id)), self.language)
                    index[name[:1]].append((name, subject))
        return index


@lru_cache(maxsize=50_000)
def stems_of(name: str, language: str) -> Stems:
    cues = cues_of(language)
    return cues.stems(cues.normal(name))
