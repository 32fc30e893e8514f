"""Where each key and value of a YAML file stands, to the character."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections import Counter
from dataclasses import dataclass, field
from itertools import accumulate
from typing import Any, Literal

import yaml

from rules.messages import FastLoader
from rules.source.decoding import tidy

_LINE_END = re.compile("(\r\n|[\r\n\x85\u2028\u2029])")
_PROPERTIES = re.compile(r"(?:[&!][^\s,\]}]*(?:\s+(?:#.*\s+)*|$))*")


@dataclass
class Span:
    """A value, without its anchor and tag. A mapping's `parts` are its keys and values in turn."""

    kind: Literal["scalar", "alias", "list", "mapping"]
    start: int
    end: int
    style: str = ""
    """A scalar's quote or block sign; `flow` for a collection in brackets."""
    name: str = ""
    """A scalar's text, as a key would be read."""
    parts: list[Span] = field(default_factory=list)

    @property
    def pairs(self) -> list[tuple[Span, Span]]:
        return list(zip(self.parts[::2], self.parts[1::2], strict=True))

    def pair(self, name: str) -> tuple[Span, Span] | None:
        return next((pair for pair in self.pairs if pair[0].name == name), None)


class Manuscript:
    """The text of a well-formed file. Spans count in `text`; `splice` changes the text as it was saved."""

    def __init__(self, saved: str) -> None:
        self.saved = saved
        pieces = _LINE_END.split(saved)
        self._saved_lines, ends = pieces[::2], pieces[1::2]
        self._line_end = Counter(ends).most_common(1)[0][0] if ends else "\n"
        self._saved_starts = [0, *accumulate(map(len, pieces))][::2]
        lines = [_as_read(line) for line in self._saved_lines]
        self._starts = [0, *accumulate(len(line) + 1 for line in lines)]
        self.text = "\n".join(lines)
        self.root = self._compose()

    def splice(self, start: int, end: int, new: str) -> str:
        """The saved text with a stretch replaced. New lines end as the file's own do."""
        before, after = self.saved[: self._saved_index(start)], self.saved[self._saved_index(end) :]
        return before + new.replace("\n", self._line_end) + after

    def add_lines(self, after: int, lines: list[str]) -> str:
        """The saved text with lines added below the one that holds this index."""
        line = bisect_right(self._starts, after) - 1
        end = self._saved_starts[line] + len(self._saved_lines[line])
        return self.saved[:end] + "".join(self._line_end + one for one in lines) + self.saved[end:]

    def line_start(self, index: int) -> int:
        return self.text.rfind("\n", 0, index) + 1

    def line_end(self, index: int) -> int:
        end = self.text.find("\n", index)
        return len(self.text) if end < 0 else end

    def column(self, index: int) -> int:
        return index - self.line_start(index)

    def _saved_index(self, index: int) -> int:
        line = bisect_right(self._starts, index) - 1
        saved, column = self._saved_lines[line], index - self._starts[line]
        seen = [0] + [at + 1 for at, character in enumerate(saved) if _character_as_read(character)]
        return self._saved_starts[line] + seen[column]

    def _compose(self) -> Span:
        top = Span("list", 0, 0)
        open_spans = [top]
        for event in yaml.parse(self.text, FastLoader):
            if isinstance(event, yaml.CollectionEndEvent):
                done = open_spans.pop()
                done.end = self._index(event.end_mark) if done.style else done.parts[-1].end
            elif isinstance(event, yaml.NodeEvent):
                span = self._span(event)
                open_spans[-1].parts.append(span)
                if isinstance(event, yaml.CollectionStartEvent):
                    open_spans.append(span)
        return top.parts[0]

    def _span(self, event: Any) -> Span:
        start, end = self._index(event.start_mark), self._index(event.end_mark)
        if isinstance(event, yaml.AliasEvent):
            return Span("alias", start, end)
        if properties := _PROPERTIES.match(self.text, start, end):
            start = properties.end()
        if isinstance(event, yaml.ScalarEvent):
            end = start + len(self.text[start:end].rstrip())
            return Span("scalar", start, end, event.style or "", tidy(event.value).strip().lower())
        style = "flow" if event.flow_style else ""
        return Span("mapping" if isinstance(event, yaml.MappingStartEvent) else "list", start, end, style)

    def _index(self, mark: Any) -> int:
        line: int = mark.line
        return min(self._starts[line] + int(mark.column), len(self.text))


def _as_read(line: str) -> str:
    """The line as `tidy` leaves it, but with accents not composed, which would shift the columns."""
    return line if tidy(line) == line else "".join(map(_character_as_read, line)).rstrip(" \t")


def _character_as_read(character: str) -> str:
    return tidy(f"|{character}|")[1:-1][:1]
