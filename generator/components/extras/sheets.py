"""Pages that fill from the top: with rows of pieces to cut out, or with columns of text."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import groupby
from typing import NamedTuple

from generator.components.extras.passages import Measure, Passage, height_of, stack
from generator.components.extras.pen import Pen, band, column
from generator.press.geometry import MM, Box, Size
from generator.press.typeset import Style
from rules.text import marks

WIDTH = 195 * MM
"""Of the area in use: what both A4 and Letter can print."""
COLUMN = 94 * MM
LEAFLET = Size(WIDTH / 2, 110 * MM)
"""An aid or a form. They are alike, so that they can share a row."""
_MARGIN = 7 * MM
_FOOTER = 5 * MM
_GAP = 3 * MM
_ROUNDING = 0.01


class Piece(NamedTuple):
    """A rectangle to cut out. `draw` is given its box, at the origin."""

    size: Size
    draw: Callable[[Box], object]


class Sheets:
    """The pages of one document. `room` is what is still empty on the current one."""

    def __init__(self, pen: Pen) -> None:
        self.pen = pen
        page = pen.doc.page.inset((pen.doc.page.width - WIDTH) / 2, _MARGIN)
        self.area = band(page, 0, page.height - _FOOTER)
        self.room = self.area
        self._is_open = False

    def turn(self) -> None:
        """Start a page."""
        if self._is_open:
            self.pen.doc.showPage()
        self._is_open, self.room = True, self.area
        self.pen.edition.imprint(self.pen.doc, Box(self.area.x, _MARGIN, WIDTH, _FOOTER - 2 * MM))

    def begin(self, title: str, introduction: str) -> None:
        """Start a page with a large heading."""
        self.turn()
        self.pen.doc.bookmark(marks.plain(title))
        measure = Measure(self.pen, WIDTH)
        heading = measure.passage(title, Style(19, bold=True, colour=self.pen.colours.accent))
        self.room = stack(self.pen, [heading, measure.passage(introduction, Style(9.5), space=2)], self.room)

    def cut_out(self, title: str, hint: str, pieces: Sequence[Piece]) -> None:
        """Lay pieces under a heading. They touch, so that one straight cut parts two of them."""
        if not pieces:
            return
        measure = Measure(self.pen, WIDTH)
        heading = [
            measure.passage(title, Style(11, bold=True, colour=self.pen.colours.accent)),
            measure.passage(hint, self.pen.caption),
        ]
        self._make_room(height_of(heading) + MM + pieces[0].size.height)
        self.pen.doc.bookmark(marks.plain(title), top=self.room.top)
        self.room = stack(self.pen, heading, self.room)
        self._take(MM)
        for row in _rows(pieces):
            self._make_room(row[0].size.height)
            self._draw_row(row, self._take(row[0].size.height))
        self._take(_GAP)

    def in_columns(self, groups: Sequence[Sequence[Passage]]) -> None:
        """Run text down two columns, over as many pages as it takes. A group stays whole if it can."""
        columns = self._columns()
        for group in groups:
            if columns[0].height < height_of(group) <= self.area.height / 2:
                columns = self._next_column(columns)
            for passage in group:
                rest = passage
                while rest.height > columns[0].height:
                    head, rest = rest.split(columns[0].height)
                    head.draw(self.pen, columns[0])
                    columns = self._next_column(columns)
                columns[0] = rest.draw(self.pen, columns[0])

    def _columns(self) -> list[Box]:
        return [column(self.room, 0, COLUMN), column(self.room, WIDTH - COLUMN, COLUMN)]

    def _next_column(self, columns: list[Box]) -> list[Box]:
        if len(columns) > 1:
            return columns[1:]
        self.turn()
        return self._columns()

    def _make_room(self, height: float) -> None:
        if height > self.room.height + _ROUNDING:
            self.turn()

    def _take(self, height: float) -> Box:
        taken = band(self.room, 0, height)
        self.room = self.room._replace(height=self.room.height - height)
        return taken

    def _draw_row(self, row: Sequence[Piece], strip: Box) -> None:
        for index, piece in enumerate(row):
            box = column(strip, index * piece.size.width, piece.size.width)
            self._stamp(piece, box)
            self.pen.cut_line(box)

    def _stamp(self, piece: Piece, box: Box) -> None:
        bounds = Box(0, 0, *piece.size)
        self.pen.doc.stamp(piece, bounds, lambda: piece.draw(bounds), at=box)


def _rows(pieces: Sequence[Piece]) -> list[list[Piece]]:
    """A row holds pieces of one size."""
    rows = []
    for size, group in groupby(pieces, key=lambda piece: piece.size):
        alike, across = list(group), int((WIDTH + _ROUNDING) / size.width)
        rows += [alike[first : first + across] for first in range(0, len(alike), across)]
    return rows
