"""A text as it was typed: its placeholders, and the words and numbers around them."""

from __future__ import annotations

import re
from functools import lru_cache

_PLACEHOLDER = re.compile(r"\{\{.*?(?:\}\}|$)|\{%.*?(?:%\}|$)", re.DOTALL)
_COUNTED_NUMBER = re.compile(r"\{\{-?\s*(\d+)\s*\|")
_RULE = re.compile(r"""\brule\(\s*["']([^"']*)["']""")
_KEY_IN_BRACKETS = re.compile(r"""\[\s*["']([\w-]+)["']\s*\]""")
_NOT_A_VALUE = re.compile(r""""[^"]*"|'[^']*'|\|\s*\w+|\bis\s+(?:not\s+)?\w+|\b\w+\s*(?:\(|=(?!=))""")
_OWN_VARIABLES = re.compile(r"\b(?:for|set)\s+([\w, ]+?)\s*(?:\bin\b|=)")
_PATH = re.compile(r"(?<![\w.])[^\W\d]\w*(?:\.\w+(?:-\w+)*)*")
_KEYWORDS = frozenset(
    {"if", "elif", "else", "endif", "for", "endfor", "set", "endset", "in", "not", "and", "or", "loop"}
    | {"true", "false", "none", "raw", "endraw"}
)


@lru_cache(maxsize=4096)
def placeholders(text: str) -> frozenset[str]:
    """The values that a text asks for, such as `track.cells` and `rule("market")`, whatever their filters."""
    code = _KEY_IN_BRACKETS.sub(r".\1", " ".join(_PLACEHOLDER.findall(text)))
    own = {name.strip() for names in _OWN_VARIABLES.findall(code) for name in names.split(",")}
    paths = [
        path
        for path in _PATH.findall(_NOT_A_VALUE.sub(" ", code))
        if path not in own and path.partition(".")[0].lower() not in _KEYWORDS
    ]
    return frozenset([*paths, *(f'rule("{id}")' for id in _RULE.findall(code))])


def words(text: str) -> str:
    """The text with a gap for each placeholder. The 3 of `{{ 3 | cards }}` was typed, so it stays."""

    def gap(placeholder: re.Match[str]) -> str:
        counted = _COUNTED_NUMBER.match(placeholder[0])
        return f" {counted[1]} " if counted else " … "

    return _PLACEHOLDER.sub(gap, text)
