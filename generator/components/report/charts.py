"""Charts as flowables. What stands out differs in darkness and weight too, so it shows in grey."""

from __future__ import annotations

from reportlab.platypus import Flowable

from generator.press.document import Document
from generator.press.geometry import MM, Box
from generator.press.press import Press
from generator.press.theme import tint
from generator.press.typeset import Style
from rules.playtest.summary import Bar, Chart

_TYPE = Style(size=9, hyphenate=False)
_ROW = 5.2 * MM
_GAP = 3 * MM
_LABEL_SHARE, _FIGURE_SHARE = 0.28, 0.19
_HISTOGRAM_HEIGHT = 32 * MM
_PALE = 0.3


class _Chart(Flowable):
    canv: Document

    def __init__(self, press: Press, chart: Chart) -> None:
        super().__init__()
        self._press = press
        self._chart = chart
        self._colours = press.theme.colours

    def _fill(self, box: Box, notable: bool = False) -> None:
        self.canv.setFillColor(
            tint(self._colours.attack, 0.7) if notable else tint(self._colours.accent, _PALE)
        )
        self.canv.rect(*box, stroke=0, fill=1)

    def _pen(self, colour: str, width: float, dashes: tuple[float, ...] = ()) -> None:
        self.canv.setStrokeColor(colour)
        self.canv.setLineWidth(width)
        self.canv.setDash(list(dashes))


class BarChart(_Chart):
    """Level bars from zero, each with a whisker for its interval and its figure written out."""

    def wrap(self, aW: float, aH: float) -> tuple[float, float]:
        self.width, self.height = aW, _ROW * len(self._chart.bars)
        return self.width, self.height

    def draw(self) -> None:
        for index, bar in enumerate(self._chart.bars, 1):
            self._draw_bar(bar, self.height - index * _ROW)
        self._pen(self._colours.muted, 0.6)
        self.canv.line(self._x(0), 0, self._x(0), self.height)
        if (reference := self._chart.reference) is not None:
            self._pen(self._colours.ink, 0.6, (2, 2))
            self.canv.line(self._x(reference), 0, self._x(reference), self.height)

    def _draw_bar(self, bar: Bar, y: float) -> None:
        style, middle = _TYPE.but(bold=bar.notable, align="right"), y + _ROW / 2
        baseline = middle - _TYPE.size / 3
        room = self.width * _LABEL_SHARE - _GAP
        self.canv.label(self._shortened(bar.label, room, style), room, baseline, style)
        self.canv.label(bar.text, self.width, baseline, style)
        self._fill(Box(self._x(0), y + _ROW / 6, self._x(bar.value) - self._x(0), _ROW * 2 / 3), bar.notable)
        self._pen(self._colours.ink, 0.8)
        self.canv.line(self._x(bar.low), middle, self._x(bar.high), middle)
        for end in (bar.low, bar.high):
            self.canv.line(self._x(end), middle - _ROW / 7, self._x(end), middle + _ROW / 7)

    def _x(self, value: float) -> float:
        bars = self._chart.bars
        least = min(0.0, *(bar.low for bar in bars))
        most = max(self._chart.reference or 0.0, *(bar.high for bar in bars))
        span = self.width * (1 - _LABEL_SHARE - _FIGURE_SHARE) - _GAP
        return self.width * _LABEL_SHARE + span * (value - least) / (most - least or 1)

    def _shortened(self, label: str, room: float, style: Style) -> str:
        """The table gives a long name in full."""
        while (width := self._press.galley(label, style).flow(float("inf")).width) > room and len(label) > 1:
            label = label[: min(len(label) - 2, int(len(label) * room / width))].rstrip() + "…"
        return label


class Histogram(_Chart):
    """Upright columns, with their values above and their labels below."""

    def wrap(self, aW: float, aH: float) -> tuple[float, float]:
        self.width, self.height = aW, _HISTOGRAM_HEIGHT
        return self.width, self.height

    def draw(self) -> None:
        bars = self._chart.bars
        pitch = min(self.width / len(bars), _HISTOGRAM_HEIGHT / 2)
        scale = (self.height - 2 * _ROW) / max(bar.value for bar in bars)
        style = _TYPE.but(size=8, align="centre")
        for index, bar in enumerate(bars):
            column = Box(index * pitch, _ROW, pitch, bar.value * scale).inset(pitch / 12, 0)
            self._fill(column)
            self.canv.label(bar.label, column.centre[0], _ROW / 3, style)
            if round(100 * bar.value):
                self.canv.label(
                    bar.text, column.centre[0], column.top + 2, style.but(colour=self._colours.muted)
                )
        self._pen(self._colours.muted, 0.6)
        self.canv.line(0, _ROW, pitch * len(bars), _ROW)
