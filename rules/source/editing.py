"""Changing values in a game file in place. Every other byte stays: comments, order, encoding, line ends.

A value with an anchor is changed for all that refer to it. A value reached through an alias or `<<` is
written out first, so that only the card being edited changes.
"""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable
from typing import Any, NamedTuple

from rules.findings import InputError, fault
from rules.messages import Catalog
from rules.source import spelling
from rules.source.decoding import decode, tidy
from rules.source.parsing import parse
from rules.source.spans import Manuscript, Span
from rules.source.tree import KeyPath

say = Catalog(__file__, "editing.messages.yaml")

_COMMA_AFTER = re.compile(r"\s*,[ \t]*")
_COMMA_BEFORE = re.compile(r",[ \t]*\Z")


class Edit(NamedTuple):
    """A new value. Missing keys on the path are added; None removes the key, and blocks left empty."""

    path: KeyPath
    value: str | int | None


def edited(data: bytes, edits: Iterable[Edit]) -> bytes:
    """The bytes of a file with these edits made. Raises InputError if one cannot be made exactly."""
    for edit in edits:
        data = _with_edit(data, Edit(edit.path, _as_it_will_read(edit.value)))
    return data


def value_at(tree: Any, path: KeyPath) -> Any:
    """What a path leads to in a tree, or None."""
    for step in path:
        if isinstance(tree, list):
            tree = tree[step] if isinstance(step, int) and step < len(tree) else None
        else:
            tree = tree.get(step) if isinstance(tree, dict) else None
    return tree


def _as_it_will_read(value: str | int | None) -> str | None:
    if value is None:
        return None
    text = tidy(str(value)).strip()
    if any(unicodedata.category(one) in ("Cc", "Cs") and one not in "\n\t" for one in text):
        raise fault(say("edit-control-character"))
    return text


def _with_edit(data: bytes, edit: Edit) -> bytes:
    """Make one rewrite after another, reading the result each time, until the file says what it should."""
    text, encoding = decode(data)
    tree = _tree_of(text)
    for _ in range(2 * len(edit.path) + 1):
        if value_at(tree, edit.path) == edit.value:
            return data
        data = _Rewrite(Manuscript(text), tree, encoding).towards(edit).encode(encoding)
        text = decode(data)[0]
        try:
            tree = _tree_of(text)
        except InputError:
            break
    raise _cannot(edit.path)


def _tree_of(text: str) -> Any:
    tree, findings = parse(tidy(text), None)
    if findings:
        raise InputError(findings)
    return tree


def _cannot(path: KeyPath) -> InputError:
    return fault(say("edit-impossible", path=".".join(map(str, path))))


def _nested(path: KeyPath, value: object) -> object:
    return {path[0]: _nested(path[1:], value)} if path else value


class _Rewrite:
    """One change to the text. Each method returns the whole new text."""

    def __init__(self, manuscript: Manuscript, tree: Any, encoding: str) -> None:
        self.manuscript, self.tree, self.encoding = manuscript, tree, encoding

    def towards(self, edit: Edit) -> str:
        """Make the edit, or else clear the first thing in its way."""
        path = edit.path if edit.value is not None else self._what_to_remove(edit.path)
        parent = span = self.manuscript.root
        for depth, step in enumerate(path):
            parent = span
            if parent.kind == "alias":
                return self._write_out(parent, path[:depth])
            if parent.kind == "list" and isinstance(step, int) and step < len(parent.parts):
                span = parent.parts[step]
            elif parent.kind == "mapping" and (pair := parent.pair(str(step))):
                span = pair[1]
            elif parent.kind == "mapping":
                return self._add_key(parent, path, depth, edit.value)
            elif value_at(self.tree, path[:depth]) is None:
                return self._replace(parent, _nested(path[depth:], edit.value))
            else:
                raise _cannot(path)
        if edit.value is None and parent.kind == "mapping" and len(parent.pairs) > 1:
            return self._remove_key(parent, str(path[-1]))
        return self._replace(span, edit.value)

    def _what_to_remove(self, path: KeyPath) -> KeyPath:
        while len(path) > 1 and isinstance(block := value_at(self.tree, path[:-1]), dict):
            if any(value is not None for key, value in block.items() if key != path[-1]):
                break
            path = path[:-1]
        return path

    def _write_out(self, alias: Span, path: KeyPath) -> str:
        value = value_at(self.tree, path)
        if not isinstance(value, dict):
            return self._replace(alias, value)
        name = self.manuscript.text[alias.start : alias.end]
        return self.manuscript.splice(alias.start, alias.end, f"{{<<: {name}}}")

    def _replace(self, span: Span, value: object) -> str:
        manuscript = self.manuscript
        if span.style in ("|", ">"):
            return self._replace_block_text(span, value)
        spelt = spelling.inline(value, self.encoding, span.style)
        if span.start == span.end:
            before = manuscript.text[: span.start]
            is_bare_key = not re.search(r"[:-]\s*([&!]\S*\s*)*\Z", before[-200:])
            spelt = (": " if is_bare_key else "" if before.endswith(" ") else " ") + spelt
        return manuscript.splice(span.start, span.end, spelt)

    def _replace_block_text(self, span: Span, value: object) -> str:
        manuscript = self.manuscript
        header_end = min(manuscript.line_end(span.start), span.end)
        signs, _, comment = manuscript.text[span.start : header_end].partition(" ")
        margin = re.match(r"\n+( +)", manuscript.text[header_end : span.end])
        if margin and isinstance(value, str) and not re.search(r"\d", signs):
            body = spelling.block_body(value, span.style, len(margin[1]), self.encoding)
            if body is not None:
                return manuscript.splice(header_end, span.end, f"\n{body}")
        spelt = spelling.inline(value, self.encoding, '"')
        return manuscript.splice(span.start, span.end, f"{spelt} {comment}".rstrip())

    def _add_key(self, mapping: Span, path: KeyPath, depth: int, value: object) -> str:
        merged = value_at(self.tree, path[: depth + 1])
        rest = path[depth + 1 :]
        entry = {path[depth]: merged if rest and merged is not None else _nested(rest, value)}
        manuscript = self.manuscript
        if mapping.style:
            spelt = spelling.inline(entry, self.encoding)[1:-1]
            if manuscript.text[mapping.start] != "{":
                # `[walk: 1]` is a mapping with no braces of its own.
                end = mapping.parts[-1].end
                return manuscript.splice(mapping.start, end, f"{{{manuscript.text[mapping.start : end]}}}")
            at = mapping.parts[-1].end if mapping.parts else mapping.start + 1
            return manuscript.splice(at, at, f", {spelt}" if mapping.parts else spelt)
        indent = manuscript.column(mapping.parts[0].start)
        return manuscript.add_lines(mapping.end, self._lines(entry, indent))

    def _lines(self, entry: dict[Any, Any], indent: int) -> list[str]:
        lines = []
        for key, value in entry.items():
            start = f"{' ' * indent}{spelling.inline(key, self.encoding)}:"
            if isinstance(value, dict) and value:
                lines += [start, *self._lines(value, indent + self._indent_step())]
            else:
                lines.append(f"{start} {spelling.inline(value, self.encoding)}")
        return lines

    def _indent_step(self) -> int:
        """How far this file indents a block."""
        root, column = self.manuscript.root, self.manuscript.column
        blocks = (value for _, value in root.pairs if value.kind == "mapping" and not value.style)
        return next((column(block.parts[0].start) - column(root.parts[0].start) for block in blocks), 2)

    def _remove_key(self, mapping: Span, name: str) -> str:
        manuscript, text = self.manuscript, self.manuscript.text
        key, value = next(pair for pair in mapping.pairs if pair[0].name == name)
        line_start, line_end = manuscript.line_start(key.start), manuscript.line_end(value.end)
        if mapping.style:
            if key is mapping.parts[-2] and (comma := _COMMA_BEFORE.search(text, line_start, key.start)):
                return manuscript.splice(comma.start(), value.end, "")
            comma = _COMMA_AFTER.match(text, value.end)
            return manuscript.splice(key.start, comma.end() if comma else value.end, "")
        if text[line_start : key.start].strip() or not line_start:
            following = mapping.parts[mapping.parts.index(value) + 1]
            return manuscript.splice(key.start, following.start, "")
        comments = self._comments(key.start, line_end, key, value)
        if comments:
            margin = "\n" + text[line_start : key.start]
            return manuscript.splice(key.start, line_end, margin.join(comments))
        return manuscript.splice(line_start - 1, line_end, "")

    def _comments(self, start: int, end: int, *spans: Span) -> list[str]:
        """The comments in a stretch, which outlive the values that they stand beside."""
        gaps, waiting = [], list(spans)
        while waiting:
            span = waiting.pop(0)
            waiting[:0] = span.parts
            if span.kind == "scalar":
                header = self.manuscript.line_end(span.start) if span.style in ("|", ">") else span.start
                gaps.append(self.manuscript.text[start:header])
                start = span.end
        gaps.append(self.manuscript.text[start:end])
        return [comment for gap in gaps for comment in re.findall(r"#.*", gap)]
