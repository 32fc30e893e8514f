"""Checking texts against one game: the grammar reads first, and the second reader has its say."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial

from rules.check.claims.bench import Bench
from rules.check.claims.faults import Fault, Omission, claims_of
from rules.check.claims.hearing import Hearing
from rules.check.claims.judge import card_faults, trait_faults
from rules.check.claims.props import Props
from rules.check.claims.report import Reporter
from rules.check.claims.second_opinion import SecondOpinion
from rules.check.claims.telling import say
from rules.check.reading import Lexicon, Reading, read_text
from rules.check.reading.meaning import ActsAs, Meets, Statement
from rules.findings import Finding, Place
from rules.source.cards import Card, Trait
from rules.source.game import Game
from rules.text import marks
from rules.text.wording import Section, Wording


@dataclass(frozen=True)
class Subject:
    """A card or a trait of the game."""

    section: Section
    id: str
    source: Card | Trait

    def __str__(self) -> str:
        return f"{self.section}.{self.id}"


def subjects(game: Game) -> Iterator[Subject]:
    """All that have mechanics to be checked against."""
    yield from (Subject("cards", id, card) for id, card in game.cards.items() if not card.is_idea)
    yield from (Subject("traits", id, trait) for id, trait in game.traits.items() if not trait.is_idea)


class WordingCheck:
    """Checks texts against one game. It remembers its readings and trials, so further texts cost little."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._subjects = {str(subject): subject for subject in subjects(game)}
        self._props = Props(game)
        self._lexicon = cache(lambda language: Lexicon(language, game.vocabulary.get(language)))
        self._wording = cache(lambda language: Wording(game, language))
        self._bench = cache(lambda effects, modifiers: Bench(game, self._props, effects, modifiers))
        self._read = cache(read_text)
        self._test = cache(_test)
        self.hearing = cache(self._hearing)
        self._second_opinion = cache(lambda name, language: SecondOpinion(self.hearing(name, language)))

    def everything(self) -> Iterator[Finding]:
        for language in self._game.game.languages:
            for phrase in self._lexicon(language).unexplained:
                place = self._game.place("vocabulary", language, phrase)
                yield Finding(say("vocabulary-unexplained", phrase=phrase), place, "warning", language)
        for name, subject in self._subjects.items():
            for language in self._game.game.languages:
                text = self._wording(language).text(subject.section, subject.id)
                yield from self.text(name, language, text, grammar_only=not subject.source.text)

    def text(self, name: str, language: str, text: str, *, grammar_only: bool = False) -> list[Finding]:
        """The findings on `text` as the wording of `name`, such as `cards.melee`. An idea has none.

        The grammar alone is quicker, and is enough for the texts that playkit makes.
        """
        if name not in self._subjects:
            return []
        text, hearing = marks.plain(text), self.hearing(name, language)
        if hearing.lexicon.is_empty:
            return [hearing.reporter.unknown_language(text)]
        findings = hearing.by_grammar(text)
        return findings if grammar_only else self._second_opinion(name, language).weigh(text, findings)

    def _hearing(self, name: str, language: str) -> Hearing:
        subject = self._subjects[name]
        title = marks.plain(self._wording(language).name(subject.section, subject.id))
        faults = partial(self._faults, subject, language, title)
        reporter = Reporter(self._game, name, language, self._place(subject, language))
        return Hearing(self._lexicon(language), title, subject.section == "traits", faults, reporter)

    def _faults(self, subject: Subject, language: str, title: str, reading: Reading) -> list[Fault]:
        source, statements = subject.source, reading.statements
        if isinstance(source, Trait):
            bench, told = self._bench((), source.modifiers), frozenset[str]()
        else:
            bench, told = self._bench(source.effects, ()), self._told_elsewhere(source, language)
            statements = tuple(said for said in statements if not self._is_circular(said, subject.id))
        title_numbers = frozenset(map(int, re.findall(r"(?<![0-9])[0-9]{1,3}(?![0-9])", title)))
        # Many texts make the same claims, so they are tested with numbers in place of their sentences.
        sentences = [said.sentence for said in statements]
        numbered = tuple(replace(said, sentence=str(sentences.index(said.sentence))) for said in statements)
        return [_quoting(fault, sentences) for fault in self._test(bench, numbered, title_numbers, told)]

    def _is_circular(self, statement: Statement, card: str) -> bool:
        """On the Defence card itself, "Defence" says nothing."""
        return isinstance(statement.claim, ActsAs) and self._props.cards.get(statement.claim.kind) == card

    def _told_elsewhere(self, card: Card, language: str) -> frozenset[str]:
        """The threats whose own card says that a stance of this card foils it."""
        stances = {effect.keyword for effect in card.effects if effect.kind == "stance"}
        told = set()
        for threat, other in self._props.cards.items() if stances else ():
            text = marks.plain(self._wording(language).text("cards", other))
            meetings = claims_of(self._read(text, self._lexicon(language)).statements, Meets)
            if any(claim.stance in stances and not claim.prevails for _, claim in meetings):
                told.add(threat)
        return frozenset(told)

    def _place(self, subject: Subject, language: str) -> Place:
        text = subject.source.text
        own = text.place(language) if text and text.exactly(language) else Place()
        return replace(
            own if own.line else self._game.place(subject.section, subject.id), subject=str(subject)
        )


def _test(
    bench: Bench, statements: Sequence[Statement], title_numbers: frozenset[int], told: frozenset[str]
) -> list[Fault]:
    if bench.of_trait:
        return list(trait_faults(bench, statements))
    return list(card_faults(bench, statements, title_numbers, told))


def _quoting(fault: Fault, sentences: Sequence[str]) -> Fault:
    if isinstance(fault, Omission):
        return fault
    return replace(
        fault, statement=replace(fault.statement, sentence=sentences[int(fault.statement.sentence)])
    )
