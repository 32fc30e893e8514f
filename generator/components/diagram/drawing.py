"""Drawing a scene."""

from __future__ import annotations

import math
from functools import partial
from itertools import pairwise

from generator.components.diagram.plan import ATTACK_LANE, MOVE_LANE, OUTCOME_ROW, TRACK_HEIGHT, Plan
from generator.components.diagram.scene import Arrow, Outcome, Pawn, Scene
from generator.press.document import Document
from generator.press.geometry import MM, Box
from generator.press.theme import tint
from generator.press.typeset import SMALLEST_TYPE, Style
from rules.text import marks

_WIDEST_CELL = 9 * MM
_NARROWEST_NUMBERED_CELL = 9


def scene_height(scene: Scene, width: float) -> float:
    """The height that a scene needs to make full use of a width."""
    plan = Plan(scene)
    return plan.height * min(width / plan.width, _WIDEST_CELL)


def draw_scene(document: Document, scene: Scene, box: Box) -> None:
    """Draw a scene in the middle of a box, as large as fits."""
    with document.saved():
        document.setLineCap(1)
        document.setLineJoin(1)
        _Painter(document, scene, box).paint()


class _Painter:
    """Turns a plan's cell widths into points."""

    def __init__(self, document: Document, scene: Scene, box: Box) -> None:
        self.document, self.scene = document, scene
        self.plan = plan = Plan(scene)
        self.theme, self.colours = document.press.theme, document.press.theme.colours
        self.unit = min(box.width / plan.width, box.height / plan.height, _WIDEST_CELL)
        self.origin_x = box.centre[0] - (plan.cells[0] + plan.cells[-1]) / 2 * self.unit
        self.origin_y = box.centre[1] - (plan.top + plan.bottom) / 2 * self.unit
        self.pen = min(0.075 * math.sqrt(plan.figure) * self.unit, 1.3)

    def paint(self) -> None:
        self._track()
        for pawn, x, y in sorted(self.plan.pawns, key=lambda spot: spot[0].has_stance, reverse=True):
            self._pawn(pawn, x, y)
        for arrow, lane in self.plan.moves:
            self._move(arrow, self.plan.heads + lane * MOVE_LANE)
        for arrow, lane in self.plan.attacks:
            self._attack(arrow, lane)
        for outcome, row in self.plan.outcomes:
            self._outcome(outcome, self.plan.outcomes_top - (row + 0.5) * OUTCOME_ROW)

    def _at(self, x: float, y: float) -> tuple[float, float]:
        return self.origin_x + x * self.unit, self.origin_y + y * self.unit

    def _square(self, x: float, y: float, side: float) -> Box:
        return Box.around(*self._at(x, y), side * self.unit)

    def _track(self) -> None:
        document, colours, cells = self.document, self.colours, self.plan.cells
        middle = -TRACK_HEIGHT / 2
        bounds = Box.around(0, 0, round(self.unit, 2) + 1)
        for cell in cells:
            number, is_struck = abs(cell), cell in self.plan.struck
            at = bounds.moved(*self._at(cell, middle))
            document.stamp(
                ("cell", number, is_struck, bounds), bounds, partial(self._cell, number, is_struck), at
            )
        ends = (
            (cells[0], -1, self.theme.icons.moon, colours.moon),
            (cells[-1], 1, self.theme.icons.sun, colours.sun),
        )
        for last, way, icon, colour in ends:
            gap = self.plan.gap if abs(last) < self.scene.end or last * way < 0 else 0
            if gap:
                document.icon(
                    "ellipsis", self._square(last + way * (0.5 + gap / 2), middle, gap), colours.muted
                )
            document.icon(icon, self._square(last + way * (0.98 + gap), middle, 0.72), colour)

    def _cell(self, number: int, is_struck: bool) -> None:
        document, colours = self.document, self.colours
        plain = colours.paper if number else tint(colours.line, 0.55)
        document.setLineWidth(0.5)
        document.setFillColor(tint(colours.attack, 0.22) if is_struck else plain)
        document.setStrokeColor(colours.attack if is_struck else colours.line)
        document.roundRect(
            *Box.around(0, 0, 0.92 * self.unit, TRACK_HEIGHT * self.unit), 0.14 * self.unit, fill=1
        )
        if self.unit >= _NARROWEST_NUMBERED_CELL:
            style = Style(max(SMALLEST_TYPE, 0.38 * self.unit), colour=colours.muted, align="centre")
            document.label(str(number), 0, -0.33 * style.size, style)

    def _pawn(self, pawn: Pawn, x: float, y: float) -> None:
        document, height, figure = self.document, self.plan.pawn_height, self.plan.figure
        if pawn.has_stance:
            document.setFillColor(tint(self.colours.stance, 0.16))
            document.setStrokeColor(self.colours.stance)
            document.setLineWidth(self.pen * 0.8)
            halo = Box.around(
                *self._at(x, y + height / 2 + 0.04), 0.92 * figure * self.unit, (height + 0.1) * self.unit
            )
            document.roundRect(*halo, 0.36 * figure * self.unit, fill=1)
        if self.scene.you is None:
            document.player_mark(pawn.seat + 1, self._square(x, y + height / 2, 0.6), hollow=pawn.is_ghost)
            return
        ink = tint(self.colours.ink, 0.25 if pawn.is_ghost else 1)
        document.setStrokeColor(ink)
        document.setFillColor(ink if pawn.seat == self.scene.you else self.colours.paper)
        document.setLineWidth(self.pen * 0.75)
        skirt = [(-0.27, 0.08), (0.27, 0.08), (0.08, 0.74), (-0.08, 0.74)]
        document.polygon(
            [self._at(x + across * figure, y + up * figure) for across, up in skirt], stroke=True
        )
        document.circle(*self._at(x, y + 0.87 * figure), 0.19 * figure * self.unit, fill=1)

    def _move(self, arrow: Arrow, level: float) -> None:
        """A walk or a jump hops from cell to cell, so that they can be counted. Going is one dashed leap."""
        own = (
            self.colours.movement if self.scene.you is not None else self.theme.player(arrow.seat + 1).colour
        )
        step = 1 if arrow.end > arrow.start else -1
        is_leap = arrow.stroke == "go"
        stops = [arrow.start, arrow.end] if is_leap else list(range(arrow.start, arrow.end + step, step))
        self._arcs(stops, level, 0.66, own, dashed=is_leap)

    def _attack(self, arrow: Arrow, lane: int) -> None:
        level = -TRACK_HEIGHT - lane * ATTACK_LANE
        # A shot that meets nobody flies out of a window on a long track.
        end = max(self.plan.cells[0], min(arrow.end, self.plan.cells[-1]))
        if end == arrow.start:
            return
        if arrow.stroke == "throw":
            self._arcs([arrow.start, end], level - 0.1, -0.52, self.colours.attack, dashed=True)
            return
        y, way = level - 0.32, math.copysign(1, end - arrow.start)
        self.document.setStrokeColor(self.colours.attack)
        self.document.setFillColor(self.colours.attack)
        self.document.setLineWidth(self.pen)
        self.document.circle(*self._at(arrow.start, y), 1.4 * self.pen, stroke=0, fill=1)
        self.document.line(*self._at(arrow.start, y), *self._at(end - 0.1 * way, y))
        self._head(end + 0.12 * way, y, math.atan2(0, way))

    def _arcs(self, stops: list[int], level: float, rise: float, colour: str, *, dashed: bool) -> None:
        document = self.document
        path = document.beginPath()
        path.moveTo(*self._at(stops[0], level))
        lean = 0.0
        for start, end in pairwise(stops):
            lean = (end - start) * 0.24
            path.curveTo(
                *self._at(start + lean, level + rise),
                *self._at(end - lean, level + rise),
                *self._at(end, level),
            )
        document.setStrokeColor(colour)
        document.setFillColor(colour)
        document.setLineWidth(self.pen)
        with document.saved():
            if dashed:
                document.setDash([1.6 * self.pen, 2.2 * self.pen])
            document.drawPath(path)
        # The head follows the last stretch of the curve, which is flatter than its very end.
        heading = math.atan2(-rise, lean * 1.6)
        self._head(stops[-1] + 0.08 * math.cos(heading), level + 0.08 * math.sin(heading), heading)

    def _head(self, x: float, y: float, heading: float) -> None:
        tip_x, tip_y = self._at(x, y)
        length = 4.6 * self.pen
        barbs = [
            (tip_x - length * math.cos(way), tip_y - length * math.sin(way))
            for way in (heading - 0.48, heading + 0.48)
        ]
        self.document.polygon([(tip_x, tip_y), *barbs])

    def _outcome(self, outcome: Outcome, y: float) -> None:
        icons = self.theme.icons
        if outcome.harm is None:
            text, colour = marks.icon(icons.stance), self.colours.stance
        elif not any(outcome.harm):
            text, colour = marks.icon(icons.attack), self.colours.attack
        else:
            amounts = zip(outcome.harm, (icons.damage, icons.wound), strict=True)
            text = " ".join(f"{amount}{marks.icon(icon)}" for amount, icon in amounts if amount)
            colour = self.colours.damage if outcome.harm.damage else self.colours.wound
        style = Style(max(SMALLEST_TYPE, min(0.62 * self.unit, 10)), bold=True, colour=colour, align="centre")
        x, middle = self._at(outcome.cell, y)
        is_shared = sum(pawn.cell == outcome.cell and not pawn.is_ghost for pawn, _, _ in self.plan.pawns) > 1
        mark = 0.9 * style.size if is_shared and self.scene.you is None else 0
        width = self.document.label(text, x + mark / 2, middle - 0.33 * style.size, style)
        if mark:
            self.document.player_mark(outcome.seat + 1, Box.around(x - width / 2 - 1, middle, mark))
