"""Clauses that lean on the rest of the text: exceptions, interplay with stances, the end of the track."""

from __future__ import annotations

from dataclasses import replace

from rules.check.reading.clause import Clause, Story, require
from rules.check.reading.frames.parts import (
    RANKS,
    agree,
    overlay,
    take_enemies,
    take_side,
    take_stance_name,
    take_threats,
)
from rules.check.reading.meaning import (
    ATTACKS,
    ActsAs,
    Claim,
    Enemies,
    Further,
    Harm,
    Meets,
    Passers,
    Remark,
    SendsBack,
    Shield,
    Spares,
    Strike,
    Travel,
)

_MANNERS = {"jump": "jump", "stance:dodge": "jump", "teleport": "teleport", "push": "push", "pushed": "push"}
_BLOCKING = ("shield", "stop", "turn", "work_on")
_REACHING = ("hit", "take", "deal", "harm", "damage:word", "wounds:word", "count", "see", "work")


def other_kinds(clause: Clause, story: Story) -> Story:
    """ "But not a Grenade", "jumps too", "only against Melee": the last claim, said of other kinds."""
    earlier = story.last(Shield, SendsBack, Passers, Further, Strike)
    require(earlier and not story.waiting)
    excepted = clause.values("except")
    applies = not (clause.take("not") or excepted)
    only = bool(clause.take("only"))
    agrees = clause.take("also", "even")
    weak_verb = clause.take("work_on", "count")
    if isinstance(earlier, Passers | Further):
        weak_verb += clause.take("work", "hit", "turn", "extra", "take")
        kinds = frozenset(manner for sense, manner in _MANNERS.items() if clause.take(sense))
        kinds = kinds or frozenset({"walk"} if clause.take("go") else ())
    else:
        weak_verb += clause.take("extra") if story.of_trait else 0
        kinds = frozenset(clause.values("threat")) | (frozenset(excepted) - {""})
    require(kinds and (agrees or only or weak_verb or not applies))
    clause.finish("from", "against", "it", "or", "all", "any", "to", "enemy", "cards", "but", "goal")
    assert earlier is not None
    return _said_of(story, earlier, kinds, applies, only)


def _said_of(story: Story, earlier: Claim, kinds: frozenset[str], applies: bool, only: bool) -> Story:
    match earlier:
        case Shield() | SendsBack() if only:
            narrowed = {"threats" if isinstance(earlier, Shield) else "attacks": kinds, "sweeping": False}
            return story.amend(earlier, replace(earlier, **narrowed))  # type: ignore[arg-type]
        case Shield():
            return story.tell(Shield(kinds, earlier.safe == applies, stance=earlier.stance))
        case SendsBack():
            return story.tell(
                replace(earlier, attacks=kinds, happens=earlier.happens == applies, sweeping=False)
            )
        case Passers():
            return story.tell(*(Passers(earlier.outcome, applies, manner) for manner in sorted(kinds)))
        case Further() if only:
            return story.amend(earlier, replace(earlier, movements=kinds))
        case Further():
            return story.tell(replace(earlier, movements=kinds) if applies else Further(kinds, 0))
        case Strike() if story.of_trait and not only:
            like = earlier if applies else Strike(harm=Harm(), extra=True)
            return story.tell(*(replace(like, attack=kind, targets=Enemies()) for kind in sorted(kinds)))
    require(False)
    return story


def acts_as(clause: Clause, story: Story) -> Story:
    """ "Works as Melee and Defence at once", or a card's bare name."""
    require(not story.waiting and not story.of_trait)
    kinds = clause.values("threat") + [kind for kind in ("guard", "reflect", "redirect") if clause.take(kind)]
    require(kinds and not clause.has("you:object") and not (clause.has("work") and not clause.has("as")))
    require(clause.has("as") or "guard" in kinds or not story.last(Shield, SendsBack) or kinds == ["melee"])
    require(
        "guard" in kinds or clause.has("as") or not any(kind in ATTACKS for kind in kinds) or story.statements
    )
    clause.finish("work", "as", "it", "cards", "both", "you", "take", "count", "number:1", "attack")
    return story.tell(*map(ActsAs, kinds))


def meets_stance(clause: Clause, story: Story) -> Story:
    """ "Jumping enemies are skipped", "even through Defence", "Redirect does not turn you"."""
    require(story.last(Strike, Travel, ActsAs) and not story.waiting)
    holders = clause.values("stance")
    named = None if holders else take_stance_name(clause)
    require(holders or named)
    negated = bool(clause.take("not"))
    if clause.take("except", "unless") or (negated and clause.take("if")):
        prevails = False
    elif clause.take(*_BLOCKING) or (
        named and clause.take("work", "hit") and not clause.has("through", "even")
    ):
        prevails = negated
    elif clause.take("ignore", "miss", "past", "over", "under", "absent"):
        prevails = negated if holders else not negated
    else:
        require(clause.has(*_REACHING, "through", "even", "also"))
        prevails = not negated
    clause.take(*_REACHING, "pass", "go", "through", "even", "threat", "attack", "shoot", "cards")
    clause.finish(
        "it", "you", "they", "from", "against", "enemy", "all", "or", "to", "further", "as", "while", "goal"
    )
    return story.tell(*(Meets(stance, prevails) for stance in holders or [str(named)]))


def track_end(clause: Clause, story: Story) -> Story:
    """ "You stop at the end of the track", "Off the track it hits nothing"."""
    require(clause.take("edge", "end", "off_track") and story.last(Travel, Strike) and not story.waiting)
    negated = clause.take("not", "nothing", "nobody")
    if clause.take("turn", "back"):
        remark = Remark("bounces", not negated)
    elif clause.take("wrap"):
        remark = Remark("wraps", not negated)
    elif story.last(Strike):
        require(clause.take("miss", "lose") or (negated and clause.take("hit", "happen", "deal", "work")))
        remark = Remark("wraps", holds=False)
    elif clause.take("stop", "stay", "lose"):
        remark = Remark("bounces", bool(negated))
    else:
        require(negated and clause.has("go", "jump", "push"))
        remark = Remark("wraps", holds=False)
    clause.take("if", "you", "it", "go", "hit", "pass", "threat", "rest", "cell", "further", "jump", "push")
    clause.finish("to", "up_to", "they", "enemy", "there", "away", "throw", "past", "track", "step", "extra")
    return story.tell(remark)


def spares(clause: Clause, story: Story) -> Story:
    """ "Enemies on your own cell are not hit"."""
    earlier = story.last(Strike, Travel)
    require(earlier and not story.waiting)
    denied = clause.take("not") and (clause.take(*_REACHING, "push", "pull") or clause.senses[0] == "not")
    require(denied or clause.take("except", "shield", "ignore", "miss"))
    if clause.take("nearer", "between") and isinstance(earlier, Strike) and earlier.targets.distance:
        spared = replace(earlier.targets, distance=earlier.targets.distance - 1, within=True)
        clause.take("enemy", "cell")
    else:
        require(clause.has("here", "cells"))
        spared = take_enemies(clause, replace(story, focus=None), None, clause.number("cells"))
    take_threats(clause)
    clause.finish("it", "to", "enemy", "from_you")
    return story.tell(Spares(spared))


def narrows(clause: Clause, story: Story) -> Story:
    """A clause with no verb that says more of the last movement or attack: "but only on your left"."""
    earlier = story.last(Travel, Strike)
    require(earlier and not story.waiting)
    clause.take("only")
    side = take_side(clause, story, either="both" if isinstance(earlier, Strike) else "aimed")
    reach = clause.number("cells", "number") if clause.has("upto") or isinstance(earlier, Strike) else None
    require(side or reach is not None or clause.has(*RANKS, "here"))
    within = bool(clause.take("upto"))
    named = replace(take_enemies(clause, replace(story, focus=None), side, reach), within=within)
    clause.finish("from_you", "away", "you", "from")
    assert earlier is not None
    return story.amend(earlier, _narrowed(earlier, named)).about(named)


def _narrowed(claim: Travel | Strike, named: Enemies) -> Travel | Strike:
    if isinstance(claim, Strike):
        require(agree(claim.targets, named))
        return replace(claim, targets=overlay(claim.targets, named))
    if enemies := claim.movers or claim.goal:
        require(agree(enemies, named) and named.distance != 0)
        enemies = overlay(enemies, named)
        return replace(claim, movers=enemies) if claim.movers else replace(claim, goal=enemies)
    require(named == Enemies(side=named.side) and agree(claim.heading, named.side))
    return replace(claim, heading=named.side)


def looks_at(clause: Clause, story: Story) -> Story:
    """ "Choose a side", "Find the nearest enemy": these only tell who is meant next."""
    require(not story.waiting)
    side = take_side(clause, story, either="aimed")
    require(
        clause.take("find", "grab", "chosen", "aim") or (side == "aimed" and not clause.has("enemy", *RANKS))
    )
    named = take_enemies(clause, story, side, clause.number("cells"))
    require(named.located)
    clause.finish("you", "cell", "from_you", "away", "cards", "it")
    return (story.tell(Remark("aimed")) if side == "aimed" else story).about(named)
