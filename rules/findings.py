"""What is wrong with a file and where: the one form of every fault, warning and failed check."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from rules.messages import Message

Severity = Literal["error", "warning"]


@dataclass(frozen=True)
class Place:
    """A spot in a user's file. `subject` is its top two keys, such as `cards.melee`."""

    file: Path | None = None
    line: int | None = None
    subject: str = ""

    def __str__(self) -> str:
        return ":".join(str(part) for part in (self.file, self.line) if part is not None)


@dataclass(frozen=True)
class Finding:
    """One thing to mend. Its stable code is the key of its message."""

    message: Message
    place: Place = Place()
    severity: Severity = "error"
    language: str | None = None
    """The language of the text at fault, when the fault is in a text."""
    details: Mapping[str, object] = field(default_factory=dict, compare=False)
    """Further JSON-ready facts, such as a counter-example."""

    @property
    def code(self) -> str:
        return self.message.key

    def as_json(self, language: str = "en") -> dict[str, object]:
        return {
            "code": self.code,
            "severity": self.severity,
            "subject": self.place.subject,
            "language": self.language,
            "file": str(self.place.file) if self.place.file else None,
            "line": self.place.line,
            "message": self.message.render(language),
            **self.details,
        }

    def __str__(self) -> str:
        return f"{self.place}: {self.message}".removeprefix(": ")


class InputError(Exception):
    """The user's input cannot be used. `findings` holds every reason, in the file's order."""

    def __init__(self, findings: Iterable[Finding]) -> None:
        self.findings = sorted(dict.fromkeys(findings), key=lambda finding: finding.place.line or 0)
        super().__init__(self.findings)

    def __str__(self) -> str:
        return "\n".join(map(str, self.findings))


def fault(message: Message, place: Place | None = None, language: str | None = None) -> InputError:
    """An error with a single reason, ready to raise."""
    return InputError([Finding(message, place or Place(), language=language)])
