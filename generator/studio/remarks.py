"""Findings as the page shows them: with their line of the file, and their counter-example played."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property

from generator.studio.preview import Preview
from generator.studio.sandbox import Trial
from rules.findings import Finding, InputError
from rules.source.file import UnknownRulingError
from rules.source.scenario import Scenario


@dataclass(frozen=True)
class Remark:
    finding: Finding
    preview: Preview

    @property
    def rank(self) -> tuple[bool, ...]:
        """A card shows one remark unfolded: an error, about the words on show, with a picture if any has."""
        finding = self.finding
        is_unseen = finding.language not in (None, self.preview.edition.language)
        return finding.severity != "error", is_unseen, "counter_example" not in finding.details

    @cached_property
    def counter_example(self) -> Trial | None:
        """None also if the game has changed since the check, so that the example no longer fits it."""
        if example := self.finding.details.get("counter_example"):
            with suppress(InputError, UnknownRulingError):
                scenario = Scenario.model_validate(example)
                return Trial.of(
                    self.preview.game.under(scenario.set), scenario, self.preview.edition.language
                )
        return None
