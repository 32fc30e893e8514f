"""Several of the press's PDFs bound into one, with their bookmarks and links; or some pages of one."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from generator.press.objects import Original, Volume, entry, pdf_text
from generator.press.pdf import PRODUCER, Duplex
from rules.text import marks


class Section:
    """A PDF and its bookmark. Its first `paired` pages, or all if None, may be printed back to back."""

    def __init__(self, title: str, pdf: bytes, paired: int | None = 0) -> None:
        self.title, self.original, self._paired = marks.plain(title), Original(pdf), paired

    def blanks(self, duplex: Duplex | None) -> range:
        """The pages, counted from 1, that a two-sided volume follows with a blank one."""
        pages = len(self.original.pages)
        paired = pages if self._paired is None else min(self._paired, pages)
        return range(paired - paired % 2 + 1, pages + 1) if duplex else range(0)


def page_ranges(sections: Sequence[Section], duplex: Duplex | None, first: int = 1) -> Iterator[range]:
    """The page numbers that each section will have, with its blank backs."""
    for section in sections:
        pages = range(first, first + len(section.original.pages) + len(section.blanks(duplex)))
        yield pages
        first = pages.stop


def bind(sections: Sequence[Section], title: str, language: str, duplex: Duplex | None = None) -> bytes:
    """One volume. With `duplex`, each section starts a new sheet, so that fronts stay with their backs."""
    volume = Volume()
    tree, pages = volume.add(), []
    for section in sections:
        original = section.original
        volume.stand_in(original, original.page_tree, tree)
        for number, page in enumerate(original.pages, start=1):
            pages.append(volume.adopt(original, b"%d 0 R" % page))
            if number in section.blanks(duplex):
                size = entry(original.objects[page], b"MediaBox")
                pages.append(
                    b"%d 0 R"
                    % volume.add(b"<< /Type /Page /Parent %d 0 R /Resources << >> %s >>" % (tree, size))
                )
    outline = b"/Outlines %d 0 R /PageMode /UseOutlines" % _outline(volume, sections)
    catalog = _catalog(volume, tree, pages, language, duplex, outline)
    producer = PRODUCER.encode()
    info = b"<< /Title %s /Producer (%s) /Creator (%s) >>" % (
        pdf_text(marks.plain(title)),
        producer,
        producer,
    )
    return volume.as_bytes(catalog, info)


def excerpt(pdf: bytes, numbers: Sequence[int], language: str) -> bytes:
    """Some pages of a PDF, counted from 1, without the links that would lead to the others."""
    original, volume = Original(pdf), Volume()
    tree = volume.add()
    volume.stand_in(original, original.page_tree, tree)
    bodies = (original.objects[original.pages[number - 1]] for number in numbers)
    unlinked = (body.replace(entry(body, b"Annots"), b"") for body in bodies)
    pages = [b"%d 0 R" % volume.add(volume.adopt(original, body)) for body in unlinked]
    return volume.as_bytes(_catalog(volume, tree, pages, language), original.info)


def _outline(volume: Volume, sections: Sequence[Section]) -> int:
    """A bookmark for each section, with the section's own folded away under it."""
    root, items = volume.add(), [volume.add() for _ in sections]
    for index, (item, section) in enumerate(zip(items, sections, strict=True)):
        original = section.original
        links = [b"/Parent %d 0 R" % root, volume.adopt(original, b"/Dest [%d 0 R /Fit]" % original.pages[0])]
        links += [b"/Prev %d 0 R" % items[index - 1]] if index else []
        links += [b"/Next %d 0 R" % following for following in items[index + 1 : index + 2]]
        if original.outline and entry(own := original.objects[original.outline], b"First"):
            volume.stand_in(original, original.outline, item)
            links += [volume.adopt(original, entry(own, key)) for key in (b"First", b"Last")]
            links.append(entry(own, b"Count").replace(b" ", b" -"))
        volume.put(item, b"<< /Title %s %s >>" % (pdf_text(section.title), b" ".join(links)))
    ends = b"/First %d 0 R /Last %d 0 R /Count %d" % (items[0], items[-1], len(items))
    volume.put(root, b"<< /Type /Outlines %s >>" % ends)
    return root


def _catalog(
    volume: Volume,
    tree: int,
    pages: list[bytes],
    language: str,
    duplex: Duplex | None = None,
    more: bytes = b"",
) -> bytes:
    volume.put(tree, b"<< /Type /Pages /Count %d /Kids [%s] >>" % (len(pages), b" ".join(pages)))
    sides = b"/Duplex /%s" % duplex.encode() if duplex else b""
    preferences = b"/ViewerPreferences << /PrintScaling /None %s >>" % sides
    return b"<< /Type /Catalog /Pages %d 0 R /Lang (%s) %s %s >>" % (
        tree,
        language.encode(),
        preferences,
        more,
    )
