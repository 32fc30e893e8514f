"""The few things, besides paragraphs, of which the rulebook's columns are made."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from reportlab.platypus.flowables import Flowable

from generator.components.rulebook.page_numbers import PageNumbers
from generator.press.document import Document
from generator.press.geometry import MM, Box
from generator.press.paragraph import Paragraph
from generator.press.theme import tint
from rules.text import marks


class Picture(Flowable):
    """Whatever `paint` draws in a box as wide as the column."""

    canv: Document

    def __init__(self, height: float, paint: Callable[[Document, Box], object], space: float = 0) -> None:
        super().__init__()
        self.height, self._paint = height, paint
        self.spaceBefore = self.spaceAfter = space

    def wrap(self, aW: float, aH: float) -> tuple[float, float]:
        self.width = aW
        return self.width, self.height

    def draw(self) -> None:
        self._paint(self.canv, Box(0, 0, self.width, self.height))


class Row(Flowable):
    """Flowables side by side, hanging from the top. Those with no width given share what is left."""

    canv: Document

    def __init__(self, cells: Sequence[Flowable], widths: Sequence[float | None], space: float = 0) -> None:
        super().__init__()
        self._cells, self._widths = cells, widths
        self._laid: list[tuple[Flowable, float, float]] = []
        self.spaceAfter = space

    def wrap(self, aW: float, aH: float) -> tuple[float, float]:
        share = (aW - sum(filter(None, self._widths))) / max(self._widths.count(None), 1)
        widths = [width or share for width in self._widths]
        self._laid = [
            (cell, sum(widths[:index]), cell.wrap(widths[index], aH)[1])
            for index, cell in enumerate(self._cells)
        ]
        self.width, self.height = aW, max(height for _, _, height in self._laid)
        return self.width, self.height

    def draw(self) -> None:
        for cell, x, height in self._laid:
            cell.drawOn(self.canv, x, self.height - height)


class Shaded(Flowable):
    """A flowable on a pale ground with a bar down its side. Several in a row make one panel."""

    canv: Document
    PADDING = 2.6 * MM

    def __init__(self, inner: Flowable, above: float = 0, below: float = 0) -> None:
        super().__init__()
        self._inner, self._above, self._below = inner, above, below

    def wrap(self, aW: float, aH: float) -> tuple[float, float]:
        _, height = self._inner.wrap(aW - 2 * self.PADDING, aH)
        self.width, self.height = aW, self._above + height + self._below
        return self.width, self.height

    def split(self, aW: float, aH: float) -> list[Flowable]:
        parts = self._inner.split(aW - 2 * self.PADDING, aH - self._above - self._below)
        return [Shaded(part, self._above, self._below) for part in parts]

    def draw(self) -> None:
        colours = self.canv.press.theme.colours
        # Each reaches a little into the next, or viewers show a hairline between them.
        for colour, width in ((tint(colours.wash, 0.6), self.width), (colours.line, 0.6 * MM)):
            self.canv.setFillColor(colour)
            self.canv.rect(0, -0.4, width, self.height + 0.4, stroke=0, fill=1)
        self._inner.drawOn(self.canv, self.PADDING, self._below)


class Target(Paragraph):
    """A numbered paragraph to which links lead. With a `bookmark`, it is in the viewer's outline too."""

    level = 1

    def __init__(self, *args: Any, keys: Sequence[str], bookmark: str = "", **options: Any) -> None:
        super().__init__(*args, **options)
        self.keys, self.bookmark = keys, marks.plain(bookmark)

    def draw(self) -> None:
        # The part of a paragraph that has run over to another column has no bullet.
        if self.bullet:
            _, top = self.canv.absolutePosition(0, self.height + 2 * MM)
            for key in self.keys:
                self.canv.bookmarkPage(key, fit="FitH", top=top)
            if self.bookmark:
                self.canv.bookmark(self.bookmark, self.level, top=top)
        super().draw()


class Heading(Target):
    """A chapter's title, which also tells the contents what page it has landed on."""

    level = 0

    def __init__(self, *args: Any, page_numbers: PageNumbers, **options: Any) -> None:
        super().__init__(*args, **options)
        self._page_numbers = page_numbers

    def split(self, aW: float, aH: float) -> list[Flowable]:
        return []

    def draw(self) -> None:
        super().draw()
        self.canv.setStrokeColor(self.canv.press.theme.colours.line)
        self.canv.setLineWidth(0.5)
        self.canv.line(0, -0.5 * MM, self.width, -0.5 * MM)
        self._page_numbers.record(self.canv, self.keys[0])


def kept_together(*flowables: Flowable) -> list[Flowable]:
    """The flowables, marked to stay in one column if they can."""
    for flowable in flowables[:-1]:
        flowable.keepWithNext = True
    return list(flowables)
