"""The rulebook's own words as flowables: the contents, headings and numbered rules."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial

from reportlab.platypus.flowables import Flowable

from generator.components.edition import Edition
from generator.components.rulebook.chapters import Part, Section, key_of
from generator.components.rulebook.flowables import Heading, Picture, Row, Target
from generator.components.rulebook.page import BODY, INDENT, column_width
from generator.components.rulebook.page_numbers import PageNumbers
from generator.press.document import Document
from generator.press.geometry import MM, Box
from generator.press.paragraph import Paragraph
from generator.press.typeset import Style
from rules.text import marks

_ITEM = "- "
_RULE_GAP = 1.8 * MM


def contents(
    edition: Edition, page_numbers: PageNumbers, entries: Sequence[tuple[str, str, str]]
) -> Iterator[Flowable]:
    """A line for each key, number and title."""
    press, accent = edition.press, edition.press.theme.colours.accent
    yield Paragraph(
        press, edition.phrase("rulebook.contents"), _heading_style(edition), space_after=_RULE_GAP
    )
    for key, number, title in entries:
        words = Paragraph(
            press,
            marks.link(key, title),
            BODY,
            indent=INDENT,
            bullet=number,
            bullet_style=BODY.but(bold=True, colour=accent),
        )
        yield Row(
            [
                words,
                Picture(BODY.size * BODY.leading, partial(_draw_page_number, edition, page_numbers, key)),
            ],
            [None, 9 * MM],
            1.5,
        )


def _draw_page_number(
    edition: Edition, page_numbers: PageNumbers, key: str, document: Document, box: Box
) -> None:
    page_numbers.show(document, key, box.right, box.y + 3)
    document.link(key, box)
    document.setStrokeColor(document.press.theme.colours.line)
    document.setLineWidth(0.25)
    document.line(box.right - column_width(edition) + INDENT, box.y - 0.7, box.right, box.y - 0.7)


def heading(edition: Edition, page_numbers: PageNumbers, part: Part) -> Iterator[Flowable]:
    yield Heading(
        edition.press,
        part.title,
        _heading_style(edition),
        part.place,
        page_numbers=page_numbers,
        keys=[part.key, *filter(None, [part.id])],
        bookmark=f"{part.number}. {part.title}",
        indent=INDENT,
        bullet=part.number,
        space_before=5.5 * MM,
        space_after=2.6 * MM,
        keep_with_next=True,
    )


def _heading_style(edition: Edition) -> Style:
    return Style(15, bold=True, colour=edition.press.theme.colours.accent, hyphenate=False)


def rule(edition: Edition, section: Section) -> list[Paragraph]:
    """The rule's first line bears its number and title. Each further line is a paragraph or a list's item."""
    if not section.number:
        return []
    lines = [line.strip() for line in section.text.split("\n") if line.strip()]
    first = lines.pop(0) if lines and not lines[0].startswith(_ITEM) else ""
    stop = "." if marks.plain(section.title)[-1:] not in ".?!:…" else ""
    opening = Target(
        edition.press,
        f"{marks.bold(section.title + stop)} {first}" if section.title or not first else first,
        BODY,
        section.place,
        keys=[key_of(section.number), *filter(None, [section.id])],
        bookmark=section.title and f"{section.number} {section.title}",
        indent=INDENT,
        bullet=section.number,
        bullet_style=BODY.but(bold=True, colour=edition.press.theme.colours.accent),
    )
    paragraphs: list[Paragraph] = [opening, *(_further_line(edition, section, line) for line in lines)]
    opening.keepWithNext = bool(lines)
    paragraphs[-1].spaceAfter = _RULE_GAP
    paragraphs[-1].keepWithNext = section.figure is not None
    return paragraphs


def _further_line(edition: Edition, section: Section, line: str) -> Paragraph:
    if line.startswith(_ITEM):
        return _Item(edition.press, line.removeprefix(_ITEM), BODY, section.place, indent=INDENT + 3.5 * MM)
    return Paragraph(edition.press, line, BODY, section.place, indent=INDENT)


class _Item(Paragraph):
    """An item of a list. Its dot is drawn, because a game's own font may have none."""

    is_tail = False

    def split(self, aW: float, aH: float) -> list[Flowable]:
        parts = super().split(aW, aH)
        for tail in parts[1:]:
            vars(tail)["is_tail"] = True
        return parts

    def draw(self) -> None:
        if not self.is_tail:
            self.canv.setFillColor(self.canv.press.theme.colours.accent)
            self.canv.circle(INDENT + MM, self.height - 0.66 * BODY.size, 0.5 * MM, stroke=0, fill=1)
        super().draw()
