"""Pawns and their ghosts: strips that fold into a tent on two interlocking feet."""

from __future__ import annotations

from functools import partial

from generator.components.extras.pen import DOTTED, FOLD, Pen, band
from generator.components.extras.sheets import Piece
from generator.press.geometry import MM, Box, Size
from generator.press.theme import tint

SIDE = Size(19 * MM, 26 * MM)
FOOT = 16 * MM
"""The depth of a standing pawn."""
_STRIP = Size(SIDE.width, 2 * (SIDE.height + FOOT))


def pawn(pen: Pen, seat: int, *, ghost: bool = False) -> Piece:
    return Piece(_STRIP, partial(_draw_strip, pen, seat, ghost))


def draw_side(pen: Pen, seat: int, ghost: bool, box: Box) -> None:
    """What shows of a standing pawn. A ghost is an outline of the same shape."""
    colour, frame = pen.theme.player(seat).colour, box.inset(1.3 * MM)
    if ghost:
        pen.panel(frame, outline=colour, weight=0.9, dash=DOTTED)
    else:
        pen.panel(frame, outline=colour, fill=tint(colour, 0.12), weight=1.2)
    pen.doc.player_mark(seat, band(frame, 1.5 * MM, 12 * MM), hollow=ghost)
    if ghost:
        pen.centred(str(seat), band(frame, 14 * MM, 4.5 * MM), 11, bold=True)
        pen.centred(pen.words("pawns.ghost"), band(frame, 18.5 * MM, 4 * MM), 7.5)
    else:
        pen.centred(str(seat), band(frame, 14.5 * MM, 8 * MM), 19, bold=True)


def draw_assembled(pen: Pen, box: Box) -> None:
    """A strip, and the same strip standing, for the guide."""
    colour = pen.theme.player(1).colour
    with pen.doc.placed(box, Size(60 * MM, 30 * MM)):
        flat = Box(4 * MM, 0, 7 * MM, 30 * MM)
        pen.cut_line(flat)
        _draw_folds_and_slits(pen, flat, foot=5.5 * MM)
        pen.doc.player_mark(1, Box.around(flat.centre[0], 10 * MM, 4.5 * MM))
        pen.doc.player_mark(1, Box.around(flat.centre[0], 20 * MM, 4.5 * MM))
        pen.doc.icon("arrow-right", Box.around(20 * MM, 15 * MM, 6 * MM), pen.colours.muted)
        end = [(x * MM, y * MM) for x, y in [(37, 26), (29, 6), (42, 3), (37, 26)]]
        side = [(x * MM, y * MM) for x, y in [(37, 26), (42, 3), (56, 6), (51, 28), (37, 26)]]
        pen.doc.setFillColor(tint(colour, 0.12))
        pen.doc.polygon(side)
        for outline in (end, side):
            pen.line(*outline, colour=pen.colours.ink, weight=0.7)
        pen.doc.player_mark(1, Box.around(46.5 * MM, 16 * MM, 8.5 * MM))


def _draw_strip(pen: Pen, seat: int, ghost: bool, box: Box) -> None:
    for down, turn in ((FOOT, 180), (FOOT + SIDE.height, 0)):
        with pen.doc.placed(band(box, down, SIDE.height), turn=turn) as side:
            draw_side(pen, seat, ghost, side)
    _draw_folds_and_slits(pen, box, FOOT)


def _draw_folds_and_slits(pen: Pen, box: Box, foot: float) -> None:
    middle, ridge = box.centre
    for y in (box.y + foot, ridge, box.top - foot):
        pen.line((box.x, y), (box.right, y), dash=FOLD)
    # From opposite edges, so that the feet slide into each other and need no glue.
    for edge, y in ((box.x, box.y + foot / 2), (box.right, box.top - foot / 2)):
        pen.line((edge, y), (middle, y), colour=pen.colours.ink, weight=0.9)
