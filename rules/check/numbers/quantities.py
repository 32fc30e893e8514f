"""What a game's numbers really are. Each is a set: every value that prose could truthfully give for it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Mapping

from rules.fields import Model
from rules.source.cards import Card, Trait
from rules.source.game import Game

UNITS = ("cells", "damage", "wounds", "health")


def _hands(game: Game) -> set[int]:
    return {len(game.hand(seat, ideas)) for seat in (0, 1) for ideas in (False, True)}


def _all_hands(game: Game) -> set[int]:
    """The hands of a whole table, of any size that the game allows."""
    sizes = [len(game.hand(seat, ideas=True)) for seat in range(game.setup.most_players)]
    return {sum(sizes[:players]) for players in game.setup.player_counts}


def _all_cards(game: Game) -> set[int]:
    market = len(game.market_deck(ideas=True))
    return {hands + market + traits for hands in _all_hands(game) for traits in (0, len(game.traits))}


QUANTITIES: Mapping[str, Callable[[Game], set[int]]] = {
    "track_cells": lambda game: {game.track.cells},
    "track_end": lambda game: {game.track.end},
    "fewest_players": lambda game: {min(game.setup.player_counts)},
    "most_players": lambda game: {game.setup.most_players},
    "start_cell": lambda game: {abs(cell) for cells in game.setup.start_cells.values() for cell in cells},
    "program": lambda game: set(game.round.program),
    "hand": _hands,
    "standard_cards": lambda game: _hands(game) | _all_hands(game),
    "market_deck": lambda game: {len(game.market_deck(ideas)) for ideas in (False, True)},
    "market_row": lambda game: {players + game.market.spare_cards for players in game.setup.player_counts},
    "spare_cards": lambda game: {game.market.spare_cards},
    "traits": lambda game: {len(game.traits), sum(not trait.is_idea for trait in game.traits.values())},
    "all_cards": _all_cards,
    "pawns": lambda game: set(game.setup.player_counts),
    "wounds_per_damage": lambda game: {game.harm.wounds_per_damage},
    "damage_limit": lambda game: set(filter(None, [game.ending.damage_limit])),
    "last_round": lambda game: set(filter(None, [game.ending.last_round])),
    "tie_break_rounds": lambda game: {game.ending.tie_break_rounds},
}
"""By the names that the files of cues use."""


def amounts(subject: Card | Trait, unit: str) -> set[int]:
    """Every amount of one of the UNITS in a card or a trait, and their sum."""
    terms = subject.effects if isinstance(subject, Card) else subject.modifiers
    key = "extra" if unit == "health" else unit
    own = [abs(getattr(term, key, 0)) for term in terms]
    # Such as the harm that a guard sends back, or the walk of a push that finds nobody.
    inner = [getattr(part, key, 0) for term in terms for _, part in term if isinstance(part, Model)]
    return {*own, sum(own), *inner} - {0}


def repeats(card: Card) -> set[int]:
    """How many times the card does each thing that it does more than once."""
    return set(Counter(effect.keyword for effect in card.effects).values()) - {1}


def copies(card: Card, game: Game) -> set[int]:
    """In a hand, in the market, and in the whole kit."""
    own, market = [card.copies.in_hand(seat) for seat in range(game.setup.most_players)], card.copies.market
    tables = [sum(own[:players]) for players in game.setup.player_counts]
    return {*own, market, *tables, *(table + market for table in tables)} - {0}
