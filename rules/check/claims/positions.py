"""The positions that matter, simplest first, and who in them is meant by the words."""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations_with_replacement

from rules.check.claims.bench import YOU, Bench, Trial
from rules.check.reading.meaning import Case, Enemies, When
from rules.events import Play

_NEAR = 3
"""Two enemies are tried within this distance: enough for a tie, a shared cell and one behind another."""
_SIDES = {"left": -1, "right": 1}


def sign(number: int) -> int:
    return (number > 0) - (number < 0)


def by_distance(end: int, origin: int = 0) -> list[int]:
    """Every cell of the track, those nearest to `origin` first."""
    return sorted(range(-end, end + 1), key=lambda cell: (abs(cell - origin), cell < origin))


def own_cells(end: int) -> list[int]:
    return [cell for cell in dict.fromkeys((0, -1, 2, -end, end)) if abs(cell) <= end]


def trials(bench: Bench) -> tuple[Trial, ...]:
    """The card under test among idle enemies."""
    return _trials(bench.end, bench.plays)


@lru_cache
def _trials(end: int, plays: tuple[Play, ...]) -> tuple[Trial, ...]:
    """One enemy anywhere; two nearby; one near and one far; none to be seen."""
    starts = own_cells(end)
    layouts: list[tuple[int, ...]] = [(own, other) for own in starts for other in by_distance(end, own)]
    for own in starts[:2]:
        nearby = [cell for cell in by_distance(end, own) if abs(cell - own) <= _NEAR]
        layouts += [(own, *pair) for pair in combinations_with_replacement(nearby, 2)]
    layouts += [(-end, 1 - end, other) for other in range(2 - end, end + 1)]
    layouts += [(own, own - 1, own + 1) for own in starts[2:] if abs(own) < end]
    layouts += [(own,) for own in starts[:2]]
    return tuple(Trial.of(cells, play) for cells in layouts for play in plays)


def directions(side: str | None, aim: int) -> tuple[int, ...]:
    """A card that is not aimed has no chosen side, so words about one pick out nothing."""
    if side in ("aimed", "opposite"):
        return (aim if side == "aimed" else -aim,) if aim else ()
    return (_SIDES[side],) if side in _SIDES else (-1, 1)


def select(enemies: Enemies, cells: Sequence[int], aim: int) -> list[int]:
    """The seats that the words pick out. "The enemy on a side" is the nearest one there."""
    offsets = {seat: cell - cells[YOU] for seat, cell in enumerate(cells) if seat != YOU}
    if enemies.distance is not None:
        nearest = 0 if enemies.within else enemies.distance
        farthest = math.inf if enemies.onward else enemies.distance
        offsets = {seat: at for seat, at in offsets.items() if nearest <= abs(at) <= farthest}
    groups = [list(offsets)]
    if enemies.side is not None:
        ways = (sign(-cells[YOU]),) if enemies.side == "inward" else directions(enemies.side, aim)
        groups = [[seat for seat, offset in offsets.items() if sign(offset) == way] for way in ways]
    rank = enemies.rank or ("nearest" if enemies.distance is None else "all")
    chosen: list[int] = []
    for group in filter(None, groups):
        distances = [abs(offsets[seat]) for seat in group]
        wanted = {"nearest": [min(distances)], "farthest": [max(distances)], "all": distances}[rank]
        chosen += [seat for seat in group if abs(offsets[seat]) in wanted][: 1 if enemies.single else None]
    return chosen


def holds(when: When, meant: Enemies | None, cells: Sequence[int], aim: int) -> bool:
    """`meant` are the enemies whom "none" and "a tie" refer to."""
    return all(any(_is_case(case, meant, cells, aim) != case.denied for case in group) for group in when)


def _is_case(case: Case, meant: Enemies | None, cells: Sequence[int], aim: int) -> bool:
    if case.kind == "centre":
        return cells[YOU] == 0
    seats = select(case.enemies or meant or Enemies(side="aimed" if aim else None), cells, aim)
    occupied = {cells[seat] for seat in seats}
    if case.kind == "tie":
        return len(occupied) > 1
    if case.kind == "crowd":
        return len(seats) > len(occupied)
    return bool(seats) == (case.kind == "present")
