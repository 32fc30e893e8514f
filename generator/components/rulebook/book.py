"""`rulebook.pdf`: the template puts the pieces in order, and platypus flows them over pages."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from io import BytesIO

from reportlab.platypus import BaseDocTemplate, NextPageTemplate, PageBreak
from reportlab.platypus.doctemplate import LayoutError
from reportlab.platypus.flowables import Flowable, Spacer

from generator.components.edition import Edition
from generator.components.rulebook import lists, pictures, prose, summary
from generator.components.rulebook.chapters import Part, Section, parts_of
from generator.components.rulebook.examples import Panel
from generator.components.rulebook.flowables import Picture
from generator.components.rulebook.page import BODY, page_templates, type_area
from generator.components.rulebook.page_numbers import PageNumbers
from generator.press.document import Document
from generator.press.geometry import Box
from generator.press.paragraph import Paragraph
from rules.findings import Place, fault
from rules.messages import Catalog
from rules.source.prose import Figure
from rules.text import marks

say = Catalog(__file__)

TEMPLATE = "rulebook/book.j2"
_LONGEST_OUTPUT = 300_000
_TOKEN = re.compile(r"(\0\d+\0)")
_FIGURES: dict[Figure, Callable[[Edition], Iterable[Flowable]]] = {
    "components": lists.components,
    "hand": lists.hand,
    "cards": lists.cards,
    "traits": lists.traits,
    "anatomy": pictures.anatomy,
    "table": pictures.table,
    "start_cells": pictures.start_cells,
    "aiming": pictures.aiming,
}


def render(edition: Edition) -> bytes:
    book, file = _Book(edition), BytesIO()
    pages = BaseDocTemplate(file, pagesize=edition.press.paper)
    pages.addPageTemplates(page_templates(edition, book.has_banner))
    title = f"{edition.title}: {edition.phrase('print.parts.rulebook')}"
    try:
        pages.build(book.story(), canvasmaker=edition.press.canvasmaker(title))
    except LayoutError:
        raise fault(say("rulebook-too-tall"), edition.game.place("rulebook"), edition.language) from None
    return file.getvalue()


class _Book:
    """The template sees each piece as a token, and writes the tokens in the order that it wants."""

    def __init__(self, edition: Edition) -> None:
        self._edition = edition
        self._parts = parts_of(edition)
        self._page_numbers = PageNumbers()
        self._pieces: dict[str, Callable[[], Iterable[Flowable]]] = {}
        self._listed: dict[str, tuple[str, str, str]] = {}
        self._place = Place(edition.press.templates.path(TEMPLATE))
        banner, self._new_page = self._piece(list), self._piece(list)
        back_page = self._piece(self._summary)
        self._listed[back_page] = (summary.KEY, "", edition.phrase("rulebook.summary"))
        written = edition.press.templates.render(
            TEMPLATE,
            language=edition.language,
            rulings=dict(edition.game.in_force),
            banner=banner,
            contents=self._piece(self._contents),
            chapters=[self._chapter(part) for part in self._parts],
            summary=back_page,
            new_page=self._new_page,
        )
        if len(written) > _LONGEST_OUTPUT:
            raise fault(say("rulebook-template-too-long", limit=_LONGEST_OUTPUT), self._place)
        self._written = [stretch.strip() for stretch in _TOKEN.split(written) if stretch.strip()]
        self.has_banner = banner in self._written

    def story(self) -> list[Flowable]:
        """Each piece is printed once at most, and the template's own words become paragraphs."""
        story: list[Flowable] = [Spacer(0, 0)]
        for stretch in self._written:
            if stretch == self._new_page and not isinstance(story[-1], PageBreak):
                story.append(PageBreak())
            elif _TOKEN.fullmatch(stretch):
                story += self._pieces.pop(stretch, list)()
            else:
                story.append(Paragraph(self._edition.press, stretch, BODY, self._place, space_after=5))
        return story

    def _piece(self, make: Callable[[], Iterable[Flowable]]) -> str:
        token = f"\0{len(self._pieces)}\0"
        self._pieces[token] = make
        return token

    def _chapter(self, part: Part) -> dict[str, object]:
        heading = self._piece(partial(prose.heading, self._edition, self._page_numbers, part))
        self._listed[heading] = (part.key, part.number, part.title)
        rules = [self._rule(section) for section in part.sections]
        return {
            "id": part.id,
            "number": part.number,
            "title": marks.plain(part.title),
            "heading": heading,
            "rules": rules,
        }

    def _rule(self, section: Section) -> dict[str, object]:
        edition = self._edition
        return {
            "id": section.id,
            "number": section.number,
            "text": self._piece(partial(prose.rule, edition, section)),
            "figure": self._piece(partial(_FIGURES[section.figure], edition)) if section.figure else "",
            "examples": [self._piece(Panel(edition, example).flowables) for example in section.examples],
        }

    def _contents(self) -> Iterator[Flowable]:
        entries = [self._listed[token] for token in dict.fromkeys(self._written) if token in self._listed]
        return prose.contents(self._edition, self._page_numbers, entries)

    def _summary(self) -> list[Flowable]:
        def draw(document: Document, box: Box) -> None:
            self._page_numbers.record(document, summary.KEY)
            summary.draw_summary(self._edition, self._parts, document, box)

        return [NextPageTemplate("whole"), PageBreak(), Picture(type_area(self._edition).height, draw)]
