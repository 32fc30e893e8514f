"""Copying objects between PDFs that this press wrote, without parsing what is inside them.

A general PDF library does the same at the cost of a sixth of a whole build.
"""

from __future__ import annotations

import hashlib
import re
from itertools import accumulate, pairwise

# Strings are matched only to be passed over: a title may well read "1 0 R".
_STRING = rb"\((?:\\.|[^\\)])*\)"
_REFERENCE = re.compile(_STRING + rb"|\b(\d+) 0 R\b", re.DOTALL)
_STREAM = b">>\nstream\n"


class Original:
    """A PDF as reportlab writes it: one cross-reference table, and a flat list of pages."""

    def __init__(self, pdf: bytes) -> None:
        table_start = int(pdf[pdf.rindex(b"startxref") :].split()[1])
        table, _, trailer = pdf[table_start:].partition(b"trailer")
        offsets = sorted(int(offset) for offset in re.findall(rb"(\d{10}) \d{5} n", table))
        self.objects: dict[int, bytes] = {}
        for start, end in pairwise([*offsets, table_start]):
            number, _, body = pdf[start:end].partition(b" 0 obj\n")
            self.objects[int(number)] = body[: body.rindex(b"endobj")]
        self.catalog = self.objects[_numbers(trailer, b"Root")[0]]
        self.info = self.objects[_numbers(trailer, b"Info")[0]]
        self.page_tree = _numbers(self.catalog, b"Pages")[0]
        self.pages = _numbers(self.objects[self.page_tree], b"Kids")
        self.outline = next(iter(_numbers(self.catalog, b"Outlines")), None)


class Volume:
    """A new PDF, to which objects are added."""

    def __init__(self) -> None:
        self._objects: list[bytes] = []
        self._copies: dict[tuple[Original, int], int] = {}

    def add(self, body: bytes = b"null") -> int:
        self._objects.append(body)
        return len(self._objects)

    def put(self, number: int, body: bytes) -> None:
        self._objects[number - 1] = body

    def stand_in(self, original: Original, theirs: int, ours: int) -> None:
        """Have references to one of an original's objects lead to one of ours."""
        self._copies[original, theirs] = ours

    def adopt(self, original: Original, body: bytes) -> bytes:
        """Copy all that `body` refers to, and return it with the new numbers."""
        waiting: list[int] = []

        def renumber(match: re.Match[bytes]) -> bytes:
            if match[1] is None:
                return match[0]
            key = (original, int(match[1]))
            if key not in self._copies:
                self._copies[key] = self.add()
                waiting.append(key[1])
            return b"%d 0 R" % self._copies[key]

        adopted = _REFERENCE.sub(renumber, body)
        while waiting:
            number = waiting.pop()
            head, mark, stream = original.objects[number].partition(_STREAM)
            self.put(self._copies[original, number], _REFERENCE.sub(renumber, head) + mark + stream)
        return adopted

    def as_bytes(self, catalog: bytes, info: bytes) -> bytes:
        ends = self.add(catalog), self.add(info)
        chunks = [b"%PDF-1.4\n%\x93\x8c\x8b\x9e\n"]
        chunks += [b"%d 0 obj\n%s\nendobj\n" % (n, body.rstrip()) for n, body in enumerate(self._objects, 1)]
        *offsets, table_start = accumulate(map(len, chunks))
        body, size = b"".join(chunks), len(chunks)
        identity = hashlib.sha256(body).hexdigest()[:32].encode()
        table = b"xref\n0 %d\n0000000000 65535 f \n" % size + b"".join(
            b"%010d 00000 n \n" % at for at in offsets
        )
        trailer = b"<< /Size %d /Root %d 0 R /Info %d 0 R /ID [<%s> <%s>] >>" % (
            size,
            *ends,
            identity,
            identity,
        )
        return b"%s%strailer\n%s\nstartxref\n%d\n%%%%EOF\n" % (body, table, trailer, table_start)


def entry(dictionary: bytes, key: bytes) -> bytes:
    """A key and its value, which is a reference, a number or a flat array. Empty if there is none."""
    found = re.search(rb"/%s\s+(?:\d+ 0 R|-?\d+|\[[^\]]*\])" % key, dictionary)
    return found[0] if found else b""


def pdf_text(text: str) -> bytes:
    return b"<feff%s>" % text.encode("utf-16-be", "replace").hex().encode()


def _numbers(dictionary: bytes, key: bytes) -> list[int]:
    return [int(number) for number in re.findall(rb"(\d+) 0 R", entry(dictionary, key))]
