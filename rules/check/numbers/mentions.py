"""Reading a text for the numbers that it states. Nothing here knows the game."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from rules.check.numbers.cues import Cues, cues_of

_SENTENCE_END = re.compile(r"(?<=[.!?])(?<!e\.g\.)\s+(?=[^\d\s]|\d+ \w)|\n(?:- )?")
_QUOTES = re.compile('[«»“”„"]')
_LONGEST_SENTENCE = 600


@dataclass(frozen=True)
class Mention:
    """A number that a sentence gives for a quantity of the game, or of a card or trait."""

    sentence: str
    quantity: str
    number: int
    name: tuple[str, ...] = ()
    """The stems of the words that may name the card or trait."""
    bonus: bool = False
    """Whether the number comes on top of another, as a trait's do."""


@lru_cache(maxsize=4096)
def mentions_in(text: str, language: str, numbers: frozenset[int]) -> tuple[Mention, ...]:
    """Where a text states one of these numbers."""
    cues = cues_of(language)
    found: list[Mention] = []
    for sentence in _SENTENCE_END.split(text):
        normal = cues.normal(_QUOTES.sub("", sentence[:_LONGEST_SENTENCE]))
        counts = any(_number(match) in numbers for match in cues.matches("countable", normal))
        if counts and not cues.has("hedges", normal):
            found += _of_the_game(sentence, normal, cues)
            found += _of_cards(sentence, normal, cues)
    return tuple(dict.fromkeys(mention for mention in found if mention.number in numbers))


def _of_the_game(sentence: str, normal: str, cues: Cues) -> Iterator[Mention]:
    topics = cues.topics(normal)
    for kind in ("counts", "thresholds"):
        for quantity in sorted(topics.intersection(cues.under(kind))):
            for match in cues.matches(f"{kind}.{quantity}", normal):
                if kind == "thresholds" or not _is_supposed(match, cues):
                    yield Mention(sentence, quantity, _number(match))


def _of_cards(sentence: str, normal: str, cues: Cues) -> Iterator[Mention]:
    if not cues.has("exceptions", normal):
        bonus = cues.has("bonus", normal)
        for unit in sorted(cues.topics(normal).intersection(cues.under("units"))):
            for match in cues.matches("deed", normal, unit=f"units.{unit}"):
                yield Mention(sentence, unit, _number(match), cues.stems(match["name"]), bonus)
    if cues.has("stock", normal):
        for match in cues.matches("copies", normal):
            if not _is_supposed(match, cues):
                name = next(filter(None, match.groupdict().values()))
                yield Mention(sentence, "copies", _number(match), cues.stems(name))


def _is_supposed(match: re.Match[str], cues: Cues) -> bool:
    """ "If the deck has 2 cards" says nothing of how many it starts with."""
    clause = re.split("[,;:]", match.string[: match.end()])[-1]
    return cues.has("conditions", clause)


def _number(match: re.Match[str]) -> int:
    return next(int(group) for group in match.groups() if group and group.isdecimal())
