"""Whether the game can be set up, for every number of players that it allows."""

from __future__ import annotations

from collections.abc import Iterator

from rules.engine.readiness import obstacles
from rules.findings import Finding
from rules.messages import Catalog
from rules.source.game import Game

say = Catalog(__file__)


def table_faults(game: Game) -> Iterator[Finding]:
    most = game.setup.most_players
    playable = without_ideas(game)
    for players in game.setup.player_counts:
        # Whatever is in short supply is shortest at the fullest table, so that is said only once.
        yield from (one for one in obstacles(playable, players) if players == most or one.code == "off-track")
    deck, row = sum(card.copies.market for card in game.cards.values()), most + game.market.spare_cards
    if deck < row:
        message = say("market-too-small", deck=deck, row=row, players=most)
        yield Finding(message, game.place("market", "spare_cards"))
    for id in _forgotten(game):
        yield Finding(say("card-not-printed"), game.place("cards", id), "warning")


def _forgotten(game: Game) -> list[str]:
    """Cards without copies, but for those that a ruling may bring in or take out."""
    without = [id for id, card in game.cards.items() if not any(vars(card.copies).values())]
    options = (option for ruling in game.rulings.values() for option in ruling.options.values())
    ruled = {tuple(path.split(".")[:2]) for option in options for path in option.changes}
    return [id for id in without if ("cards", id) not in ruled]


def without_ideas(game: Game) -> Game:
    """The game as the engine plays it."""
    return game.model_copy(update={"cards": {id: card for id, card in game.cards.items() if card.effects}})
