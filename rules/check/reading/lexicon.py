"""Words -> senses, by a language's vocabulary file and the game's additions to it.

A sense is a name with an optional value, such as `enemy` or `number:2`.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import product
from pathlib import Path
from typing import Any

import yaml

from rules.check.reading.words import Endings, Morphology, words
from rules.messages import FastLoader

VOCABULARY = Path(__file__).with_name("vocabulary")
UNKNOWN = "unknown"
_EXPLAINING_LANGUAGE = "en"
_PARTIES = ("enemy", "attacker", "they", "pawn", "player")
_MENDABLE_LENGTHS = range(4, 25)
_LONGEST_NUMBER = 6
_REMEMBERED_SENTENCES = 256

Senses = tuple[str, ...]


@dataclass(frozen=True)
class Entry:
    """A word or phrase, and what it means."""

    phrase: tuple[str, ...]
    senses: Senses


@dataclass(frozen=True)
class Term:
    """An entry met in a sentence, with the last of its words as it was written there."""

    phrase: str
    written: str
    senses: Senses


class Lexicon:
    """The phrases of one language. The longest match wins, then the form nearest to the word as written."""

    def __init__(self, language: str, additions: Mapping[str, str] | None = None) -> None:
        source = _load(language)
        self.abbreviations = frozenset(source.get("abbreviations", "").split())
        self._inflection = (
            Morphology(source["morphology"])
            if "morphology" in source
            else Endings(source.get("endings", "").split())
        )
        self._entries: dict[str, list[Entry]] = defaultdict(list)
        for entry in (*_entries(_load("signs")), *_entries(source)):
            self._entries[entry.phrase[0]].append(entry)
        self.terms = lru_cache(maxsize=_REMEMBERED_SENTENCES)(self._terms)
        self.is_empty = not source and not additions
        self.unexplained: list[str] = []
        """The game's additions whose explanations hold an unknown word."""
        for phrase, explanation in (additions or {}).items():
            self._add(phrase, explanation, language)

    def senses(self, sentence: str, player: str = "") -> list[str]:
        """The senses of a sentence, in order. A word that has none becomes `unknown:word`.

        `player` is a further name for the player, as a trait's is in "The Runner goes further".
        """
        return [sense for term in self.terms(sentence, player) for sense in term.senses]

    def _terms(self, sentence: str, player: str = "") -> tuple[Term, ...]:
        written = words(sentence)
        forms = [self._forms(word) for word in written]
        found: list[Term] = []
        at = 0
        while at < len(written):
            word = written[at]
            entry = self._match(forms[at:]) or Entry((word,), (_number_or_unknown(word),))
            if player.lower() in forms[at]:
                entry = Entry((word,), ("player",))
            at += len(entry.phrase)
            senses = tuple(self._with_case(sense, written[at - 1]) for sense in entry.senses)
            found.append(Term(" ".join(entry.phrase), written[at - 1], senses))
        return tuple(found)

    def _add(self, phrase: str, explanation: str, language: str) -> None:
        senses = self.senses(explanation)
        if unknown_words(senses) and language != _EXPLAINING_LANGUAGE:
            senses = Lexicon(_EXPLAINING_LANGUAGE).senses(explanation)
        written = tuple(words(phrase))
        if unknown_words(senses) or not written:
            self.unexplained.append(phrase)
            return
        for spelling in (written, tuple(self._dictionary_form(word) for word in written)):
            self._entries[spelling[0]].insert(0, Entry(spelling, tuple(senses)))
        self.terms.cache_clear()

    def _dictionary_form(self, word: str) -> str:
        return self._inflection.forms(word)[:2][-1]

    def _forms(self, word: str) -> tuple[str, ...]:
        """The word's dictionary forms, or those of the one known word that it is a slip for."""
        forms = self._inflection.forms(word)
        if len(word) not in _MENDABLE_LENGTHS or any(form in self._entries for form in forms):
            return forms
        meanings = {
            entry.senses: mended
            for mended in map(self._inflection.forms, sorted(self._inflection.slips(word)))
            if (entry := self._match([mended]))
        }
        if len(meanings) != 1 or () in meanings:
            return forms
        return (*forms, *meanings.popitem()[1])

    def _match(self, forms: list[tuple[str, ...]]) -> Entry | None:
        matches = [
            entry
            for form in forms[0]
            for entry in self._entries.get(form, ())
            if len(entry.phrase) <= len(forms)
            and all(word in choices for word, choices in zip(entry.phrase, forms, strict=False))
        ]

        def fit(entry: Entry) -> tuple[int, int]:
            return len(entry.phrase), -sum(map(tuple.index, forms, entry.phrase))

        return max(matches, key=fit, default=None)

    def _with_case(self, sense: str, word: str) -> str:
        return f"{sense}:object" if sense in _PARTIES and self._inflection.is_object(word) else sense


def unknown_words(senses: list[str]) -> tuple[str, ...]:
    found = (sense.partition(":") for sense in senses)
    return tuple(dict.fromkeys(word for name, _, word in found if name == UNKNOWN))


def _number_or_unknown(word: str) -> str:
    is_number = word.isascii() and word.isdigit() and len(word) <= _LONGEST_NUMBER
    return f"number:{int(word)}" if is_number else f"{UNKNOWN}:{word}"


@cache
def _load(language: str) -> dict[str, Any]:
    paths = {path.stem: path for path in VOCABULARY.glob("*.yaml")}
    return dict(yaml.load(paths[language].read_bytes(), FastLoader)) if language in paths else {}


def _entries(source: Mapping[str, Any]) -> Iterator[Entry]:
    """Each line is `senses: phrase | phrase`, and `a/b` in a phrase is either word."""
    for meaning, phrases in source.get("words", {}).items():
        senses = () if meaning == "filler" else tuple(meaning.split())
        for phrase in phrases.split("|"):
            choices = [word.split("/") if word != "/" else [word] for word in phrase.split()]
            yield from (Entry(spelling, senses) for spelling in product(*choices))
