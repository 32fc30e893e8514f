"""A game's words in one language: names, card text and prose, with every placeholder filled."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any, Literal

from rules.effects import Attack, Movement, Term
from rules.effects.base import ATTACK_KINDS, Harmful
from rules.messages import Catalog
from rules.source.cards import Card, Trait
from rules.source.game import Game
from rules.source.localized import Localized
from rules.source.slips import suggest
from rules.text import marks, outline
from rules.text.language import language_of
from rules.text.placeholders import Lazy, PlaceholderError, has_placeholders

say = Catalog(__file__)

Section = Literal["cards", "traits"]
_SETTINGS = ("track", "setup", "round", "harm", "market", "ending")


class Wording:
    """Texts come back marked (see `marks`), and raise InputError if a placeholder cannot be filled."""

    def __init__(self, game: Game, language: str) -> None:
        self.game = game
        self.code = language
        self.language = language_of(game.folder, language)
        self._filled: dict[tuple[str, ...], str | None] = {}

    def name(self, section: Section, id: str) -> str:
        """The name of a card or trait."""
        subject = self._subject(section, id)
        return self._once(
            (section, id, "name"), lambda: self._fill_own(subject.name.best(self.code), subject)
        )

    def text(self, section: Section, id: str) -> str:
        """The designer's wording of a card or trait in this language; without one, a text made for it."""
        return self._once((section, id, "text"), lambda: self._text(self._subject(section, id)))

    def fill(self, text: Localized, **values: object) -> str:
        """Any text of the game file."""
        return self.language.fill(text.best(self.code), {**self.values, **values})

    def phrase(self, key: str, /, **values: object) -> str:
        """One of playkit's own phrases. It sees the game's placeholders as well as `values`."""
        return self.language.phrase(key, **{**self.values, **values})

    @property
    def title(self) -> str:
        return self._once(("title",), lambda: self.fill(self.game.game.title))

    @cached_property
    def values(self) -> dict[str, object]:
        """The placeholders that every text can use."""
        game = self.game
        counts = game.setup.player_counts
        values: dict[str, Any] = {key: getattr(game, key).model_dump() for key in _SETTINGS}
        values["track"]["end"] = game.track.end
        values["round"]["program"] = list(game.round.program)
        about = {"title": lambda: self.title, "version": lambda: game.game.version}
        totals = {
            "hand": lambda: len(game.hand(0, ideas=True)),
            "market": lambda: len(game.market_deck(ideas=True)),
            "traits": lambda: len(game.traits),
        }
        return values | {
            "game": _on_demand(about),
            "count": _on_demand(totals),
            "players": {"fewest": counts[0], "most": counts[-1]},
            "rulings": game.in_force,
            "cards": Lazy(game.cards, lambda id: self._facts("cards", id)),
            "traits": Lazy(game.traits, lambda id: self._facts("traits", id)),
            "rule": self._cite,
        }

    def _subject(self, section: Section, id: str) -> Card | Trait:
        return self.game.cards[id] if section == "cards" else self.game.traits[id]

    def _once(self, key: tuple[str, ...], make: Callable[[], str]) -> str:
        if key not in self._filled:
            self._filled[key] = None
            try:
                self._filled[key] = make()
            finally:
                if self._filled[key] is None:
                    del self._filled[key]
        text = self._filled[key]
        if text is None:
            raise PlaceholderError(say("placeholder-circle", name=".".join(key)))
        return text

    def _text(self, subject: Card | Trait) -> str:
        own = subject.text and (subject.text.best if subject.is_idea else subject.text.exactly)(self.code)
        return self._fill_own(own, subject) if own else " ".join(self._sentences(_terms(subject)))

    def _fill_own(self, text: str, subject: Card | Trait) -> str:
        if not has_placeholders(text):
            return str(text)
        return self.language.fill(text, {**_parameters(subject), **self.values})

    def _sentences(self, terms: Sequence[Term]) -> Iterator[str]:
        """Attacks come after movements in play, so they do in the text."""
        moves = any(isinstance(term, Movement) for term in terms)
        earlier_movement = False
        for term in sorted(terms, key=lambda term: moves and isinstance(term, Attack)):
            values = term.model_dump(mode="json")
            values["every_attack"] = set(values.get("against", ())) == set(ATTACK_KINDS)
            if isinstance(term, Harmful):
                values["harm"] = self.language.harm(values)
            sentence = self.language.phrase(f"effects.{term.keyword}", **values)
            follows = earlier_movement and isinstance(term, Movement | Attack)
            yield self.language.phrase("effects.then", sentence=sentence) if follows else sentence
            earlier_movement = isinstance(term, Movement) or (earlier_movement and not follows)

    def _facts(self, section: Section, id: str) -> Mapping[str, object]:
        """What `cards.move.…` offers."""
        subject = self._subject(section, id)
        facts = _parameters(subject)
        words = {"name": self.name, "text": self.text}
        return Lazy(facts | words, lambda key: words[key](section, id) if key in words else facts[key])

    @cached_property
    def _rule_numbers(self) -> dict[str, str]:
        return outline.numbers(self.game)

    def _cite(self, id: str) -> str:
        if id not in self._rule_numbers:
            raise PlaceholderError(say("unknown-rule", name=id, hint=suggest(str(id), self._rule_numbers)))
        return marks.link(id, self._rule_numbers[id])


def _on_demand(makers: Mapping[str, Callable[[], object]]) -> Lazy:
    return Lazy(makers, lambda key: makers[key]())


def _terms(subject: Card | Trait) -> Sequence[Term]:
    return subject.effects if isinstance(subject, Card) else subject.modifiers


def _parameters(subject: Card | Trait) -> dict[str, object]:
    """`cells` is that of the first effect to have one; `walk.cells` says which effect is meant."""
    parameters: dict[str, object] = (
        {"copies": subject.copies.model_dump()} if isinstance(subject, Card) else {}
    )
    for term in reversed(_terms(subject)):
        own = term.model_dump(mode="json")
        parameters |= {term.keyword: own, **own}
    return parameters
