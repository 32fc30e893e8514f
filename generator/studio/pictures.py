"""Pages of PDFs as pictures, each named by what it shows, so that a browser fetches only what changed."""

from __future__ import annotations

import hashlib
from collections import OrderedDict
from contextlib import closing
from dataclasses import dataclass, field
from io import BytesIO
from threading import Lock

import pypdfium2
from PIL.Image import Image

_PDFIUM = Lock()
"""pdfium is not thread-safe, even between documents."""
_MOST_REMEMBERED = 2000
_FINGERPRINT_PIXELS = 800


@dataclass(frozen=True)
class Picture:
    """One page of a PDF. Its size is in points."""

    name: str
    width: float
    height: float
    pdf: bytes = field(repr=False)
    page: int = 0

    def png(self, pixels: int) -> bytes:
        """The page, with this many pixels along its longer side."""
        file = BytesIO()
        with _PDFIUM, closing(pypdfium2.PdfDocument(self.pdf)) as document:
            image = _render(document, self.page, pixels)
        image.save(file, "PNG", compress_level=1)
        return file.getvalue()


class Album:
    """The pictures that pages have lately referred to. No others are served."""

    def __init__(self) -> None:
        self._pictures: OrderedDict[str, Picture] = OrderedDict()

    def add(self, picture: Picture) -> None:
        self._pictures[picture.name] = picture
        self._pictures.move_to_end(picture.name)
        if len(self._pictures) > _MOST_REMEMBERED:
            self._pictures.popitem(last=False)

    def get(self, name: str) -> Picture | None:
        return self._pictures.get(name)


def fingerprint(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:24]


def pages_of(pdf: bytes, most: int) -> tuple[list[Picture], int]:
    """The first pages of a PDF, named by their pixels, and how many pages it has."""
    with _PDFIUM, closing(pypdfium2.PdfDocument(pdf)) as document:
        pictures = []
        for page in range(min(len(document), most)):
            name = fingerprint(_render(document, page, _FINGERPRINT_PIXELS).tobytes())
            width, height = document.get_page_size(page)
            pictures.append(Picture(name, width, height, pdf, page))
        return pictures, len(document)


def _render(document: pypdfium2.PdfDocument, index: int, pixels: int) -> Image:
    # Everything is closed here, under the lock, and not later by the garbage collector in any thread.
    with (
        closing(document[index]) as page,
        closing(page.render(scale=pixels / max(page.get_size()))) as bitmap,
    ):
        image: Image = bitmap.to_pil().copy()
        return image
