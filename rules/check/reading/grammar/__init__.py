"""Senses -> phrases: rewriting rules that all languages share.

The numbered files in this folder hold them. Each rule is applied once, from the first file down.

    before < senses > after -> result

`before` and `after` are optional, and stay as they are. Patterns use ( | ) ? * + . ^ $ as regular
expressions do, !( ) for "not followed by", and the names in `sets.yaml`. `number` matches `number:2` too.
In a result, `{number}` copies each different `number` matched, and `cells:{number}` does so under a new name.
A result that no frame reads, such as `unclear`, leaves the sentence unread.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import chain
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

    line: str
    expression: str
    result: tuple[str, ...]
    needs: tuple[frozenset[str], ...]
    """A match has a sense from each of these. Asking that first is much quicker than searching."""

    def apply(self, senses: str) -> str:
        return self._pattern.sub(self._rewrite, senses)

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        return re.compile(self.expression)

    def _rewrite(self, match: re.Match[str]) -> str:
        return match["before"] + "".join(f"{sense} " for sense in fill(self.result, match["core"].split()))


def fill(result: Sequence[str], matched: Sequence[str]) -> list[str]:
    """`{number}` copies each different `number` matched, and `cells:{number}` does so under a new name."""
    parts = [sense.partition(":") for sense in matched]
    written: list[str] = []
    for sense in result:
        if copy := _COPY.fullmatch(sense):
            new_name, name = copy[1] or copy[2], copy[2]
            written += dict.fromkeys(new_name + colon + value for old, colon, value in parts if old == name)
        else:
            written.append(sense)
    return written


def phrases(senses: list[str]) -> list[str]:
    """The senses after the last rewriting."""
    rewritten = [result for _, result in rewritings(senses)]
    return rewritten[-1] if rewritten else senses


def rewritings(senses: list[str]) -> Iterator[tuple[Rule, list[str]]]:
    """Each rule that changes the senses, with what it makes of them."""
    text = "".join(f"{sense} " for sense in senses)
    present = _names(senses)
    for rule in _rules():
        if present.isdisjoint(rule.needs[0]) or any(map(present.isdisjoint, rule.needs)):
            continue
        if (changed := rule.apply(text)) != text:
            text, present = changed, _names(changed.split())
            yield rule, text.split()


def _names(senses: list[str]) -> set[str]:
    return {*senses, *(sense.partition(":")[0] for sense in senses)}


@cache
def _rules() -> tuple[Rule, ...]:
    folder = Path(__file__).parent
    sets, *stages = (
        yaml.load(path.read_bytes(), FastLoader)
        for path in (folder / "sets.yaml", *sorted(folder.glob("[0-9]*.yaml")))
    )
    return tuple(_compile(line, sets) for stage in stages for lines in stage.values() for line in lines)


def _compile(line: str, sets: dict[str, str]) -> Rule:
    pattern, _, result = line.partition(" ->")
    before, _, rest = pattern.rpartition("<")
    core, _, after = rest.partition(">")
    needs = _needs(iter(_PATTERN_PART.findall(f"({before}) ({core}) ({after})")), sets)
    before, core, after = (_expression(part, sets) for part in (before, core, after))
    expression = f"(?<![^ ])(?P<before>{before})(?P<core>{core})(?={after})"
    return Rule(line, expression, tuple(result.split()), tuple(sorted(needs, key=len)))


def _needs(parts: Iterator[str], sets: dict[str, str]) -> list[frozenset[str]]:
    """What every match must hold of the pattern, which is consumed up to its closing bracket."""
    items: list[list[frozenset[str]]] = []
    for part in parts:
        if part == ")":
            break
        if part == "|":
            choices = list(chain(*items)), _needs(parts, sets)
            return [min(choices[0], key=len) | min(choices[1], key=len)] if all(choices) else []
        if part in ("?", "*"):
            items[-1] = []
        elif part in ("(", "!("):
            inside = _needs(parts, sets)
            items.append(inside if part == "(" else [])
        elif part in sets:
            items.append(_needs(iter(_PATTERN_PART.findall(sets[part])), sets))
        elif part != "+":
            items.append([] if part in _SYNTAX else [frozenset({part})])
    return list(chain(*items))


def _expression(pattern: str, sets: dict[str, str]) -> str:
    def translate(part: str) -> str:
        if part in _SYNTAX:
            return _SYNTAX[part]
        if part in sets:
            return f"(?:{_expression(sets[part], sets)})"
        return f"(?:{part} )" if ":" in part else f"(?:{part}(?::\\w+)? )"

    return "".join(map(translate, _PATTERN_PART.findall(pattern)))
