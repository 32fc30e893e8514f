"""A clause as a frame sees it, and the story that the text has told before it."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import pairwise
from typing import TypeVar

from rules.check.reading.meaning import Claim, Enemies, Statement, Travel, When

GLUE = "on of for with by be who this and comma can so also play stance_word usual still oneself own then"
"""Senses that may be left over in any clause, since they change no claim."""

SMALL_WORDS = "it they there where to toward from cell as your side:word cards any past try distance up_to"
"""Senses that seldom change a claim. A reading that leaves one over is only a guess."""

SomeClaim = TypeVar("SomeClaim", bound=Claim)


class MisfitError(Exception):
    """The clause does not fit the frame."""


def require(condition: object) -> None:
    if not condition:
        raise MisfitError


class _Named(dict[str, bool]):
    """Which senses go by some names. It is asked so often that it keeps its answers."""

    def __init__(self, names: str) -> None:
        self._names = frozenset(names.split())

    def __missing__(self, sense: str) -> bool:
        return self.setdefault(sense, sense in self._names or sense.partition(":")[0] in self._names)


@cache
def _named(names: str) -> Callable[[str], bool]:
    return _Named(names).__getitem__


def is_one_of(sense: str, names: str) -> bool:
    """`names` are parted by spaces. `side` names every side, and `side:left` only that one."""
    return _named(names)(sense)


class Clause:
    """A run of senses. A frame takes out those that it understands, and none may be left."""

    def __init__(self, senses: Sequence[str], loosely: bool = False) -> None:
        self.senses = tuple(senses)
        self._spare = SMALL_WORDS if loosely else ""
        self._left = list(senses)

    def has(self, names: str) -> bool:
        """Whether any of these senses is still there."""
        return any(map(_named(names), self._left))

    def had(self, names: str) -> bool:
        """Whether any of these senses is in the clause, taken or not."""
        return any(map(_named(names), self.senses))

    def take(self, names: str) -> int:
        """Remove these senses, and tell how many there were."""
        return len(self.values(names))

    def values(self, names: str) -> list[str]:
        taken = list(filter(_named(names), self._left))
        if taken:
            self._left = [sense for sense in self._left if sense not in taken]
        return [sense.partition(":")[2] for sense in taken]

    def value(self, names: str) -> str | None:
        """Take senses that must all have the same value."""
        values = set(self.values(names))
        require(len(values) <= 1)
        return values.pop() if values else None

    def number(self, names: str) -> int | None:
        values = self.values(names)
        require(len(values) <= 1 and all(value.isdigit() for value in values))
        return int(values[0]) if values else None

    def numbers(self, names: str) -> frozenset[int]:
        values = self.values(names)
        require(all(value.isdigit() for value in values))
        return frozenset(map(int, values))

    def places(self, names: str) -> list[int]:
        return [at for at, sense in enumerate(self.senses) if is_one_of(sense, names)]

    def precedes(self, earlier: str, later: str) -> bool:
        """Whether both occur, and the first of `earlier` comes before the first of `later`."""
        first, second = self.places(earlier), self.places(later)
        return bool(first and second) and first[0] < second[0]

    def has_run(self, run: str) -> bool:
        """Whether these senses are still there side by side, in this order."""
        return self._find_run(run.split()) is not None

    def take_run(self, run: str) -> bool:
        """Remove these senses if they stand side by side, in this order."""
        found = self._find_run(run.split())
        if found is not None:
            del self._left[found]
        return found is not None

    def _find_run(self, names: list[str]) -> slice | None:
        for at in range(len(self._left) - len(names) + 1):
            if all(map(is_one_of, self._left[at:], names)):
                return slice(at, at + len(names))
        return None

    def holds_only(self, names: str) -> bool:
        return all(map(_named(f"{GLUE} {names}"), self._left))

    def finish(self, harmless: str = "") -> None:
        """Insist that nothing is left but glue and these senses."""
        require(self.holds_only(f"{harmless} {self._spare}"))
        # "With you" says where, which a frame that merely allows "you" has not understood.
        require(not (self.has("you") and ("with", "you") in pairwise(self.senses)))


@dataclass(frozen=True)
class Story:
    """The claims so far, and what a pronoun or a clipped clause may refer to."""

    statements: tuple[Statement, ...] = ()
    sentence: str = ""
    of_trait: bool = False
    third_person: bool = False
    """The text says "the player", and not "you"."""
    bare: Travel | None = None
    """A distance with no verb. It is a movement, unless harm is then dealt there."""
    focus: Enemies | None = None
    """The enemies last spoken of."""
    when: When = ()
    """The condition that governs the rest of this sentence."""
    attacked_by: frozenset[str] = frozenset()
    """The attacks that this sentence supposes: "If you are shot, ..."."""
    guarding: bool = False
    waiting: bool = False
    """A condition has been read, and what it governs has not."""
    guessing: bool = False
    """This sentence was cut where nothing marks a joint, so what follows may be misread."""
    has_gap: bool = False
    """An earlier sentence told a rule that was not read, and the later ones may lean on it."""
    loosely: bool = False
    """No strict reading of this sentence was found, so small words may be left over."""

    def tell(self, *claims: Claim, doubtful: bool = False) -> Story:
        added = tuple(Statement(claim, self.sentence, doubtful or self.guessing) for claim in claims)
        return replace(self, statements=self.statements + added, waiting=False)

    def note(self, *claims: Claim) -> Story:
        """Add claims that no condition governs."""
        return replace(self.tell(*claims), waiting=self.waiting)

    def claims(self, kind: type[SomeClaim]) -> Iterator[SomeClaim]:
        """The claims of this kind, the latest first."""
        return (one.claim for one in reversed(self.statements) if isinstance(one.claim, kind))

    def last(self, kind: type[SomeClaim]) -> SomeClaim | None:
        return next(self.claims(kind), None)

    def last_of(self, *kinds: type[Claim]) -> Claim | None:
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

    def retract(self, claim: Claim) -> Story:
        return replace(self, statements=tuple(one for one in self.statements if one.claim is not claim))

    def doubting(self, claim: Claim) -> Story:
        statements = (replace(one, doubtful=True) if one.claim is claim else one for one in self.statements)
        return replace(self, statements=tuple(statements))

    def unconditional(self) -> Story:
        return replace(self, when=(), attacked_by=frozenset(), guarding=False)

    def about(self, enemies: Enemies | None) -> Story:
        return replace(self, focus=enemies) if enemies and enemies.located else self

    def _joined(self, earlier: str) -> str:
        return earlier if earlier.endswith(self.sentence) else f"{earlier} {self.sentence}"
