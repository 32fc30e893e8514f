"""Referees for the lab. Both leave all play to the engine."""

from __future__ import annotations

from collections.abc import Hashable
from dataclasses import dataclass, field, replace
from typing import Any

from rules.engine.action import Action
from rules.engine.position import Position
from rules.engine.referee import Programs, Referee
from rules.events import Event, Verdict
from rules.source.game import Game

Step = tuple[Action, ...]

_MOST_MEMORIES = 250_000


class EvenHandedReferee(Referee):
    """Shows what the catch-up rule does by leaving it out: all draft in turn order, and all discard."""

    def judge(self, position: Position, damaged: tuple[int, ...]) -> Verdict:
        verdict = super().judge(position, ())
        return replace(verdict, draft=tuple(seat for seat in position.order if seat in verdict.draft))


@dataclass(slots=True, eq=False)
class _Spot:
    """The cells and turn order of two pawns, and what each step has led to from there."""

    cells: tuple[int, ...]
    harmless: dict[Step, _Spot] = field(default_factory=dict)
    harmful: dict[Hashable, tuple[Any, ...]] = field(default_factory=dict)
    """By step and wounds held: the next spot, the damage that each takes, and the wounds that each has."""


class RememberingReferee(Referee):
    """Plays a step, or judges a position, only once. Only two pawns meet the same ones often."""

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._last_round = game.ending.last_round or 0
        self._spots: dict[Hashable, _Spot] = {}
        self._verdicts: dict[Hashable, Verdict] = {}
        self._memories = 0

    def play_round(self, position: Position, programs: Programs, log: list[Event] | None = None) -> Verdict:
        if log is not None or len(position.cells) != 2 or self.stances_linger:
            return super().play_round(position, programs, log)
        if self._memories > _MOST_MEMORIES:
            self._spots, self._verdicts, self._memories = {}, {}, 0
        actions, traits = self.repertoire.actions, position.traits
        damage = position.damage.copy()
        spot = self._spot(position)
        for step in zip(actions(programs[0], traits[0]), actions(programs[1], traits[1])):  # noqa: B905
            spot = spot.harmless.get(step) or self._play(position, spot, step)
        position.cells[:] = spot.cells
        return self._verdict(position, damage)

    def _spot(self, position: Position) -> _Spot:
        key = (position.cells[0], position.cells[1], position.order[0])
        return self._spots.get(key) or self._spots.setdefault(key, _Spot(tuple(position.cells)))

    def _play(self, position: Position, start: _Spot, step: Step) -> _Spot:
        """Add a step's harm to the position, and return where it leaves the pawns."""
        key = (step, *position.wounds)
        if key not in start.harmful:
            after = Position(
                list(start.cells), [0, 0], position.wounds.copy(), position.traits, position.order
            )
            self.play_step(self.arena(after), step)
            self._memories += 1
            if after.wounds == position.wounds and not any(after.damage):
                return start.harmless.setdefault(step, self._spot(after))
            start.harmful[key] = (self._spot(after), *after.damage, *after.wounds)
        end, first, second, *position.wounds[:] = start.harmful[key]
        position.damage[0] += first
        position.damage[1] += second
        return end

    def _verdict(self, position: Position, damage_before: list[int]) -> Verdict:
        pawns = (*position.cells, *position.damage, *position.wounds, *damage_before)
        key = (pawns, position.order, position.traits, position.round >= self._last_round, position.tie_break)
        verdict = self._verdicts.get(key)
        if verdict is None:
            damaged = tuple(seat for seat in position.order if position.damage[seat] > damage_before[seat])
            verdict = self._verdicts[key] = self.judge(position, damaged)
            self._memories += 1
        return verdict
