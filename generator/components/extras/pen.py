"""A document together with the words and the few plain shapes that every extra is made of."""

from __future__ import annotations

from collections.abc import Sequence

from generator.components.edition import Edition
from generator.press.document import Document
from generator.press.geometry import MM, Box
from generator.press.typeset import Style

Point = tuple[float, float]

HAIRLINE = 0.4
FOLD = (3.0, 2.0)
"""The dashes of a line to fold along. A line to cut along is solid."""
DOTTED = (0.6, 1.8)


class Pen:
    """Draws for one edition in one document."""

    def __init__(self, doc: Document, edition: Edition) -> None:
        self.doc, self.edition = doc, edition
        self.game, self.wording = edition.game, edition.wording
        self.theme = edition.press.theme
        self.colours = self.theme.colours
        self.caption = Style(8, colour=self.colours.muted)

    def words(self, key: str, /, **values: object) -> str:
        """A phrase of `extras.yaml`."""
        return self.wording.phrase(f"extras.{key}", **values)

    def line(
        self, *points: Point, colour: str | None = None, weight: float = HAIRLINE, dash: Sequence[float] = ()
    ) -> None:
        path = self.doc.beginPath()
        path.moveTo(*points[0])
        for point in points[1:]:
            path.lineTo(*point)
        with self.doc.saved():
            self._stroke_with(colour or self.colours.muted, weight, dash)
            self.doc.drawPath(path)

    def panel(
        self,
        box: Box,
        *,
        outline: str | None = None,
        fill: str | None = None,
        radius: float = 1.5 * MM,
        weight: float = HAIRLINE,
        dash: Sequence[float] = (),
    ) -> None:
        """A rectangle with round corners."""
        with self.doc.saved():
            if outline:
                self._stroke_with(outline, weight, dash)
            if fill:
                self.doc.setFillColor(fill)
            self.doc.roundRect(*box, radius, stroke=int(bool(outline)), fill=int(bool(fill)))

    def disc(
        self, box: Box, *, outline: str | None = None, fill: str | None = None, weight: float = HAIRLINE
    ) -> None:
        self.panel(box, outline=outline, fill=fill, radius=box.width / 2, weight=weight)

    def cut_line(self, box: Box) -> None:
        self.panel(box, outline=self.colours.muted, radius=0)

    def tick_box(self, box: Box) -> None:
        self.panel(box, outline=self.colours.ink, radius=0.5 * MM, weight=0.5)

    def centred(
        self, text: str, box: Box, size: float, *, bold: bool = False, colour: str | None = None
    ) -> None:
        """A few words, fitted to the middle of a box."""
        style = Style(size, bold, colour, align="centre", valign="middle", leading=1, hyphenate=False)
        self.doc.text(text, box, style)

    def _stroke_with(self, colour: str, weight: float, dash: Sequence[float]) -> None:
        self.doc.setStrokeColor(colour)
        self.doc.setLineWidth(weight)
        self.doc.setLineJoin(1)
        self.doc.setDash(list(dash))


def band(box: Box, down: float, height: float) -> Box:
    """A strip right across a box, starting `down` from its top."""
    return Box(box.x, box.top - down - height, box.width, height)


def column(box: Box, across: float, width: float) -> Box:
    """A strip right down a box, starting `across` from its left."""
    return Box(box.x + across, box.y, width, box.height)
