"""Laying a summary out on pages."""

from __future__ import annotations

from collections.abc import Iterator
from io import BytesIO
from typing import Any

from reportlab.platypus import BaseDocTemplate, Flowable, Frame, KeepTogether, PageTemplate, Table

from generator.components.report.charts import BarChart, Histogram
from generator.press.geometry import MM, Box
from generator.press.paragraph import Paragraph
from generator.press.press import Press
from generator.press.typeset import Style
from rules.playtest.summary import Chart, Conclusion, Grid, Summary
from rules.text import marks

_MARGIN = 18 * MM
_MOST_COLUMNS = 4
"""Of figures in one table; a wider one goes on below."""
_FIGURE_SHARE = 0.18


def render(summary: Summary, press: Press) -> bytes:
    """The report as a PDF."""
    area = Box(0, 0, *press.paper).inset(_MARGIN, _MARGIN)
    footer = Style(size=8, colour=press.theme.colours.muted, align="centre")

    def number_page(doc: Any, _: object) -> None:
        doc.label(str(doc.getPageNumber()), area.centre[0], _MARGIN / 2, footer)

    file = BytesIO()
    page = PageTemplate(frames=[Frame(*area, 0, 0, 0, 0)], onPage=number_page)
    template = BaseDocTemplate(file, pagesize=press.paper, pageTemplates=[page], title=summary.title)
    story = list(_Story(press, area.width).of(summary))
    template.build(story, canvasmaker=press.canvasmaker(summary.title))
    return file.getvalue()


class _Story:
    def __init__(self, press: Press, width: float) -> None:
        self._press = press
        self._width = width
        self._colours = press.theme.colours
        self._small = Style(size=9, colour=self._colours.muted, leading=1.25)

    def of(self, summary: Summary) -> Iterator[Flowable]:
        press = self._press
        title = Style(size=22, bold=True, colour=self._colours.accent, hyphenate=False)
        yield Paragraph(press, summary.title, title, space_after=4)
        yield Paragraph(press, summary.setting, self._small)
        yield self._heading(summary.headings["findings"])
        yield from map(self._finding, summary.findings)
        yield self._heading(summary.headings["notes"])
        for remark in summary.notes:
            yield Paragraph(press, remark, self._small, space_after=4)
        for number, chart in enumerate(summary.charts):
            heading = [] if number else [self._heading(summary.headings["charts"])]
            yield KeepTogether([*heading, *self._chart(chart)])
        for grid in summary.tables:
            note = Paragraph(press, grid.note, self._small, space_before=4)
            yield KeepTogether([self._heading(grid.title), *self._tables(grid), note])

    def _heading(self, text: str) -> Flowable:
        style = Style(size=14, bold=True, colour=self._colours.accent)
        return Paragraph(self._press, text, style, space_before=14, space_after=6, keep_with_next=True)

    def _finding(self, finding: Conclusion) -> Flowable:
        """One that asks for attention has its own sign and a bold start, which both show in grey."""
        text, style = finding.text, Style(size=10.5, leading=1.25)
        icon, colour = "dot", self._colours.muted
        if finding.notable:
            start, stop, rest = text.partition(". ")
            text, icon, colour = marks.bold(start) + stop + rest, "triangle-alert", self._colours.attack
        sign: dict[str, Any] = {"bullet": marks.icon(icon), "bullet_style": style.but(colour=colour)}
        return Paragraph(self._press, text, style, indent=6 * MM, space_after=5, **sign)

    def _chart(self, chart: Chart) -> Iterator[Flowable]:
        yield Paragraph(self._press, chart.title, Style(size=11, bold=True), space_before=10, space_after=1)
        if chart.note:
            yield Paragraph(self._press, chart.note, self._small, space_after=2)
        yield (Histogram if chart.kind == "histogram" else BarChart)(self._press, chart)

    def _tables(self, grid: Grid) -> Iterator[Flowable]:
        for first in range(1, len(grid.head), _MOST_COLUMNS):
            rows = [[row[0], *row[first : first + _MOST_COLUMNS]] for row in (grid.head, *grid.rows)]
            figures = len(rows[0]) - 1
            widths = [1 - _FIGURE_SHARE * figures, *[_FIGURE_SHARE] * figures]
            cells = [
                [self._cell(text, is_head=not line, is_name=not column) for column, text in enumerate(row)]
                for line, row in enumerate(rows)
            ]
            looks: list[Any] = [
                ("FONTNAME", (0, 0), (-1, -1), self._press.fonts.pick(False).name),
                ("VALIGN", (0, 0), (-1, -1), "MIDDLE"),
                ("LINEBELOW", (0, 0), (-1, 0), 0.8, self._colours.ink),
                ("ROWBACKGROUNDS", (0, 1), (-1, -1), [None, self._colours.wash]),
                ("TOPPADDING", (0, 0), (-1, -1), 2),
                ("BOTTOMPADDING", (0, 0), (-1, -1), 2),
            ]
            yield Table(
                cells, [self._width * share for share in widths], style=looks, repeatRows=1, spaceAfter=4
            )

    def _cell(self, text: str, is_head: bool, is_name: bool) -> Flowable:
        style = Style(size=9, bold=is_head or text.endswith("*"), align="left" if is_name else "right")
        return Paragraph(self._press, text, style)
