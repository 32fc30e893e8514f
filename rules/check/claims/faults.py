"""What testing a text can find."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TypeVar

from rules.check.claims.bench import Bench, Trial
from rules.check.reading.meaning import Statement
from rules.messages import Message

SomeClaim = TypeVar("SomeClaim")


@dataclass(frozen=True)
class Evidence:
    """A trial, and what it showed."""

    bench: Bench
    trial: Trial | None
    seen: Message


@dataclass(frozen=True)
class Contradiction:
    """The words promise one thing, and the engine does another."""

    statement: Statement
    promised: Message | None
    evidence: Evidence
    firm: bool = True
    """False if the claim fails only here and there, so that an unread sentence might name the exception."""


@dataclass(frozen=True)
class Omission:
    """The engine does something that the words leave out."""

    evidence: Evidence
    guessable: bool = False
    """A player could tell all the same, from the card's name or its marks."""


@dataclass(frozen=True)
class Untested:
    """The claim was read, but no position of this game puts it to the test."""

    statement: Statement


Fault = Contradiction | Omission | Untested


def claims_of(
    statements: Sequence[Statement], kind: type[SomeClaim]
) -> Iterator[tuple[Statement, SomeClaim]]:
    return ((statement, statement.claim) for statement in statements if isinstance(statement.claim, kind))
