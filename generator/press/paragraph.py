"""Marked text as a platypus flowable. Unlike reportlab's own paragraph, it reads no markup."""

from __future__ import annotations

from copy import copy

from reportlab.platypus.flowables import Flowable

from generator.press.document import NOWHERE, Document
from generator.press.geometry import Box
from generator.press.press import Press
from generator.press.typeset import ASCENT, Block, Style
from rules.findings import Place

_FEWEST_LINES = 2
"""On either side of a page break."""


class Paragraph(Flowable):
    """A paragraph that flows across frames and pages, with a bullet or number hanging in its indent."""

    canv: Document

    def __init__(
        self,
        press: Press,
        text: str,
        style: Style,
        place: Place = NOWHERE,
        *,
        indent: float = 0,
        bullet: str = "",
        bullet_style: Style | None = None,
        space_before: float = 0,
        space_after: float = 0,
        keep_with_next: bool = False,
    ) -> None:
        super().__init__()
        self.text, self.text_style, self.place = text, style, place
        self.indent, self.bullet, self.bullet_style = indent, bullet, bullet_style or style
        self.spaceBefore, self.spaceAfter, self.keepWithNext = space_before, space_after, keep_with_next
        self._galley = press.galley(text, style, place)
        self._block = Block([], style.size, style)
        self._measure: float | None = None
        self._is_part = False

    def wrap(self, aW: float, aH: float) -> tuple[float, float]:
        if aW != self._measure and not self._is_part:
            self._measure, self._block = aW, self._galley.flow(aW - self.indent)
        self.width, self.height = aW, len(self._block.lines) * self._line_height
        return self.width, self.height

    def split(self, aW: float, aH: float) -> list[Flowable]:
        self.wrap(aW, aH)
        lines = self._block.lines
        kept = min(int(aH / self._line_height), len(lines) - _FEWEST_LINES)
        if kept < _FEWEST_LINES:
            return []
        head, tail = copy(self), copy(self)
        head._block, tail._block = (
            self._block._replace(lines=lines[:kept]),
            self._block._replace(lines=lines[kept:]),
        )
        head._is_part = tail._is_part = True
        head.spaceAfter, head.keepWithNext = 0, False
        tail.spaceBefore, tail.bullet = 0, ""
        for part in (head, tail):
            # platypus marks a flowable that it has once put off, and gives up if it meets the mark again.
            vars(part).pop("_postponed", None)
        return [head, tail]

    def draw(self) -> None:
        box = Box(self.indent, 0, self.width - self.indent, self.height)
        box = box.inset(0, (self.height - self._block.height) / 2)
        if self.bullet:
            baseline = box.top - ASCENT * self._block.size
            self.canv.label(self.bullet, 0, baseline, self.bullet_style.but(align="left"), self.place)
        self.canv.block(self._block, box, self.place, links=True)

    @property
    def _line_height(self) -> float:
        return self._block.size * self.text_style.leading
