"""Text -> sentences -> words, and the dictionary forms that a word may stand for."""

from __future__ import annotations

import re
import unicodedata
from functools import cache, lru_cache
from typing import Any

_SENTENCE_END = re.compile(r"(?<=[.!?…])\s+|(?<=[^\W\d_][.!?])(?=[A-ZА-ЯЁ])|\n\s*\n")
_WORD = re.compile(r"[0-9]+(?:[.,][0-9]+)?|[^\W\d_]+(?:'[^\W\d_]+)?|\S")
_MINUS = re.compile(r"(?<![\w])[-–](?=[0-9])")
_JOINING_HYPHEN = re.compile(r"(?<=\w)[-‑](?=\w)")
_PLAIN_LETTERS = str.maketrans({"ё": "е", "’": "'", "\u00ad": None})
_LONGEST_QUESTION = 40
"""A short question is a condition for the next sentence: "Nobody there? Walk 1 cell"."""
_DECORATION = frozenset("\"'«»“”„*_.!…•")


def sentences(text: str, abbreviations: frozenset[str] = frozenset()) -> list[str]:
    """Split at full stops, but not at those inside brackets or after an abbreviation.

    A capital letter starts a sentence after any abbreviation but one marked "+", such as "incl+".
    """
    found: list[str] = []
    for piece in _SENTENCE_END.split(text):
        piece = " ".join(piece.split())
        if found and _runs_on(found[-1], piece, abbreviations):
            found[-1] += f" {piece}"
        elif piece:
            found.append(piece)
    return found


def _runs_on(before: str, piece: str, abbreviations: frozenset[str]) -> bool:
    in_brackets = before.count("(") > before.count(")")
    last = "".join(words(before[-12:])[-1:]) if before.endswith(".") else ""
    abbreviated = f"{last}+" in abbreviations or (last in abbreviations and not piece[:1].isupper())
    is_supposed = before.endswith("?") and len(before) <= _LONGEST_QUESTION
    return in_brackets or is_supposed or abbreviated


def words(text: str) -> list[str]:
    """The words, numbers and signs of a text, in lower case."""
    text = unicodedata.normalize("NFC", text).lower().translate(_PLAIN_LETTERS)
    text = _JOINING_HYPHEN.sub(" ", _MINUS.sub("−", text))
    return [word for word in _WORD.findall(text) if word not in _DECORATION]


class Endings:
    """Word forms for a language that needs no more than a list of endings, such as `ies>y`."""

    def __init__(self, endings: list[str]) -> None:
        self._endings = [ending.partition(">")[::2] for ending in endings]

    def forms(self, word: str) -> tuple[str, ...]:
        stems = [
            word.removesuffix(ending) + replacement
            for ending, replacement in self._endings
            if word.endswith(ending) and len(word.removesuffix(ending) + replacement) > 1
        ]
        return (word, *stems)

    def is_object(self, word: str) -> bool:
        return False

    def slips(self, word: str) -> set[str]:
        """Without a dictionary, only slips that hardly ever turn one real word into another."""
        doubled = {word[:at] + word[at] + word[at:] for at in range(1, len(word))}
        undoubled = {word[:at] + word[at + 1 :] for at in range(1, len(word)) if word[at] == word[at - 1]}
        return _swaps(word) | doubled | undoubled | (_edits(word, _LATIN) if len(word) > 5 else set())


class Morphology:
    """Word forms from pymorphy3's dictionary."""

    def __init__(self, language: str) -> None:
        self._language = language

    def forms(self, word: str) -> tuple[str, ...]:
        return _analyse(self._language, word)[0]

    def is_object(self, word: str) -> bool:
        """Whether the word's case shows that it is not the subject of its clause."""
        return _analyse(self._language, word)[1]

    def slips(self, word: str) -> set[str]:
        """The real words that are one slip away from a word that is not real."""
        analyser = _analyser(self._language)
        if analyser.word_is_known(word):
            return set()
        return set(filter(analyser.word_is_known, _swaps(word) | _edits(word, _CYRILLIC)))


_DERIVED = (
    ("ание", "ать"),
    ("ение", "ить"),
    ("ение", "ать"),
    ("овение", "уть"),
    ("ятие", "ять"),
    ("нный", "нно"),
)
"""A verbal noun that the vocabulary does not list means its verb, and an adjective its adverb."""
_LATIN = "abcdefghijklmnopqrstuvwxyz"
_CYRILLIC = "абвгдежзийклмнопрстуфхцчшщъыьэюя"


def _swaps(word: str) -> set[str]:
    return {word[:at] + word[at + 1] + word[at] + word[at + 2 :] for at in range(1, len(word) - 1)}


def _edits(word: str, alphabet: str) -> set[str]:
    """One letter added, dropped or changed, but not the first."""
    cuts = [(word[:at], word[at:]) for at in range(1, len(word) + 1)]
    return {
        start + letter + end[dropped:]
        for start, end in cuts
        for letter in ("", *alphabet)
        for dropped in (0, 1)
    }


@cache
def _analyser(language: str) -> Any:
    import pymorphy3

    return pymorphy3.MorphAnalyzer(lang=language)


@lru_cache(maxsize=20_000)
def _analyse(language: str, word: str) -> tuple[tuple[str, ...], bool]:
    try:
        parses = _analyser(language).parse(word)
    except ValueError:  # pymorphy3 asks every letter for its Unicode name, and some have none
        return (word,), False
    forms = [word]
    for parse in parses:
        # The normal form of «ближайший» is «близкий», and of «атакующий» «атаковать»: too far.
        if parse.tag.POS in ("ADJF", "PRTF") and (plain := parse.inflect({"nomn", "sing", "masc"})):
            forms.append(plain.word)
        forms.append(parse.normal_form)
    # A reflexive verb that the vocabulary does not list is the passive of the plain one.
    forms += [form[:-2] for form in forms if form.endswith("ться")]
    forms += [
        form.removesuffix(ending) + kin for form in forms for ending, kin in _DERIVED if form.endswith(ending)
    ]
    cases = {parse.tag.case for parse in parses} - {None}
    plain_forms = dict.fromkeys(form.translate(_PLAIN_LETTERS) for form in forms)
    return tuple(plain_forms), bool(cases) and "nomn" not in cases
