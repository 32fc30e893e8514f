"""What stands on each card, and which cards a kit has."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from generator.components.cards.demonstration import Demonstrator
from generator.components.diagram import Scene
from generator.components.edition import Edition
from rules.source.cards import Card, Trait
from rules.text.wording import Section

Deck = Literal["standard", "market", "trait"]
Back = Literal["action", "trait"]


@dataclass(frozen=True, slots=True)
class Face:
    """The front of one physical card."""

    id: str
    deck: Deck
    seat: int | None
    """Whose starting hand it belongs to, from 1."""
    name: str
    text: str
    icon: str
    kinds: tuple[str, ...]
    """Of stance, movement and attack; or trait, idea or both. The theme has a colour for each."""
    art: str | None = None
    aimed: bool = False
    scene: Scene | None = None

    @property
    def back(self) -> Back:
        return "trait" if self.deck == "trait" else "action"

    @property
    def section(self) -> Section:
        return "traits" if self.deck == "trait" else "cards"


def faces(edition: Edition) -> list[Face]:
    """Every physical card in print order: each player's hand, the market, then the traits."""
    game = edition.game
    seats = range(edition.players)
    return [
        *(
            card_face(edition, id, "standard", seat + 1)
            for seat in seats
            for id in game.hand(seat, ideas=True)
        ),
        *(card_face(edition, id, "market") for id in game.market_deck(ideas=True)),
        *(trait_face(edition, id) for id in game.traits),
    ]


def card_face(edition: Edition, id: str, deck: Deck = "standard", seat: int | None = None) -> Face:
    card = edition.game.cards[id]
    kinds = card.kinds or ("idea",)
    demonstrator = edition.once(Demonstrator, lambda: Demonstrator(edition.game))
    name, text = edition.wording.name("cards", id), edition.wording.text("cards", id)
    icon, scene = _icon(edition, card, kinds), demonstrator.scene(card.effects)
    return Face(id, deck, seat, name, text, icon, kinds, card.art, card.aimed, scene)


def trait_face(edition: Edition, id: str) -> Face:
    trait = edition.game.traits[id]
    kinds = ("trait", "idea") if trait.is_idea else ("trait",)
    name, text = edition.wording.name("traits", id), edition.wording.text("traits", id)
    return Face(id, "trait", None, name, text, _icon(edition, trait, kinds), kinds, trait.art)


def _icon(edition: Edition, subject: Card | Trait, kinds: tuple[str, ...]) -> str:
    return subject.icon or str(getattr(edition.press.theme.icons, kinds[-1]))
