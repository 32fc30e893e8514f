"""The press: one language, paper, typeface and theme, and the faults met while printing with them."""

from __future__ import annotations

import textwrap
from collections.abc import Callable, Hashable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from generator.press.artwork import Artwork, load_artwork
from generator.press.document import NOWHERE, Document
from generator.press.fonts import Fonts, bundled_fonts, spelled_out
from generator.press.frames import Frame, read_frame
from generator.press.geometry import MM, PAPERS, Size
from generator.press.pdf import Duplex
from generator.press.theme import load_theme, tint
from generator.press.typeset import SMALLEST_TYPE, Block, Galley, Style
from generator.templates import Templates
from rules.findings import Finding, InputError, Place, fault
from rules.messages import Catalog
from rules.source.folder import inside
from rules.source.validation import MOST_FAULTS
from rules.text import marks

say = Catalog(__file__)

LONGEST_TEXT = 30_000


class Press:
    """Makes documents. `folder` is the game's, from which its own templates and artwork come."""

    def __init__(
        self,
        language: str = "en",
        paper: Size = PAPERS["a4"],
        folder: Path | None = None,
        fonts: Fonts | None = None,
        colours: Mapping[str, str] | None = None,
    ) -> None:
        self.language, self.paper, self.folder = language, paper, folder
        self.fonts = fonts or bundled_fonts()
        self.templates = Templates(folder)
        self.theme = load_theme(self.templates, colours or {})
        self.latest_pages: list[str] = []
        """The fingerprints of the pages of the document that was begun last."""
        self._findings: dict[Finding, None] = {}
        self._frames: dict[Hashable, Frame] = {}

    def document(self, title: str, size: Size | None = None, duplex: Duplex | None = None) -> Document:
        return Document(self, title, size or self.paper, duplex)

    def canvasmaker(self, title: str) -> Callable[..., Document]:
        """For platypus: `template.build(story, canvasmaker=press.canvasmaker(title))`."""

        def make(file: Any, pagesize: tuple[float, float] | None = None, **_: object) -> Document:
            return Document(self, title, Size(*pagesize) if pagesize else self.paper, file=file)

        return make

    def galley(self, text: str, style: Style, place: Place = NOWHERE) -> Galley:
        """Measure marked text, and report the characters that the font lacks."""
        if len(text) > LONGEST_TEXT:
            self.report(Finding(say("text-too-long", excerpt=_excerpt(text), limit=LONGEST_TEXT), place))
            text = ""
        galley = Galley(text, style, self.fonts, self.language)
        if galley.lacking:
            message = say("missing-glyph", excerpt=_excerpt(text), characters=spelled_out(galley.lacking))
            self.report(Finding(message, place, language=self.language))
        return galley

    def fit(self, text: str, room: Size, style: Style, place: Place = NOWHERE) -> Block:
        """The text at the largest size that fits. If none does, that is reported and the block is empty."""
        place = place if place.line else getattr(text, "place", place)
        block = self.galley(text, style, place).fit(room)
        if block is None:
            message = say(
                "text-overflow",
                excerpt=_excerpt(text),
                box=room.in_millimetres(),
                size=f"{max(min(style.smallest, style.size), SMALLEST_TYPE):g}",
            )
            self.report(Finding(message, place, language=self.language))
        return block or Block([], style.size, style)

    def frame(self, name: str, size: Size, bleed: float = 0, **values: Hashable) -> Frame:
        """An SVG template, which also gets `width`, `height` and `bleed` in mm, `colours` and `tint`."""
        key = (name, size, bleed, *values.items())
        if key not in self._frames:
            width, height, rim = (round(length / MM, 3) for length in (*size, bleed))
            colours = self.theme.colours.model_dump()
            shared = {"width": width, "height": height, "bleed": rim, "colours": colours, "tint": tint}
            source = self.templates.render(name, **shared, **values)
            self._frames[key] = read_frame(source, size, bleed, self.fonts, Place(self.templates.path(name)))
        return self._frames[key]

    def artwork(self, name: str, room: Size, cover: bool, place: Place) -> Artwork:
        artwork = load_artwork(self.asset(name, place), room, cover, self.fonts, place)
        if artwork.warning:
            self.report(artwork.warning)
        return artwork

    def asset(self, name: str, place: Place) -> Path:
        """The path of a file in the game's folder."""
        if self.folder is None:
            raise fault(say("asset-missing", name=name, folder="."), place)
        return inside(self.folder, name, place)

    def report(self, finding: Finding) -> None:
        """Note a finding. Past a number that nobody would read, errors stop the work."""
        self._findings[finding] = None
        if finding.severity == "error" and len(self._findings) >= MOST_FAULTS:
            self.check()

    @contextmanager
    def collecting(self) -> Iterator[None]:
        """Note the block's faults instead of stopping at them."""
        try:
            yield
        except InputError as error:
            for finding in error.findings:
                self.report(finding)

    @property
    def findings(self) -> list[Finding]:
        return list(self._findings)

    def check(self) -> list[Finding]:
        """Raise every error met so far. If there is none, return the warnings."""
        if errors := [finding for finding in self._findings if finding.severity == "error"]:
            raise InputError(errors)
        return self.findings


def _excerpt(text: str) -> str:
    words = marks.plain(text)[:200]
    excerpt = textwrap.shorten(words, 40, placeholder="…")
    return words[:39] + "…" if excerpt == "…" else excerpt
