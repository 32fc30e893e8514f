"""Senses -> phrases: the rewriting rules of `grammar.yaml`, which all languages share."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import yaml

from rules.messages import FastLoader

_PATTERN_PART = re.compile(r"[a-z_]+(?::\w+)?|[A-Z_]+|!\(|\S")
_SYNTAX = {
    "(": "(?:",
    "!(": "(?!",
    "^": "^",
    "$": "$",
    ")": ")",
    "|": "|",
    "?": "?",
    "*": "*",
    "+": "+",
    ".": r"(?:\S+ )",
}
_COPY = re.compile(r"(?:(\w+):)?\{(\w+)\}")


@dataclass(frozen=True)
class Rule:
    """`before < senses > after -> result`. It works on senses that are each followed by a space."""

    pattern: re.Pattern[str]
    result: tuple[str, ...]

    def apply(self, senses: str) -> str:
        return self.pattern.sub(self._rewrite, senses)

    def _rewrite(self, match: re.Match[str]) -> str:
        return match["before"] + "".join(f"{sense} " for sense in fill(self.result, match["core"].split()))


def fill(result: Sequence[str], matched: Sequence[str]) -> list[str]:
    """`{number}` copies every matched `number`, and `cells:{number}` copies it under a new name."""
    parts = [sense.partition(":") for sense in matched]
    written = []
    for sense in result:
        if copy := _COPY.fullmatch(sense):
            new_name, name = copy[1] or copy[2], copy[2]
            written += [new_name + colon + value for old, colon, value in parts if old == name]
        else:
            written.append(sense)
    return written


def phrases(senses: list[str]) -> list[str]:
    """Apply each rule once, in the file's order."""
    text = "".join(f"{sense} " for sense in senses)
    for rule in _rules():
        text = rule.apply(text)
    return text.split()


@cache
def _rules() -> tuple[Rule, ...]:
    source = yaml.load(Path(__file__).with_name("grammar.yaml").read_bytes(), FastLoader)
    return tuple(_compile(line, source["sets"]) for lines in source["rules"].values() for line in lines)


def _compile(line: str, sets: dict[str, str]) -> Rule:
    pattern, _, result = line.partition(" ->")
    before, _, rest = pattern.rpartition("<")
    core, _, after = rest.partition(">")
    before, core, after = (_expression(part, sets) for part in (before, core, after))
    return Rule(
        re.compile(f"(?<![^ ])(?P<before>{before})(?P<core>{core})(?={after})"), tuple(result.split())
    )


def _expression(pattern: str, sets: dict[str, str]) -> str:
    def translate(part: str) -> str:
        if part in _SYNTAX:
            return _SYNTAX[part]
        if part in sets:
            return f"(?:{_expression(sets[part], sets)})"
        return f"(?:{part} )" if ":" in part else f"(?:{part}(?::\\w+)? )"

    return "".join(map(translate, _PATTERN_PART.findall(pattern)))
