"""Parts that many kinds of clause share: which enemies, how much harm, which threats."""

from __future__ import annotations

from dataclasses import fields, replace
from typing import TypeVar

from rules.check.reading.clause import Clause, Story, require
from rules.check.reading.meaning import AIMED_MOVEMENTS, ATTACKS, Enemies, Harm, Strike, Travel

RANKS = "nearest farthest"
THREATS = "threat attack shoot cards"
EVERY_THREAT = ATTACKS | AIMED_MOVEMENTS
_STANCES = {"jump": "dodge", "airborne": "dodge"} | {
    name: name for name in ("guard", "reflect", "redirect", "invisible")
}
_MOVEMENTS = {"pull:grapple": "grapple", "pull:hook": "hook", "pull": "hook grapple", "pulled": "grapple"} | {
    name: name for name in ("push", "teleport", "homing")
}

Mergeable = TypeVar("Mergeable", Enemies, Strike, Travel)


def take_side(clause: Clause, story: Story, *, either: str) -> str | None:
    """`either` is what "on either side" means in this kind of clause."""
    known = story.focus.side if story.focus and story.focus.side else "aimed"
    meanings = {"either": either, "same": "aimed" if known == "both" else known}
    sides = {meanings.get(side, side) for side in clause.values("side")}
    require(len(sides) <= 1 and "word" not in sides)
    return sides.pop() if sides else None


def take_enemies(
    clause: Clause, focus: Enemies | None, side: str | None, distance: int | None = None
) -> Enemies:
    """The enemies that the clause picks out, filled in from `focus`: those last spoken of."""
    single = clause.take_run("number:1 enemy") and side != "both"
    require(clause.take("enemy") <= 1 or side == "both")
    ranks = [rank for rank in RANKS.split() if clause.take(rank)]
    require(len(ranks) <= 1)
    everyone = clause.take("all any all_of")
    is_each_of_them = everyone and not clause.had("enemy") and focus and focus.located and not ranks
    if clause.take("here"):
        require(distance is None)
        distance = 0
    refers_back = clause.take("they there") or (is_each_of_them and side is None)
    named = Enemies(side, ranks[0] if ranks else None, distance, single=single)
    focus = focus or Enemies()
    if refers_back or not (named.located or everyone):
        named = overlay(focus, named)
    elif focus.distance is None and (focus.rank is None or focus.side == "both"):
        named = overlay(Enemies(side=focus.side), named)
    if everyone and named.rank is None and named.distance is None:
        named = replace(named, rank="all")
    return replace(named, side=None, rank=None) if named.distance == 0 else named


def take_harm(clause: Clause, prefix: str = "") -> Harm | None:
    """A bare "damage" or "a wound" is one of it."""
    damage, wounds = (_amount(clause.values(prefix + kind)) for kind in ("damage", "wounds"))
    return None if damage is None and wounds is None else Harm(damage or 0, wounds or 0)


def _amount(values: list[str]) -> int | None:
    numbers = [int(value) for value in values if value.isdigit()]
    require(len(numbers) <= 1)
    return numbers[0] if numbers else (1 if values else None)


def is_counted(clause: Clause) -> bool:
    return any(clause.senses[at][-1].isdigit() for at in clause.places("damage wounds"))


def take_threats(clause: Clause) -> tuple[frozenset[str], bool]:
    """The threats named, and whether they were named wholesale, as "attacks" or "cards"."""
    named = set(clause.values("threat")) | ({"ranged"} if clause.take("shoot") else set())
    blows, attacks = clause.take("attack:blow"), clause.take("attack")
    if clause.take("cards"):
        return EVERY_THREAT, True
    if blows and named and "melee" not in named:
        named.add("melee")
    if named and not (attacks and clause.has("also even and")):
        return frozenset(named), False
    return (ATTACKS, True) if attacks or blows else (frozenset(), False)


def take_movement_threats(clause: Clause) -> frozenset[str]:
    named = [threats for sense, threats in _MOVEMENTS.items() if clause.take(sense)]
    return frozenset(" ".join(named).split())


def take_stance_names(clause: Clause) -> list[str]:
    return sorted({stance for sense, stance in _STANCES.items() if clause.take(sense)})


def overlay(earlier: Mergeable, later: Mergeable) -> Mergeable:
    """`earlier`, with whatever `later` states."""
    stated = {
        part.name: value
        for part in fields(later)
        if (value := getattr(later, part.name)) is not None and value is not False
    }
    return replace(earlier, **stated)


def agree(earlier: object, later: object) -> bool:
    """Whether two parts can describe the same thing."""
    if isinstance(earlier, Enemies) and isinstance(later, Enemies):
        mixed = overlay(earlier, later)
        return mixed == overlay(later, earlier) and not (mixed.distance == 0 and (mixed.side or mixed.rank))
    return earlier is None or later is None or earlier == later
