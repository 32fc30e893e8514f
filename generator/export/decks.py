"""The physical cards, deck by deck. Starting hands bear no seat, so that equal cards share a picture."""

from __future__ import annotations

from typing import NamedTuple

from generator.components.cards import Face, card_face, trait_face
from generator.components.edition import Edition
from rules.findings import fault
from rules.messages import Catalog

say = Catalog(__file__)


class Decks(NamedTuple):
    """Every card on the table."""

    hands: list[list[Face]]
    market: list[Face]
    traits: list[Face]

    @property
    def cards(self) -> list[Face]:
        return [face for deck in (*self.hands, self.market, self.traits) for face in deck]


def decks_of(edition: Edition) -> Decks:
    game = edition.game
    decks = Decks(
        [[card_face(edition, id) for id in game.hand(seat, ideas=True)] for seat in range(edition.players)],
        [card_face(edition, id, "market") for id in game.market_deck(ideas=True)],
        [trait_face(edition, id) for id in game.traits],
    )
    if not decks.cards:
        raise fault(say("nothing-to-export"), game.place("cards"))
    return decks
