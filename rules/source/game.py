"""A whole game, with one option of each ruling applied."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Annotated, Any

from pydantic import AfterValidator, Field, PrivateAttr

from rules.fields import ONE_OR_MANY, Id, Model, Positive
from rules.findings import Place
from rules.source.cards import Card, Trait
from rules.source.localized import LanguageCode, Localized
from rules.source.printing import Look, Printing
from rules.source.prose import Chapter, Condition
from rules.source.rulings import Ruling
from rules.source.scenario import Scenario
from rules.source.table import Ending, HarmRules, Market, Round, Setup, Track
from rules.source.tree import Block, locate
from rules.source.vocabulary import Vocabulary

FORMAT = 1


class About(Model):
    """What the game is called, and which languages it is printed in."""

    title: Localized
    """The name of the game."""
    tagline: Localized | None = None
    """One line to stand under the title."""
    version: Annotated[str, Field(max_length=24)] = ""
    """Printed on every card, so that prototypes do not get mixed up."""
    languages: Annotated[
        tuple[LanguageCode, ...],
        Field(min_length=1, max_length=20),
        ONE_OR_MANY,
        AfterValidator(lambda codes: tuple(dict.fromkeys(codes))),
    ]
    """The languages to print, as codes such as `ru` and `en`."""


class Game(Model):
    """Everything in a game file."""

    format: Positive
    """The version of this file's format."""
    game: About
    """The title, version and languages."""
    track: Track
    """The line of cells."""
    setup: Setup
    """How a game starts."""
    round: Round
    """How programs are laid and played."""
    harm: HarmRules
    """How wounds and damage relate."""
    market: Market
    """The face-up row, and who picks first."""
    ending: Ending
    """When the game ends."""
    cards: Annotated[dict[Id, Card], Field(min_length=1, max_length=20_000)]
    """The action cards, by id."""
    traits: Annotated[dict[Id, Trait], Field(max_length=1000)] = {}
    """The traits, by id."""
    rulings: dict[Id, Ruling] = {}
    """The open questions, by id."""
    assumptions: tuple[Localized, ...] = ()
    """Choices made on the designer's behalf that have no switch, for the page of questions."""
    settled: tuple[Localized, ...] = ()
    """The rules that the designer has fixed, in brief. The page of questions sets them apart."""
    rulebook: tuple[Chapter, ...] = ()
    """The chapters of the rulebook."""
    examples: Annotated[tuple[Scenario, ...], Field(max_length=500)] = ()
    """Worked examples. The engine plays them, and the rulebook draws them."""
    vocabulary: Vocabulary = {}
    """Your own words for `playkit check` to understand, by language."""
    print: Printing = Printing()
    """Paper, card size and the printer's quirks."""
    look: Look = Look()
    """The game's own font, colours and artwork."""

    _tree: Block = PrivateAttr()
    _in_force: dict[str, str] = PrivateAttr()
    _reread: Callable[[Mapping[str, object]], Game] = PrivateAttr()

    def from_source(
        self, tree: Block, in_force: dict[str, str], reread: Callable[[Mapping[str, object]], Game]
    ) -> Game:
        """Record what this game was read from."""
        self._tree, self._in_force, self._reread = tree, in_force, reread
        return self

    def under(self, settings: Mapping[str, object]) -> Game:
        """The same file's game with these rulings changed, and the others as they are."""
        return self._reread({**self._in_force, **settings})

    @property
    def in_force(self) -> dict[str, str]:
        """The chosen option of every ruling."""
        return self._in_force

    @property
    def folder(self) -> Path:
        """Where the game's artwork, fonts, templates and languages are."""
        return (self._tree.place.file or Path()).parent

    def place(self, *path: str | int) -> Place:
        """Where something stands in the file, as in `place("cards", "move", "copies")`."""
        return locate(self._tree, path)

    def hand(self, seat: int, ideas: bool = False) -> list[str]:
        """The ids of a seat's starting cards. Seats count from 0."""
        cards = self.cards.items()
        return [
            id for id, card in cards if ideas or not card.is_idea for _ in range(card.copies.in_hand(seat))
        ]

    def market_deck(self, ideas: bool = False) -> list[str]:
        """The ids of the market's cards, unshuffled."""
        cards = self.cards.items()
        return [id for id, card in cards if ideas or not card.is_idea for _ in range(card.copies.market)]

    def holds(self, condition: Condition) -> bool:
        """Whether a `when` is satisfied."""
        for path, allowed in condition.items():
            value = self.look_up(path)
            names = {str(value).lower(), *(("yes", "true") if value else ("no", "false"))}
            if names.isdisjoint(allowed):
                return False
        return True

    def look_up(self, path: str) -> object:
        """A ruling's option in force, or the value at a dotted path. None if there is no such thing."""
        if path in self._in_force:
            return self._in_force[path]
        value: Any = self
        for step in path.split("."):
            value = parts_of(value).get(step)
        return value


def parts_of(value: object) -> dict[str, Any]:
    """What the next step of a dotted path can name."""
    if isinstance(value, Model):
        return vars(value)
    if isinstance(value, tuple):
        return {term.keyword: term for term in value if hasattr(term, "keyword")}
    return value if isinstance(value, dict) else {}
