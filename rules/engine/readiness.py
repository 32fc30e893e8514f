"""What keeps a well-formed game from being played."""

from __future__ import annotations

from collections.abc import Iterator

from rules.findings import Finding
from rules.messages import Catalog
from rules.source.game import Game

say = Catalog(__file__)


def obstacles(game: Game, players: int) -> Iterator[Finding]:
    """Every reason why a match for this many players cannot start."""
    setup = game.setup
    if players not in setup.start_cells:
        message = say("player-count", players=players, counts=setup.player_counts)
        yield Finding(message, game.place("setup", "start_cells"))
        return
    for cell in setup.start_cells[players]:
        if abs(cell) > game.track.end:
            message = say("off-track", cell=cell, end=game.track.end)
            yield Finding(message, game.place("setup", "start_cells", players))
    hand, longest = min(len(game.hand(0)), len(game.hand(1))), max(game.round.program)
    if hand < longest:
        yield Finding(say("hand-too-small", hand=hand, longest=longest), game.place("round", "program"))
    traits = sum(not trait.is_idea for trait in game.traits.values())
    if setup.deal_traits and traits < players:
        yield Finding(
            say("too-few-traits", traits=traits, players=players), game.place("setup", "deal_traits")
        )
