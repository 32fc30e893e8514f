"""A player's mat: numbered places for the program along its top edge, the way to aim, and room for harm."""

from __future__ import annotations

from functools import partial

from generator.components.extras.inventory import program_slots
from generator.components.extras.pen import DOTTED, Pen, band, column
from generator.components.extras.sheets import WIDTH, Piece
from generator.press.geometry import MM, Box, Size
from generator.press.theme import tint
from generator.press.typeset import Style

_HEIGHT = 40 * MM
_SLOTS_HEIGHT = 13 * MM
_MOST_NUMBERED_CELLS = 13


def mats(pen: Pen, players: int) -> list[list[Piece]]:
    """By seat: the mat, then the strips that carry its row of slots on past the width of the paper."""
    slots, across = _slots(pen), _slots_across(pen)
    pitch = WIDTH / across
    first, *others = (slots[start : start + across] for start in range(0, len(slots), across))

    def pieces(seat: int) -> list[Piece]:
        mat = Piece(Size(WIDTH, _HEIGHT), partial(_draw_mat, pen, seat, first, pitch))
        strips = [
            Piece(Size(len(more) * pitch, _SLOTS_HEIGHT), partial(_draw_slots, pen, seat, more, pitch))
            for more in others
        ]
        return [mat, *strips]

    return [pieces(seat) for seat in range(1, players + 1)]


def whole_mat(pen: Pen, seat: int) -> Piece:
    """The mat with all its slots in one row, where no paper limits it."""
    slots, pitch = _slots(pen), WIDTH / _slots_across(pen)
    return Piece(Size(max(WIDTH, len(slots) * pitch), _HEIGHT), partial(_draw_mat, pen, seat, slots, pitch))


def _slots(pen: Pen) -> range:
    return range(1, pen.edition.once(program_slots, lambda: program_slots(pen.game)) + 1)


def _slots_across(pen: Pen) -> int:
    return max(1, int(WIDTH / pen.edition.imposition.card.width))


def _draw_mat(pen: Pen, seat: int, slots: range, pitch: float, box: Box) -> None:
    _draw_slots(pen, seat, slots, pitch, band(box, 0, _SLOTS_HEIGHT))
    lower = band(box, _SLOTS_HEIGHT, box.height - _SLOTS_HEIGHT).inset(
        (box.width - WIDTH) / 2 + 3 * MM, 2 * MM
    )
    owner = column(lower, 0, 24 * MM)
    pen.doc.player_mark(seat, band(owner, 0.5 * MM, 14 * MM))
    pen.centred(pen.words("player", seat=seat), band(owner, 15 * MM, 7 * MM), 12, bold=True)
    pen.doc.stamp("mat", box, partial(_draw_shared, pen, lower))


def _draw_shared(pen: Pen, lower: Box) -> None:
    direction = column(lower, 28 * MM, 82 * MM)
    _draw_track(pen, band(direction, 0, 8 * MM))
    pen.doc.text(pen.words("mats.aim"), band(direction, 9.5 * MM, 13.5 * MM), Style(8.5, align="centre"))
    icons, colours = pen.theme.icons, pen.colours
    has_wounds = pen.game.harm.wounds_per_damage > 1
    damage = column(lower, 114 * MM, (42 if has_wounds else 75) * MM)
    _draw_well(pen, pen.words("mats.damage"), icons.damage, colours.damage, damage)
    if has_wounds:
        _draw_well(
            pen, pen.words("mats.wounds"), icons.wound, colours.wound, column(lower, 158 * MM, 31 * MM)
        )


def _draw_slots(pen: Pen, seat: int, slots: range, pitch: float, box: Box) -> None:
    colour = pen.theme.player(seat).colour
    for index, number in enumerate(slots):
        slot = column(box, index * pitch, pitch).inset(1.5 * MM)
        pen.panel(slot, outline=colour, fill=tint(colour, 0.1), weight=0.9)
        x, y = slot.centre
        pen.centred(str(number), Box.around(x, y, 10 * MM, slot.height), 20, bold=True)
        for side in (-1, 1):
            pen.doc.icon("chevron-up", Box.around(x + side * 8 * MM, y, 6 * MM), pen.colours.muted)
        if slot.width > 36 * MM:
            pen.doc.player_mark(seat, Box.around(slot.x + 4.5 * MM, y, 4.5 * MM))


def _draw_track(pen: Pen, box: Box) -> None:
    """The track in small, with the moon and the sun at its ends."""
    colours, icons, track = pen.colours, pen.theme.icons, pen.game.track
    pen.doc.icon(icons.moon, column(box, 0, 7 * MM), colours.moon)
    pen.doc.icon(icons.sun, column(box, box.width - 7 * MM, 7 * MM), colours.sun)
    cells = box.inset(9 * MM, 1.2 * MM)
    pen.panel(cells, outline=colours.muted, radius=MM)
    width = cells.width / track.cells
    for index in range(track.cells):
        cell, number = column(cells, index * width, width), abs(index - track.end)
        if index:
            pen.line((cell.x, cell.y), (cell.x, cell.top), colour=colours.line)
        if track.cells <= _MOST_NUMBERED_CELLS or number == 0:
            pen.centred(str(number), cell, 8.5, bold=number == 0)


def _draw_well(pen: Pen, name: str, icon: str, colour: str, box: Box) -> None:
    pen.panel(box, outline=pen.colours.muted, radius=2.5 * MM, weight=0.6, dash=DOTTED)
    pen.doc.icon(icon, band(box, 3.5 * MM, 10 * MM), tint(colour, 0.45), weight=1.5)
    pen.centred(name, band(box.inset(MM), 14 * MM, 7 * MM), 8.5, colour=pen.colours.muted)
