"""A language's ways of stating a number, from its file in `cues/`."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import yaml

from rules.messages import FastLoader

_FOLDER = Path(__file__).with_name("cues")
_SIGNS = {"#": r"(?<![\d×.])(\d{1,6})(?![.,]?\d)", "~": r"(?:[^\W\d]+ ){0,3}?", "…": ".{0,100}?"}
_SAME_LETTERS = str.maketrans("ё–—−*", "е---×")
_TIMES = re.compile(r"(?:×|(?<![^\W\d])[xх]) ?(?=\d)")
_TENS_AND_UNITS = re.compile(r"\0([2-9])0[ -]\0([1-9])\b")
_WORD = re.compile(r"[^\W\d]+")
_TERM = re.compile(r"×?\d+|[^\W\d]+(?:['’]s)?")

NUMBER = re.compile(r"(?<![\d.])\d{1,6}(?!\.?\d)")


class Cues:
    """Patterns are compiled when first used, so a game without typed numbers pays for few of them."""

    def __init__(self, data: dict[str, Any]) -> None:
        self._data = data
        self._patterns: dict[str, re.Pattern[str]] = {}
        self._spellings = {
            **{word: f"\0{number}" for word, number in data.get("cardinals", {}).items()},
            **{word: f"{number}°" for word, number in data.get("ordinals", {}).items()},
        }
        self._number_word = re.compile("|".join(f"({self._expand(word)})" for word in self._spellings))
        self._digits = list(self._spellings.values())

    def normal(self, text: str) -> str:
        """In lower case and single spaces, with number words as digits and `×` for every sign of times."""
        text = _TIMES.sub("×", " ".join(text.lower().translate(_SAME_LETTERS).split()))
        if ending := self._data.get("ordinal_ending"):
            text = re.sub(rf"(?<=\d)(?:{ending})\b", "°", text)
        return _TENS_AND_UNITS.sub(r"\1\2", _WORD.sub(self._as_digits, text)).replace("\0", "")

    def loose_numbers(self, normal: str) -> set[int]:
        """What words such as "both" and "twice" may stand for."""
        loose = self._data.get("loose", {})
        return {int(number) for words, number in loose.items() if self._pattern(words).search(normal)}

    def stems(self, normal: str) -> tuple[str, ...]:
        """The words of a name without their endings, so that its forms are equal."""
        ending = rf"(?<=\w{{3}})(?:{self._data.get('endings', '')})$"
        return tuple(re.sub(ending, "", word) for word in _TERM.findall(normal))

    def has(self, key: str, normal: str) -> bool:
        """Whether one of the words under this key of the file is in the text."""
        return any(self.matches(key, normal))

    def matches(self, key: str, normal: str, **parts: str) -> Iterator[re.Match[str]]:
        """Every match of the cue or cues at a dotted key. `parts` names further keys to use as parts."""
        cues = self._look_up(key)
        for cue in [cues] if isinstance(cues, str) else cues:
            for name, part in parts.items():
                cue = cue.replace(f"<{name}>", self._look_up(part))
            yield from self._pattern(cue).finditer(normal)

    def topics(self, normal: str) -> set[str]:
        """The quantities and units that a sentence may speak of."""
        topics = self._data.get("topics", {}).items()
        return {
            name for words, names in topics if any(word in normal for word in words.split()) for name in names
        }

    def under(self, key: str) -> list[str]:
        """The keys of a block of the file."""
        return list(self._look_up(key))

    def _look_up(self, key: str) -> Any:
        found = self._data
        for step in key.split("."):
            found = found.get(step, {})
        return found

    def _as_digits(self, word: re.Match[str]) -> str:
        match = self._number_word.fullmatch(word[0])
        return self._digits[match.lastindex - 1] if match and match.lastindex else word[0]

    def _pattern(self, cue: str) -> re.Pattern[str]:
        if cue not in self._patterns:
            self._patterns[cue] = re.compile(rf"(?:(?<!\w)|(?!\w))(?:{self._expand(cue)})(?![\w°])")
        return self._patterns[cue]

    def _expand(self, cue: str) -> str:
        def meaning(sign: re.Match[str]) -> str:
            return self._expand(self._data["parts"][sign[1]]) if sign[1] else _SIGNS[sign[0]]

        return re.sub(r"(?<!\?P)<(\w+)>|[#~…]", meaning, cue)


@cache
def cues_of(language: str) -> Cues:
    """A language without a file has no cues: only its digits are understood."""
    path = _FOLDER / f"{language[:2]}.yaml"
    known = len(re.split("[-_]", language)[0]) == 2 and path.is_file()
    return Cues(yaml.load(path.read_bytes(), FastLoader) if known else {})


@lru_cache(maxsize=4096)
def numbers_in(text: str, language: str) -> frozenset[int]:
    """The numbers in a text, whether in digits or in words."""
    return frozenset(map(int, NUMBER.findall(cues_of(language).normal(text))))
