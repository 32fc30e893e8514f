"""One card or trait in one language: its text is read, and a reading is put to the test."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

from rules.check.claims.faults import Fault
from rules.check.claims.report import Reporter
from rules.check.reading import Lexicon, Reading, other_readings, read_text, tokens_of
from rules.check.reading.learned import Token
from rules.findings import Finding

Verdict = Literal["agrees", "disagrees", "unread"]


def verdict_of(findings: Sequence[Finding]) -> Verdict:
    """A text that draws only warnings counts as unread, whatever the warnings are."""
    return "disagrees" if first_error(findings) else "unread" if findings else "agrees"


def first_error(findings: Sequence[Finding]) -> Finding | None:
    return next((finding for finding in findings if finding.severity == "error"), None)


@dataclass(frozen=True)
class Hearing:
    """All that is needed to judge a text. The readers get only the lexicon, the title and `of_trait`."""

    lexicon: Lexicon
    title: str
    of_trait: bool
    faults: Callable[[Reading], list[Fault]]
    reporter: Reporter

    def read(self, text: str) -> Reading:
        return read_text(text, self.lexicon, of_trait=self.of_trait, title=self.title)

    def tokens(self, text: str) -> tuple[Token, ...]:
        return tokens_of(text, self.lexicon, of_trait=self.of_trait, title=self.title)

    def findings(self, reading: Reading) -> list[Finding]:
        return list(self.reporter.findings(reading, self.faults(reading)))

    def by_grammar(self, text: str) -> list[Finding]:
        """An error stands only if the grammar has no other reading that is true."""
        findings = self.findings(self.read(text))
        if error := first_error(findings):
            others = other_readings(text, self.lexicon, of_trait=self.of_trait, title=self.title)
            for sentence, other in others:
                if not other.unread and not self.faults(other):
                    return [self.reporter.ambiguous(sentence, error)]
        return findings
