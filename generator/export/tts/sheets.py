"""Card faces packed into the grids that Tabletop Simulator cuts a deck from."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import partial

from generator.components.cards import Face, draw_back, draw_face
from generator.components.cards.faces import Back
from generator.components.edition import Edition
from generator.export.pictures import Picture, in_pixels
from generator.press.document import Document
from generator.press.geometry import Box, Size
from generator.press.imposition import grid

MOST_PIXELS = 4096
_MOST_COLUMNS, _MOST_ROWS = 10, 7
_FEWEST_COLUMNS_OR_ROWS = 2
_MOST_FACES = _MOST_COLUMNS * _MOST_ROWS - 1
"""The last cell is what others see of a card in a hand, so it shows the back."""
_CARD_PIXELS = 800
"""Along a card's longer side, if the sheet has room."""


@dataclass(frozen=True)
class Sheet:
    """Faces with one back. `key` numbers the sheet, from 1."""

    key: int
    faces: tuple[Face, ...]

    @property
    def name(self) -> str:
        return f"sheet-{self.key}"

    @property
    def back(self) -> Back:
        return self.faces[0].back

    @property
    def columns(self) -> int:
        """Enough to make the sheet about square."""
        square = math.ceil(math.sqrt((len(self.faces) + 1) * _MOST_COLUMNS / _MOST_ROWS))
        return min(_MOST_COLUMNS, max(_FEWEST_COLUMNS_OR_ROWS, square))

    @property
    def rows(self) -> int:
        return max(_FEWEST_COLUMNS_OR_ROWS, math.ceil((len(self.faces) + 1) / self.columns))

    def picture(self, edition: Edition) -> Picture:
        card = card_pixels(edition)
        scale = min(1, MOST_PIXELS / (self.columns * card.width), MOST_PIXELS / (self.rows * card.height))
        cell = Size(math.floor(card.width * scale), math.floor(card.height * scale))
        pixels = Size(cell.width * self.columns, cell.height * self.rows)
        return Picture(pixels, partial(self._draw, edition, cell))

    def _draw(self, edition: Edition, cell: Size, doc: Document, box: Box) -> None:
        cells = grid(cell, box)
        for face, place in zip(self.faces, cells, strict=False):
            draw_face(doc, edition, face, place)
        draw_back(doc, edition, self.back, cells[-1])


def card_pixels(edition: Edition) -> Size:
    card = edition.imposition.card
    return in_pixels(card, dpi=72 * _CARD_PIXELS / max(card))


def sheets_of(cards: Iterable[Face]) -> list[Sheet]:
    """Each distinct face stands on one sheet, once."""
    return [Sheet(key, faces) for key, faces in enumerate(_sheetfuls(list(dict.fromkeys(cards))), 1)]


def _sheetfuls(distinct: list[Face]) -> Iterator[tuple[Face, ...]]:
    for back in dict.fromkeys(face.back for face in distinct):
        alike = [face for face in distinct if face.back == back]
        for first in range(0, len(alike), _MOST_FACES):
            yield tuple(alike[first : first + _MOST_FACES])
