"""Clauses that lean on the rest of the text: other cards' stances, the end of the track, who is spared."""

from __future__ import annotations

from dataclasses import replace

from rules.check.reading.clause import Clause, Story, require
from rules.check.reading.frames.parts import RANKS, take_enemies, take_side, take_stance_names, take_threats
from rules.check.reading.meaning import (
    ActsAs,
    AddsUp,
    Harm,
    Meets,
    Remark,
    SendsBack,
    Shield,
    Spares,
    Strike,
    Travel,
)

_BLOCKING = "shield stop turn work_on hinder"
_REACHING = "hit take deal harm damage:word wounds:word count see work push pull"
_AT_THE_END = "if you it go hit pass threat rest cell further jump push to up_to they enemy there away throw"


def acts_as(clause: Clause, story: Story) -> Story:
    """ "Works as Melee and Defence at once", or a stance's bare name."""
    require(not story.waiting and not story.of_trait)
    stances = [kind for kind in ("guard", "reflect", "redirect") if clause.take(kind)]
    attacks = clause.values("threat")
    is_explicit = clause.has("as") or bool(stances and attacks)
    require(stances or (attacks and (is_explicit or (attacks == ["melee"] and story.statements))))
    require(not clause.has("you:object") and (clause.has("as") or not clause.has("work")))
    require(not (attacks and "reflect" in stances) or clause.has("as and"))
    clause.finish(
        "work as it cards both you take count number:1 attack" + (" go" if stances == ["guard"] else "")
    )
    is_sure = is_explicit or stances == ["guard"] or (attacks and story.last(Travel))
    require(is_sure or not story.last(SendsBack))
    return story.tell(*map(ActsAs, attacks + stances), doubtful=not is_sure)


def meets_stance(clause: Clause, story: Story) -> Story:
    """ "Jumping enemies are skipped", "even through Defence", "Redirect does not turn you"."""
    if story.of_trait and not story.statements and clause.precedes("threat", "ignore through"):
        story = story.tell(Strike(harm=Harm(), attack=clause.value("threat"), extra=True))
        clause.take("your")
    require(story.last_of(Strike, Travel, ActsAs) and not story.waiting)
    require(not clause.has("behind") or clause.has("stance"))
    require(not (story.last(Shield) and clause.has("push pull")))  # That is about the card's own shield.
    require(not clause.has("while:dodge") or story.last(Strike))
    require(story.last(Strike) or not clause.has("threat:ranged"))
    holders = clause.values("stance")
    if "invisible" in clause.senses and clause.has("hit harm") and not clause.has("ignore shield"):
        holders += ["invisible"] * clause.take("invisible")
    if clause.has("redirect"):
        clause.take("jump teleport mirror")
    named = [] if holders and not clause.has("or and") else take_stance_names(clause)
    if clause.has("except unless if") and clause.precedes("enemy they", "shield") and "guard" not in named:
        named += ["guard"] * clause.take("shield")
    if not (holders or named) and story.last(Strike) and not story.last(Shield):
        named = ["guard"] if clause.has("shield") and clause.has("it can") else []
    require((holders or named) and (named != ["dodge"] or story.last(Strike) or not clause.has("count")))
    require(len(named) <= 1 or clause.has("or and comma"))
    prevails = _prevails(clause, of_holders=bool(holders))
    clause.take(f"{_REACHING} pass go through even threat attack shoot cards if")
    clause.finish("it you they from against enemy all or to further as while goal behind next")
    return story.tell(*(Meets(stance, prevails) for stance in (*holders, *named)))


def _prevails(clause: Clause, *, of_holders: bool) -> bool:
    """To ignore Defence is to beat it, and to ignore defending enemies is to spare them."""
    negated = bool(clause.take("not"))
    require(not (negated and clause.has("except")))
    if clause.take("except unless") or (
        negated and clause.precedes("if", "not") and not clause.has(_REACHING)
    ):
        return False
    if clause.take_run("work against"):
        return not negated
    stance_acts = not of_holders and not clause.has("through even") and clause.take("work hit harm")
    if clause.take(_BLOCKING) or stance_acts:
        return negated
    if clause.take("ignore miss past over under pass_by invisible") or (
        clause.has("further") and clause.has("pass")
    ):
        return negated if of_holders else not negated
    require(clause.has(f"{_REACHING} through even also"))
    return not negated


def track_end(clause: Clause, story: Story) -> Story:
    """ "You stop at the end of the track", "Off the track it hits nothing"."""
    require(not story.when and story.last_of(Travel, Strike) and not story.waiting)
    require(clause.take("edge end off_track"))
    negated = clause.take("not nothing nobody")
    if clause.take("turn back"):
        remark = Remark("bounces", not negated)
    elif clause.take("wrap"):
        remark = Remark("wraps", not negated)
    elif story.last(Strike):
        require(clause.take("miss lose invisible") or (negated and clause.take("hit happen deal work")))
        remark = Remark("wraps", holds=False)
    elif clause.take("stop stay lose"):
        remark = Remark("bounces", bool(negated))
    else:
        require(negated and clause.has("go jump push") and not clause.had("if nobody"))
        remark = Remark("wraps", holds=False)
    clause.finish(f"{_AT_THE_END} past track step extra first edge end")
    return story.tell(remark)


def adds_up(clause: Clause, story: Story) -> Story:
    """ "2 wounds make 1 damage"."""
    wounds = clause.number("add_up")
    require(wounds and not story.waiting)
    assert wounds is not None
    clause.finish()
    return story.tell(AddsUp(wounds))


def spares(clause: Clause, story: Story) -> Story:
    """ "Enemies on your own cell are not hit"."""
    earlier = story.last_of(Strike, Travel)
    require(earlier and not story.waiting)
    clause.take("further or" if clause.has("nearer nearest") else "")
    denied = clause.take("not") and (clause.take(_REACHING) or clause.senses[0] == "not")
    require(denied or clause.take("except shield ignore miss"))
    if clause.take("nearer nearest between") and isinstance(earlier, Strike) and earlier.targets.distance:
        spared = replace(earlier.targets, distance=earlier.targets.distance - 1, within=True)
        clause.take("enemy cell")
    else:
        require(clause.has("here cells beside_you"))
        spared = take_enemies(clause, None, None, 1 if clause.take("beside_you") else clause.number("cells"))
    take_threats(clause)
    clause.finish("it they to enemy from_you further")
    return story.tell(Spares(spared))


def looks_at(clause: Clause, story: Story) -> Story:
    """ "Choose a side", "Find the nearest enemy": these only tell who is meant next."""
    require(not story.waiting)
    clause.take("side:either" if clause.has(RANKS) else "")
    side = take_side(clause, story, either="aimed")
    flies = clause.take("pass") and not clause.has("you enemy they")
    require(
        flies
        or clause.take("find grab chosen aim count")
        or (side == "aimed" and not clause.has(f"enemy {RANKS}"))
    )
    side = side or ("aimed" if clause.had("aim") and clause.has("it cards") else None)
    named = take_enemies(clause, story.focus, side, clause.number("cells number" if flies else "cells"))
    require(named.located)
    clause.finish("you cell from_you away cards it past goal:to")
    return (story.tell(Remark("aimed")) if side == "aimed" else story).about(named)
