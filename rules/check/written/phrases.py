"""A game's own wording of playkit's phrases, held against the bundled ones."""

from __future__ import annotations

from collections.abc import Iterator

from rules.findings import Finding, InputError
from rules.messages import Catalog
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
        yield from _slips(language, set(Wording(game, code).values))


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
            # A sentence of an effect sees all the effect's parameters, whichever the bundled one uses.
            known = theirs | everywhere | {"icon"}
            for name in () if key.startswith("effects.") else sorted(ours - known):
                message = say(
                    "phrase-unknown-placeholder",
                    key=key,
                    name=name,
                    hint=suggest(name, sorted(theirs) or known),
                )
                yield Finding(message, phrase.place, "warning", language.code)
            if lost := sorted(theirs - ours - everywhere - {"icon"}):
                message = say("phrase-lacks-placeholder", name=key, names=[f"`{name}`" for name in lost])
                yield Finding(message, phrase.place, "warning", language.code)
