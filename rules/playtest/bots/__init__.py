"""The bots. Each sees only its player's View, and knows cards by their effects alone."""

from __future__ import annotations

from functools import cached_property
from random import Random
from typing import TYPE_CHECKING

from rules.engine.referee import Referee
from rules.playtest.bots.base import Bot, Restricted, take_turn
from rules.playtest.bots.chance import RandomBot
from rules.playtest.bots.greedy import GreedyBot

if TYPE_CHECKING:
    from rules.playtest.bots.planner import Lore

__all__ = ["BOT_NAMES", "Bot", "Bots", "Restricted", "take_turn"]

BOT_NAMES = ("random", "greedy", "planner")


class Bots:
    """Makes the bots of one game. Keep it: its planners share what they work out. For one thread only."""

    def __init__(self, referee: Referee) -> None:
        self._referee = referee

    def new(self, name: str, seed: int | str) -> Bot:
        """A bot for one seat of one match. `name` is one of BOT_NAMES."""
        if name == "random":
            return RandomBot(self._referee, Random(seed))
        if name == "greedy":
            return GreedyBot(self._referee, Random(seed))
        if name == "planner":
            return self._lore.planner(Random(seed))
        raise ValueError(f"There is no bot called {name!r}; there are {', '.join(BOT_NAMES)}.")

    @cached_property
    def _lore(self) -> Lore:
        from rules.playtest.bots.planner import Lore  # numpy is slow to import

        return Lore(self._referee)
