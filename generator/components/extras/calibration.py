"""The calibration page: a ruler for the printer's scale, and a target for how its two sides line up.

Both sides of the sheet bear the same target, in the middle of the paper. A pin through the front's centre
comes out where the backs must move to. The scale ignores the offset in force, so it is read, not added.
"""

from __future__ import annotations

from generator.components.extras.passages import Measure, height_of, stack
from generator.components.extras.pen import Pen, Point, band, column
from generator.components.extras.sheets import COLUMN, WIDTH, Sheets
from generator.press.geometry import MM, Box
from generator.press.typeset import Style

RULER = 150
"""Millimetres."""
REACH = 6
"""Millimetres of misalignment that the target can measure, each way."""
FLIP_PIN = (65 * MM, 22 * MM)
"""From the centre of the page to the second pin, which shows how the printer turns the sheet."""
_BANK_CARD = 85.6 * MM
_RULER_HEIGHT = 28 * MM
_TARGET_HEIGHT = 74 * MM
_BODY = Style(10.5)
_FIGURES = Style(7.5, align="centre")


def draw_calibration(sheets: Sheets) -> None:
    """One page, or both sides of one sheet under the duplex layout."""
    for side in ("front", "back") if sheets.pen.edition.layout == "duplex" else ("single",):
        _draw_side(sheets, side)


def _draw_side(sheets: Sheets, side: str) -> None:
    pen = sheets.pen
    sheets.begin(pen.words(f"calibration.{side}.title"), pen.words(f"calibration.{side}.introduction"))
    target = Box.around(*pen.doc.page.centre, WIDTH, _TARGET_HEIGHT)
    above = band(sheets.room, 0, sheets.room.top - target.top - 2 * MM)
    below = sheets.area._replace(height=target.y - sheets.area.y - 2 * MM)
    measure, heading = Measure(pen, WIDTH), Style(12, bold=True, colour=pen.colours.accent)
    scale = [
        measure.passage(pen.words("calibration.scale.title"), heading, space=9 * MM),
        measure.passage(pen.words("calibration.scale.text", length=RULER), _BODY),
    ]
    above = stack(pen, scale, above)
    _draw_ruler(pen, band(above, 0, _RULER_HEIGHT))
    sides = [
        measure.passage(pen.words("calibration.sides.title"), heading),
        measure.passage(pen.words("calibration.sides.text"), _BODY),
    ]
    stack(pen, sides, above._replace(height=min(height_of(sides), above.height - _RULER_HEIGHT)))
    _draw_target(pen, target)
    _draw_instructions(pen, below)


def _draw_ruler(pen: Pen, box: Box) -> None:
    left, y, ink = box.centre[0] - RULER * MM / 2, box.y + 11 * MM, pen.colours.ink
    pen.line((left, y), (left + RULER * MM, y), colour=ink, weight=0.6)
    ticks = []
    for millimetre in range(RULER + 1):
        x = left + millimetre * MM
        length = 6 if millimetre % 10 == 0 else 4 if millimetre % 5 == 0 else 2.5
        ticks.append((x, y, x, y + length * MM))
        if millimetre % 10 == 0:
            pen.doc.label(str(millimetre), x, y + 7 * MM, _FIGURES)
    with pen.doc.saved():
        pen.doc.setStrokeColor(ink)
        pen.doc.setLineWidth(0.35)
        pen.doc.lines(ticks)
    end, bracket = left + _BANK_CARD, y - 4 * MM
    pen.line((left, y), (left, bracket), (end, bracket), (end, y))
    pen.centred(pen.words("calibration.bank_card"), Box(left, box.y, _BANK_CARD, 6.5 * MM), 8.5)


def _draw_target(pen: Pen, box: Box) -> None:
    pen.panel(box, outline=pen.colours.line, radius=3 * MM)
    x, y = box.centre
    _draw_grid(pen, x, y)
    _draw_pin(pen, "A", (x, y), (x + 11 * MM, y + 8 * MM))
    across, up = FLIP_PIN
    _draw_pin(pen, "B", (x + across, y + up), (x + across + 6 * MM, y + up + 4 * MM))
    for flip, centre in {"long": (x - across, y + up), "short": (x + across, y - up)}.items():
        ring = Box.around(*centre, 20 * MM)
        pen.disc(ring, outline=pen.colours.muted)
        pen.centred(f"flip: {flip}", ring, 9.5, bold=True)


def _draw_grid(pen: Pen, x: float, y: float) -> None:
    """A millimetre is too narrow for a figure, so the lines fan out to theirs."""
    edge = (REACH + 1) * MM
    for step in range(-REACH, REACH + 1):
        near, far = step * MM, step * 4.2 * MM
        colour, weight = (pen.colours.line, 0.3) if step % 2 else (pen.colours.ink, 0.6 if step == 0 else 0.3)
        down = [(x + near, y + edge), (x + near, y - edge), (x + far, y - 28 * MM)]
        left = [(x + edge, y + near), (x - edge, y + near), (x - 34 * MM, y + far)]
        pen.line(*down, colour=colour, weight=weight)
        pen.line(*left, colour=colour, weight=weight)
        figure = str(step).replace("-", "−")
        pen.doc.label(figure, x + far, y - 31.5 * MM, _FIGURES)
        pen.doc.label(figure, x - 35 * MM, y + far - 2.5, _FIGURES.but(align="right"))
    axis = Style(12, bold=True, colour=pen.colours.accent, align="centre")
    pen.doc.label("x", x + 31 * MM, y - 31.5 * MM, axis)
    pen.doc.label("y", x - 43 * MM, y - 3, axis)


def _draw_pin(pen: Pen, name: str, point: Point, label: Point) -> None:
    colour = pen.colours.attack
    pen.line(point, label, colour=colour, weight=0.5)
    pen.disc(Box.around(*point, 0.9 * MM), fill=colour)
    pen.doc.label(name, label[0] + 2, label[1], Style(12, bold=True, colour=colour))


def _draw_instructions(pen: Pen, box: Box) -> None:
    width = WIDTH - COLUMN + 15 * MM
    measure = Measure(pen, width)
    steps = [
        measure.numbered(number, pen.words(f"calibration.steps.{step}"), _BODY, space=5)
        for number, step in enumerate(("prick", "read", "flip", "type"), 1)
    ]
    stack(pen, steps, column(box, 0, width))
    _draw_settings(pen, band(column(box, width + 8 * MM, WIDTH - width - 8 * MM), 2 * MM, 46 * MM))


def _draw_settings(pen: Pen, box: Box) -> None:
    """The lines to type, as they would be for the settings in force."""
    imposition = pen.edition.imposition
    x, y = (f"{round(length / MM, 2):g}" for length in imposition.offset)
    pen.panel(box, outline=pen.colours.line, fill=pen.colours.wash, radius=3 * MM)
    inner = box.inset(4 * MM)
    pen.doc.text(pen.words("calibration.settings"), band(inner, 0, 8 * MM), pen.caption.but(size=8.5))
    lines = [(0, "print:"), (1, f"flip: {imposition.flip}"), (1, f"offset: {{x: {x}, y: {y}}}")]
    for row, (depth, line) in enumerate(lines):
        baseline = inner.top - (13 + 6 * row) * MM
        pen.doc.label(line, inner.x + depth * 4 * MM, baseline, Style(12.5, bold=True))
    pen.doc.text(pen.words("calibration.spelling"), band(inner, 29 * MM, 9 * MM), pen.caption.but(size=8.5))
