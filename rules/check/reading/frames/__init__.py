"""Frames: each reads one kind of clause into claims, or raises `MisfitError`. The likelier come first."""

from __future__ import annotations

from collections.abc import Callable

from rules.check.reading.clause import Clause, Story
from rules.check.reading.frames import (
    answers,
    asides,
    conditions,
    ellipses,
    passers,
    shields,
    strikes,
    traits,
    travel,
)

Frame = Callable[[Clause, Story], Story]

FRAMES: tuple[Frame, ...] = (
    ellipses.other_kinds,
    traits.heals,
    traits.softens,
    traits.health_counts,
    traits.health,
    traits.draft_order,
    traits.only_the_first,
    traits.later_ones_too,
    traits.other_lengths,
    traits.further,
    asides.acts_as,
    answers.sends_back,
    answers.needs_guard,
    shields.shot_goes_on,
    shields.shield,
    passers.passers,
    asides.meets_stance,
    asides.track_end,
    asides.adds_up,
    asides.spares,
    ellipses.narrows,
    ellipses.widens,
    travel.stays,
    travel.breaks_tie,
    travel.stops_short,
    travel.travel,
    strikes.hurts_self,
    strikes.strike,
    asides.looks_at,
)
CONDITIONS: tuple[Frame, ...] = (conditions.otherwise, conditions.on_the_track, conditions.under_attack)
