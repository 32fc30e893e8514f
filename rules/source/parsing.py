"""From text to a tree. It is built from the parser's events, so that no file can exhaust the machine."""

from __future__ import annotations

import json
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from rules.findings import Finding, InputError, Place, fault
from rules.messages import Catalog, FastLoader
from rules.source import slips
from rules.source.decoding import read_text
from rules.source.tree import Block, Items, Scalar

say = Catalog(__file__)

MAX_DEPTH = 40
MAX_VALUES = 1_500_000
MAX_TEXT = 20_000
_CHARACTERS_PER_VALUE = 32
"""Long text counts as several values, or aliases could multiply it without limit."""

_NOTHING = {"", "~", "null", "Null", "NULL"}
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ufffe\uffff]")
_JSON_PAIR = re.compile(r"(?i)\\\\|\\ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2}")


def read_tree(path: Path) -> Any:
    """The tree of a user's YAML file. Raises InputError for any fault in it."""
    tree, findings = parse(read_text(path), path)
    if findings:
        raise InputError(findings)
    return tree


def parse(text: str, file: Path | None) -> tuple[Any, list[Finding]]:
    """The tree, and the faults that did not stop the reading. Raises InputError for those that do."""
    if control := _CONTROL.search(text):
        line = text.count("\n", 0, control.start()) + 1
        raise fault(say("control-character", code=f"U+{ord(control[0]):04X}"), Place(file, line))
    if text.lstrip().startswith(("{", "[")):
        text = _JSON_PAIR.sub(_as_one_character, text)
    composer = _Composer(file, text.split("\n"))
    try:
        for event in yaml.parse(text, FastLoader):
            composer.take(event)
    except yaml.MarkedYAMLError as error:
        if error.problem_mark and "nesting" in str(error.problem):
            raise fault(say("too-deep", limit=MAX_DEPTH), Place(file, error.problem_mark.line + 1)) from None
        raise InputError([*composer.findings, slips.explain(error, composer.lines, file)]) from None
    return composer.root, composer.findings


def _as_one_character(escape: re.Match[str]) -> str:
    """JSON writes an emoji as a pair of escapes, which YAML refuses. An escaped backslash stays."""
    return escape[0] if len(escape[0]) == 2 else str(json.loads(f'"{escape[0]}"'))


@dataclass
class _Open:
    """A mapping or list whose end has not come yet."""

    node: Block | Items
    anchor: str | None
    values_before: int
    key: Scalar | None = None
    deepest: int = 1


class _Composer:
    def __init__(self, file: Path | None, lines: list[str]) -> None:
        self.file = file
        self.lines = lines
        self.root: Any = None
        self.findings: list[Finding] = []
        self._open: list[_Open] = []
        self._anchors: dict[str, tuple[Any, int, int]] = {}
        self._values = 0
        self._place = Place(file)

    def take(self, event: Any) -> None:
        place = self._place_of(event)
        if isinstance(event, yaml.ScalarEvent):
            self._take_scalar(event, place)
        elif isinstance(event, yaml.CollectionStartEvent):
            node = Block.at(place) if isinstance(event, yaml.MappingStartEvent) else Items()
            node.place = place
            self._refuse_tag(event, place)
            self._count(1, 1, place)
            self._open.append(_Open(node, event.anchor, self._values - 1))
        elif isinstance(event, yaml.CollectionEndEvent):
            done = self._open.pop()
            if done.anchor:
                self._anchors[done.anchor] = (done.node, self._values - done.values_before, done.deepest)
            self._add(done.node, done.deepest, done.node.place)
        elif isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise fault(say("unknown-anchor", name=event.anchor), place)
            node, values, depth = self._anchors[event.anchor]
            self._count(values, depth, place)
            self._add(node, depth, place)

    def _place_of(self, event: Any) -> Place:
        """Below the top two keys the subject stays the same, so all that is on one line shares a place."""
        line = event.start_mark.line + 1
        if len(self._open) <= 2:
            self._place = Place(self.file, line, self._subject(event))
        elif line != self._place.line:
            self._place = Place(self.file, line, self._place.subject)
        return self._place

    def _subject(self, event: Any) -> str:
        """The top two keys that lead here, the one being read included."""
        keys = []
        for level in self._open[:2]:
            if isinstance(level.node, Items):
                break
            keys.append(level.key if level.key is not None else getattr(event, "value", ""))
        return ".".join(keys).lower()

    def _take_scalar(self, event: Any, place: Place) -> None:
        self._refuse_tag(event, place)
        if len(event.value) > MAX_TEXT:
            raise fault(say("text-too-long", limit=MAX_TEXT), place)
        if event.style == '"' and (control := _CONTROL.search(event.value)):
            raise fault(say("control-character", code=f"U+{ord(control[0]):04X}"), place)
        values = 1 + len(event.value) // _CHARACTERS_PER_VALUE
        self._count(values, 0, place)
        scalar = Scalar(event.value.strip())
        scalar.place = place
        key = self._open[-1].key if self._open else None
        if not event.style and key and (slip := slips.cut_by_hash(key, event, self.lines)):
            self.findings.append(Finding(slip, place))
        node = None if not event.style and scalar in _NOTHING and not self._wants_key() else scalar
        if event.anchor:
            self._anchors[event.anchor] = (node, values, 0)
        self._add(node, 0, place)

    def _refuse_tag(self, event: Any, place: Place) -> None:
        if event.tag and not re.fullmatch(r"tag:yaml.org,2002:(str|int|float|bool|map|seq|merge)", event.tag):
            raise fault(say("yaml-tag"), place)

    def _count(self, values: int, depth: int, place: Place) -> None:
        self._values += values
        if self._values > MAX_VALUES:
            raise fault(say("too-many-values", limit=MAX_VALUES), place)
        if len(self._open) + depth > MAX_DEPTH:
            raise fault(say("too-deep", limit=MAX_DEPTH), place)

    def _wants_key(self) -> bool:
        return bool(self._open) and isinstance(self._open[-1].node, Block) and self._open[-1].key is None

    def _add(self, node: Any, depth: int, place: Place) -> None:
        if not self._open:
            if node is not None and self.root is not None:
                raise fault(say("second-document"), place)
            self.root = self.root if node is None else node
            return
        parent = self._open[-1]
        parent.deepest = max(parent.deepest, depth + 1)
        if isinstance(parent.node, Items):
            parent.node.append(node)
        elif parent.key is not None:
            self._put(parent.node, parent.key, node)
            parent.key = None
        elif isinstance(node, Scalar):
            parent.key = node
        else:
            raise InputError([*self.findings, Finding(say("unquoted-placeholder"), place)])

    def _put(self, block: Block, key: Scalar, node: Any) -> None:
        name = key.lower()
        if name == "<<":
            self._merge(block, node, key.place)
        elif name in block and not _is_merged(block, name):
            first = block.places[name].line
            self.findings.append(Finding(say("duplicate-key", name=name, first=first), key.place))
        else:
            block.put(name, node, key.place)

    def _merge(self, block: Block, node: Any, place: Place) -> None:
        for merged in node if isinstance(node, Items) else [node]:
            if not isinstance(merged, Block):
                self.findings.append(Finding(say("bad-merge"), place))
                continue
            for name, value in merged.items():
                if name not in block:
                    block.put(name, value, _Merged(place.file, merged.places[name].line, place.subject))


class _Merged(Place):
    """The place of a key that `<<` brought in, which the block's own key may replace."""


def _is_merged(block: Block, name: str) -> bool:
    return isinstance(block.places[name], _Merged)
