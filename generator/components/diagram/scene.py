"""One step on the track, as the things to draw: pawns, arrows and outcomes."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise
from typing import Literal, NamedTuple

from rules import events
from rules.events import Event, Harm

Stroke = Literal["walk", "jump", "go", "shot", "throw"]


class Pawn(NamedTuple):
    """A pawn where it ends the step or, if it is a ghost, where it began. Seats count from 0."""

    seat: int
    cell: int
    is_ghost: bool = False
    has_stance: bool = False


class Arrow(NamedTuple):
    """A movement or an attack in one direction, made by the pawn of `seat`."""

    seat: int
    start: int
    end: int
    stroke: Stroke


class Outcome(NamedTuple):
    """What an attack did. None: a stance stopped it. A harm of nothing: a hit whose size is not told."""

    seat: int
    cell: int
    harm: Harm | None


@dataclass(frozen=True)
class Scene:
    """A position on a track whose cells run from -`end` to `end`, and what happened from there."""

    end: int
    cells: tuple[int | None, ...]
    """By seat; None for a player who is out."""
    events: tuple[Event, ...] = ()
    you: int | None = None
    """With a seat here, pawns are drawn as "you" and "enemies" instead of in the players' marks."""

    def pawns(self) -> list[Pawn]:
        after = self._cells_after()
        stances = {event.seat for event in self.events if isinstance(event, events.StanceTaken)}
        ghosts = [Pawn(seat, cell, is_ghost=True) for seat, cell in self._starts() if after[seat] != cell]
        return ghosts + [Pawn(seat, cell, has_stance=seat in stances) for seat, cell in after.items()]

    def moves(self) -> list[Arrow]:
        """Each walk is one arrow for each stretch between its turns."""
        arrows = []
        for move in (event for event in self.events if isinstance(event, events.Moved)):
            for _, steps in groupby(pairwise(move.path), key=lambda step: step[1] > step[0]):
                stretch = list(steps)
                arrows.append(Arrow(move.seat, stretch[0][0], stretch[-1][1], move.gait))
        return arrows

    def attacks(self) -> list[Arrow]:
        arrows = []
        for event, cells in self._timeline():
            if isinstance(event, events.Attacked):
                stroke: Stroke = "shot" if event.kind == "ranged" else "throw"
                ends = (min((event.start, *event.reach)), max((event.start, *event.reach)))
                arrows += [Arrow(event.seat, event.start, end, stroke) for end in ends]
            elif isinstance(event, events.Harmed) and event.sent_back:
                arrows.append(Arrow(event.by, cells[event.by], cells[event.seat], "shot"))
        return [arrow for arrow in arrows if arrow.start != arrow.end]

    def struck(self) -> set[int]:
        """The cells on which an attack landed."""
        blows = (event for event in self.events if isinstance(event, events.Attacked))
        landed = {cell for blow in blows if blow.kind != "ranged" for cell in blow.reach}
        return landed | {outcome.cell for outcome in self.outcomes() if outcome.harm}

    def outcomes(self) -> list[Outcome]:
        return [
            Outcome(event.seat, cells[event.seat], event.harm if isinstance(event, events.Harmed) else None)
            for event, cells in self._timeline()
            if isinstance(event, events.Harmed)
            or (isinstance(event, events.Foiled) and event.how != "dodged")
        ]

    def _starts(self) -> list[tuple[int, int]]:
        return [(seat, cell) for seat, cell in enumerate(self.cells) if cell is not None]

    def _cells_after(self) -> dict[int, int]:
        moments = [cells for _, cells in self._timeline()]
        return moments[-1] if moments else dict(self._starts())

    def _timeline(self) -> Iterator[tuple[Event, dict[int, int]]]:
        """Each event, with where the pawns stand once it has happened."""
        cells = dict(self._starts())
        for event in self.events:
            if isinstance(event, events.Moved):
                cells = cells | {event.seat: event.path[-1]}
            elif isinstance(event, events.ShiftsSummed):
                cells = cells | {event.seat: event.end}
            elif isinstance(event, events.StepEnded):
                cells = {seat: event.cells[seat] for seat in cells}
            yield event, cells


def scenes(log: Iterable[Event], end: int) -> list[Scene]:
    """A scene for each step in the engine's log."""
    found = []
    cells: Sequence[int | None] = ()
    happened: list[Event] = []
    for event in log:
        if isinstance(event, events.StepBegan):
            cells = [cell if seat in event.plays else None for seat, cell in enumerate(event.cells)]
            happened = []
            continue
        happened.append(event)
        if isinstance(event, events.StepEnded):
            found.append(Scene(end, tuple(cells), tuple(happened)))
    return found
