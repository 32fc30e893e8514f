"""Several PDFs bound into one, with their bookmarks and links."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from io import BytesIO

from pypdf import PdfReader, PdfWriter
from pypdf.generic import NameObject, TextStringObject

from generator.press.pdf import PRODUCER, Duplex


class Section:
    """A PDF and its bookmark. Its first `paired` pages, or all if None, may be printed back to back."""

    def __init__(self, title: str, pdf: bytes, paired: int | None = 0) -> None:
        self.title = title
        self.reader = PdfReader(BytesIO(pdf))
        self._paired = paired

    def blanks(self, duplex: Duplex | None) -> list[int]:
        """The pages, counted from 1, that a two-sided volume follows with a blank one."""
        pages = len(self.reader.pages)
        paired = pages if self._paired is None else min(self._paired, pages)
        return list(range(paired - paired % 2 + 1, pages + 1)) if duplex else []


def page_ranges(sections: Sequence[Section], duplex: Duplex | None, first: int = 1) -> Iterator[range]:
    """The page numbers that each section will have, with its blank backs."""
    for section in sections:
        pages = range(first, first + len(section.reader.pages) + len(section.blanks(duplex)))
        yield pages
        first = pages.stop


def bind(sections: Sequence[Section], title: str, language: str, duplex: Duplex | None = None) -> bytes:
    """One volume. With `duplex`, each section starts a new sheet, so that fronts stay with their backs."""
    volume = PdfWriter()
    for section in sections:
        before = len(volume.pages)
        volume.append(section.reader, outline_item=section.title)
        for page in reversed(section.blanks(duplex)):
            front = volume.pages[before + page - 1].mediabox
            if before + page == len(volume.pages):
                volume.add_blank_page(front.width, front.height)
            else:
                volume.insert_blank_page(front.width, front.height, before + page)
    volume.page_mode = "/UseOutlines"
    return _finish(volume, title, language, duplex)


def excerpt(pdf: bytes, pages: Sequence[int], language: str) -> bytes:
    """Some pages of a PDF, counted from 1."""
    reader, volume = PdfReader(BytesIO(pdf)), PdfWriter()
    volume.append(
        reader, pages=[page - 1 for page in pages], import_outline=False, excluded_fields=["/Annots"]
    )
    return _finish(volume, (reader.metadata and reader.metadata.title) or "", language, None)


def _finish(volume: PdfWriter, title: str, language: str, duplex: Duplex | None) -> bytes:
    volume.metadata = {"/Title": title, "/Producer": PRODUCER, "/Creator": PRODUCER}
    volume.root_object[NameObject("/Lang")] = TextStringObject(language)
    preferences = volume.create_viewer_preferences()
    preferences[NameObject("/PrintScaling")] = NameObject("/None")
    if duplex:
        preferences[NameObject("/Duplex")] = NameObject(f"/{duplex}")
    file = BytesIO()
    volume.write(file)
    return file.getvalue()
