"""What `playkit check` prints: for a designer to read, or as JSON."""

from __future__ import annotations

import shutil
import sys
import textwrap
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

import click

from rules.check import ideas
from rules.findings import Finding, Severity
from rules.messages import Catalog, Message
from rules.source.game import Game

say = Catalog(__file__, "check.messages.yaml")

_INDENT = "    "
_WIDEST = 100
_IDEAS_NAMED = 30
_CAUSES_NAMED = 6


@dataclass(frozen=True)
class Report:
    findings: list[Finding]
    game: Game | None = None
    """None if the file could not be loaded."""
    combinations: Mapping[str, int] | None = None
    """With `--all-rulings`: how many were `checked`, of what `total`."""

    def count(self, severity: Severity) -> int:
        return sum(finding.severity == severity for finding in self.findings)

    def as_json(self, language: str) -> dict[str, object]:
        return {
            "findings": [finding.as_json(language) for finding in self.findings],
            "ideas": ideas(self.game) if self.game else [],
            "rulings": self.game.in_force if self.game else {},
            **({"combinations": self.combinations} if self.combinations else {}),
        }

    def as_text(self, language: str, strict: bool) -> str:
        blocks = []
        for heading, findings in self._groups(language).items():
            blocks += [click.style(heading, bold=True, underline=True)] if heading else []
            blocks += [_block(finding, language) for finding in findings]
        closing = "\n".join(_wrapped(message.render(language)) for message in self._closing(strict))
        return "\n\n".join([*blocks, closing])

    def _groups(self, language: str) -> dict[str, list[Finding]]:
        """By the rulings that cause them, those that need none first."""
        groups = defaultdict(list)
        for finding in sorted(self.findings, key=lambda finding: finding.details.get("rulings") != [{}]):
            groups[_heading(finding.details.get("rulings"), language)].append(finding)
        return groups

    def _closing(self, strict: bool) -> Iterator[Message]:
        errors, warnings = self.count("error"), self.count("warning")
        if self.game is None:
            yield say("check-stopped", errors=errors)
            return
        if unchecked := ideas(self.game):
            more = ["…"] * (len(unchecked) > _IDEAS_NAMED)
            yield say("check-ideas", count=len(unchecked), names=unchecked[:_IDEAS_NAMED] + more)
        yield _scope(self.game)
        if self.combinations:
            yield say("check-combinations", **self.combinations)
        if not self.findings:
            yield say("check-clean")
        else:
            yield say("check-totals", errors=errors, warnings=warnings)
            if strict and not errors:
                yield say("check-strict")


def _scope(game: Game) -> Message:
    cards = sum(not card.is_idea for card in game.cards.values())
    traits = sum(not trait.is_idea for trait in game.traits.values())
    return say("check-scope", cards=cards, traits=traits, languages=game.game.languages)


def _heading(causes: Any, language: str) -> str:
    if causes is None:
        return ""
    if causes == [{}]:
        return say("check-under-any").render(language)
    conditions = [
        say("check-and")
        .render(language)
        .join(f" {name}={'|'.join(options)} " for name, options in cause.items())
        for cause in causes[:_CAUSES_NAMED]
    ]
    conditions = [condition.strip() for condition in conditions] + ["…"] * (len(causes) > _CAUSES_NAMED)
    either = f", {say('check-or').render(language)} ".join(conditions)
    return say("check-under", rulings=either).render(language)


def _block(finding: Finding, language: str) -> str:
    """Where and how bad, then what, then the round that shows it."""
    is_error = finding.severity == "error"
    label = (say("check-error") if is_error else say("check-warning")).render(language)
    subject = " ".join(filter(None, [finding.place.subject, finding.language and f"({finding.language})"]))
    parts = [str(finding.place), click.style(label, fg="red" if is_error else "yellow", bold=True), subject]
    head = ": ".join(filter(None, parts)) + click.style(f" [{finding.code}]", dim=True)
    lines = [
        finding.message.render(language),
        *_counter_example(finding.details.get("counter_example"), language),
    ]
    return "\n".join([head, *(_wrapped(line, _INDENT) for line in lines)])


def _counter_example(scenario: Any, language: str) -> Iterator[str]:
    if not scenario:
        return
    yield say("check-try-it", first=scenario.get("first", 1)).render(language)
    for seat, player in enumerate(scenario["players"], 1):
        trait = f" ({player['trait']})" if player.get("trait") else ""
        seat_line = say(
            "check-player", seat=seat, trait=trait, cell=player["cell"], program=player["program"]
        )
        yield f"  {seat_line.render(language)}"


def _wrapped(text: str, indent: str = "") -> str:
    """Lines are broken only for a screen: a file or a pipe gets each message whole."""
    if not sys.stdout.isatty():
        return indent + text
    width = max(40, min(_WIDEST, shutil.get_terminal_size().columns - 1))
    return textwrap.fill(text, width, initial_indent=indent, subsequent_indent=indent, break_on_hyphens=False)
