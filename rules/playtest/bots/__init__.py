"""The bots. Each sees only its player's View, and knows cards by their effects alone."""

from __future__ import annotations

from random import Random
from typing import TYPE_CHECKING

from rules.engine.referee import Referee
from rules.playtest.bots.base import Bot, Restricted, programs_of, take_turn
from rules.playtest.bots.chance import RandomBot
from rules.playtest.bots.greedy import GreedyBot

if TYPE_CHECKING:
    from rules.playtest.bots.lore import Lore

__all__ = ["BOT_NAMES", "Bot", "Bots", "Restricted", "programs_of", "take_turn"]

BOT_NAMES = ("random", "greedy", "planner")


class Bots:
    """Makes the bots of one game. Keep it: its planners share what they work out. For one thread only."""

    def __init__(self, referee: Referee) -> None:
        self._referee = referee
        self._lore: Lore | None = None

    def new(self, name: str, seed: int | str) -> Bot:
        """A bot for one seat of one match. `name` is one of BOT_NAMES."""
        if name == "random":
            return RandomBot(self._referee, Random(seed))
        if name == "greedy":
            return GreedyBot(self._referee, Random(seed))
        if name == "planner":
            return self._planner(Random(seed))
        raise ValueError(f"There is no bot called {name!r}; there are {', '.join(BOT_NAMES)}.")

    def _planner(self, random: Random) -> Bot:
        # numpy is slow to import, and the studio starts by asking only for the bots' names.
        from rules.playtest.bots.lore import Lore
        from rules.playtest.bots.planner import Planner

        self._lore = self._lore or Lore(self._referee)
        return Planner(self._lore, random)
