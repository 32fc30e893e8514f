"""What every match of a game starts from, before any shuffling."""

from __future__ import annotations

from typing import NamedTuple

from rules.engine.readiness import obstacles
from rules.findings import InputError
from rules.source.game import Game


class Opening(NamedTuple):
    """All is sorted, so that the order of the cards in the file does not change a seed's game."""

    deck: list[str]
    hands: list[list[str]]
    traits: list[str]
    """Those to deal from; none if the game deals none."""


def opening_of(game: Game, players: int) -> Opening:
    """Raises InputError if this many players cannot start."""
    if findings := list(obstacles(game, players)):
        raise InputError(findings)
    traits = [name for name, trait in game.traits.items() if game.setup.deal_traits and not trait.is_idea]
    hands = [sorted(game.hand(seat)) for seat in range(players)]
    return Opening(sorted(game.market_deck()), hands, sorted(traits))
