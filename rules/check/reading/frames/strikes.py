"""Clauses about dealing harm: to whom and how much."""

from __future__ import annotations

from dataclasses import replace

from rules.check.reading.clause import Clause, Story, require
from rules.check.reading.frames.parts import (
    RANKS,
    agree,
    overlay,
    take_enemies,
    take_harm,
    take_side,
)
from rules.check.reading.meaning import Enemies, Meets, Strike, Travel

_VERBS = ("deal", "take", "hit", "attack", "shoot", "throw", "harm", "threat")
_TARGETS = ("enemy", "they", "all", "here", "there", "cells", "side", *RANKS)


def strike(clause: Clause, story: Story) -> Story:
    require(clause.has(*_VERBS, "damage", "wounds"))
    afterwards = clause.take("then")
    if _is_to_self(clause, story):
        return _hurts_self(clause, story)
    require(not story.attacked_by and not _enemy_deals(clause))
    attack = _take_attack(clause, story)
    unmet = [Meets(stance, prevails=False) for stance in clause.values("without")]
    claim = Strike(attack=attack, instead_of=take_harm(clause, "instead_"), when=story.when)
    claim = _with_harm(clause, claim, story)
    claim = replace(claim, targets=_take_targets(clause, story, claim))
    clause.take(*_VERBS)
    clause.take("only")
    if story.of_trait or attack:
        clause.take("if", "your", "pass", "go")
    clause.finish(
        "you", "it", "to", "from_you", "away", "cell", "track", "cards", "toward", "instead", "goal"
    )
    earlier = story.last(Strike)
    if earlier and not afterwards and (merged := _merge(earlier, claim)):
        return story.amend(earlier, merged).tell(*unmet).about(merged.targets)
    require(claim.harm is not None or claim.targets.located or attack)
    return story.tell(claim, *unmet).about(claim.targets)


def _is_to_self(clause: Clause, story: Story) -> bool:
    if clause.has("you:object", "self"):
        return not clause.has(*_TARGETS)
    if not clause.has("take") or clause.has(*_TARGETS):
        return False
    if story.of_trait and clause.has("threat") and not clause.has("you"):
        return False
    moved = story.last(Travel)
    return clause.has("you") or not (story.last(Strike) or (moved and moved.movers))


def _hurts_self(clause: Clause, story: Story) -> Story:
    harm = take_harm(clause)
    require(harm)
    clause.take("deal", "take", "hit", "you", "self", "extra", "to", "besides")
    if story.of_trait:
        clause.take("if", "threat", "attack")
    clause.finish("it")
    return story.tell(Strike(harm=harm, hurts_self=True))


def _enemy_deals(clause: Clause) -> bool:
    """ "Enemies on your cell deal 1 damage" is not about this card's harm."""
    subjects = [at for at in clause.places("enemy") if clause.senses[at] == "enemy"]
    verbs = clause.places("deal", "shoot", "throw")
    return bool(subjects and verbs) and subjects[0] < verbs[0] and not clause.has("be", "take", "you")


def _take_attack(clause: Clause, story: Story) -> str | None:
    attack = clause.value("threat")
    if attack is None and clause.has("shoot"):
        return "ranged"
    if attack is None and story.of_trait:
        if clause.has("here", "attack:blow", "hit"):
            return "melee"
        earlier = story.last(Strike)
        return earlier.attack if earlier else None
    return attack


def _with_harm(clause: Clause, claim: Strike, story: Story) -> Strike:
    """In "a wound as well as the damage", only the wound is claimed, as an extra."""
    besides = clause.take("besides")
    extra = bool(clause.take("extra") or besides or (story.of_trait and clause.take("also")))
    extra_harm = take_harm(clause, "extra_")
    harm = take_harm(clause)
    if harm is not None and extra_harm is not None:
        return replace(claim, harm=harm + extra_harm)
    both_kinds = harm is not None and harm.damage and harm.wounds
    if extra_harm is not None or (extra and not both_kinds):
        return replace(claim, harm=harm if extra_harm is None else extra_harm, extra=True)
    return replace(claim, harm=harm)


def _take_targets(clause: Clause, story: Story, claim: Strike) -> Enemies:
    side = take_side(clause, story, either="both" if not clause.has("cells") else "aimed")
    passed = clause.number("beyond")
    distance = clause.number("cells") if passed is None else passed + 1
    thrown = claim.attack == "grenade" or clause.has("throw", "away", "from_you") or side is not None
    if distance is None and thrown and not clause.has(*RANKS):
        distance = clause.number("number", "times")
    if distance is None and clause.take("adjacent"):
        distance = 1
    if distance is None and clause.has("cell") and not clause.has("here", "there", *RANKS):
        distance = 1 if side else (None if story.focus else 0)
    within = bool(clause.take("upto"))
    require(distance is not None or not within)
    moved = story.last(Travel)
    if moved and story.focus in (moved.movers, moved.goal) and moved.arrives:
        story = replace(story, focus=Enemies(distance=0))
    if claim.attack == "melee" and distance is None and not clause.has(*RANKS) and side is None:
        distance = None if clause.has("here") else 0
    return replace(take_enemies(clause, story, side, distance), within=within)


def _merge(earlier: Strike, later: Strike) -> Strike | None:
    """One attack that two clauses describe, if they can be one."""
    if (
        earlier.hurts_self
        or not agree(earlier.attack, later.attack)
        or not agree(earlier.targets, later.targets)
    ):
        return None
    if later.when not in ((), earlier.when):
        return None
    targets = overlay(earlier.targets, later.targets)
    merged = replace(overlay(earlier, later), targets=targets, when=earlier.when)
    if earlier.harm is None or later.harm is None:
        return merged
    overlaps = (earlier.harm.damage and later.harm.damage) or (earlier.harm.wounds and later.harm.wounds)
    if not overlaps or later.extra:
        return replace(merged, harm=earlier.harm + later.harm, extra=earlier.extra)
    return None
