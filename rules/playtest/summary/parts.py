"""The parts of a summary. All their texts are plain, for any medium to show."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

Unit = Literal["share", "number"]


@dataclass(frozen=True)
class Conclusion:
    text: str
    notable: bool = False
    """Whether it asks for the designer's attention."""


@dataclass(frozen=True)
class Bar:
    label: str
    value: float
    low: float
    high: float
    text: str
    """The value and its interval, written out."""
    notable: bool = False


@dataclass(frozen=True)
class Chart:
    key: str
    title: str
    bars: list[Bar]
    note: str = ""
    unit: Unit = "share"
    reference: float | None = None
    """The value to judge the bars by, such as a fair share of the wins."""
    kind: Literal["bars", "histogram"] = "bars"


@dataclass(frozen=True)
class Grid:
    """A table whose first column names its rows."""

    title: str
    head: list[str]
    rows: list[list[str]]
    note: str = ""


@dataclass(frozen=True)
class Summary:
    title: str
    setting: str
    """How the games were played, in a line."""
    findings: list[Conclusion]
    charts: list[Chart]
    tables: list[Grid]
    notes: list[str]
    """How far to trust it all."""
    headings: dict[str, str]
    """For `findings`, `charts` and `notes`."""
