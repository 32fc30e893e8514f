"""A game's own wording of playkit's phrases, held against the bundled ones."""

from __future__ import annotations

from collections.abc import Iterator

from rules.findings import Finding, InputError
from rules.messages import Catalog, Message
from rules.source.game import Game
from rules.source.slips import suggest
from rules.source.tree import Scalar
from rules.text.language import FALLBACK, Language, bundled_phrases, language_of
from rules.text.wording import Wording

say = Catalog(__file__)

_PHRASES_NAMED = 3


def phrase_faults(game: Game, code: str) -> Iterator[Finding]:
    language = language_of(game.folder, code)
    if keys := language.borrowed():
        named = [f"`{key}`" for key in keys[:_PHRASES_NAMED]] + ["…"] * (len(keys) > _PHRASES_NAMED)
        message = say("borrowed-phrases", count=len(keys), language=code, keys=named)
        yield Finding(message, game.place("game", "languages"), "warning", code, {"phrases": keys})
    if language.own:
        yield from _slips(language, {*Wording(game, code).values, "icon"})


def _slips(language: Language, everywhere: set[str]) -> Iterator[Finding]:
    originals = bundled_phrases(FALLBACK) | bundled_phrases(language.code)
    for key, phrase in language.own.items():
        if key not in originals:
            message = say("unused-phrase", name=key, hint=suggest(key, originals))
            yield Finding(message, phrase.place, "warning", language.code)
        elif isinstance(phrase, Scalar) and phrase != originals[key]:
            try:
                ours, theirs = language.placeholders(phrase), language.placeholders(originals[key])
            except InputError as error:
                yield from error.findings
                continue
            for message in _placeholder_slips(key, ours, theirs, everywhere):
                yield Finding(message, phrase.place, "warning", language.code)


def _placeholder_slips(key: str, ours: set[str], theirs: set[str], everywhere: set[str]) -> Iterator[Message]:
    known = theirs | everywhere
    # A sentence of an effect sees all the effect's parameters, whichever the bundled one uses.
    if not key.startswith("effects."):
        for name in sorted(ours - known):
            hint = suggest(name, sorted(theirs or known))
            yield say("phrase-unknown-placeholder", key=key, name=name, hint=hint)
    if lost := sorted(theirs - ours - everywhere):
        yield say("phrase-lacks-placeholder", name=key, names=[f"`{name}`" for name in lost])
