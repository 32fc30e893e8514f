"""Clauses about dealing harm: to whom and how much."""

from __future__ import annotations

from dataclasses import replace

from rules.check.reading.clause import Clause, Story, require
from rules.check.reading.frames.parts import RANKS, agree, overlay, take_enemies, take_harm, take_side
from rules.check.reading.meaning import Enemies, Further, Meets, SendsBack, Shield, Strike, Travel

_VERBS = "deal hit attack shoot throw harm threat"
_HARM = "damage wounds extra_damage extra_wounds"
_REST = "take only you it to from_you away cell track cards toward instead goal:to goal:onto both see"
_TARGETS = f"enemy they all here there cells side {RANKS}"


def hurts_self(clause: Clause, story: Story) -> Story:
    """ "You take 1 wound", "enemies on your cell deal you 1 damage"."""
    require(not clause.has("usual"))  # "You take damage as usual" adds nothing.
    require(clause.has(_HARM) and not story.last(Shield) and (clause.had("you") or not story.when))
    if clause.take("you:object self to_you"):
        require(not story.attacked_by and not clause.has("threat attack"))
        clause.take("enemy all here deal hit" if _enemy_deals(clause) else "deal hit")
    else:
        moved = story.last(Travel)
        speaks_of_enemies = story.last_of(Strike, SendsBack) or (moved and moved.movers) or story.waiting
        require(
            clause.take("take") and (clause.had("you") or not (speaks_of_enemies or clause.has("threat")))
        )
    is_plain = clause.had("you self to_you") or (clause.had("take") and story.last(Travel) is not None)
    harm = take_harm(clause) or take_harm(clause, "extra_")
    clause.finish("you it extra to besides take" + (" if threat attack" if story.of_trait else ""))
    return story.tell(Strike(harm=harm, hurts_self=True, when=story.when), doubtful=not is_plain)


def strike(clause: Clause, story: Story) -> Story:
    require(clause.has(f"{_VERBS} {_HARM}") and not clause.has("you:object"))
    require(clause.senses not in (("hit",), ("throw",)) or not story.last(Strike))  # "Catch!"
    require(clause.has(_HARM) or not clause.has("goal:onto") or clause.has("attack shoot threat throw"))
    require(not story.attacked_by and not _enemy_deals(clause) and not clause.precedes("you", "take"))
    require(not clause.has_run("you take") and not clause.has_run("and you"))
    require(not story.of_trait or all(case.kind == "present" for group in story.when for case in group))
    story = _with_range(clause, story)
    afterwards, shared = clause.take("then"), clause.take("shared")
    attack = _take_attack(clause, story)
    unmet = [Meets(stance, prevails=False) for stance in clause.values("without")]
    claim = Strike(attack=attack, instead_of=take_harm(clause, "instead_"), when=story.when)
    claim = _with_harm(clause, claim, story)
    claim = replace(claim, targets=_take_targets(clause, story, claim))
    require(story.of_trait or attack != "melee" or clause.had(_HARM) or not claim.targets.distance)
    clause.take("if your pass go" if story.of_trait or attack else "")
    clause.take("after from" if story.of_trait and attack else "")
    clause.finish(f"{_VERBS} {_REST}")
    earlier = story.last(Strike)
    own = [Strike(harm=claim.harm or (earlier.harm if earlier else None), hurts_self=True)] if shared else []
    is_gloss = not clause.had(f"{_VERBS} take and also enemy cells side")
    if earlier and not afterwards and (merged := _merge(earlier, claim, is_gloss=is_gloss)):
        return story.amend(earlier, merged).tell(*own, *unmet).about(merged.targets)
    require(
        claim.harm is not None
        or claim.targets.located
        or claim.doubled
        or (attack and not story.last(Shield))
    )
    return story.tell(claim, *own, *unmet, doubtful=not _is_plain(clause, claim, story)).about(claim.targets)


def _with_range(clause: Clause, story: Story) -> Story:
    """In "2 cells, aimed: 1 damage to all there", the distance is the attack's."""
    bare = story.bare
    if bare is None or bare is not story.last(Travel) or bare.movers or bare.goal or bare.cells is None:
        return story
    if not clause.has("enemy all") or clause.has(f"here cells then {RANKS}"):
        return story
    side = bare.heading or (story.focus.side if story.focus else None)
    return story.retract(bare).about(Enemies(side=side, distance=bare.cells))


def _is_plain(clause: Clause, claim: Strike, story: Story) -> bool:
    """Whether the clause can hardly be anything but an attack of the player's."""
    if story.of_trait:
        is_a_note = not story.statements and len(clause.senses) == 1  # «Урон +1».
        return is_a_note or claim.attack is not None or clause.had("attack all") or claim.targets.located
    if claim.harm is None and story.last(Strike) and clause.had("also") and claim.targets.located:
        return True
    if story.statements and clause.senses == ("threat:ranged",):
        return False  # It may be no more than the word "distant".
    if claim.harm is None:
        return not story.statements or (
            clause.had("attack shoot throw threat") and not story.last_of(Shield, SendsBack)
        )
    is_theirs = story.when and clause.precedes("they", "take")
    return (
        bool(is_theirs)
        or claim.targets.located
        or (clause.had("deal") and not clause.had("threat shoot attack"))
    )


def _enemy_deals(clause: Clause) -> bool:
    """ "Enemies on your cell deal 1 damage" is not about this card's harm."""
    subjects = [at for at in clause.places("enemy") if clause.senses[at] == "enemy"]
    verbs = clause.places("deal shoot throw")
    return bool(subjects and verbs) and subjects[0] < verbs[0] and not clause.has("be take")


def _take_attack(clause: Clause, story: Story) -> str | None:
    attack = clause.value("threat")
    if attack is None and clause.has("shoot"):
        return "ranged"
    if attack is None and story.of_trait and not (clause.has("any all") and clause.has("attack")):
        earlier = story.last(Strike)
        is_close = clause.has("here attack:blow hit") and not story.last(Further)
        return earlier.attack if earlier else "melee" if is_close else None
    return attack


def _with_harm(clause: Clause, claim: Strike, story: Story) -> Strike:
    """In "a wound as well as the damage", only the wound is claimed, as an extra."""
    if clause.take("double"):
        require(story.of_trait and clause.take("damage:word harm"))
        return replace(claim, doubled=True)
    extra = bool(clause.take("extra besides") or (story.of_trait and _is_added(clause)))
    clause.take("was:1 same" if story.of_trait and clause.has("damage wounds") else "")
    extra_harm, harm = take_harm(clause, "extra_"), take_harm(clause)
    if harm is not None and extra_harm is not None:
        all_extra = clause.precedes("extra_damage extra_wounds", "damage wounds")
        return replace(claim, harm=harm + extra_harm, extra=all_extra)
    both_kinds = harm is not None and harm.damage and harm.wounds
    is_total = both_kinds and not clause.precedes("also extra", "damage wounds")
    if extra_harm is not None or (extra and harm is not None and not is_total):
        return replace(claim, harm=extra_harm or harm, extra=True)
    return replace(claim, harm=harm, extra=extra and harm is None)


def _is_added(clause: Clause) -> bool:
    """ "Also a wound", or "Melee and a wound"."""
    return bool(clause.take("also")) or (len(clause.places(_HARM)) == 1 and clause.precedes("and", _HARM))


def _take_targets(clause: Clause, story: Story, claim: Strike) -> Enemies:
    side = take_side(clause, story, either="aimed" if clause.has("cells") else "both")
    if side is None and clause.has("cells") and clause.take_run("toward centre"):
        side = "inward"
    distance = _take_distance(clause, claim, side)
    if distance is None and clause.has("cell") and not clause.has(f"here there {RANKS}"):
        distance = 1 if side else (None if story.focus else 0)
    if claim.attack == "melee" and distance is None and side is None and not clause.has(f"here {RANKS}"):
        distance = 0
    within, onward = bool(clause.take("upto")), bool(clause.take("atleast"))
    if distance and clause.take("here"):
        within = True
    require(distance is not None or not (within or onward))
    moved = story.last(Travel)
    has_met = moved and moved.arrives and story.focus in (moved.movers, moved.goal)
    focus = Enemies(distance=0) if has_met else story.focus
    if story.of_trait and clause.had("threat"):
        focus = None
    named = take_enemies(clause, focus, side, distance)
    return replace(named, within=within or named.within, onward=onward or named.onward)


def _take_distance(clause: Clause, claim: Strike, side: str | None) -> int | None:
    if (passed := clause.number("beyond")) is not None:
        return passed + 1
    if clause.take("adjacent goal:beside beside_you"):
        return 1
    if clause.has(RANKS) and clause.take_run("on number:1") and claim.harm and not clause.has("cells"):
        return None  # «Ранит ближайших на 1».
    is_thrown = claim.attack == "grenade" or clause.has("throw away from_you") or side is not None
    return clause.number("cells number times" if is_thrown and not clause.has(RANKS) else "cells")


def _merge(earlier: Strike, later: Strike, *, is_gloss: bool) -> Strike | None:
    """One attack that two clauses describe, if they can be one. A gloss is a bare amount: "(1 damage)"."""
    if earlier.harm is None and earlier.targets.located and later.targets == Enemies(rank="all"):
        later = replace(later, targets=Enemies())
    fits = agree(earlier.attack, later.attack) and agree(earlier.targets, later.targets)
    fits = fits and not (later.attack == "grenade" and earlier.targets.distance == 0)
    if not fits or earlier.hurts_self or later.when not in ((), earlier.when):
        return None
    merged = replace(
        overlay(earlier, later), targets=overlay(earlier.targets, later.targets), when=earlier.when
    )
    if earlier.harm is None and later.harm and later.harm.damage and later.harm.wounds:
        return replace(merged, extra=later.extra)  # "Harder: 1 damage and 1 wound" gives the total.
    if earlier.harm is None or later.harm is None or (is_gloss and earlier.harm == later.harm):
        return merged
    if earlier.targets != later.targets and earlier.targets.located:
        return None
    overlaps = (earlier.harm.damage and later.harm.damage) or (earlier.harm.wounds and later.harm.wounds)
    if not overlaps or later.extra:
        return replace(merged, harm=earlier.harm + later.harm, extra=earlier.extra)
    return None
