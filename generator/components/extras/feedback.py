"""The form that a playtester fills in after a game."""

from __future__ import annotations

from functools import partial

from generator.components.extras.pen import Pen, band, column
from generator.components.extras.sheets import LEAFLET, Piece
from generator.press.geometry import MM, Box
from generator.press.typeset import Style

_BLANKS = (("name", "date"), ("players", "rounds", "minutes", "place"))
_SCALES = ("fun", "clear", "control", "length", "again")
_QUESTIONS = ("best", "confusing", "cards", "change")
_MARKS = 5
_LABEL = Style(8.3, valign="middle", leading=1)


def feedback_form(pen: Pen) -> Piece:
    return Piece(LEAFLET, partial(_draw, pen))


def _draw(pen: Pen, box: Box) -> None:
    form = box.inset(4 * MM)
    title = band(form, 0, 5 * MM)
    heading = Style(11, bold=True, colour=pen.colours.accent, valign="middle")
    pen.doc.text(pen.words("feedback.heading"), column(title, 0, 46 * MM), heading)
    version = pen.caption.but(size=7, align="right", valign="middle", leading=1)
    with pen.doc.incidental():
        pen.doc.text(pen.edition.version, column(title, 46 * MM, form.width - 46 * MM), version)
    for row, names in enumerate(_BLANKS):
        _draw_blanks(pen, names, band(form, (6.5 + 7 * row) * MM, 6 * MM))
    scale = band(form, 21.5 * MM, 3.5 * MM)
    pen.doc.text(pen.words("feedback.scale"), scale, pen.caption.but(size=7, align="right"))
    for row, name in enumerate(_SCALES):
        _draw_scale(pen, name, band(form, (25 + 5.4 * row) * MM, 5.4 * MM))
    for row, name in enumerate(_QUESTIONS):
        answer = band(form, (53.5 + 12.3 * row) * MM, 11.3 * MM)
        pen.doc.text(
            pen.words(f"feedback.{name}"), band(answer, 0, 5.5 * MM), _LABEL.but(bold=True, valign="top")
        )
        pen.line((answer.x, answer.y), (answer.right, answer.y), colour=pen.colours.line)


def _draw_blanks(pen: Pen, names: tuple[str, ...], box: Box) -> None:
    width = box.width / len(names)
    for index, name in enumerate(names):
        blank = column(box, index * width, width - 1.5 * MM)
        pen.doc.text(pen.words(f"feedback.{name}"), blank.moved(0, 1.5), pen.caption.but(valign="bottom"))
        pen.line((blank.x, blank.y), (blank.right, blank.y), colour=pen.colours.line)


def _draw_scale(pen: Pen, name: str, box: Box) -> None:
    pitch = 5.6 * MM
    question = box.width - _MARKS * pitch
    pen.doc.text(pen.words(f"feedback.{name}"), column(box, 0, question), _LABEL)
    for mark in range(_MARKS):
        ring = Box.around(*column(box, question + mark * pitch, pitch).centre, 4.3 * MM)
        pen.disc(ring, outline=pen.colours.line)
        pen.centred(str(mark + 1), ring, 7.5, colour=pen.colours.muted)
