"""Cards and traits, as a game file describes them."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import Field, PlainSerializer, PlainValidator, create_model, model_validator

from rules.effects import EFFECTS, KINDS, MODIFIERS, Effect, Kind, Modifier, Term
from rules.fields import ANY_CASE, AS_TYPED, ONE_OR_MANY, Id, Model, refusal
from rules.findings import Finding, Place
from rules.messages import Catalog
from rules.source.localized import Localized
from rules.source.slips import suggest

say = Catalog(__file__)

MAX_EFFECTS = 12

Count = Annotated[int, Field(ge=0, le=10_000), AS_TYPED]


class SameAs(Effect):
    """All the effects of another card, so that they stand in the file once."""

    keyword: ClassVar[str] = "same_as"
    card: Id
    """The id of that card."""

    @model_validator(mode="before")
    @classmethod
    def _from_id(cls, value: object) -> object:
        return {"card": value} if isinstance(value, str) else value


def _one_of(title: str, terms: Sequence[type[Term]]) -> PlainValidator:
    """Reads `keyword: {parameters}`, or a bare `keyword`, as the term that it names."""
    fields: dict[str, Any] = {
        term.keyword: (term | None, Field(None, description=term.__doc__)) for term in terms
    }
    entry = create_model(title, __base__=Model, __doc__=f"One {title.lower()}, by its keyword.", **fields)

    def read(value: object) -> object:
        if isinstance(value, Term):
            return value
        block = {value.lower(): {}} if isinstance(value, str) else value
        if not isinstance(block, dict) or len(block) != 1:
            raise refusal(say("one-effect"))
        [(keyword, parameters)] = block.items()
        if keyword not in fields:
            raise refusal(say("unknown-effect", name=keyword, hint=suggest(keyword, fields)))
        return getattr(entry.model_validate({keyword: parameters or {}}), keyword)

    bare = [
        term.keyword for term in terms if not any(field.is_required() for field in term.model_fields.values())
    ]
    return PlainValidator(read, json_schema_input_type=entry | Literal[tuple(bare)] if bare else entry)


_AS_WRITTEN = PlainSerializer(lambda term: {term.keyword: term.model_dump()})
_Effect = Annotated[Effect, _one_of("Effect", (*EFFECTS, SameAs)), _AS_WRITTEN]
_Modifier = Annotated[Modifier, _one_of("Modifier", MODIFIERS), _AS_WRITTEN]


class Copies(Model):
    """How many of a card there are."""

    standard: Count = 0
    """In every player's starting hand."""
    odd_seats: Count = 0
    """In the starting hands of seats 1, 3, 5 and so on only."""
    even_seats: Count = 0
    """In the starting hands of seats 2, 4 and so on only."""
    market: Count = 0
    """In the market deck."""

    def in_hand(self, seat: int) -> int:
        """How many this seat starts with. Seats count from 0."""
        return self.standard + (self.even_seats if seat % 2 else self.odd_seats)

    def in_kit(self, players: int) -> int:
        """How many are printed for this many players."""
        hands = players * self.standard + (players + 1) // 2 * self.odd_seats + players // 2 * self.even_seats
        return hands + self.market


class Printed(Model):
    """What cards and traits share."""

    name: Localized
    """The name. It may have placeholders."""
    text: Localized | None = None
    """Your own wording, in one language or in all. Without it, the text is made from the mechanics."""
    icon: Annotated[str, ANY_CASE] | None = None
    """The name of a Lucide icon, such as `footprints`."""
    art: str | None = None
    """An SVG, PNG or JPEG picture in the game's folder."""


class Card(Printed):
    """An action card."""

    copies: Copies = Copies()
    """How many there are, and where they start."""
    effects: Annotated[tuple[_Effect, ...], Field(max_length=MAX_EFFECTS), ONE_OR_MANY] = ()
    """What it does. A card with a text and no effects is an idea: it is printed, but not played."""

    @property
    def is_idea(self) -> bool:
        return not self.effects

    @property
    def aimed(self) -> bool:
        return any(effect.aimed for effect in self.effects)

    @property
    def kinds(self) -> tuple[Kind, ...]:
        return tuple(kind for kind in KINDS if any(effect.kind == kind for effect in self.effects))

    @model_validator(mode="after")
    def _says_something(self) -> Self:
        if not self.effects and not self.text:
            raise refusal(say("says-nothing", key="effects"))
        return self


class Trait(Printed):
    """Something that sets one player apart for the whole game."""

    modifiers: Annotated[tuple[_Modifier, ...], Field(max_length=MAX_EFFECTS), ONE_OR_MANY] = ()
    """What it changes. A trait with a text and no modifiers is an idea: it is printed, but not played."""

    @property
    def is_idea(self) -> bool:
        return not self.modifiers

    @model_validator(mode="after")
    def _says_something(self) -> Self:
        if not self.modifiers and not self.text:
            raise refusal(say("says-nothing", key="modifiers"))
        return self


def written_out(card: Card, cards: Mapping[str, Card], place: Place) -> Card | Finding:
    """The card with each `same_as` replaced by the effects that it stands for."""
    effects: list[Effect] = []
    waiting = list(card.effects)
    for _ in range(MAX_EFFECTS * MAX_EFFECTS):
        if not waiting:
            return card.model_copy(update={"effects": tuple(effects)})
        effect = waiting.pop(0)
        if not isinstance(effect, SameAs):
            effects.append(effect)
            continue
        name = effect.card
        if name not in cards:
            return Finding(say("unknown-card", name=name, hint=suggest(name, cards)), place)
        waiting[:0] = cards[name].effects
        if cards[name].is_idea or len(effects) + len(waiting) > MAX_EFFECTS:
            break
    return Finding(say("same-as-nothing", name=name), place)
