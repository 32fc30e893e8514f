"""What can be found in the game file itself."""

from __future__ import annotations

from collections.abc import Iterator

from rules.check.written.examples import failed_examples
from rules.check.written.table import table_faults
from rules.findings import Finding
from rules.source.game import Game


def written_findings(game: Game) -> Iterator[Finding]:
    yield from table_faults(game)
    yield from failed_examples(game)
