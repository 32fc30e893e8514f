"""The typeface: the bundled one or a game's own, always embedded, with the characters that it has."""

from __future__ import annotations

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, lru_cache
from io import BytesIO
from pathlib import Path
from typing import Any

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from generator.press.files import read_limited
from rules.findings import Place, fault
from rules.messages import Catalog

say = Catalog(__file__)

NO_BREAK_SPACE, NO_BREAK_HYPHEN, SOFT_HYPHEN, ICON = "\u00a0", "\u2011", "\u00ad", "\ufffc"
ICON_WIDTH = 1.08
"""In ems, with a little air on both sides."""

_LOOKALIKES = {
    "\u2010": "-", "−": "-", "–": "-", "—": "-", "×": "x", "·": "-", "•": "-", "…": "...", "→": "->",
    "←": "<-", "ʼ": "'", "‘": "'", "’": "'", "“": '"', "”": '"', "„": '"', "«": '"', "»": '"',
}  # fmt: skip


class Font:
    """One weight of a typeface, registered with reportlab under `name`."""

    def __init__(self, outlines: TTFont) -> None:
        pdfmetrics.registerFont(outlines)
        self.name: str = outlines.fontName
        self.outlines: Any = outlines
        face: Any = outlines.face
        widths = {
            chr(code): face.getCharWidth(code) / 1000 for code, glyph in face.charToGlyph.items() if glyph
        }
        space, hyphen = widths.setdefault(" ", 0.25), widths.setdefault("-", 0.33)
        self.widths: dict[str, float] = widths | {
            NO_BREAK_SPACE: space,
            NO_BREAK_HYPHEN: hyphen,
            SOFT_HYPHEN: 0,
            ICON: ICON_WIDTH,
            "\n": 0,
        }
        """The width in ems of each character that can be set."""

    def adapt(self, text: str) -> tuple[str, list[str]]:
        """The text with punctuation swapped for what the font has, and the characters that it still lacks."""
        if self.widths.keys() >= set(text):
            return text, []
        text = "".join(
            letter if letter in self.widths else _LOOKALIKES.get(letter, letter) for letter in text
        )
        lacking = [letter for letter in dict.fromkeys(text) if letter not in self.widths]
        return text.translate(dict.fromkeys(map(ord, lacking), " ")), lacking


@dataclass(frozen=True)
class Fonts:
    """The two weights in which everything is set."""

    regular: Font
    bold: Font

    def pick(self, bold: bool) -> Font:
        return self.bold if bold else self.regular


def as_drawn(text: str) -> str:
    """The text without its line-breaking hints, so that a search finds it."""
    return text.replace(NO_BREAK_SPACE, " ").replace(NO_BREAK_HYPHEN, "-").replace(SOFT_HYPHEN, "")


def spelled_out(characters: Iterable[str]) -> tuple[str, ...]:
    """The first few distinct characters with their code points, as some cannot be seen."""
    few = list(dict.fromkeys(characters))[:10]
    return tuple(f"{one if one.isprintable() else ''} (U+{ord(one):04X})".strip() for one in few)


@cache
def bundled_fonts() -> Fonts:
    import font_source_sans_pro

    files = font_source_sans_pro.font_files_ttf
    return Fonts(*(Font(TTFont(name, files[name])) for name in ("SourceSansPro", "SourceSansProBold")))


def own_font(path: Path, place: Place) -> Font:
    """A TrueType font from the game's folder."""
    data = read_limited(path, place)
    try:
        return _parse(data)
    except Exception as error:  # A damaged font fails in the parser with any kind of error.
        raise fault(say("font-unusable", name=path.name), place) from error


@lru_cache(maxsize=8)
def _parse(data: bytes) -> Font:
    digest = hashlib.sha256(data).hexdigest()[:8]
    outlines = TTFont(f"Own-{digest}", BytesIO(data))
    # reportlab takes two files that give the same name for one font.
    outlines.face.name += f"-{digest}".encode()
    # Damage in the outlines would otherwise surface only when the PDF is written.
    outlines.face.makeSubset(sorted(outlines.face.charToGlyph)[:255])
    return Font(outlines)
