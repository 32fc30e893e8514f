"""A clause as a frame sees it, and the story that the text has told before it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from rules.check.reading.meaning import Claim, Enemies, Statement, When

GLUE = (
    *("on", "of", "for", "with", "by", "be", "who", "this", "and", "comma", "can", "so", "also", "play"),
    *("stance_word", "usual", "still", "oneself", "own", "then"),
)
"""Senses that may be left over in any clause, since they change no claim."""

SomeClaim = TypeVar("SomeClaim")


class MisfitError(Exception):
    """The clause does not fit the frame."""


def require(condition: object) -> None:
    if not condition:
        raise MisfitError


def is_one_of(sense: str, names: Sequence[str]) -> bool:
    """`side` names every side, and `side:left` only that one."""
    return sense in names or sense.partition(":")[0] in names


class Clause:
    """A run of senses. A frame takes out those that it understands, and none may be left."""

    def __init__(self, senses: Sequence[str]) -> None:
        self.senses = tuple(senses)
        self._left = list(senses)

    def has(self, *names: str) -> bool:
        return any(is_one_of(sense, names) for sense in self._left)

    def take(self, *names: str) -> int:
        """Remove these senses, and tell how many there were."""
        return len(self.values(*names))

    def values(self, *names: str) -> list[str]:
        taken = [sense for sense in self._left if is_one_of(sense, names)]
        self._left = [sense for sense in self._left if sense not in taken]
        return [sense.partition(":")[2] for sense in taken]

    def value(self, *names: str) -> str | None:
        """Take senses that must all have the same value."""
        values = set(self.values(*names))
        require(len(values) <= 1)
        return values.pop() if values else None

    def number(self, *names: str) -> int | None:
        values = self.values(*names)
        require(len(values) <= 1)
        return int(values[0]) if values else None

    def places(self, *names: str) -> list[int]:
        """Where these senses stand in the clause, taken or not."""
        return [at for at, sense in enumerate(self.senses) if is_one_of(sense, names)]

    def precedes(self, earlier: Sequence[str], later: Sequence[str]) -> bool:
        """Whether both occur, and the first of `earlier` comes before the first of `later`."""
        first, second = self.places(*earlier), self.places(*later)
        return bool(first and second) and first[0] < second[0]

    def take_run(self, *run: str) -> bool:
        """Remove these senses if they stand side by side."""
        for at in range(len(self._left) - len(run) + 1):
            if all(is_one_of(sense, (name,)) for sense, name in zip(self._left[at:], run, strict=False)):
                del self._left[at : at + len(run)]
                return True
        return False

    def finish(self, *harmless: str) -> None:
        """Insist that nothing is left but glue and these senses."""
        require(all(is_one_of(sense, (*GLUE, *harmless)) for sense in self._left))


@dataclass(frozen=True)
class Story:
    """The claims so far, and what a pronoun or a clipped clause may refer to."""

    statements: tuple[Statement, ...] = ()
    sentence: str = ""
    of_trait: bool = False
    focus: Enemies | None = None
    """The enemies last spoken of."""
    when: When = ()
    """The condition that governs the rest of this sentence."""
    attacked_by: frozenset[str] = frozenset()
    """The attacks that this sentence supposes: "If you are shot, ..."."""
    guarding: bool = False
    waiting: bool = False
    """A condition has been read, and what it governs has not."""

    def tell(self, *claims: Claim, doubtful: bool = False) -> Story:
        added = tuple(Statement(claim, self.sentence, doubtful) for claim in claims)
        return replace(self, statements=self.statements + added, waiting=False)

    def note(self, *claims: Claim) -> Story:
        """Add claims that no condition governs."""
        return replace(self.tell(*claims), waiting=self.waiting)

    def last(self, *kinds: type[SomeClaim]) -> SomeClaim | None:
        claims = (statement.claim for statement in reversed(self.statements))
        return next((claim for claim in claims if isinstance(claim, kinds)), None)

    def amend(self, old: Claim, new: Claim) -> Story:
        """Put a fuller claim in the place of an earlier one."""
        statements = tuple(
            replace(statement, claim=new, sentence=self._joined(statement.sentence))
            if statement.claim is old
            else statement
            for statement in self.statements
        )
        return replace(self, statements=statements, waiting=False)

    def unconditional(self) -> Story:
        return replace(self, when=(), attacked_by=frozenset(), guarding=False)

    def about(self, enemies: Enemies | None) -> Story:
        return replace(self, focus=enemies) if enemies and enemies.located else self

    def _joined(self, earlier: str) -> str:
        return earlier if earlier.endswith(self.sentence) else f"{earlier} {self.sentence}"
