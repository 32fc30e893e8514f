"""Movements: how a card moves its player's pawn, or the enemies'."""

from __future__ import annotations

from typing import Annotated, ClassVar, Literal

from rules.effects.arena import Arena
from rules.effects.base import Movement
from rules.events import LEFT, RIGHT, Gait
from rules.fields import ANY_CASE, Distance, Model

Direction = Literal["aimed", "nearest_enemy", "away_from_enemy", "centre"]


class Stride(Movement):
    """Your pawn goes a number of cells, one at a time."""

    keyword: ClassVar[Gait]
    cells: Distance
    """How many cells."""
    direction: Annotated[Direction, ANY_CASE] = "aimed"
    """Which way. Without a single nearest enemy on another cell, the enemy directions mean `centre`."""

    @property
    def aimed(self) -> bool:
        return self.direction == "aimed"

    def move(self, arena: Arena, seat: int, aim: int) -> None:
        direction = aim if self.direction == "aimed" else self._find_way(arena, seat)
        if direction:
            arena.walk((seat,), direction, self.cells, seat, self.keyword)

    def _find_way(self, arena: Arena, seat: int) -> int:
        offsets = [] if self.direction == "centre" else arena.nearest_offsets(seat)
        if len(offsets) != 1 or offsets[0] == 0:
            return arena.towards_centre(seat)
        towards = RIGHT if offsets[0] > 0 else LEFT
        return towards if self.direction == "nearest_enemy" else -towards


class Walk(Stride):
    """Walk a number of cells. Redirect turns a walker round."""

    keyword = "walk"


class Jump(Stride):
    """Go a number of cells, as a walk that Redirect never turns."""

    keyword = "jump"


class AimedMovement(Movement):
    @property
    def aimed(self) -> bool:
        return True


class OwnWalk(Model):
    """How far you walk yourself."""

    cells: Distance
    """How many cells."""


class Push(AimedMovement):
    """The nearest enemies on the aimed side walk away from you."""

    keyword = "push"
    cells: Distance
    """How many cells they walk."""
    if_nobody: OwnWalk | None = None
    """How far you walk that way when there is nobody to push."""

    def move(self, arena: Arena, seat: int, aim: int) -> None:
        if pushed := arena.nearest_on_side(seat, aim):
            arena.walk(pushed, aim, self.cells, seat)
        elif self.if_nobody:
            arena.walk((seat,), aim, self.if_nobody.cells, seat)


class Grapple(AimedMovement):
    """Go to the cell of the nearest enemies on the aimed side."""

    keyword = "grapple"

    def move(self, arena: Arena, seat: int, aim: int) -> None:
        if enemies := arena.nearest_on_side(seat, aim):
            arena.go_to(seat, arena.cells[enemies[0]], seat)


class Hook(AimedMovement):
    """The nearest enemies on the aimed side go to your cell."""

    keyword = "hook"

    def move(self, arena: Arena, seat: int, aim: int) -> None:
        for enemy in arena.nearest_on_side(seat, aim):
            arena.go_to(enemy, arena.cells[seat], seat)


class Mirror(Movement):
    """Go to the cell with the same number on the other half of the track."""

    keyword = "mirror"

    def move(self, arena: Arena, seat: int, aim: int) -> None:
        arena.go_to(seat, -arena.cells[seat], seat)


class Teleport(Movement):
    """Go to the cell of the nearest enemy. Of two such cells, take the one nearer the centre."""

    keyword = "teleport"

    def move(self, arena: Arena, seat: int, aim: int) -> None:
        offsets = set(arena.nearest_offsets(seat))
        shift = max(offsets) * arena.towards_centre(seat) if len(offsets) > 1 else sum(offsets)
        arena.go_to(seat, arena.cells[seat] + shift, seat)
