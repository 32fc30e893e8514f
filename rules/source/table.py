"""The general rules of a game: its track, set-up, round, harm, market and ending."""

from __future__ import annotations

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from rules.fields import ANY_CASE, AS_TYPED, ONE_OR_MANY, Amount, Flag, Model, Positive, Whole, refusal
from rules.messages import Catalog

say = Catalog(__file__)

MAX_PLAYERS = 8
MAX_PROGRAM = 10

Resolution = Literal["priority", "simultaneous", "turn_order"]


class Track(Model):
    """The line of cells. The centre is cell 0; the moon's half is negative and the sun's positive."""

    cells: Annotated[int, Field(ge=3, le=41), AS_TYPED]
    """How many cells. It must be odd."""
    at_end: Annotated[Literal["stop", "bounce"], ANY_CASE] = "stop"
    """What a walking pawn does at an end of the track."""

    @property
    def end(self) -> int:
        """The number of the last cell on each half."""
        return self.cells // 2

    @model_validator(mode="after")
    def _has_centre(self) -> Self:
        if self.cells % 2 == 0:
            raise refusal(say("even-track", odd=self.cells + 1), "cells")
        return self


class Setup(Model):
    """How a game starts."""

    start_cells: Annotated[
        dict[Annotated[int, Field(ge=2, le=MAX_PLAYERS), AS_TYPED], tuple[Whole, ...]], Field(min_length=1)
    ]
    """For each number of players that the game allows, the start cells by seat."""
    deal_traits: Flag = False
    """Whether each player gets a random trait."""

    @property
    def player_counts(self) -> list[int]:
        return sorted(self.start_cells)

    @property
    def most_players(self) -> int:
        return max(self.start_cells)

    @model_validator(mode="after")
    def _seats_everyone(self) -> Self:
        for players, cells in self.start_cells.items():
            if len(cells) != players:
                raise refusal(
                    say("start-cell-count", players=players, found=len(cells)), "start_cells", players
                )
        return self


class Round(Model):
    """How programs are laid and played."""

    program: Annotated[
        tuple[Annotated[int, Field(ge=1, le=MAX_PROGRAM), AS_TYPED], ...], Field(min_length=1), ONE_OR_MANY
    ]
    """How many cards a program has. A list goes round by round; its last number serves from then on."""
    resolution: Annotated[Resolution, ANY_CASE] = "priority"
    """In what order the cards of one step happen."""

    def program_length(self, round_number: int, tie_break: int = 0) -> int:
        return self.program[-1] if tie_break else self.program[min(round_number, len(self.program)) - 1]


class HarmRules(Model):
    """How wounds and damage relate."""

    wounds_per_damage: Positive
    """This many wounds turn into 1 damage."""


class Market(Model):
    """The face-up row, and who picks first."""

    spare_cards: Amount
    """The row has one card for each player, and this many more."""
    last_tie: Annotated[Literal["turn_order", "reverse_turn_order"], ANY_CASE] = "turn_order"
    """What settles the draft order between players who are level in everything else."""


class Ending(Model):
    """When the game ends."""

    damage_limit: Positive | None = None
    """It ends after a round in which any score has reached this."""
    last_round: Positive | None = None
    """It ends after this round."""
    tie_break_rounds: Amount
    """At most this many extra rounds are played to part the leaders."""

    @model_validator(mode="after")
    def _ends(self) -> Self:
        if self.damage_limit is None and self.last_round is None:
            raise refusal(say("no-ending"))
        return self
