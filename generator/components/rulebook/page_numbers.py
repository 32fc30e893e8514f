"""Page numbers for the contents, in one pass: each is a PDF form, made once its page is known."""

from __future__ import annotations

import hashlib

from generator.press.document import Document
from generator.press.geometry import MM, Box
from generator.press.typeset import Style

_BOUNDS = Box(-20 * MM, -2 * MM, 20 * MM, 8 * MM)
_STYLE = Style(10, align="right")


class PageNumbers:
    """Every key that is shown must also be recorded, earlier or later."""

    def __init__(self) -> None:
        self._shown_on: dict[str, int] = {}

    def show(self, document: Document, key: str, right: float, baseline: float) -> None:
        self._shown_on[key] = document.getPageNumber()
        with document.saved():
            document.translate(right, baseline)
            document.doForm(f"page-of-{key}")

    def record(self, document: Document, key: str) -> None:
        """Say that what this key names is on the current page."""
        page = document.getPageNumber()
        document.beginForm(f"page-of-{key}", _BOUNDS.x, _BOUNDS.y, _BOUNDS.right, _BOUNDS.top)  # type: ignore[arg-type]
        document.label(str(page), 0, 0, _STYLE)
        document.endForm()
        # The finished page of contents shows this number too, so `build --since` must see it change.
        if (shown_on := self._shown_on.get(key, page)) < page:
            before = document.fingerprints[shown_on - 1]
            after = hashlib.sha256(f"{before} {page}".encode()).hexdigest()
            document.fingerprints[shown_on - 1] = after[: len(before)]
