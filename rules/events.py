"""What the engine reports. Narration and diagrams are made from these; none holds a secret.

Seats count from 0 here, and from 1 wherever people read them.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal, NamedTuple

LEFT, RIGHT = -1, 1

AttackKind = Literal["melee", "ranged", "grenade"]
Gait = Literal["walk", "jump", "go"]
Status = Literal["continue", "tie_break", "won"]


class Play(NamedTuple):
    """A card in a program, and its aim: LEFT (the moon), RIGHT (the sun), or 0 if it is not aimed."""

    card: str
    aim: int = 0


class Harm(NamedTuple):
    damage: int = 0
    wounds: int = 0


class Event:
    """Something that happened at the table."""


@dataclass(frozen=True)
class RoundBegan(Event):
    round: int
    tie_break: int
    first: int


@dataclass(frozen=True)
class StepBegan(Event):
    step: int
    plays: dict[int, Play]
    """By seat, in turn order."""
    cells: tuple[int, ...]


@dataclass(frozen=True)
class StanceTaken(Event):
    seat: int
    card: str
    effects: tuple[str, ...]


@dataclass(frozen=True)
class Moved(Event):
    """The card of `by` moved the pawn of `seat`. Under simultaneous resolution: as if it were alone."""

    seat: int
    by: int
    gait: Gait
    path: tuple[int, ...]
    """The start, then every cell entered."""
    turned_by: tuple[int, ...] = ()
    met_end: bool = False


@dataclass(frozen=True)
class Stayed(Event):
    """The movement on this player's card moved nobody."""

    seat: int


@dataclass(frozen=True)
class ShiftsSummed(Event):
    """Several simultaneous cards moved one pawn."""

    seat: int
    start: int
    end: int


@dataclass(frozen=True)
class Attacked(Event):
    seat: int
    kind: AttackKind
    start: int
    reach: tuple[int, ...]
    """Every cell that the attack reached or flew over."""


@dataclass(frozen=True)
class Missed(Event):
    """The attack met no enemy at all."""

    seat: int


@dataclass(frozen=True)
class Foiled(Event):
    """The stance of `seat` kept off the attack of `by`."""

    seat: int
    by: int
    how: Literal["dodged", "guarded", "reflected"]


@dataclass(frozen=True)
class Harmed(Event):
    seat: int
    by: int
    harm: Harm
    sent_back: bool = False


@dataclass(frozen=True)
class WoundsAddedUp(Event):
    seat: int
    wounds: int
    damage: int


@dataclass(frozen=True)
class StepEnded(Event):
    step: int
    cells: tuple[int, ...]
    damage: tuple[int, ...]
    wounds: tuple[int, ...]


@dataclass(frozen=True)
class Verdict(Event):
    """How a round ended."""

    status: Status
    winners: tuple[int, ...] = ()
    out: tuple[int, ...] = ()
    draft: tuple[int, ...] = ()
    damaged: tuple[int, ...] = ()
    """Those whose damage rose this round."""


@dataclass(frozen=True)
class Took(Event):
    seat: int
    card: str


@dataclass(frozen=True)
class Discarded(Event):
    seat: int


@dataclass(frozen=True)
class Reshuffled(Event):
    """The discard pile became the new deck."""
