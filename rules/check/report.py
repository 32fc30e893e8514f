"""Putting findings in order."""

from __future__ import annotations

from collections.abc import Iterable

from rules.findings import Finding


def in_order(findings: Iterable[Finding]) -> list[Finding]:
    """Each finding once, in the order of the file."""
    return sorted(dict.fromkeys(findings), key=lambda finding: finding.place.line or 0)
