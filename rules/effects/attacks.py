"""Attacks: which cells a card harms."""

from __future__ import annotations

from collections.abc import Collection
from typing import Annotated, Literal

from rules.effects.arena import Arena
from rules.effects.base import Attack
from rules.events import LEFT, RIGHT
from rules.fields import ANY_CASE, Distance


class Melee(Attack):
    """Harm each enemy on your cell."""

    keyword = "melee"

    def reach(self, arena: Arena, seat: int, aim: int) -> Collection[int]:
        return (arena.cells[seat],)


class Ranged(Attack):
    """Harm each of the nearest enemies on a side, at any distance."""

    keyword = "ranged"
    sides: Annotated[Literal["both", "aimed"], ANY_CASE] = "both"
    """Shoot both ways at once, or only the aimed way."""

    @property
    def aimed(self) -> bool:
        return self.sides == "aimed"

    def reach(self, arena: Arena, seat: int, aim: int) -> Collection[int]:
        flight: list[int] = []
        for side in (LEFT, RIGHT) if self.sides == "both" else (aim,):
            targets = arena.nearest_on_side(seat, side, self.keyword)
            last = arena.cells[targets[0]] if targets else arena.end * side
            flight += range(arena.cells[seat] + side, last + side, side)
        return flight


class Grenade(Attack):
    """Harm each enemy on the cell an exact distance away in the aimed direction."""

    keyword = "grenade"
    cells: Distance
    """How far away it lands."""

    @property
    def aimed(self) -> bool:
        return True

    def reach(self, arena: Arena, seat: int, aim: int) -> Collection[int]:
        cell = arena.cells[seat] + aim * self.cells
        return (cell,) if abs(cell) <= arena.end else ()
