"""Results in a designer's words: sentences to act on, then charts and tables. Nothing here draws."""

from __future__ import annotations

from rules.playtest.comparison import Comparison
from rules.playtest.simulation import Simulation
from rules.playtest.summary.contrast import summarize_comparison
from rules.playtest.summary.parts import Bar, Chart, Conclusion, Grid, Summary
from rules.playtest.summary.portrait import summarize_simulation

__all__ = ["Bar", "Chart", "Conclusion", "Grid", "Summary", "summarize"]


def summarize(result: Simulation | Comparison, language: str) -> Summary:
    """What a simulation or a comparison found, in one of the game's languages."""
    if isinstance(result, Comparison):
        return summarize_comparison(result, language)
    return summarize_simulation(result, language)
