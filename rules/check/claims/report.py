"""Faults -> findings: which are errors, and how they read."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from rules.check.claims import telling
from rules.check.claims.examples import counter_example
from rules.check.claims.faults import Contradiction, Evidence, Fault, Omission, Untested
from rules.check.claims.telling import say
from rules.check.reading.meaning import ActsAs, Meets, Reading, Statement, Strike, Travel, Unread
from rules.findings import Finding, Place, Severity
from rules.messages import Message
from rules.source.game import Game

_LONGEST_QUOTE = 300


@dataclass(frozen=True)
class Reporter:
    """Writes the findings on one text."""

    game: Game
    subject: str
    language: str
    place: Place

    def findings(self, reading: Reading, faults: Sequence[Fault]) -> Iterator[Finding]:
        """A sentence is blamed once, however many of its claims fail."""
        yield from map(self.unread, reading.unread)
        suspect = _suspect_sentences(faults)
        is_understood = not (reading.unread or suspect)
        if not faults:
            yield from map(self._guessed, _guessed_sentences(reading))
        blamed: set[str] = set()
        for fault in faults:
            if isinstance(fault, Omission):
                yield self._omission(fault, is_understood and not any(map(_is_a_guess, reading.statements)))
            elif (sentence := fault.statement.sentence) not in blamed:
                blamed.add(sentence)
                if isinstance(fault, Untested):
                    yield self._untested(fault)
                else:
                    is_sure = sentence not in suspect and not fault.statement.doubtful
                    yield self._false(fault, is_sure and (fault.firm or is_understood))

    def unknown_language(self, text: str) -> Finding:
        message = say("text-language-unread", language=self.language, sentence=_quoted(text))
        return self._finding(message, "warning", sentence=text)

    def ambiguous(self, sentence: str, error: Finding) -> Finding:
        message = say("text-ambiguous", sentence=_quoted(sentence), error=error.message)
        return Finding(message, self.place, "warning", self.language, {**error.details, "sentence": sentence})

    def mismatch(self, text: str, error: Finding) -> Finding:
        """The second reader is sure that the text is wrong, and less sure where."""
        message = say("text-mismatch", sentence=_quoted(text), seen=error.message.values["seen"])
        return Finding(message, self.place, "error", self.language, {**error.details, "sentence": text})

    def doubted(self, text: str, error: Finding) -> Finding:
        """The grammar found no fault, and the second reader's guess has this one."""
        brief = say("mismatch-in-brief", seen=error.message.values["seen"])
        return self.ambiguous(text, replace(error, message=brief))

    def unread(self, unread: Unread) -> Finding:
        hint = (
            say("hint-words", words=unread.unknown_words[:8])
            if unread.unknown_words
            else say("hint-rephrase")
        )
        message = say("text-unread", sentence=_quoted(unread.sentence), hint=hint)
        return self._finding(message, "warning", sentence=unread.sentence)

    def _guessed(self, sentence: str) -> Finding:
        return self._finding(say("text-guessed", sentence=_quoted(sentence)), "warning", sentence=sentence)

    def _untested(self, fault: Untested) -> Finding:
        sentence = fault.statement.sentence
        return self._finding(say("text-untested", sentence=_quoted(sentence)), "warning", sentence=sentence)

    def _false(self, fault: Contradiction, is_error: bool) -> Finding:
        sentence = fault.statement.sentence
        promised = say("by-the-text", promised=fault.promised) if fault.promised else ""
        values = {"sentence": _quoted(sentence), "seen": _shown(fault.evidence), "promised": promised}
        message = say("text-contradiction", **values) if is_error else say("text-doubtful", **values)
        return self._finding(message, "error" if is_error else "warning", fault.evidence, sentence=sentence)

    def _omission(self, fault: Omission, is_understood: bool) -> Finding:
        seen = _shown(fault.evidence)
        if not is_understood:
            return self._finding(say("text-possible-omission", seen=seen), "warning", fault.evidence)
        if fault.guessable:
            return self._finding(say("text-vague", seen=seen), "warning", fault.evidence)
        return self._finding(say("text-omission", seen=seen), "error", fault.evidence)

    def _finding(
        self, message: Message, severity: Severity, evidence: Evidence | None = None, **details: object
    ) -> Finding:
        if evidence and evidence.trial:
            example = counter_example(self.game, self.subject, evidence.bench, evidence.trial)
            details |= {"counter_example": example} if example else {}
        return Finding(message, self.place, severity, self.language, details)


def _suspect_sentences(faults: Sequence[Fault]) -> set[str]:
    """Where a guess failed, or a claim made no sense in play, the fault may be the reader's."""
    return {
        fault.statement.sentence
        for fault in faults
        if isinstance(fault, Untested) or (isinstance(fault, Contradiction) and _is_a_guess(fault.statement))
    }


def _guessed_sentences(reading: Reading) -> list[str]:
    """A guessed movement or attack may hold only because the guess dropped something."""
    guesses = (
        one for one in reading.statements if one.doubtful and isinstance(one.claim, Travel | Strike | ActsAs)
    )
    return list(dict.fromkeys(guess.sentence for guess in guesses))


def _is_a_guess(statement: Statement) -> bool:
    # A failed hint about Redirect casts no doubt on the distance in "Jump 3 cells".
    return statement.doubtful and statement.claim != Meets("redirect", prevails=True)


def _shown(evidence: Evidence) -> Message:
    if evidence.trial is None:
        return say("in-play", seen=evidence.seen)
    return say("in-scene", scene=telling.scene(evidence.trial), seen=evidence.seen)


def _quoted(sentence: str) -> str:
    return sentence if len(sentence) <= _LONGEST_QUOTE else sentence[:_LONGEST_QUOTE] + "…"
