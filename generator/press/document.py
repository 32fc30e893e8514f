"""A PDF being drawn: fitted text, icons, frames, artwork and players' marks."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from reportlab.lib.utils import ImageReader

from generator.press.artwork import Artwork
from generator.press.fonts import ICON_WIDTH
from generator.press.frames import Frame
from generator.press.geometry import Box, Size
from generator.press.icons import icon_drawing
from generator.press.pdf import Duplex, Pdf
from generator.press.shapes import outline
from generator.press.theme import THEME
from generator.press.typeset import ASCENT, Block, Style
from rules.findings import Place
from rules.text import marks

if TYPE_CHECKING:
    from generator.press.press import Press

NOWHERE = Place()
_ICON = Box(0, 0, 24, 24)
_SHARE = {"left": 0, "top": 0, "centre": 0.5, "middle": 0.5, "right": 1, "bottom": 1}
# An icon in text is this many ems high. Its ink starts a twelfth of the way up, on the baseline.
_INLINE_ICON = 0.96


class Document(Pdf):
    """Made by `Press.document`. Faults go to the press, and drawing goes on, so that all are found."""

    def __init__(
        self, press: Press, title: str, size: Size, duplex: Duplex | None = None, file: Any = None
    ) -> None:
        super().__init__(size, press.fonts, press.language, duplex, file)
        self.press = press
        press.latest_pages = self.fingerprints
        self.page = Box(0, 0, *size)
        self.setTitle(marks.plain(title))

    def text(self, text: str, box: Box, style: Style, place: Place = NOWHERE, *, turn: int = 0) -> float:
        """Fit marked text to a box, and return the height that it took."""
        if turn:
            with self.placed(box, turn=turn) as upright:
                return self.text(text, upright, style, place)
        block = self.press.fit(text, box.size, style, place)
        self.block(block, box, place)
        return block.height

    def label(self, text: str, x: float, y: float, style: Style, place: Place = NOWHERE) -> float:
        """Set one unfitted line on the baseline `y`, aligned about `x`, and return its width."""
        block = self.press.galley(text, style, place).flow(float("inf"))
        top = y + ASCENT * block.size
        self.block(block, Box(x, top - block.height, 0, block.height), place)
        return block.width

    def block(self, block: Block, box: Box, place: Place = NOWHERE, *, links: bool = False) -> None:
        """Draw lines that are already broken."""
        style, size = block.style, block.size
        colour = style.colour or self.press.theme.colours.ink
        y = box.top - (box.height - block.height) * _SHARE[style.valign] - ASCENT * size
        strings = []
        for line in block.lines:
            left = box.x + (box.width - line.width * size) * _SHARE[style.align]
            for text, run, offset, width in line.pieces:
                x = left + offset * size
                if run.icon:
                    self._inline_icon(run.icon, x, y, size, colour, place)
                else:
                    strings.append((x, y, self.fonts.pick(style.bold or run.bold), text))
                if links and run.link:
                    self.link(run.link, Box(x, y - size / 4, width * size, size))
            y -= size * style.leading
        if strings:
            self.glyphs(strings, size, colour)

    def icon(
        self,
        name: str,
        box: Box,
        colour: str | None = None,
        place: Place = NOWHERE,
        *,
        weight: float = 2,
        fill: str | None = None,
        turn: int = 0,
    ) -> None:
        """A lucide icon, as large as the box allows. `weight` is its stroke, in 24ths of its side."""
        ink = colour or self.press.theme.colours.ink
        key = ("icon", name, ink, weight, fill)
        if not self.has_stamp(key):
            with self.press.collecting():
                # An icon that no line of the game asks for is one of the theme's.
                origin = place if place.file else Place(self.press.templates.path(THEME))
                drawing = icon_drawing(name, ink, weight, fill, origin)
                self.make_stamp(key, _ICON, lambda: self.vectors(drawing, _ICON))
        if turn:
            with self.placed(box, _ICON.size, turn):
                self.show_stamp(key)
        else:
            self.show_stamp(key, box.fitted(_ICON.size))

    def frame(self, frame: Frame) -> None:
        """A frame from `Press.frame`, with its bottom left corner at the origin."""
        self.stamp(frame.digest, frame.area, lambda: self.vectors(frame.drawing, frame.area))

    def fill(self, frame: Frame, name: str, text: str, place: Place = NOWHERE) -> None:
        """Set text in each of the frame's boxes of that name. A frame may leave any box out."""
        for slot in frame.slots.get(name, ()):
            self.text(text, slot.box, slot.style, place, turn=slot.turn)

    def artwork(self, name: str, box: Box, place: Place = NOWHERE, *, cover: bool = True) -> None:
        """A picture from the game's folder, cropped to cover the box or else whole inside it."""
        bounds = Box(0, 0, round(box.width, 2), round(box.height, 2))
        key = ("artwork", name, bounds, cover)
        if min(bounds.size) > 0 and not self.has_stamp(key):
            with self.press.collecting():
                artwork = self.press.artwork(name, bounds.size, cover, place)
                self.make_stamp(key, bounds, lambda: self._picture(artwork))
        self.show_stamp(key, box)

    def player_mark(self, seat: int, box: Box, *, hollow: bool = False) -> None:
        """The shape of a seat, counted from 1, in its colour."""
        mark = self.press.theme.player(seat)

        def draw() -> None:
            self.setFillColor(self.press.theme.colours.paper if hollow else mark.colour)
            self.setStrokeColor(mark.colour)
            self.setLineWidth(2)
            self.setLineJoin(1)
            if corners := outline(mark.shape):
                self.polygon([(12 + 10.5 * x, 12 + 10.5 * y) for x, y in corners], stroke=True)
            else:
                self.circle(12, 12, 9.7, fill=1)

        self.stamp(("player", seat, hollow), _ICON, draw, at=box.fitted(_ICON.size))

    def polygon(self, corners: list[tuple[float, float]], *, stroke: bool = False) -> None:
        """A shape filled with the current colour."""
        path = self.beginPath()
        path.moveTo(*corners[0])
        for corner in corners[1:]:
            path.lineTo(*corner)
        path.close()
        self.drawPath(path, stroke=int(stroke), fill=1)

    def _picture(self, artwork: Artwork) -> None:
        if isinstance(artwork.picture, ImageReader):
            self.drawImage(artwork.picture, *artwork.area, mask="auto")
        else:
            self.vectors(artwork.picture, artwork.area)

    def _inline_icon(
        self, name: str, x: float, baseline: float, size: float, colour: str, place: Place
    ) -> None:
        side = _INLINE_ICON * size
        box = Box(x + (ICON_WIDTH * size - side) / 2, baseline - side / 12, side, side)
        self.icon(name, box, colour, place, weight=2.25)
