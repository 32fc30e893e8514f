"""Clipped clauses that extend or narrow the claim before them: "but not a Grenade", "only on your left"."""

from __future__ import annotations

from dataclasses import replace

from rules.check.reading.clause import Clause, MisfitError, Story, require
from rules.check.reading.frames.parts import (
    RANKS,
    agree,
    overlay,
    take_enemies,
    take_movement_threats,
    take_side,
)
from rules.check.reading.meaning import (
    ATTACKS,
    Claim,
    Enemies,
    Further,
    Harm,
    Passers,
    SendsBack,
    Shield,
    Strike,
    Travel,
)

_MANNERS = {"jump stance:dodge": "jump", "teleport pull pulled": "teleport", "push pushed": "push"}


def other_kinds(clause: Clause, story: Story) -> Story:
    """ "But not a Grenade", "jumps too", "only against Melee": the last claim, said of other kinds."""
    earlier = story.last_of(Shield, SendsBack, Passers, Further, Strike)
    require(earlier and not story.waiting)
    excepted = clause.values("except")
    require(not (clause.has("only") and clause.has("not")) and not clause.precedes("threat", "but"))
    negated = bool(clause.take("not nothing") or (story.of_trait and clause.take("usual")))
    applies = not (negated or excepted)
    only, agrees, verbs = clause.take("only"), clause.take("also even"), clause.take("work_on count")
    clause.take("work" if only and isinstance(earlier, SendsBack) else "")
    is_possible = clause.has("can") and isinstance(earlier, Shield) and not verbs
    if isinstance(earlier, Passers | Further):
        verbs += clause.take("work hit turn extra take")
        applies = applies and not clause.take("shield ignore")
        kinds = frozenset(manner for senses, manner in _MANNERS.items() if clause.take(senses))
        kinds = kinds or frozenset({"walk"} if clause.take("go") else ())
    else:
        if story.of_trait:
            verbs += clause.take("extra work reflect shield" if negated else "extra work reflect")
        kinds = frozenset(clause.values("threat")) | (frozenset(excepted) - {""})
        if story.of_trait and clause.has("any all") and clause.take("attack"):
            kinds, agrees = ATTACKS, True
        kinds |= take_movement_threats(clause) if isinstance(earlier, Shield) else frozenset()
    # "An extra wound for Melee and Ranged": the list goes on.
    agrees = agrees or (story.of_trait and isinstance(earlier, Strike) and len(clause.senses) == 1)
    require(kinds and (agrees or only or verbs or is_possible or not applies))
    clause.finish("from against it or all any to enemy cards but goal past number:1 attacker")
    assert earlier is not None
    if is_possible:
        return story.tell(Shield(kinds, safe=negated))
    if excepted and isinstance(earlier, Shield) and not (earlier.safe or earlier.sweeping):
        return story.tell(replace(earlier, threats=kinds))  # One more exception.
    if only and isinstance(earlier, Shield) and _cannot_narrow(earlier, kinds):
        return story.tell(Shield(kinds, not earlier.safe, stance=earlier.stance))
    if only:
        return story.amend(earlier, _narrowed_to(earlier, kinds))
    return story.tell(*_said_of(earlier, kinds, applies, story.of_trait))


def _cannot_narrow(claim: Shield, kinds: frozenset[str]) -> bool:
    """In "No card sees you, only a Grenade", the "only" brings an exception."""
    return claim.threats > ATTACKS or (len(claim.threats) > 1 and claim.threats.isdisjoint(kinds))


def _narrowed_to(claim: Claim, kinds: frozenset[str]) -> Claim:
    match claim:
        case Shield():
            return replace(claim, threats=kinds, sweeping=False)
        case SendsBack():
            return replace(claim, attacks=kinds, sweeping=False)
        case Further():
            return replace(claim, movements=kinds)
        case Passers() if kinds == {claim.manner}:
            return claim
    raise MisfitError


def _said_of(claim: Claim, kinds: frozenset[str], applies: bool, of_trait: bool) -> list[Claim]:
    match claim:
        case Shield():
            return [Shield(kinds, claim.safe == applies, stance=claim.stance)]
        case SendsBack():
            return [replace(claim, attacks=kinds, happens=claim.happens and applies, sweeping=False)]
        case Passers():
            return [Passers(claim.outcome, applies, manner) for manner in sorted(kinds)]
        case Further():
            return [replace(claim, movements=kinds) if applies else Further(kinds, 0)]
        case Strike() if of_trait and (applies or claim.attack not in kinds):
            like = claim if applies else Strike(harm=Harm(), extra=True)
            return [replace(like, attack=kind, targets=Enemies()) for kind in sorted(kinds)]
    raise MisfitError


def _take_place(clause: Clause, story: Story, earlier: Travel | Strike) -> Enemies:
    side = take_side(clause, story, either="both" if isinstance(earlier, Strike) or earlier.goal else "aimed")
    reach = (
        clause.number("cells number") if clause.has("upto atleast") or isinstance(earlier, Strike) else None
    )
    reach = 1 if clause.take("beside_you") else reach
    require(side or reach is not None or clause.has(f"{RANKS} here"))
    within, onward = bool(clause.take("upto")), bool(clause.take("atleast"))
    named = replace(take_enemies(clause, None, side, reach), within=within, onward=onward)
    clause.finish("from_you away you from goal:to up_to distance")
    return named


def narrows(clause: Clause, story: Story) -> Story:
    """ "But only on your left", "no further than 3 cells"."""
    earlier = story.last_of(Travel, Strike)
    require(earlier and not story.waiting and not clause.has("also"))
    assert isinstance(earlier, Travel | Strike)
    only = clause.take("only")
    named = _take_place(clause, story, earlier)
    if isinstance(earlier, Strike):
        require(only or agree(earlier.targets, named))
        return story.amend(earlier, replace(earlier, targets=overlay(earlier.targets, named))).about(named)
    if enemies := earlier.movers or earlier.goal:
        require(agree(enemies, named) and named.distance != 0)
        part = {"movers" if earlier.movers else "goal": overlay(enemies, named)}
        return story.amend(earlier, replace(earlier, **part)).about(named)  # type: ignore[arg-type]
    require(named == Enemies(side=named.side) and agree(earlier.heading, named.side))
    return story.amend(earlier, replace(earlier, heading=named.side))


def widens(clause: Clause, story: Story) -> Story:
    """ "And the nearest on your right too", "including those on your cell", "even you"."""
    earlier = story.last(Strike)
    require(earlier and not story.waiting and (clause.take("also even") or story.of_trait))
    assert earlier is not None
    if clause.take("you self") and not clause.has(f"enemy here side {RANKS}"):
        clause.finish()
        return story.tell(replace(earlier, targets=Enemies(), hurts_self=True))
    clause.take("hit" if story.of_trait else "")
    named = _take_place(clause, story, earlier)
    require(not agree(earlier.targets, named))
    return story.tell(replace(earlier, targets=named, harm=None if story.of_trait else earlier.harm))
