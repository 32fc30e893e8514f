"""The last page: the rules in brief and, if there is room, what every card does."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from reportlab.platypus.flowables import Flowable

from generator.components.edition import Edition
from generator.components.rulebook.chapters import Part, key_of
from generator.components.rulebook.page import columns
from generator.press.document import Document
from generator.press.geometry import MM, Box
from generator.press.paragraph import Paragraph
from generator.press.typeset import SMALLEST_TYPE, Style
from rules.findings import Finding
from rules.messages import Catalog
from rules.text import marks

say = Catalog(__file__)

KEY = key_of("summary")
_TITLE_HEIGHT, _GUTTER = 14 * MM, 6 * MM
_SIZES = (11, 10.5, 10, 9, 8, SMALLEST_TYPE)
_MOST_CARDS = 60

Block = Sequence[Flowable]
"""What stays in one column."""


def draw_summary(edition: Edition, parts: list[Part], document: Document, box: Box) -> None:
    """In the largest type that fits. The cards are left out before the rules would be."""
    title, colours = edition.phrase("rulebook.summary"), edition.press.theme.colours
    document.bookmark(title, key=KEY)
    heading = box._replace(y=box.top - _TITLE_HEIGHT, height=_TITLE_HEIGHT)
    document.text(title, heading, Style(24, bold=True, colour=colours.accent))
    room = box._replace(height=box.height - _TITLE_HEIGHT)
    ids = [id for id, card in edition.game.cards.items() if not card.is_idea]
    for shown in (ids, []) if len(ids) <= _MOST_CARDS else ([],):
        for size in _SIZES:
            rules = _Band([_briefly(edition, part, size) for part in parts], room, 2)
            cards = _Band([_card(edition, id, max(size - 1.5, SMALLEST_TYPE)) for id in shown], room, 3)
            if rules.height + cards.height + _GUTTER <= room.height:
                rules.draw(document, room.top)
                _draw_cards(document, cards, room._replace(height=room.height - rules.height))
                return
    edition.press.report(
        Finding(say("summary-overflow"), edition.game.place("rulebook"), language=edition.language)
    )


def _draw_cards(document: Document, cards: _Band, room: Box) -> None:
    if cards.height:
        document.setStrokeColor(document.press.theme.colours.accent)
        document.setLineWidth(0.8)
        document.line(room.x, room.top - _GUTTER / 3, room.right, room.top - _GUTTER / 3)
        cards.draw(document, room.top - _GUTTER)


def _briefly(edition: Edition, part: Part, size: float) -> Block:
    press, colours = edition.press, edition.press.theme.colours
    line = partial(Paragraph, press, indent=2.4 * size, bullet_style=Style(size - 1, colour=colours.muted))
    lines = [
        line(one.summary, Style(size), one.place, bullet=one.number, space_after=size / 5)
        for one in part.sections
        if one.summary
    ]
    if not lines:
        return []
    lines[-1].spaceAfter = 0.8 * size
    title = marks.link(part.key, part.title)
    return [
        Paragraph(press, title, Style(size + 2, bold=True, colour=colours.accent), part.place, space_after=2),
        *lines,
    ]


def _card(edition: Edition, id: str, size: float) -> Block:
    press, card, wording = edition.press, edition.game.cards[id], edition.wording
    kind = card.kinds[-1]
    return [
        Paragraph(
            press,
            f"{marks.bold(wording.name('cards', id) + '.')} {wording.text('cards', id)}",
            Style(size, leading=1.15, hyphenate=False),
            edition.game.place("cards", id),
            indent=1.7 * size,
            bullet=marks.icon(card.icon or getattr(press.theme.icons, kind)),
            bullet_style=Style(1.25 * size, colour=getattr(press.theme.colours, kind)),
            space_after=size / 2,
        )
    ]


class _Band:
    """Blocks across the page, in columns as even as their order allows."""

    def __init__(self, blocks: Sequence[Block], room: Box, count: int) -> None:
        self._columns = columns(room, count, _GUTTER)
        self._blocks = blocks
        self._heights = [sum(map(self._height_of, block)) for block in blocks]
        self.height = max([sum(self._heights) / count, *self._heights])
        while self._column_of_each()[-1:] >= [count]:
            self.height += MM

    def draw(self, document: Document, top: float) -> None:
        levels = [top for _ in self._columns]
        for block, column in zip(self._blocks, self._column_of_each(), strict=True):
            for flowable in block:
                levels[column] -= self._height_of(flowable)
                flowable.drawOn(document, self._columns[column].x, levels[column] + flowable.getSpaceAfter())

    def _height_of(self, flowable: Flowable) -> float:
        return flowable.wrap(*self._columns[0].size)[1] + flowable.getSpaceAfter()

    def _column_of_each(self) -> list[int]:
        found, column, filled = [], 0, 0.0
        for height in self._heights:
            if filled + height > self.height:
                column, filled = column + 1, 0
            filled += height
            found.append(column)
        return found
