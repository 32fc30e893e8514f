"""Marked text measured, broken into lines and fitted to a box. Nothing here draws."""

from __future__ import annotations

import math
import re
import unicodedata
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from itertools import accumulate
from typing import Any, Literal, NamedTuple

from generator.press.fonts import ICON, NO_BREAK_SPACE, SOFT_HYPHEN, Fonts, as_drawn
from generator.press.geometry import Size
from rules.text import marks

SMALLEST_TYPE = 7.0
ASCENT = 0.8
"""From the top of a block to its first baseline, in ems."""

_SIZE_STEP = 0.5
_BALANCE_STEPS = 6
_RAGGEDNESS = 6.0
"""A line may end this many ems short before a word is divided. Whole words read and search better."""
_FIRST_IDEOGRAPH = "\u2e80"
_INVISIBLE = re.compile(f"[\u200b-\u200f\u2060\ufe0e\ufe0f\ufeff\r{ICON}]")
_FIXED_SPACE = re.compile("[\u2007\u2009\u202f]")
_SPACES = re.compile("[ \t\u2000-\u200a\u3000]{2,}|[\t\u2000-\u200a\u3000]")
# Spaces at which a line should not break.
_TIE = re.compile(
    rf"""[ ](?:
        (?<=[\d{ICON}№§][ ])(?=[\w{ICON}])  # between a number or an icon and its noun
        | (?<=(?<![^\s(«])[^\W\d][ ])       # after a word of one letter
        | (?<=(?<![^\s(«])[А-я][а-я][ ])    # or, in Cyrillic, of two
        | (?=[—–×]|\d+[.,;:)]|\S{{1,3}}$)   # before a dash, a closing number or a tiny last word
    )""",
    re.VERBOSE,
)
_LETTERS = re.compile(r"[^\W\d_]{5,60}")
_JOINT = re.compile(rf"(?<=\w\w[-–—/])(?=\w\w)|(?<={SOFT_HYPHEN})")
_WORD = re.compile("[^ \n]{0,200}")


@dataclass(frozen=True, slots=True)
class Style:
    """How text is set. Fitting may lower `size`, but never below `smallest` or 7 pt."""

    size: float = 10
    bold: bool = False
    colour: str | None = None
    """`#rrggbb`; the theme's ink when left out."""
    align: Literal["left", "centre", "right"] = "left"
    valign: Literal["top", "middle", "bottom"] = "top"
    leading: float = 1.2
    smallest: float = SMALLEST_TYPE
    hyphenate: bool = True
    """When false, as for titles, words are divided only if no size fits otherwise."""

    def but(self, **changes: Any) -> Style:
        return replace(self, **changes)


class Piece(NamedTuple):
    """The part of a run that stands on one line. `offset` and `width` are in ems."""

    text: str
    run: marks.Run
    offset: float
    width: float


class Line(NamedTuple):
    """One line of pieces, `width` ems long."""

    pieces: list[Piece]
    width: float


class Block(NamedTuple):
    """Lines ready to draw at `size` points."""

    lines: list[Line]
    size: float
    style: Style

    @property
    def width(self) -> float:
        return max((line.width for line in self.lines), default=0) * self.size

    @property
    def height(self) -> float:
        return self.size * (1 + (len(self.lines) - 1) * self.style.leading) if self.lines else 0


class _Span(NamedTuple):
    start: int
    end: int
    divided: bool = False


class Galley:
    """A text measured once, so that it can be broken cheaply at any width."""

    def __init__(self, marked: str, style: Style, fonts: Fonts, language: str) -> None:
        self.style, self._language = style, language
        self.lacking: list[str] = []
        """Characters that the font does not have."""
        self._runs: list[tuple[int, int, marks.Run]] = []
        self._hyphen = fonts.bold.widths["-"]
        letters = ""
        widths: list[float] = []
        for run in marks.runs(marked.strip()):
            font = fonts.pick(style.bold or run.bold)
            text, lacking = font.adapt(ICON if run.icon else _tidy(run.text))
            self.lacking += lacking
            self._runs.append((len(letters), len(letters) + len(text), run))
            letters += text
            widths += map(font.widths.__getitem__, text)
        self._text = _TIE.sub(NO_BREAK_SPACE, letters)
        self._edges = [0.0, *accumulate(widths)]

    def fit(self, room: Size) -> Block | None:
        """The largest setting that stays inside `room`, if there is one."""
        for raggedness in (self._raggedness, 0):
            for size in self._sizes():
                most_lines = math.floor((room.height / size - 1) / self.style.leading + 1e-6) + 1
                if (spans := self._break(room.width / size, raggedness, most_lines)) is not None:
                    is_centred = self.style.align == "centre" and len(spans) > 1
                    return self._block(self._balance(spans, room.width / size) if is_centred else spans, size)
        return None

    def flow(self, width: float) -> Block:
        """The text at its full size, in as many lines as it takes."""
        size = max(self.style.size, SMALLEST_TYPE)
        return self._block(self._break(width / size, self._raggedness, None) or [], size)

    @property
    def _raggedness(self) -> float:
        return _RAGGEDNESS if self.style.hyphenate else math.inf

    def _sizes(self) -> Iterator[float]:
        size, smallest = self.style.size, max(min(self.style.smallest, self.style.size), SMALLEST_TYPE)
        while size > smallest:
            yield size
            size -= _SIZE_STEP
        yield smallest

    def _break(self, measure: float, raggedness: float, most_lines: int | None) -> list[_Span] | None:
        """Lines of at most `measure` ems. With no limit on their number, it cannot fail."""
        spans: list[_Span] = []
        start = 0
        while start < len(self._text):
            span = self._line_from(start, measure, raggedness)
            if most_lines is not None and (span is None or len(spans) >= most_lines):
                return None
            span = span or self._line_from(start, measure, 0) or self._chop(start, measure)
            spans.append(span)
            start = span.end + (self._text[span.end : span.end + 1] in (" ", NO_BREAK_SPACE, "\n"))
        return spans

    def _balance(self, spans: list[_Span], measure: float) -> list[_Span]:
        """As many lines, but of even length and whole words, if that can be done."""
        narrowest = self._edges[-1] / len(spans)
        for step in range(_BALANCE_STEPS + 1):
            narrower = narrowest + (measure - narrowest) * step / _BALANCE_STEPS
            even = self._break(min(narrower, measure), math.inf, len(spans))
            if even and all(self._text[span.end : span.end + 1] != NO_BREAK_SPACE for span in even):
                return even
        return spans

    def _line_from(self, start: int, measure: float, raggedness: float) -> _Span | None:
        text, edges = self._text, self._edges
        reach = edges[start] + measure + 1e-6
        limit = max(start, bisect_right(edges, reach) - 1)
        if (newline := text.find("\n", start, limit + 1)) >= 0:
            return _Span(start, newline)
        if limit == len(text) or (
            limit > start and text[limit] >= _FIRST_IDEOGRAPH and text[limit].isalpha()
        ):
            return _Span(start, limit)
        space = text.rfind(" ", start, limit + 1)
        if space > start and reach - edges[space] <= raggedness:
            return _Span(start, space)
        if raggedness < math.inf and (divided := self._divide(start, max(start, space + 1), reach)):
            return divided
        if space <= start:
            space = text.rfind(NO_BREAK_SPACE, start, limit + 1)
        return _Span(start, space) if space > start else None

    def _divide(self, line_start: int, word_start: int, reach: float) -> _Span | None:
        """The line that ends latest inside the word at `word_start`."""
        word = next(_WORD.finditer(self._text, word_start)).group()
        points = {joint.start(): word[joint.start() - 1] == SOFT_HYPHEN for joint in _JOINT.finditer(word)}
        if SOFT_HYPHEN not in word and (dictionary := _hyphenation(self._language)):
            for letters in _LETTERS.finditer(word):
                points |= {letters.start() + point: True for point in dictionary.positions(letters.group())}
        for point, needs_hyphen in sorted(points.items(), reverse=True):
            if self._edges[word_start + point] + needs_hyphen * self._hyphen <= reach:
                return _Span(line_start, word_start + point, needs_hyphen)
        return None

    def _chop(self, start: int, measure: float) -> _Span:
        end = bisect_right(self._edges, self._edges[start] + measure - self._hyphen) - 1
        return _Span(start, max(end, start + 1), divided=True)

    def _block(self, spans: list[_Span], size: float) -> Block:
        return Block([self._line(span) for span in spans], size, self.style)

    def _line(self, span: _Span) -> Line:
        edges, left = self._edges, self._edges[span.start]
        pieces = []
        for run_start, run_end, run in self._runs:
            start, end = max(run_start, span.start), min(run_end, span.end)
            if start < end:
                text = as_drawn(self._text[start:end]) + ("-" if span.divided and end == span.end else "")
                pieces.append(Piece(text, run, edges[start] - left, edges[end] - edges[start]))
        return Line(pieces, edges[span.end] - left + span.divided * self._hyphen)


def _tidy(text: str) -> str:
    text = _FIXED_SPACE.sub(NO_BREAK_SPACE, _INVISIBLE.sub("", unicodedata.normalize("NFC", text)))
    return _SPACES.sub(" ", text)


@cache
def _hyphenation(language: str) -> Any:
    """The language's dictionary, read only when a word first needs dividing; None if there is none."""
    import pyphen

    known = pyphen.language_fallback(language)
    return pyphen.Pyphen(lang=known, left=2, right=3) if known else None
