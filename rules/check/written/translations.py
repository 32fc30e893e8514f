"""Whether every text is there in every language, and says the same numbers in each."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice

from rules.check.numbers.cues import NUMBER, cues_of, numbers_in
from rules.check.written import typed
from rules.check.written.names import SECTIONS
from rules.check.written.passages import every_prose_text
from rules.check.written.phrases import phrase_faults
from rules.findings import Finding
from rules.messages import Catalog
from rules.source.game import Game
from rules.source.localized import EVERY_LANGUAGE, Localized
from rules.source.tree import KeyPath
from rules.text.placeholders import has_placeholders

say = Catalog(__file__)

_MOST_MISSING = 40


def translation_faults(game: Game) -> Iterator[Finding]:
    prose = list(every_prose_text(game))
    for language in game.game.languages:
        yield from _missing(game, language, prose)
        yield from phrase_faults(game, language)
    for _, text in prose:
        yield from _differences(game, text)
    for section in SECTIONS:
        for subject in getattr(game, section).values():
            if not subject.is_idea:
                yield from _differences(game, subject.name)
                yield from _differences(game, subject.text or Localized())


def _missing(game: Game, language: str, prose: list[tuple[KeyPath, Localized]]) -> Iterator[Finding]:
    paths = _untranslated(game, language, prose)
    for path in islice(paths, _MOST_MISSING):
        key = next(step for step in reversed(path) if isinstance(step, str))
        message = say("missing-translation", key=key, language=language)
        yield Finding(message, game.place(*path), "warning", language)
    if more := sum(1 for _ in paths):
        message = say("more-missing-translations", count=more, language=language)
        yield Finding(message, game.place("game", "languages"), "warning", language)


def _untranslated(game: Game, language: str, prose: list[tuple[KeyPath, Localized]]) -> Iterator[KeyPath]:
    def lacks(text: Localized) -> bool:
        return language not in text and EVERY_LANGUAGE not in text

    for section in SECTIONS:
        for id, subject in getattr(game, section).items():
            if lacks(subject.name):
                yield section, id, "name"
            # Where there are mechanics, a missing text is made from them.
            if subject.text and lacks(subject.text) and subject.is_idea:
                yield section, id, "text"
    yield from (path for path, text in prose if lacks(text))


def _differences(game: Game, text: Localized) -> Iterator[Finding]:
    """Each language is held against the game's first."""
    languages = [language for language in game.game.languages if language in text]
    for language in languages[1:]:
        first = languages[0]
        finding = _other_placeholders(text, first, language) or _other_numbers(text, first, language)
        if finding:
            yield finding


def _other_placeholders(text: Localized, first: str, second: str) -> Finding | None:
    for having, lacking in ((first, second), (second, first)):
        if has_placeholders(text[having]) and (
            extra := typed.placeholders(text[having]) - typed.placeholders(text[lacking])
        ):
            names = [f"`{name}`" for name in sorted(extra)]
            message = say("placeholders-differ", having=having, lacking=lacking, names=names)
            return Finding(message, text.place(lacking), "warning", lacking)
    return None


def _other_numbers(text: Localized, first: str, second: str) -> Finding | None:
    """Words such as "one" and "first" do not always count anything, so alone they are no evidence."""
    ours, theirs = _unmatched(text, first, second), _unmatched(text, second, first)
    if ours and theirs:
        message = say("numbers-differ", first=first, ours=sorted(ours), second=second, theirs=sorted(theirs))
        return Finding(message, text.place(second), "error", second)
    for having, lacking, numbers in ((first, second, ours), (second, first, theirs)):
        digits = (
            numbers & set(map(int, NUMBER.findall(typed.words(text[having])))) - {0, 1} if numbers else None
        )
        if digits and cues_of(lacking).under("cardinals"):
            message = say("number-in-one-language", having=having, lacking=lacking, numbers=sorted(digits))
            return Finding(message, text.place(lacking), "warning", lacking)
    return None


def _unmatched(text: Localized, having: str, lacking: str) -> frozenset[int]:
    ours, theirs = typed.words(text[having]), typed.words(text[lacking])
    numbers = numbers_in(ours, having) - numbers_in(theirs, lacking)
    if not numbers:
        return numbers
    cues = cues_of(lacking)
    return numbers - cues.loose_numbers(cues.normal(theirs))
