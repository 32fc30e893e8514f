"""Does a card's or a trait's text say what the engine does? The text is read, and its claims are played."""

from __future__ import annotations

import re
from collections.abc import Hashable, Iterator
from dataclasses import replace
from functools import cache

from rules.check.claims.bench import Bench, Props
from rules.check.claims.faults import Fault, claims_of
from rules.check.claims.judge import card_faults, trait_faults
from rules.check.claims.report import Reporter
from rules.check.claims.telling import say
from rules.check.reading import Lexicon, Reading, read_text
from rules.check.reading.meaning import ActsAs, Meets, Statement
from rules.findings import Finding, Place
from rules.source.cards import Card, Trait
from rules.source.game import Game
from rules.text import marks
from rules.text.wording import Section, Wording

__all__ = ["WordingCheck", "check_text", "check_wording", "wording_key"]


def check_wording(game: Game) -> list[Finding]:
    """The findings on every card's and trait's text, in every language. Ideas are not checked."""
    return list(WordingCheck(game).everything())


def check_text(game: Game, subject: str, language: str, text: str) -> list[Finding]:
    """The findings on `text` as the wording of a subject, such as `cards.melee`."""
    return WordingCheck(game).text(subject, language, text)


def wording_key(game: Game) -> Hashable:
    """Equal for games on which `check_wording` finds the same."""
    subjects = list(_subjects(game))
    mechanics = tuple((section, id, _terms(one)) for section, id, one in subjects)
    wordings = [Wording(game, language) for language in game.game.languages]
    # A made text follows from the mechanics, so only the designer's own need filling.
    own = tuple(
        (wording.text(section, id), wording.name(section, id))
        for wording in wordings
        for section, id, one in subjects
        if one.text
    )
    return game.track, game.round.resolution, game.game.languages, mechanics, own, repr(game.vocabulary)


class WordingCheck:
    """Checks texts against one game. It remembers its trials, so further texts cost little."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._props = Props(game)
        self._lexicon = cache(lambda language: Lexicon(language, game.vocabulary.get(language)))
        self._wording = cache(lambda language: Wording(game, language))
        self._read = cache(self._read)  # type: ignore[method-assign]
        self._bench = cache(lambda effects, modifiers: Bench(game, self._props, effects, modifiers))
        self._faults = cache(self._faults)  # type: ignore[method-assign]

    def everything(self) -> Iterator[Finding]:
        for language in self._game.game.languages:
            for phrase in self._lexicon(language).unexplained:
                place = self._game.place("vocabulary", language, phrase)
                yield Finding(say("vocabulary-unexplained", phrase=phrase), place, "warning", language)
        for section, id, _ in _subjects(self._game):
            for language in self._game.game.languages:
                yield from self.text(f"{section}.{id}", language, self._wording(language).text(section, id))

    def text(self, subject: str, language: str, text: str) -> list[Finding]:
        section: Section = "traits" if subject.startswith("traits.") else "cards"
        id = subject.partition(".")[2]
        one: Card | Trait = self._game.traits[id] if section == "traits" else self._game.cards[id]
        reporter = Reporter(self._game, subject, language, self._place(section, id, one, language))
        if one.is_idea:
            return []
        if self._lexicon(language).is_empty:
            return [reporter.unknown_language(marks.plain(text))]
        title = marks.plain(self._wording(language).name(section, id))
        reading = self._read(language, marks.plain(text), section == "traits", title)
        if isinstance(one, Trait):
            return list(
                reporter.findings(reading, trait_faults(self._bench((), one.modifiers), reading.statements))
            )
        statements = tuple(said for said in reading.statements if not self._is_circular(said, id))
        numbers = frozenset(map(int, re.findall(r"\b[0-9]{1,3}\b", title)))
        faults = self._faults(
            self._bench(one.effects, ()), statements, numbers, self._told_elsewhere(one, language)
        )
        return list(reporter.findings(reading, faults))

    def _read(self, language: str, text: str, of_trait: bool, title: str) -> Reading:
        return read_text(text, self._lexicon(language), of_trait=of_trait, title=title)

    def _faults(
        self, bench: Bench, statements: tuple[Statement, ...], numbers: frozenset[int], told: frozenset[str]
    ) -> list[Fault]:
        return list(card_faults(bench, statements, set(numbers), set(told)))

    def _is_circular(self, statement: Statement, id: str) -> bool:
        """ "Defence" says nothing on the Defence card itself."""
        return isinstance(statement.claim, ActsAs) and self._props.cards.get(statement.claim.kind) == id

    def _told_elsewhere(self, card: Card, language: str) -> frozenset[str]:
        """The threats whose own card says that a stance of this card foils it."""
        stances = {effect.keyword for effect in card.effects if effect.kind == "stance"}
        told = set()
        for threat, id in self._props.cards.items() if stances else ():
            reading = self._read(language, marks.plain(self._wording(language).text("cards", id)), False, "")
            if any(
                claim.stance in stances and not claim.prevails
                for _, claim in claims_of(reading.statements, Meets)
            ):
                told.add(threat)
        return frozenset(told)

    def _place(self, section: Section, id: str, one: Card | Trait, language: str) -> Place:
        own = one.text.place(language) if one.text and one.text.exactly(language) else Place()
        return replace(own if own.line else self._game.place(section, id), subject=f"{section}.{id}")


def _subjects(game: Game) -> Iterator[tuple[Section, str, Card | Trait]]:
    yield from (("cards", id, card) for id, card in game.cards.items() if not card.is_idea)
    yield from (("traits", id, trait) for id, trait in game.traits.items() if not trait.is_idea)


def _terms(one: Card | Trait) -> Hashable:
    return one.effects if isinstance(one, Card) else one.modifiers
