"""Reading printed prose and names against the game: their numbers, and the cards and rules that they cite."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from rules.check.numbers.cues import cues_of, numbers_in
from rules.check.numbers.judge import disagreement, name_disagreements
from rules.check.numbers.mentions import Mention, mentions_in
from rules.check.written import typed
from rules.check.written.names import SECTIONS, Names, stems_of
from rules.findings import Finding, Place
from rules.messages import Catalog
from rules.source.game import Game
from rules.source.localized import Localized
from rules.text import marks, outline
from rules.text.wording import Wording

say = Catalog(__file__)

_NAME_WITH_TIMES = re.compile(r"[^\W\d]+ ?[×xх]\d{1,6}\b")


@dataclass(frozen=True)
class Claims:
    """What was typed into one text, in one language, that the game could belie."""

    place: Place
    language: str
    mentions: tuple[Mention, ...]
    names: tuple[str, ...]
    """Words in quotes that are called a card or a trait."""
    multiples: tuple[str, ...]
    """Words such as "Move ×3", which may or may not be a card's name."""
    rules: tuple[str, ...]

    def __bool__(self) -> bool:
        return bool(self.mentions or self.names or self.multiples or self.rules)


def may_claim(text: str, language: str) -> bool:
    """Whether a text has a typed number or name at all. This needs no game."""
    words = typed.words(text)
    return bool(numbers_in(words, language)) or any(_citations(words, words.replace("…", ""), language))


def claims_in(text: Localized, wording: Wording) -> Claims:
    """Raises InputError if the text cannot be filled."""
    language, filled = wording.code, marks.plain(wording.fill(text))
    # A language that is missing prints another's text, which is read under its own language.
    words = typed.words(text.exactly(language) or "")
    numbers = numbers_in(words, language)
    mentions = mentions_in(filled, language, numbers) if numbers else ()
    return Claims(text.place(language), language, mentions, *_citations(words, filled, language))


def belied(claims: Claims, *versions: Names) -> Iterator[Finding]:
    """Findings on what holds in none of these versions of the game."""
    place, language = claims.place, claims.language
    blamed = set()
    for mention in claims.mentions:
        if (mention.sentence, mention.number) not in blamed and (message := disagreement(mention, versions)):
            blamed.add((mention.sentence, mention.number))
            details = {"sentence": mention.sentence, "quantity": mention.quantity, "said": mention.number}
            yield Finding(message, place, "error", language, details)
    for name in _unknown_names(claims, versions):
        yield Finding(say("unknown-name", name=name), place, "warning", language)
    for number in claims.rules:
        if not any(_has_rule(names.game, number) for names in versions):
            yield Finding(say("unknown-rule-number", number=number), place, "error", language)


def misleading_names(names: Names) -> Iterator[Finding]:
    """Each name of a card or trait with a typed number that its mechanics do not bear out."""
    language = names.language
    for section in SECTIONS:
        for id, subject in getattr(names.game, section).items():
            if not subject.is_idea and (numbers := _typed_numbers(subject.name.exactly(language), language)):
                name = marks.plain(names.wording.name(section, id))
                for number, message in name_disagreements(name, language, subject):
                    if number in numbers:
                        yield Finding(message, subject.name.place(language), "error", language)


@lru_cache(maxsize=4096)
def _typed_numbers(text: str | None, language: str) -> frozenset[int]:
    return numbers_in(typed.words(text or ""), language)


@lru_cache(maxsize=4096)
def _citations(words: str, filled: str, language: str) -> tuple[tuple[str, ...], ...]:
    """Names, multiples and rule numbers that were typed, and that no `{% if %}` has left out."""
    cues, lowered = cues_of(language), words.lower()
    quoted = [words[slice(*match.span("name"))] for match in cues.matches("card_reference", lowered)]
    rules = [match["number"] for match in cues.matches("rule_reference", lowered)]
    found = (quoted, _NAME_WITH_TIMES.findall(words), rules)
    return tuple(tuple(one for one in some if one in filled) for some in found)


def _unknown_names(claims: Claims, versions: Sequence[Names]) -> Iterator[str]:
    def is_known(stems: tuple[str, ...]) -> bool:
        return any(names.called(stems) for names in versions)

    yield from (name for name in claims.names if not is_known(stems_of(name, claims.language)))
    for name in claims.multiples:
        stems = stems_of(name, claims.language)
        if is_known(stems[:1]) and not is_known(stems):
            yield name


def _has_rule(game: Game, number: str) -> bool:
    return any(number == chapter.number or number in chapter.rules for chapter in outline.outline(game))
