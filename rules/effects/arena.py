"""The pawns on the track during a round, and the general rules of walking, sides and harm."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Literal

from rules import events
from rules.events import AttackKind, Event, Gait, Harm


@dataclass(frozen=True, slots=True)
class Stance:
    """All that protects one player at the moment."""

    guards: frozenset[AttackKind] = frozenset()
    dodges: frozenset[AttackKind] = frozenset()
    reflects: frozenset[AttackKind] = frozenset()
    strike_back: Harm | None = None
    redirects: bool = False
    unseen: bool = False


NO_STANCE = Stance()


@dataclass(slots=True)
class Arena:
    """What cards act upon. Lists are by seat; `order` holds the seats still in the game, in turn order."""

    cells: list[int]
    damage: list[int]
    wounds: list[int]
    stances: list[Stance]
    order: Sequence[int]
    end: int
    bounce: bool
    wounds_per_damage: int
    log: list[Event] | None = None

    def copy(self) -> Arena:
        """An arena to try things on. It keeps no log."""
        pawns = self.cells.copy(), self.damage.copy(), self.wounds.copy(), self.stances.copy()
        return Arena(*pawns, self.order, self.end, self.bounce, self.wounds_per_damage)

    def nearest_on_side(self, seat: int, side: int, attack: AttackKind | None = None) -> list[int]:
        """The enemies on the nearest occupied cell of a side, as a movement or an attack finds them."""
        cells = self.cells
        here = cells[seat]
        nearest: list[int] = []
        best = 0
        for enemy in self.order:
            distance = (cells[enemy] - here) * side
            if distance <= 0 or 0 < best < distance:
                continue
            stance = self.stances[enemy]
            if attack in stance.dodges if attack else stance.unseen:
                continue
            if distance == best:
                nearest.append(enemy)
            else:
                nearest, best = [enemy], distance
        return nearest

    def nearest_offsets(self, seat: int) -> list[int]:
        """How far to the right each of the nearest visible enemies stands."""
        here = self.cells[seat]
        nearest: list[int] = []
        for enemy in self.order:
            if enemy == seat or self.stances[enemy].unseen:
                continue
            offset = self.cells[enemy] - here
            if not nearest or abs(offset) < abs(nearest[0]):
                nearest = [offset]
            elif abs(offset) == abs(nearest[0]):
                nearest.append(offset)
        return nearest

    def towards_centre(self, seat: int) -> int:
        cell = self.cells[seat]
        return (cell < 0) - (cell > 0)

    def walk(self, walkers: Sequence[int], direction: int, cells: int, by: int, gait: Gait = "walk") -> None:
        """Walk pawns that share a cell, one cell at a time. They do not turn one another."""
        turners: dict[int, int] = {}
        if gait != "jump" and cells > 1:
            for seat in self.order:
                if self.stances[seat].redirects and seat not in walkers:
                    turners.setdefault(self.cells[seat], seat)
        cell = self.cells[walkers[0]]
        if self.log is None and not turners and abs(goal := cell + direction * cells) <= self.end:
            for walker in walkers:  # Nothing is in the way, and nobody asks for the path.
                self.cells[walker] = goal
            return
        path = [cell]
        turned_by: list[int] = []
        met_end = False
        for left in range(cells - 1, -1, -1):
            if abs(cell + direction) > self.end:
                met_end = True
                if not self.bounce:
                    break
                direction = -direction
            cell += direction
            path.append(cell)
            if left and cell in turners:
                direction = -direction
                turned_by.append(turners[cell])
        for walker in walkers:
            self.cells[walker] = cell
            if self.log is not None:
                self.log.append(events.Moved(walker, by, gait, tuple(path), tuple(turned_by), met_end))

    def go_to(self, seat: int, cell: int, by: int) -> None:
        """Put a pawn on a cell. This is not a walk, so nothing on the way matters."""
        if self.log is not None and cell != self.cells[seat]:
            self.log.append(events.Moved(seat, by, "go", (self.cells[seat], cell)))
        self.cells[seat] = cell

    def attack(self, seat: int, kind: AttackKind, harm: Harm, reach: Collection[int]) -> None:
        """Attack every enemy on the cells within reach."""
        if self.log is not None:
            self.log.append(events.Attacked(seat, kind, self.cells[seat], tuple(reach)))
        missed = True
        for enemy in self.order:
            if self.cells[enemy] in reach and enemy != seat:
                self._hit(enemy, seat, kind, harm)
                missed = False
        if missed and self.log is not None:
            self.log.append(events.Missed(seat))

    def _hit(self, seat: int, by: int, kind: AttackKind, harm: Harm) -> None:
        stance = self.stances[seat]
        how: Literal["dodged", "reflected", "guarded"]
        if kind in stance.dodges:
            how, answer = "dodged", None
        elif kind in stance.reflects:
            how, answer = "reflected", harm
        elif kind in stance.guards:
            how, answer = "guarded", stance.strike_back if kind == "melee" else None
        else:
            self._harm(seat, by, harm)
            return
        if self.log is not None:
            self.log.append(events.Foiled(seat, by, how))
        if answer:
            self._harm(by, seat, answer, sent_back=True)

    def _harm(self, seat: int, by: int, harm: Harm, sent_back: bool = False) -> None:
        added_up, self.wounds[seat] = divmod(self.wounds[seat] + harm.wounds, self.wounds_per_damage)
        self.damage[seat] += harm.damage + added_up
        if self.log is not None:
            self.log.append(events.Harmed(seat, by, harm, sent_back))
            if added_up:
                self.log.append(events.WoundsAddedUp(seat, added_up * self.wounds_per_damage, added_up))
