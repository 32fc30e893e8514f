"""Where a chart's values fall along its axis."""

from __future__ import annotations

from rules.playtest.summary import Chart


class Axis:
    """Runs from 0 to 100, and takes in zero, the reference and every interval."""

    def __init__(self, chart: Chart) -> None:
        values = [
            0,
            chart.reference or 0,
            *(end for bar in chart.bars for end in (bar.low, bar.value, bar.high)),
        ]
        self._lowest, self._span = min(values), (max(values) - min(values)) or 1

    def at(self, value: float) -> float:
        return round(100 * (value - self._lowest) / self._span, 2)
