"""Events in words."""

from __future__ import annotations

import re
from typing import Any

from rules import events
from rules.engine.position import Position
from rules.events import Event, Play
from rules.text.wording import Wording

_SEAT_FIELDS = ("seat", "by", "first")
_SEATS_FIELDS = ("turned_by", "winners", "out", "draft")
_CELL_FIELDS = ("start", "end")


class Narrator:
    """Tells what happened, in one language. Seats go in counted from 0 and come out counted from 1."""

    def __init__(self, wording: Wording) -> None:
        self._wording = wording
        self._language = wording.language

    def tell(self, event: Event) -> str:
        """A sentence or two; nothing for an event that only diagrams need."""
        if isinstance(event, events.StepEnded):
            return ""
        key = re.sub(r"(?<!^)(?=[A-Z])", "_", type(event).__name__).lower()
        return self._language.phrase(f"narration.{key}", **self._values(event))

    def standing(self, position: Position, seat: int) -> str:
        """Where a player is, and what harm they hold."""
        trait = position.traits[seat]
        return self._language.phrase(
            "narration.standing",
            seat=seat + 1,
            trait=self._wording.name("traits", trait) if trait else "",
            cell=self.cell(position.cells[seat]),
            harm=self._language.harm({"damage": position.damage[seat], "wounds": position.wounds[seat]}),
        )

    def player(self, seat: int) -> str:
        return self._language.phrase("narration.player", seat=seat + 1)

    def cell(self, cell: int) -> str:
        return self._language.phrase("narration.cell", cell=cell)

    def play(self, play: Play) -> str:
        return self._language.phrase(
            "narration.play", card=self._wording.name("cards", play.card), aim=play.aim
        )

    def _values(self, event: Event) -> dict[str, Any]:
        values = dict(vars(event))
        if isinstance(event, events.Moved):
            bounce = self._wording.game.track.at_end == "bounce"
            values |= {
                "start": event.path[0],
                "end": event.path[-1],
                "distance": len(event.path) - 1,
                "bounce": bounce,
            }
        elif isinstance(event, events.StepBegan):
            values["plays"] = [(seat + 1, self.play(play)) for seat, play in event.plays.items()]
        elif isinstance(event, events.Harmed):
            values["harm"] = self._language.harm(event.harm._asdict())
        return {key: self._for_people(key, value) for key, value in values.items()}

    def _for_people(self, key: str, value: Any) -> object:
        if key in _SEAT_FIELDS:
            return value + 1
        if key in _SEATS_FIELDS:
            return [seat + 1 for seat in value]
        if key in _CELL_FIELDS:
            return self.cell(value)
        return self._wording.name("cards", value) if key == "card" else value
