"""The second reader: a small network that has learned from examples what whole texts claim.

Like the grammar, it sees only the words.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from rules.check.reading.learned.repertoire import Gloss
from rules.check.reading.learned.tokens import Token

if TYPE_CHECKING:
    from rules.check.reading.learned.network import Network

__all__ = ["Gloss", "Guesses", "Token", "typical_glosses"]

WEIGHTS = Path(__file__).with_name("weights.npz")
REPERTOIRE = Path(__file__).with_name("repertoire.jsonl")
MOST_TOKENS = 80
"""It has seen too few longer texts to be trusted with them."""
_MOST_GUESSES = 60


class Guesses:
    """The glosses of one text with their chances, likeliest first. A text with an unknown word has none."""

    def __init__(self, tokens: Sequence[Token]) -> None:
        is_legible = 0 < len(tokens) <= MOST_TOKENS and all(map(_network().knows, tokens))
        self._likeliest = _network().likeliest(tokens, _MOST_GUESSES) if is_legible else []

    def __iter__(self) -> Iterator[tuple[Gloss, float]]:
        return ((_gloss(_lines()[at]), chance) for at, chance in self._likeliest)


def typical_glosses(of_trait: bool) -> Iterator[Gloss]:
    """One for each trait, or each card, whose true wordings it has learned from."""
    start = '["typical trait"' if of_trait else '["typical card"'
    return (_gloss(line) for line in _lines() if line.startswith(start))


@cache
def _network() -> Network:
    from rules.check.reading.learned.network import Network  # numpy is slow to import.

    return Network(WEIGHTS)


@cache
def _lines() -> list[str]:
    return REPERTOIRE.read_text(encoding="utf-8").splitlines()


_gloss = cache(Gloss.from_line)
