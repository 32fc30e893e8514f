"""Pictures of an exact size in pixels. They are drawn as pages of one PDF, a point to a pixel."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from contextlib import closing
from io import BytesIO
from typing import NamedTuple

import pypdfium2

from generator.press.document import Document
from generator.press.geometry import Box, Size

DPI = 300

File = tuple[str, bytes]
Progress = Callable[[str, int, int], object]
"""Hears what is being made, how much of it is done, and the total."""


class Picture(NamedTuple):
    """`draw` is given the whole picture's box."""

    pixels: Size
    draw: Callable[[Document, Box], object]


def in_pixels(size: Size, dpi: float = DPI) -> Size:
    return Size(*(max(1, round(length * dpi / 72)) for length in size))


class Album:
    """Named pictures, drawn but not yet turned into pixels."""

    def __init__(self, doc: Document, pictures: Mapping[str, Picture]) -> None:
        self._names, self._language = list(pictures), doc.press.language
        for picture in pictures.values():
            doc.setPageSize(picture.pixels)
            picture.draw(doc, Box(0, 0, *picture.pixels))
            doc.showPage()
        self._pdf = doc.finish()

    def pngs(self, progress: Progress) -> Iterator[File]:
        """One at a time, so that a deck of any size needs the memory of one picture."""
        for done, (name, page) in enumerate(self._pages(), 1):
            file = BytesIO()
            with closing(page.render(scale=1)) as bitmap:
                bitmap.to_pil().convert("RGB").save(file, "PNG", dpi=(DPI, DPI))
            progress(self._language, done, len(self._names))
            yield name, file.getvalue()

    def text_reach(self) -> Size:
        """The smallest box about a picture's centre that holds the text of every picture."""
        width = height = 0.0
        for _, page in self._pages():
            x, y = Box(0, 0, *page.get_size()).centre
            with closing(page.get_textpage()) as text:
                for left, bottom, right, top in map(text.get_rect, range(text.count_rects())):
                    width = max(width, 2 * (x - left), 2 * (right - x))
                    height = max(height, 2 * (y - bottom), 2 * (top - y))
        return Size(width, height)

    def _pages(self) -> Iterator[tuple[str, pypdfium2.PdfPage]]:
        with closing(pypdfium2.PdfDocument(self._pdf)) as document:
            for index, name in enumerate(self._names):
                with closing(document[index]) as page:
                    yield name, page
