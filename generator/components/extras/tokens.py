"""Harm tokens, markers and the round track. All are square, for scissors, and differ by picture."""

from __future__ import annotations

import math
from functools import partial

from generator.components.extras.inventory import HEAVY_DAMAGE
from generator.components.extras.pen import Pen, band
from generator.components.extras.sheets import Piece
from generator.press.geometry import MM, Box, Size
from generator.press.theme import tint

TOKEN = Size(16 * MM, 16 * MM)
MARKER = Size(24 * MM, 24 * MM)
_TRACK_COLUMNS = 8
_TRACK_CELLS = 2 * _TRACK_COLUMNS
_MOST_TIE_BREAK_CELLS = 6


def tokens(pen: Pen) -> dict[str, Piece]:
    """One of each token, by its name in the inventory."""
    return {
        "damage": Piece(TOKEN, partial(_draw_damage, pen, 1)),
        "heavy_damage": Piece(TOKEN, partial(_draw_damage, pen, HEAVY_DAMAGE)),
        "wounds": Piece(TOKEN, partial(_draw_wound, pen)),
    }


def markers(pen: Pen) -> dict[str, Piece]:
    """One of each marker, by its name in the inventory."""
    colours = pen.colours
    looks = {
        "first_player": (pen.theme.icons.first_player, colours.accent),
        "round": ("hourglass", colours.accent),
        "tie_break": ("scale", colours.accent),
        "damaged": ("zap", colours.damage),
    }
    return {name: Piece(MARKER, partial(_draw_marker, pen, name, *look)) for name, look in looks.items()}


def round_track(pen: Pen) -> Piece:
    """Cells for the round marker, then for the tie-break marker. A longer game goes round again."""
    ending = pen.game.ending
    tie_breaks = min(ending.tie_break_rounds, _MOST_TIE_BREAK_CELLS)
    rounds = min(ending.last_round or _TRACK_CELLS, _TRACK_CELLS - tie_breaks)
    cells = [(number, False) for number in range(1, rounds + 1)]
    cells += [(number, True) for number in range(1, tie_breaks + 1)]
    columns, rows = min(len(cells), _TRACK_COLUMNS), math.ceil(len(cells) / _TRACK_COLUMNS)

    def draw(box: Box) -> None:
        for index, (number, tie_break) in enumerate(cells):
            row, across = divmod(index, columns)
            cell = Box(across * MARKER.width, box.top - (row + 1) * MARKER.height, *MARKER)
            _draw_round(pen, number, tie_break, cell.inset(1.2 * MM))

    return Piece(Size(columns * MARKER.width, rows * MARKER.height), draw)


def _draw_damage(pen: Pen, worth: int, box: Box) -> None:
    colour, frame = pen.colours.damage, box.inset(1.2 * MM)
    heavy = worth > 1
    pen.panel(frame, outline=colour, fill=tint(colour, 0.2) if heavy else None, weight=2 if heavy else 0.8)
    pen.doc.icon(pen.theme.icons.damage, band(frame, 1.3 * MM, 7.2 * MM), colour)
    words = pen.words("tokens.heavy", worth=worth) if heavy else pen.words("tokens.damage")
    pen.centred(words, band(frame, 8.7 * MM, 4 * MM), 8, bold=True)


def _draw_wound(pen: Pen, box: Box) -> None:
    colour = pen.colours.wound
    pen.doc.icon(pen.theme.icons.wound, band(box, 2.3 * MM, 7.4 * MM), colour, fill=tint(colour, 0.3))
    pen.centred(pen.words("tokens.wounds"), band(box.inset(0.6 * MM, 0), 9.9 * MM, 4 * MM), 8)


def _draw_marker(pen: Pen, name: str, icon: str, colour: str, box: Box) -> None:
    frame = box.inset(1.3 * MM)
    pen.panel(frame, outline=colour, fill=tint(colour, 0.08), radius=3 * MM, weight=0.9)
    pen.doc.icon(icon, band(frame, 1.8 * MM, 9.5 * MM), colour)
    pen.centred(
        pen.words(f"markers.{name}"), band(frame.inset(0.6 * MM, 0), 12 * MM, 8.6 * MM), 8.5, bold=True
    )


def _draw_round(pen: Pen, number: int, tie_break: bool, box: Box) -> None:
    colours, rules = pen.colours, pen.game.round
    pen.panel(box, outline=colours.line, fill=colours.wash if tie_break else None, radius=3 * MM)
    inner = box.inset(0.8 * MM)
    name = pen.words("markers.tie_break" if tie_break else "markers.round")
    pen.centred(name, band(inner, 0, 5.5 * MM), 8, colour=colours.muted)
    figure = f"+{number}" if tie_break else str(number)
    pen.centred(figure, band(inner, 5.5 * MM, 9 * MM), 20, bold=True, colour=colours.accent)
    if len(set(rules.program)) > 1:
        cards = pen.words("rounds.program", length=rules.program_length(number, tie_break))
        pen.centred(cards, band(inner, 14.5 * MM, 5.5 * MM), 8)
