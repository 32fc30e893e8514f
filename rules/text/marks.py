"""Icons, bold and links inside finished text.

Placeholders leave these marks as control characters, which a game file cannot hold. So nothing that a
designer types, such as `*` or `<b>`, is ever taken for markup.
"""

from __future__ import annotations

import re
from dataclasses import dataclass

_OPEN, _PART, _CLOSE = "\x02", "\x1f", "\x03"
_MARK = re.compile(f"{_OPEN}(icon|bold|link){_PART}([^{_PART}]*){_PART}([^{_CLOSE}]*){_CLOSE}")


@dataclass(frozen=True, slots=True)
class Run:
    """A stretch of text in one style, or one icon."""

    text: str = ""
    bold: bool = False
    icon: str | None = None
    link: str | None = None
    """The id of the rule or chapter that the text refers to."""


def icon(name: str) -> str:
    return _mark("icon", name, "")


def bold(text: str) -> str:
    return "".join(icon(run.icon) if run.icon else _mark("bold", "", run.text) for run in runs(text))


def link(target: str, text: str) -> str:
    return _mark("link", target, text)


def runs(text: str) -> list[Run]:
    """Split marked text into its runs."""
    found: list[Run] = []
    start = 0
    for mark in _MARK.finditer(text):
        kind, target, words = mark.groups()
        icon_name, link_target = (target if kind == wanted else None for wanted in ("icon", "link"))
        found += [Run(text[start : mark.start()]), Run(words, kind == "bold", icon_name, link_target)]
        start = mark.end()
    found.append(Run(text[start:]))
    return [run for run in found if run.text or run.icon]


def plain(text: str) -> str:
    """The words alone, for a terminal or a bookmark."""
    return _MARK.sub(r"\3", text)


def _mark(kind: str, target: str, text: str) -> str:
    return f"{_OPEN}{kind}{_PART}{plain(target)}{_PART}{plain(text)}{_CLOSE}"
