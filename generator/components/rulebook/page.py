"""The rulebook's pages: their columns, the title on the first, and the footer on each."""

from __future__ import annotations

from functools import partial
from itertools import islice

from reportlab.platypus import Frame, PageTemplate

from generator.components.edition import Edition
from generator.press.document import Document
from generator.press.geometry import MM, Box
from generator.press.theme import tint
from generator.press.typeset import Style

BODY = Style(10, leading=1.22)
SMALL = Style(8.6, leading=1.2)
GUTTER = 8 * MM
INDENT = 9.5 * MM
_SIDE, _TOP, _BOTTOM = 15 * MM, 14 * MM, 19 * MM
_BANNER = 58 * MM
_MOST_EMBLEMS = 9


def type_area(edition: Edition) -> Box:
    width, height = edition.press.paper
    return Box(_SIDE, _BOTTOM, width - 2 * _SIDE, height - _TOP - _BOTTOM)


def column_width(edition: Edition) -> float:
    return columns(type_area(edition), 2)[0].width


def columns(area: Box, count: int, gutter: float = GUTTER) -> list[Box]:
    width = (area.width - gutter * (count - 1)) / count
    return [area._replace(x=area.x + index * (width + gutter), width=width) for index in range(count)]


def page_templates(edition: Edition, has_banner: bool) -> list[PageTemplate]:
    """The first page, the pages of two `columns`, and a `whole` page."""

    def template(name: str, boxes: list[Box], banner: Box | None = None, **options: str) -> PageTemplate:
        frames = [Frame(*box, 0, 0, 0, 0) for box in boxes]
        return PageTemplate(name, frames, onPage=partial(_furnish, edition, banner), **options)  # type: ignore[arg-type]

    area = type_area(edition)
    banner = area._replace(y=area.top - _BANNER, height=_BANNER) if has_banner else None
    below = area._replace(height=area.height - _BANNER - GUTTER) if has_banner else area
    return [
        template("first", columns(below, 2), banner, autoNextPageTemplate="columns"),
        template("columns", columns(area, 2)),
        template("whole", [area], autoNextPageTemplate="columns"),
    ]


def _furnish(edition: Edition, banner: Box | None, document: Document, _: object) -> None:
    area, number = type_area(edition), document.getPageNumber()
    if number == 1:
        document.bookmark(edition.phrase("rulebook.contents"))
    if banner:
        with document.saved():
            _draw_banner(document, edition, banner)
    footer = Box(area.x, 8 * MM, area.width, 6.5 * MM)
    style = Style(9, bold=True, colour=edition.press.theme.colours.accent, valign="middle")
    document.text(str(number), footer, style.but(align="right" if number % 2 else "left"))
    edition.imprint(document, footer.inset(10 * MM, 0))


def _draw_banner(document: Document, edition: Edition, box: Box) -> None:
    game, colours = edition.game, edition.press.theme.colours
    document.setFillColor(tint(colours.accent, 0.06))
    document.setStrokeColor(colours.accent)
    document.setLineWidth(0.8)
    document.roundRect(*box, 4 * MM, fill=1)

    def line(text: str, drop: float, height: float, style: Style, *path: str) -> None:
        room = Box(box.x, box.top - (drop + height) * MM, box.width, height * MM).inset(8 * MM, 0)
        centred = style.but(align="centre", valign="middle", leading=1, hyphenate=False)
        document.text(text, room, centred, game.place(*path))

    line(edition.phrase("rulebook.banner"), 4, 6, Style(10, colour=colours.muted), "game")
    line(edition.title, 10, 18, Style(44, bold=True, colour=colours.accent), "game", "title")
    if game.game.tagline:
        line(edition.wording.fill(game.game.tagline), 28, 9, Style(13), "game", "tagline")
    _draw_emblems(document, edition, box.centre[0], box.y + 11 * MM)


def _draw_emblems(document: Document, edition: Edition, middle: float, y: float) -> None:
    """The icons of the first few cards, as cells of a little track between the moon and the sun."""
    theme, pitch = edition.press.theme, 13 * MM
    cards = ((id, card) for id, card in edition.game.cards.items() if card.icon and card.kinds)
    emblems = list(islice(cards, _MOST_EMBLEMS))
    reach = (len(emblems) + 1) / 2 * pitch
    document.icon(theme.icons.moon, Box.around(middle - reach, y, 9 * MM), theme.colours.moon)
    document.icon(theme.icons.sun, Box.around(middle + reach, y, 9 * MM), theme.colours.sun)
    for index, (id, card) in enumerate(emblems, 1):
        cell = Box.around(middle - reach + index * pitch, y, 11.5 * MM)
        document.setFillColor(theme.colours.paper)
        document.setStrokeColor(theme.colours.line)
        document.roundRect(*cell, 2 * MM, fill=1)
        colour, place = getattr(theme.colours, card.kinds[-1]), edition.game.place("cards", id, "icon")
        document.icon(card.icon or "", cell.inset(2.2 * MM), colour, place, weight=1.75)
