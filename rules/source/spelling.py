"""Values, spelt so that YAML reads them back unchanged."""

from __future__ import annotations

import re
import textwrap

_PLAIN = re.compile(r"[^\W\d][\w ×«»“”’—–()./+!;-]*(?<! )|-?\d+")
_READ_AS_OTHER_TYPES = {"null", "true", "false", "yes", "no", "on", "off", "y", "n"}
_ESCAPES = {'"': '\\"', "\\": "\\\\", "\n": "\\n", "\t": "\\t"}
_FOLD_WIDTH = 110


def inline(value: object, encoding: str, style: str = "") -> str:
    """A value on one line, fit for any place. A text keeps this style of quotes if it can."""
    if isinstance(value, dict):
        pairs = (f"{inline(key, encoding)}: {inline(inner, encoding)}" for key, inner in value.items())
        return "{" + ", ".join(pairs) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(inline(item, encoding) for item in value) + "]"
    if value is None:
        return "~"
    text = str(value)
    if _can_stand(text, encoding):
        if not style and _PLAIN.fullmatch(text) and text.lower() not in _READ_AS_OTHER_TYPES:
            return text
        if style == "'":
            return "'" + text.replace("'", "''") + "'"
    return '"' + "".join(_escaped(character, encoding) for character in text) + '"'


def block_body(text: str, style: str, indent: int, encoding: str) -> str | None:
    """The lines below a `|` or a `>`, or None if the text cannot be written so."""
    lines = text.split("\n")
    if not all(line and line == " ".join(line.split()) and _can_stand(line, encoding) for line in lines):
        return None
    if style == ">":
        width = max(_FOLD_WIDTH - indent, _FOLD_WIDTH // 2)
        lines = [textwrap.fill(line, width, break_long_words=False, break_on_hyphens=False) for line in lines]
    return textwrap.indent(("\n\n" if style == ">" else "\n").join(lines), " " * indent)


def _can_stand(text: str, encoding: str) -> bool:
    return text.isprintable() and text.encode(encoding, "replace").decode(encoding) == text


def _escaped(character: str, encoding: str) -> str:
    if character in _ESCAPES or _can_stand(character, encoding):
        return _ESCAPES.get(character, character)
    code = ord(character)
    return f"\\u{code:04X}" if code <= 0xFFFF else f"\\U{code:08X}"
