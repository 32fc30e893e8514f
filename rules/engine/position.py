"""The public state of a game between rounds."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(slots=True)
class Position:
    """All that lies open on the table, but for the market. Lists are by seat, from 0."""

    cells: list[int]
    damage: list[int]
    wounds: list[int]
    traits: tuple[str | None, ...]
    order: tuple[int, ...]
    """The seats still in the game, in turn order. The first holds the marker."""
    round: int = 1
    tie_break: int = 0
    """Which tie-break round this is; 0 for an ordinary round."""

    def copy(self) -> Position:
        pawns = self.cells.copy(), self.damage.copy(), self.wounds.copy()
        return Position(*pawns, self.traits, self.order, self.round, self.tie_break)

    def damaged_since(self, damage_before: list[int]) -> tuple[int, ...]:
        """The seats whose damage has risen, in turn order."""
        if self.damage == damage_before:
            return ()
        return tuple([seat for seat in self.order if self.damage[seat] > damage_before[seat]])


def turn_order(players: int, first: int) -> tuple[int, ...]:
    """All seats, clockwise from the marker."""
    return (*range(first, players), *range(first))
