"""What one player may know."""

from __future__ import annotations

from typing import Literal, NamedTuple

from rules.engine.position import Position
from rules.events import Play, Verdict

Phase = Literal["program", "take", "discard", "over"]


class View(NamedTuple):
    """A snapshot of a match from one seat. It holds nothing of another player's secrets."""

    seat: int
    phase: Phase
    waiting: tuple[int, ...]
    """The seats that have a choice to make now."""
    position: Position
    program_length: int
    hand: tuple[str, ...]
    """This player's cards, without those on the table. Any of them may be discarded."""
    program: tuple[Play, ...]
    """The cards that this player has on the table."""
    hand_sizes: tuple[int, ...]
    """How many cards each seat owns, those on the table included."""
    revealed: tuple[tuple[Play, ...], ...]
    """Each seat's program at the last reveal."""
    taken: tuple[tuple[str, ...], ...]
    """All that each seat has taken from the row so far."""
    row: tuple[str, ...]
    deck_size: int
    discard_size: int
    verdict: Verdict | None
    """How the last round ended."""
