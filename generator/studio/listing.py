"""The lines of one version of a game file, to quote beside what was found in that version."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path

from rules.findings import Finding
from rules.source.decoding import tidy


class Listing:
    def __init__(self, path: Path, text: str = "") -> None:
        self._path = path
        self._lines = dict(enumerate(tidy(text).split("\n"), 1))

    def quotes(self, findings: Iterable[Finding]) -> dict[Finding, str]:
        """The line that each finding is on. Those in other files are left out."""
        return {
            finding: self._lines.get(finding.place.line or 0, "").strip()
            for finding in findings
            if finding.place.file == self._path
        }
