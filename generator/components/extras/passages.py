"""Short paragraphs, measured first so that they can be stacked, kept together or carried over."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from generator.components.extras.pen import Pen
from generator.press.document import NOWHERE
from generator.press.geometry import Box
from generator.press.typeset import Block, Style
from rules.findings import Place

Bullet = Callable[[Box], object]
"""Draws in the indent. It is given a square as high as the first line's letters."""


@dataclass(frozen=True)
class Passage:
    """A paragraph broken into lines, with the space above it."""

    block: Block
    space: float = 0
    indent: float = 0
    bullet: Bullet | None = None
    place: Place = NOWHERE

    @property
    def height(self) -> float:
        return self.space + len(self.block.lines) * self._line_height

    def split(self, room: float) -> tuple[Passage, Passage]:
        """The lines that fit this height, and the rest."""
        kept = max(0, int((room - self.space) / self._line_height))
        head, tail = self.block.lines[:kept], self.block.lines[kept:]
        return (
            replace(self, block=self.block._replace(lines=head), bullet=self.bullet if head else None),
            replace(self, block=self.block._replace(lines=tail), bullet=None if head else self.bullet),
        )

    def draw(self, pen: Pen, room: Box) -> Box:
        """Draw at the top of `room`, and return what is left of it."""
        top, size = room.top - self.space, self.block.size
        if self.bullet:
            self.bullet(Box(room.x, top - size, size, size))
        box = Box(room.x + self.indent, top - self.block.height, room.width - self.indent, self.block.height)
        pen.doc.block(self.block, box, self.place)
        return room._replace(height=room.height - self.height)

    @property
    def _line_height(self) -> float:
        return self.block.size * self.block.style.leading


@dataclass(frozen=True)
class Measure:
    """Makes passages of one width."""

    pen: Pen
    width: float

    def passage(
        self,
        text: str,
        style: Style,
        *,
        space: float = 0,
        indent: float = 0,
        bullet: Bullet | None = None,
        place: Place = NOWHERE,
    ) -> Passage:
        block = self.pen.doc.press.galley(text, style, place).flow(self.width - indent)
        return Passage(block, space, indent, bullet, place)

    def numbered(
        self, number: int, text: str, style: Style, *, space: float = 0, place: Place = NOWHERE
    ) -> Passage:
        def bullet(box: Box) -> None:
            figures = style.but(bold=True, colour=self.pen.colours.accent)
            self.pen.doc.label(f"{number}.", box.x, box.y + box.height / 5, figures)

        indent = style.size * (1.2 + len(str(number)) * 0.4)
        return self.passage(text, style, space=space, indent=indent, bullet=bullet, place=place)


def height_of(passages: Iterable[Passage]) -> float:
    return sum(passage.height for passage in passages)


def stack(pen: Pen, passages: Iterable[Passage], room: Box) -> Box:
    """Draw passages down a box that cannot grow, and return what is left of it."""
    for passage in passages:
        if passage.height > room.height + 1:
            _report_overflow(pen, passage, room)
            break
        room = passage.draw(pen, room)
    return room


def _report_overflow(pen: Pen, passage: Passage, room: Box) -> None:
    text = " ".join("".join(piece.text for piece in line.pieces) for line in passage.block.lines)
    pen.doc.text(text, room._replace(height=0), passage.block.style, passage.place)
