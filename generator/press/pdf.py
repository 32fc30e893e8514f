"""A reportlab canvas that gives the same bytes each time, embeds every font, and draws a thing only once."""

from __future__ import annotations

import hashlib
import itertools
import threading
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from io import BytesIO
from typing import TYPE_CHECKING, Any, Literal

from reportlab import rl_config
from reportlab.pdfbase import pdfdoc, pdfmetrics
from reportlab.pdfgen.canvas import Canvas

from generator.press.fonts import Font, Fonts
from generator.press.geometry import Box, Size
from generator.press.lineart import LineArt, pdf_colour

if TYPE_CHECKING:
    from reportlab.graphics.shapes import Drawing

PRODUCER = "playkit"
Duplex = Literal["Simplex", "DuplexFlipLongEdge", "DuplexFlipShortEdge"]

# ASCII85 makes files a quarter larger and is slow to write. reportlab has no switch for one canvas.
rl_config.useA85 = 0
# Documents share their fonts, and reportlab reads a font through one cursor while it embeds it.
_EMBEDDING = threading.Lock()
_COSINE_AND_SINE = {0: (1, 0), 90: (0, 1), 180: (-1, 0), 270: (0, -1)}


class _Code(str):
    """PDF operators, and what they stand for in a page's fingerprint."""

    __slots__ = ("meaning",)
    meaning: str


def _meaning(code: str, meaning: str) -> _Code:
    marked = _Code(code)
    marked.meaning = meaning
    return marked


class _Encoding(dict[int, str]):
    """For `str.translate`: each character as it is written inside a hexadecimal string of one document."""

    def __init__(self, font: Font, size: float, document: Any) -> None:
        self._outlines, self._size, self._document = font.outlines, size, document
        self._outlines.splitString(" ", document)
        self.first_subset = self._select(0)

    def __missing__(self, character: int) -> str:
        [(subset, encoded)] = self._outlines.splitString(chr(character), self._document)
        code = encoded.hex()
        # A font is embedded in subsets of 256 characters. One past the first needs a string of its own.
        self[character] = f"> Tj {self._select(subset)} <{code}> Tj {self.first_subset} <" if subset else code
        return self[character]

    def _select(self, subset: int) -> str:
        return f"{self._outlines.getSubsetInternalName(subset, self._document)} {self._size:g} Tf"


class Pdf(Canvas):
    """The one place that reaches into reportlab's internals."""

    _doc: Any
    _code: list[str]
    _formsinuse: list[str]
    _shadingUsed: dict[str, str]
    _extgstate: Any
    _formData: Any
    _bookmarkReference: Callable[[str], Any]

    def __init__(
        self, size: Size, fonts: Fonts, language: str, duplex: Duplex | None, file: Any = None
    ) -> None:
        self.fonts = fonts
        self._forms: dict[Hashable, tuple[str, Box]] = {}
        self._encodings: dict[tuple[Font, float], _Encoding] = {}
        self._serial = itertools.count()
        self.fingerprints: list[str] = []
        """For each finished page, a digest of what it shows, whatever the other pages do."""
        super().__init__(
            file or BytesIO(),
            size,
            invariant=1,
            pageCompression=1,
            initialFontName=fonts.regular.name,  # type: ignore[arg-type]
            lang=language,
        )
        self.setProducer(PRODUCER)
        self.setCreator(PRODUCER)
        self.setAuthor("")
        self.setSubject("")
        self.setViewerPreference("PrintScaling", "None")
        if duplex:
            self.setViewerPreference("Duplex", duplex)

    def setFont(self, psfontname: str, size: float, leading: float | None = None) -> None:
        """Tables and drawings ask for Helvetica or Times, which are never embedded."""
        if psfontname in pdfmetrics.standardFonts:
            psfontname = self.fonts.pick("Bold" in psfontname).name
        super().setFont(psfontname, size, leading)

    def bookmark(
        self, title: str, level: int = 0, *, key: str | None = None, top: float | None = None
    ) -> None:
        """List the current page, or a height on it, in the viewer's outline."""
        key = key or f"bookmark-{next(self._serial)}"
        self.bookmarkPage(key, fit="Fit" if top is None else "FitH", top=top)
        self.addOutlineEntry(title, key, level)

    def link(self, key: str, box: Box) -> None:
        """Make a box lead to the place that `bookmark` or `bookmarkPage` names `key`."""
        if not self._bookmarkReference(key).page:
            # A link to nowhere would stop the file from being written. The real target replaces this one.
            self.bookmarkPage(key)
        self.linkRect("", key, (box.x, box.y, box.right, box.top), relative=1, thickness=0)

    @contextmanager
    def saved(self) -> Iterator[None]:
        """Undo the block's changes of colour, line, clip and position when it ends."""
        self.saveState()
        try:
            yield
        finally:
            self.restoreState()

    @contextmanager
    def placed(self, box: Box, size: Size | None = None, turn: int = 0) -> Iterator[Box]:
        """Draw a thing of `size` from the origin, and have it fill `box`, turned anticlockwise."""
        room = box.size.turned if turn % 180 else box.size
        width, height = size or room
        scale = min(room.width / width, room.height / height) if size else 1
        cosine, sine = (scale * part for part in _COSINE_AND_SINE[turn % 360])
        x, y = box.centre
        x, y = x - (cosine * width - sine * height) / 2, y - (sine * width + cosine * height) / 2
        with self.saved():
            self.transform(cosine, sine, -sine, cosine, round(x, 3), round(y, 3))
            yield Box(0, 0, width, height)

    def clip(self, box: Box, radius: float = 0) -> None:
        path = self.beginPath()
        path.roundRect(*box, radius)
        self.clipPath(path, stroke=0)

    def stamp(self, key: Hashable, bounds: Box, draw: Callable[[], object], at: Box | None = None) -> None:
        """Show what `draw` draws within `bounds`, stretched over `at`. It is called once for each key."""
        if not self.has_stamp(key):
            self.make_stamp(key, bounds, draw)
        self.show_stamp(key, at)

    def has_stamp(self, key: Hashable) -> bool:
        return key in self._forms

    def make_stamp(self, key: Hashable, bounds: Box, draw: Callable[[], object]) -> None:
        self._forms[key] = self._record(bounds, draw), bounds

    def show_stamp(self, key: Hashable, at: Box | None = None) -> None:
        """Shows nothing if the stamp could not be made."""
        if key not in self._forms:
            return
        name, bounds = self._forms[key]
        at = at or bounds
        across, up = at.width / bounds.width, at.height / bounds.height
        x, y = at.x - bounds.x * across, at.y - bounds.y * up
        self._code.append(f"q {across:.4f} 0 0 {up:.4f} {x:.2f} {y:.2f} cm")
        self.doForm(name)
        self._code.append("Q")

    def vectors(self, drawing: LineArt | Drawing, box: Box) -> None:
        """Stretch a drawing over a box."""
        if isinstance(drawing, LineArt):
            view = drawing.view
            across, down = box.width / view.width, box.height / view.height
            x, y = box.x - view.x * across, box.top + view.y * down
            self._code.append(f"q {across:.5f} 0 0 {-down:.5f} {x:.3f} {y:.3f} cm {drawing.code} Q")
            return
        from reportlab.graphics import renderPDF

        with self.saved():
            self.translate(box.x, box.y)
            self.scale(box.width / drawing.width, box.height / drawing.height)
            renderPDF.draw(drawing, self, 0, 0)

    def glyphs(self, strings: list[tuple[float, float, Font, str]], size: float, colour: str) -> None:
        """Set strings at their baselines. This is several times quicker than reportlab's text objects."""
        code, words = [], [colour]
        for x, y, font, text in strings:
            if (font, size) not in self._encodings:
                self._encodings[font, size] = _Encoding(font, size, self._doc)
            encoding, origin = self._encodings[font, size], f"1 0 0 1 {x:.2f} {y:.2f} Tm"
            code.append(f"{origin} {encoding.first_subset} <{text.translate(encoding)}> Tj")
            words.append(f"{origin} {font.name} {size} {text}")
        # A letter's code depends on which letters came before it in the file.
        self._code.append(_meaning(f"q {pdf_colour(colour)} rg BT {' '.join(code)} ET Q", " ".join(words)))

    @contextmanager
    def incidental(self) -> Iterator[None]:
        """Leave what the block draws out of the page's fingerprint."""
        start = len(self._code)
        yield
        self._code[start:] = [_meaning(code, "") for code in self._code[start:]]

    def showPage(self) -> None:
        self.fingerprints.append(self._fingerprint())
        super().showPage()

    def finish(self) -> bytes:
        """The finished file. An open page is closed, and no blank one is added unless there is no other."""
        if not self.fingerprints and not self._code:
            self.showPage()
        with _EMBEDDING:
            return bytes(self.getpdfdata())  # type: ignore[no-untyped-call]

    def save(self) -> None:
        with _EMBEDDING:
            super().save()

    def _record(self, bounds: Box, draw: Callable[[], object]) -> str:
        # reportlab sets the page's drawing aside only if there is some, and would lose its links otherwise.
        self._code.append("")
        self.beginForm("", bounds.x, bounds.y, bounds.right, bounds.top)  # type: ignore[arg-type]
        try:
            draw()
        finally:
            # Named by what it shows, a form leaves the same trace in a page's fingerprint in any file.
            name = self._fingerprint(repr(bounds))
            while self.hasForm(name):
                name += "x"
            self._formData = (name, *self._formData[1:])
            self.endForm(Resources=self._form_resources())
        return name

    def _fingerprint(self, salt: str = "") -> str:
        shown = "".join(getattr(code, "meaning", code) for code in self._code)
        return hashlib.sha256((salt + shown).encode()).hexdigest()[:16]

    def _form_resources(self) -> Any:
        """Left to itself, reportlab gives a form neither its opacities nor its gradients."""
        resources: Any = pdfdoc.PDFResourceDictionary()
        resources.basicFonts()
        resources.allProcs()
        resources.setShading(self._shadingUsed)
        resources.ExtGState = self._extgstate.getState() or {}
        if self._formsinuse:
            resources.XObject = self._doc.xobjDict(self._formsinuse)
        return resources
