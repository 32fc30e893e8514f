"""A playtest summary on the terminal."""

from __future__ import annotations

from rich import box
from rich.console import Console
from rich.table import Table

from rules.playtest.summary import Grid, Summary


def show_summary(summary: Summary, with_charts: bool) -> None:
    """Tables first and findings last, so that the findings are what stays on the screen."""
    console = Console(markup=False, highlight=False, emoji=False)
    console.print(summary.title, style="bold")
    console.print(summary.setting)
    for chart in summary.charts if with_charts else ():
        if chart.kind == "bars":
            rows = [[bar.label, bar.text + (" *" if bar.notable else "")] for bar in chart.bars]
            _show_grid(console, Grid(chart.title, [], rows, chart.note))
    for grid in summary.tables:
        _show_grid(console, grid)
    console.print(f"\n{summary.headings['findings']}", style="bold")
    findings = Table.grid(padding=(0, 1))
    findings.add_column(style="bold red", min_width=1)
    findings.add_column(overflow="fold")
    for finding in summary.findings:
        findings.add_row("!" if finding.notable else "-", finding.text)
    console.print(findings)
    console.print("", *summary.notes, sep="\n", style="dim")


def _show_grid(console: Console, grid: Grid) -> None:
    table = Table(box=box.SIMPLE_HEAD, show_header=bool(grid.head), show_edge=False, collapse_padding=True)
    for column, title in enumerate(grid.head or ("", "")):
        table.add_column(title, justify="right" if column and grid.head else "left", overflow="fold")
    for row in grid.rows:
        table.add_row(*row)
    console.print(f"\n{grid.title}", style="bold")
    console.print(table)
    if grid.note:
        console.print(grid.note, style="dim")
