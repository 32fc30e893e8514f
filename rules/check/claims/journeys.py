"""Where the words about movement say that the pawns end up."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from itertools import product

from rules.check.claims.bench import YOU
from rules.check.claims.positions import directions, holds, select, sign
from rules.check.reading.meaning import Enemies, Travel

Cells = tuple[int, ...]


def legs(claims: Sequence[Travel]) -> list[list[Travel]]:
    """Split into movements that follow one another, each with its special cases."""
    found: list[list[Travel]] = []
    for claim in claims:
        if not found or (not claim.when and (claim.afterwards or not all(one.when for one in found[-1]))):
            found.append([])
        found[-1].append(claim)
    return found


def in_force(leg: Sequence[Travel], cells: Cells, aim: int) -> Travel | None:
    """The last special case that applies, else the general rule."""
    meant = next((enemies for claim in leg if (enemies := claim.movers or claim.goal)), None)
    special = [claim for claim in leg if claim.when and holds(claim.when, meant, cells, aim)]
    return special[-1] if special else next((claim for claim in leg if not claim.when), None)


def endings(leg: Sequence[Travel], claim: Travel, cells: Cells, aim: int, end: int) -> set[Cells] | None:
    """Every ending that the claim allows, or None if it leaves this position open."""
    claim = _filled_in(claim, leg[0])
    if claim.heading == "stay":
        return {cells}
    if claim.goal is not None:
        return _by_enemy(claim, cells, aim, end)
    movers = [YOU] if claim.movers is None else select(_aimed_by_default(claim), cells, aim)
    choices = [_stops(claim, cells[seat], cells[YOU], aim, end) for seat in movers]
    return {_moved(cells, dict(zip(movers, stops, strict=True))) for stops in product(*choices)}


def _filled_in(claim: Travel, general: Travel) -> Travel:
    """ "On a tie, towards the centre" takes its distance, or its choice of cells, from the general rule."""
    if (
        claim is general
        or not claim.when
        or claim.cells is not None
        or claim.arrives
        or claim.heading == "stay"
    ):
        return claim
    if general.arrives and any(case.kind == "tie" for group in claim.when for case in group):
        return replace(claim, goal=general.goal, arrives=True)
    return replace(claim, cells=general.cells, arrives=general.arrives)


def _aimed_by_default(claim: Travel) -> Enemies:
    movers = claim.movers or Enemies()
    return replace(movers, side="aimed") if claim.heading is None and not movers.located else movers


def _by_enemy(claim: Travel, cells: Cells, aim: int, end: int) -> set[Cells] | None:
    assert claim.goal is not None
    own = cells[YOU]
    seats = select(claim.goal, cells, aim)
    goals = {cells[seat] for seat in seats}
    if claim.heading in ("centre", "outward"):
        pick = min if claim.heading == "centre" else max
        return {_moved(cells, {YOU: pick(goals, key=abs)})} if own and goals else None
    if not goals:
        return {cells} if claim.goal.side or claim.goal.distance is not None else None
    if claim.goal.rank == "all":
        return {_moved(cells, {YOU: stop}) for stop in goals} if len(goals) == 1 else set()
    if len(goals) > 1 or (not claim.arrives and (len(seats) > 1 or own in goals)):
        return None
    [goal] = goals
    if claim.heading == "swap":
        return {_moved(cells, {YOU: goal, **dict.fromkeys(seats, own)})}
    if claim.heading == "beside_enemy":
        return {_moved(cells, {YOU: goal + step}) for step in (-1, 1)}
    if claim.arrives:
        return {_moved(cells, {YOU: goal})}
    way = sign(goal - own) * (1 if claim.heading == "enemy" else -1)
    return {_moved(cells, {YOU: stop}) for stop in _walked(claim, own, way, end)}


def _stops(claim: Travel, start: int, own: int, aim: int, end: int) -> set[int]:
    """The cells on which a pawn may stop, by a heading that names no enemy."""
    if claim.arrives:
        targets = {
            "you": {own},
            "beside_you": {own - 1, own + 1},
            "mirror": {-start},
            "centre": {0},
            "end": {-end, end},
        }
        return targets.get(claim.heading or "", {-end, end})
    towards = {"you": own - start, "from_you": start - own, "centre": -start, "outward": start, "end": start}
    if claim.heading == "from_you" and claim.movers and start == own:
        ways: Sequence[int] = (-1, 1)
    elif claim.heading in towards:
        ways = (sign(towards[claim.heading]),)
    else:
        ways = directions(claim.heading or "aimed", aim) or (-1, 1)
    if claim.heading == "mirror" or (claim.heading == "both" and claim.movers is None):
        ways = (sign(-start),) if claim.heading == "mirror" else directions("aimed", aim)
    return {stop for way in ways for stop in _walked(claim, start, way, end)}


def _walked(claim: Travel, start: int, way: int, end: int) -> set[int]:
    """What happens at the end of the track is a general rule, so a text may mean stopping or bouncing."""
    if claim.cells is None:
        return set(range(-end, end + 1))
    far = start + way * claim.cells
    folded = (far + end) % (4 * end)
    return {max(-end, min(end, far)), min(folded, 4 * end - folded) - end}


def _moved(cells: Cells, stops: dict[int, int]) -> Cells:
    return tuple(stops.get(seat, cell) for seat, cell in enumerate(cells))
