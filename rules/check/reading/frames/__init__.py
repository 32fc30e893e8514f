"""Frames: each reads one kind of clause into claims, or raises `MisfitError`. The first that fits wins."""

from __future__ import annotations

from collections.abc import Callable

from rules.check.reading.clause import Clause, Story
from rules.check.reading.frames import asides, conditions, passers, stances, strikes, traits, travel

Frame = Callable[[Clause, Story], Story]

FRAMES: tuple[Frame, ...] = (
    asides.other_kinds,
    traits.health,
    traits.draft_order,
    traits.further,
    asides.acts_as,
    stances.sends_back,
    stances.shot_goes_on,
    stances.covers_others,
    stances.shield,
    passers.passers,
    asides.meets_stance,
    asides.track_end,
    asides.spares,
    asides.narrows,
    travel.stays,
    travel.travel,
    strikes.strike,
    asides.looks_at,
)
CONDITIONS: tuple[Frame, ...] = (conditions.otherwise, conditions.on_the_track, conditions.under_attack)
