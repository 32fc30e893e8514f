"""A text as the network sees it: one token for each sense."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from rules.check.reading.lexicon import Lexicon

_FILLER = ("filler",)


class Token(NamedTuple):
    """A sense and the words that had it, from the most general to the most particular."""

    name: str
    sense: str
    phrase: str
    written: str

    @classmethod
    def of(cls, sense: str, phrase: str = "", written: str = "") -> Token:
        """Each part is marked, so that all four kinds can share one table."""
        return cls(f"name {sense.partition(':')[0]}", f"sense {sense}", f"phrase {phrase}", f"word {written}")


FULL_STOP = Token.of("full_stop")


def tokens(sentences: Sequence[str], lexicon: Lexicon, of_trait: bool, title: str) -> tuple[Token, ...]:
    found = [Token.of("of_trait" if of_trait else "of_card")]
    for sentence in sentences:
        for term in lexicon.terms(sentence, title if of_trait else ""):
            found += [Token.of(sense, term.phrase, term.written) for sense in term.senses or _FILLER]
        found.append(FULL_STOP)
    return tuple(found)
