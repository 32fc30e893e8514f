"""Hints for the slips that people make when they type YAML by hand."""

from __future__ import annotations

import difflib
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import yaml

from rules.findings import Finding, Place
from rules.messages import Catalog, Message

say = Catalog(__file__)

_TO_LATIN = str.maketrans("аеорсухкмтвніјѕ", "aeopcyxkmtbhijs")
_QUOTED = re.compile(r"""(?:^|(?<=[\s\[{,]))(?:"(?:[^"\\]|\\.)*"|'[^']*')""")
_COLOUR = re.compile(r":\s+#[0-9a-fA-F]{3}(?:[0-9a-fA-F]{3})?\b")
_MOST_LISTED = 16


def suggest(name: str, known: Iterable[str]) -> Message:
    """What to write in place of a name that is not among the known ones."""
    names = list(known)
    latin = name.translate(_TO_LATIN)
    if latin != name and latin in names:
        letters = [letter for letter in dict.fromkeys(name) if letter.translate(_TO_LATIN) != letter]
        return say("hint-cyrillic", letters=letters, name=latin)
    if re.match(r"[\w.]+:\S", name):
        return say("hint-space-after-colon", fixed=name.replace(":", ": ", 1))
    if (opened := re.match(r"(\w+) *\{", name)) and opened[1] in names:
        return say("hint-did-you-mean", name=f"{opened[1]}: {{…}}")
    if close := closest(name, names):
        return say("hint-did-you-mean", name=close)
    if not names:
        return say("hint-none-known")
    shown = [f"`{one}`" for one in names[:_MOST_LISTED]] + ["…"] * (len(names) > _MOST_LISTED)
    return say("hint-choose-from", names=shown)


def closest(name: str, known: Iterable[str]) -> str | None:
    """The known name that this one is probably a slip for."""
    matches = difflib.get_close_matches(name[:80].translate(_TO_LATIN), list(known), 1, 0.7)
    return matches[0] if matches else None


def explain(error: yaml.MarkedYAMLError, lines: list[str], file: Path | None) -> Finding:
    """Turn the parser's complaint into the slip that most likely caused it."""
    marks = [mark.line for mark in (error.problem_mark, error.context_mark) if mark is not None]
    numbers = [min(number, len(lines) - 1) for number in marks] or [0]
    for number in numbers:
        if slip := _slip_in(lines[number][:2000]):
            return Finding(slip, Place(file, number + 1))
    context, problem = error.context or "", error.problem or ""
    if "escape" in problem or "hexdecimal" in problem:
        return Finding(say("backslash"), Place(file, numbers[0] + 1))
    if "quoted scalar" in context or "flow" in context:
        return Finding(say("unclosed"), Place(file, numbers[-1] + 1))
    if "simple key" in context:
        return Finding(say("missing-colon"), Place(file, numbers[-1] + 1))
    return Finding(say("bad-indent"), Place(file, numbers[0] + 1))


def _slip_in(line: str) -> Message | None:
    if re.match(r" *\t", line):
        return say("tab")
    if line.startswith("```"):
        return say("code-fence")
    if _COLOUR.search(line):
        return say("unquoted-colour")
    bare = _QUOTED.sub("''", line).split(" #")[0]
    if re.search(r"''\s*[^\s,:\]}]", bare) or re.search(r"""[:,-] ["']""", bare.replace("''", "")):
        return say("stray-quote")
    if "{{" in bare or "{%" in bare:
        return say("unquoted-placeholder")
    # Within braces a comma ends the value; outside them it is part of the text.
    if re.search(r"\w: [^{}\[\],]*\S:( |$)" if "{" in bare else r"\w: .*\S:( |$)", bare):
        return say("unquoted-colon")
    return say("unquoted-symbol") if re.search(r": [*&@`%|>!]\S", bare) else None


def cut_by_hash(key: str, event: Any, lines: list[str]) -> Message | None:
    """Notice a colour, or the end of a text, that YAML took for a comment."""
    line = lines[min(event.end_mark.line, len(lines) - 1)]
    if "#" not in line:
        return None
    if not event.value:
        return say("unquoted-colour") if _COLOUR.match(line, max(event.end_mark.column - 1, 0)) else None
    is_language = len(key) == 2 and key != "id"
    return say("unquoted-hash") if is_language and re.match(r" #\w", line[event.end_mark.column :]) else None
