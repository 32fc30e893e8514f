"""Whether a card had an effect: whether anything would have gone otherwise had it been blank."""

from __future__ import annotations

from collections.abc import Iterator

from rules.effects.arena import Arena
from rules.engine.action import IDLE
from rules.engine.position import Position
from rules.engine.referee import Programs, Referee, Step


def effective_cards(referee: Referee, start: Position, programs: Programs) -> Iterator[str]:
    """The cards of a round without which some pawn or harm would differ once they have had their time."""
    steps = list(referee.steps(start, programs))
    arenas = [referee.arena(start)]
    for step in steps:
        arenas.append(_after(referee, arenas[-1], step))
    for number, step in enumerate(steps):
        for seat in start.order:
            without = _after(referee, arenas[number], (*step[:seat], IDLE, *step[seat + 1 :]))
            mattered = _differ(without, arenas[number + 1])
            if not mattered and referee.stances_linger and number + 1 < len(steps):
                mattered = _differ(_after(referee, without, steps[number + 1]), arenas[number + 2])
            if mattered:
                yield step[seat].play.card


def _after(referee: Referee, before: Arena, step: Step) -> Arena:
    arena = before.copy()
    referee.play_step(arena, step)
    return arena


def _differ(one: Arena, other: Arena) -> bool:
    return one.cells != other.cells or one.damage != other.damage or one.wounds != other.wounds
