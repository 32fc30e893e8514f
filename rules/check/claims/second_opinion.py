"""Weighing the grammar's findings against the second reader's guesses, each of which is played too."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache, cached_property

from rules.check.claims.hearing import Hearing, first_error
from rules.check.reading.learned import Gloss, Guesses, typical_glosses
from rules.check.reading.meaning import Unread
from rules.findings import Finding

_SURE = 0.995
"""The share of the guesses that must agree to settle a text that the grammar could not."""
_LIKELY = 0.8
"""The share that must go against the grammar to turn its verdict into a warning."""
_UNDERSTOOD = frozenset({"text-vague", "text-untested"})
"""Warnings that a better reader would give as well."""


class SecondOpinion:
    """On the texts of one card or trait, in one language."""

    def __init__(self, hearing: Hearing) -> None:
        self._hearing = hearing
        self._findings = cache(lambda gloss: hearing.findings(gloss.reading()))

    def weigh(self, text: str, findings: list[Finding]) -> list[Finding]:
        """`findings` are the grammar's."""
        guesses, reporter = Guesses(self._hearing.tokens(text)), self._hearing.reporter
        if error := first_error(findings):
            if _is_backed(self._is_true, guesses, _LIKELY) and self._is_familiar:
                return [reporter.ambiguous(str(error.details.get("sentence", text)), error)]
            return findings
        if findings:
            return self._settled(text, guesses, findings)
        if _is_backed(lambda gloss: not gloss.claims, guesses, _LIKELY) and self._is_familiar:
            return [reporter.unread(Unread(text))]
        # The grammar found words for all that the card does, so an omission does not tell against it.
        is_doubted = _is_backed(self._is_contradicted, guesses, _LIKELY) and self._is_familiar
        return [reporter.doubted(text, self._likeliest_error(guesses))] if is_doubted else []

    def _settled(self, text: str, guesses: Guesses, warnings: list[Finding]) -> list[Finding]:
        codes = {warning.code for warning in warnings}
        if codes <= _UNDERSTOOD:
            return warnings
        if "text-doubtful" not in codes and _is_backed(self._is_true, guesses, _SURE) and self._is_familiar:
            return []
        if _is_backed(self._is_false, guesses, _SURE):
            return [self._hearing.reporter.mismatch(text, self._likeliest_error(guesses))]
        return warnings

    @cached_property
    def _is_familiar(self) -> bool:
        """On a card unlike any that it learned from, the reader knows only a text that tells of another."""
        return any(map(self._is_true, typical_glosses(self._hearing.of_trait)))

    def _is_true(self, gloss: Gloss) -> bool:
        return not self._findings(gloss)

    def _is_false(self, gloss: Gloss) -> bool:
        return bool(first_error(self._findings(gloss))) and (gloss.standing != "false" or self._is_familiar)

    def _is_contradicted(self, gloss: Gloss) -> bool:
        return any(finding.code == "text-contradiction" for finding in self._findings(gloss))

    def _likeliest_error(self, guesses: Guesses) -> Finding:
        return next(filter(None, (first_error(self._findings(gloss)) for gloss, _ in guesses)))


def _is_backed(holds: Callable[[Gloss], bool], guesses: Guesses, needed: float) -> bool:
    """Playing a guess is slow, so this stops as soon as the rest cannot matter."""
    backing = against = 0.0
    for gloss, chance in guesses:
        if holds(gloss):
            backing += chance
        else:
            against += chance
        if backing >= needed or against > 1 - needed:
            break
    return backing >= needed
