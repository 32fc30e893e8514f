"""A scene in the units of the page's SVG, laid out as the printed diagrams are."""

from __future__ import annotations

from dataclasses import dataclass

from generator.components.diagram import Scene
from generator.components.diagram import plan as layout
from generator.components.diagram.scene import Arrow
from generator.press.shapes import outline
from generator.press.theme import Shape

CELL = 100
_STEADY_TOP, _STEADY_BOTTOM = 2.0, -2.1
_HEAD = 17


@dataclass(frozen=True)
class Line:
    """An arrow as an SVG path, with the corners of its head."""

    arrow: Arrow
    path: str
    head: str


class Track:
    """The origin is the middle of the centre cell's top edge. A steady track keeps one height."""

    def __init__(self, scene: Scene, steady: bool = False) -> None:
        plan = layout.Plan(scene)
        top = max(plan.top, _STEADY_TOP if steady else 0) + 0.1
        bottom = min(plan.bottom, _STEADY_BOTTOM if steady else 0) - 0.1
        left = plan.cells[0] - 0.5 - layout.TRACK_END_WIDTH
        self.view_box = " ".join(str(_units(length)) for length in (left, -top, plan.width, top - bottom))
        self.cells, self.struck = plan.cells, plan.struck
        self.height = _units(layout.TRACK_HEIGHT)
        # By seat, so that each pawn stays the same element and glides to its new cell.
        self.pawns = [
            (pawn, _units(x), -_units(y + plan.pawn_height / 2)) for pawn, x, y in sorted(plan.pawns)
        ]
        self.moves = [
            _line(arrow, plan.heads + (lane + 0.2) * layout.MOVE_LANE) for arrow, lane in plan.moves
        ]
        self.attacks = [
            _line(arrow, -layout.TRACK_HEIGHT - (lane + 0.55) * layout.ATTACK_LANE)
            for arrow, lane in plan.attacks
        ]
        self.outcomes = [
            (outcome, outcome.cell * CELL, -_units(plan.outcomes_top - (row + 0.45) * layout.OUTCOME_ROW))
            for outcome, row in plan.outcomes
        ]


def corners(shape: Shape, radius: float) -> str:
    """The `points` of a player's shape about the origin. A circle has none."""
    return " ".join(f"{x * radius:.1f},{-y * radius:.1f}" for x, y in outline(shape))


def _units(cells: float) -> int:
    return round(cells * CELL)


def _line(arrow: Arrow, height: float) -> Line:
    way = 1 if arrow.end > arrow.start else -1
    start, tip, y = arrow.start * CELL + way * 6, arrow.end * CELL - way * 4, -_units(height)
    end = tip - way * _HEAD
    rise = {"jump": -50, "throw": 36}.get(arrow.stroke, 0)
    path = f"M{start} {y} Q{(start + end) // 2} {y + rise} {end} {y}"
    return Line(arrow, path, f"{tip},{y} {end},{y - 10} {end},{y + 10}")
