"""The parts of a kit as PDFs, and all of them bound as `kit.pdf`."""

from __future__ import annotations

from collections.abc import Mapping
from importlib import import_module
from typing import NamedTuple

from generator.components.edition import Edition, open_edition
from generator.kit.record import Part, PrintedPart
from generator.press.binding import Section, bind, page_ranges

_CALIBRATION_PAGES = 2
"""Two-sided extras start with a sheet whose two sides belong together."""


class Drawn(NamedTuple):
    """A part's PDF, and a fingerprint of each of its pages."""

    pdf: bytes
    pages: tuple[str, ...]


def draw(edition: Edition, part: Part) -> Drawn:
    """Each part is the package of its name, imported only if it is wanted."""
    pdf = import_module(f"generator.components.{part}").render(edition)
    return Drawn(pdf, tuple(edition.press.latest_pages))


def new_pages(edition: Edition, part: Part, drawn: Drawn, earlier: PrintedPart | None) -> list[int]:
    """The pages, from 1, that differ from every page printed before in more than the version number."""
    pages = drawn.pages
    if earlier and earlier.version != edition.game.game.version:
        relabelled = draw(_with_version(edition, earlier.version), part).pages
        pages = relabelled if len(relabelled) == len(pages) else pages
    known = set(earlier.pages if earlier else ())
    return [number for number, page in enumerate(pages, start=1) if page not in known]


def bound(edition: Edition, pdfs: Mapping[Part, bytes]) -> bytes:
    """The parts in print order, behind the page on how to print them."""
    from generator.components.extras import render_guide

    paired = {"cards": None, "board": 0, "extras": _CALIBRATION_PAGES, "rulebook": None}
    sections = [Section(edition.phrase(f"print.parts.{part}"), pdfs[part], paired[part]) for part in pdfs]
    ranges = page_ranges(sections, edition.duplex, first=3 if edition.duplex else 2)
    guide = render_guide(edition, dict(zip(pdfs, ranges, strict=True)))
    title = f"{edition.title}: {edition.phrase('print.parts.kit')}"
    return bind(
        [Section(edition.phrase("print.parts.guide"), guide), *sections],
        title,
        edition.language,
        edition.duplex,
    )


def _with_version(edition: Edition, version: str) -> Edition:
    game = edition.game.model_copy(update={"game": edition.game.game.model_copy(update={"version": version})})
    return open_edition(
        game, edition.language, paper=edition.paper, layout=edition.layout, players=edition.players
    )
