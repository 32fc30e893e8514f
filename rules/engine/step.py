"""One step: everyone's card of the same place in their program, in each of the orders of resolution."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence

from rules import events
from rules.effects.arena import Arena
from rules.engine.action import Action

Actions = Sequence[Action] | Mapping[int, Action]
"""By seat."""


def by_priority(arena: Arena, actions: Actions) -> None:
    """All stances, then the movements one at a time, then all attacks."""
    take_stances(arena, arena.order, actions)
    for seat in arena.order:
        if actions[seat].movements:
            move(arena, seat, actions[seat])
    attack_all(arena, actions)


def simultaneously(arena: Arena, actions: Actions) -> None:
    """All stances, then every movement as if it were the only one, then all attacks."""
    take_stances(arena, arena.order, actions)
    start = arena.cells
    outcomes = []
    for seat in arena.order:
        if actions[seat].movements:
            arena.cells = start.copy()
            move(arena, seat, actions[seat])
            outcomes.append(arena.cells)
    arena.cells = start
    for seat in arena.order:
        _sum_shifts(
            arena, seat, [cells[seat] - start[seat] for cells in outcomes if cells[seat] != start[seat]]
        )
    attack_all(arena, actions)


def in_turn_order(arena: Arena, actions: Actions) -> None:
    """Each whole card in turn. A stance therefore lasts until its player's next card."""
    for seat in arena.order:
        take_stances(arena, (seat,), actions)
        move(arena, seat, actions[seat])
        attack(arena, seat, actions[seat])


RESOLUTIONS: dict[str, Callable[[Arena, Actions], None]] = {
    "priority": by_priority,
    "simultaneous": simultaneously,
    "turn_order": in_turn_order,
}


def take_stances(arena: Arena, seats: Sequence[int], actions: Actions) -> None:
    for seat in seats:
        arena.stances[seat] = actions[seat].stance
    if arena.log is not None:
        for seat in seats:
            if keywords := tuple(one.keyword for one in actions[seat].effects if one.kind == "stance"):
                arena.log.append(events.StanceTaken(seat, actions[seat].play.card, keywords))


def attack_all(arena: Arena, actions: Actions) -> None:
    for seat in arena.order:
        if actions[seat].attacks:
            attack(arena, seat, actions[seat])


def move(arena: Arena, seat: int, action: Action) -> None:
    logged = len(arena.log) if arena.log is not None else 0
    for movement in action.movements:
        movement.move(arena, seat, action.play.aim)
    if arena.log is not None and action.movements and len(arena.log) == logged:
        arena.log.append(events.Stayed(seat))


def attack(arena: Arena, seat: int, action: Action) -> None:
    for effect, kind, harm in action.attacks:
        arena.attack(seat, kind, harm, effect.reach(arena, seat, action.play.aim))


def _sum_shifts(arena: Arena, seat: int, shifts: list[int]) -> None:
    start = arena.cells[seat]
    arena.cells[seat] = max(-arena.end, min(arena.end, start + sum(shifts)))
    if arena.log is not None and len(shifts) > 1:
        arena.log.append(events.ShiftsSummed(seat, start, arena.cells[seat]))
