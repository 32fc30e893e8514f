"""A round, step by step: what the track shows and what is said of it."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from generator.components.diagram import Scene, scenes
from rules import events
from rules.engine.position import Position
from rules.events import Event, Play
from rules.text import marks
from rules.text.narration import Narrator
from rules.text.wording import Wording


@dataclass(frozen=True)
class Step:
    """The table once a step has been played. Step 0 is the table before the round."""

    number: int
    scene: Scene
    damage: Sequence[int]
    wounds: Sequence[int]
    plays: dict[int, Play] = field(default_factory=dict)
    story: list[str] = field(default_factory=list)


def standing(position: Position, end: int) -> Step:
    """A position, with nothing happening."""
    cells = tuple(cell if seat in position.order else None for seat, cell in enumerate(position.cells))
    return Step(0, Scene(end, cells), position.damage, position.wounds)


def steps_of(log: Sequence[Event], wording: Wording) -> list[Step]:
    """The steps in the log of one round."""
    began = [event for event in log if isinstance(event, events.StepBegan)]
    ended = [event for event in log if isinstance(event, events.StepEnded)]
    return [
        Step(start.step, scene, end.damage, end.wounds, start.plays, told(scene.events, wording))
        for start, scene, end in zip(began, scenes(log, wording.game.track.end), ended, strict=True)
    ]


def told(log: Iterable[Event], wording: Wording) -> list[str]:
    narrator = Narrator(wording)
    return [marks.plain(line) for event in log if (line := narrator.tell(event))]
