"""Clauses about being attacked: what does not harm you, and what goes back to the attacker."""

from __future__ import annotations

from dataclasses import replace

from rules.check.reading.clause import Clause, Story, require
from rules.check.reading.frames.parts import is_counted, take_harm, take_stance_name, take_threats
from rules.check.reading.meaning import (
    AIMED_MOVEMENTS,
    ATTACKS,
    Remark,
    SendsBack,
    Shield,
    Strike,
)

_SHIELDING = ("shield", "miss", "ignore", "pass_by", "stop", "work_on", "invisible")
_HURTING = ("hit", "take", "deal", "work", "see", "pass", "go", "happen")
_HARMS = ("harm", "damage:word", "wounds:word")
_NEGATIONS = ("not", "nothing", "nobody")
_THREATS = ("threat", "attack", "shoot", "cards")
_MOVEMENTS = {"pull:grapple": "grapple", "pull": "hook", "pulled": "grapple"} | {
    name: name for name in ("push", "teleport", "homing")
}
_EVERYTHING = ATTACKS | AIMED_MOVEMENTS


def shield(clause: Clause, story: Story) -> Story:
    require(not (story.waiting and story.when))
    stance = _named_stance(clause)
    safe = _is_safe(clause, story)
    threats, sweeping = _threats_met(clause, story)
    exceptions = frozenset(clause.values("except"))
    require("" not in exceptions)
    only = clause.take("only")
    _take_parties(clause, story)
    clause.finish(
        "from", "against", "all", "any", "or", "it", "even", "to", "track", "as", "count", "under", "both"
    )
    claims = [Shield(threats, safe, sweeping, stance)]
    if exceptions:
        claims.append(Shield(exceptions, not safe, stance=stance))
    if only and not sweeping:
        claims.append(Shield(ATTACKS, not safe, sweeping=True, stance=stance))
    return story.tell(*claims)


def _named_stance(clause: Clause) -> str | None:
    """The stance in "Defence does not stop a Grenade" or "while jumping, ..."."""
    if clause.take("while:dodge"):
        clause.take("you")
        return "dodge"
    verbs = clause.places("shield", "stop", "work_on")
    names = clause.places("guard", "jump", "reflect", "invisible")
    if not (verbs and names):
        return None
    require(names[0] < verbs[0] and not clause.has("and") or clause.precedes(_THREATS, ("and",)))
    return take_stance_name(clause)


def _is_safe(clause: Clause, story: Story) -> bool:
    """Weigh the verbs against the negation. Two verbs that point different ways are two clauses."""
    threats, verbs = clause.places(*_THREATS), clause.places(*_SHIELDING, "hit", "work", "deal", "take")
    if len(verbs) and len(threats) > 1:
        require(threats[-1] < verbs[0] or verbs[-1] < threats[0])
    negated = bool(clause.take(*_NEGATIONS))
    shielding, hurting, harms = (clause.take(*senses) for senses in (_SHIELDING, _HURTING, _HARMS))
    if shielding:
        require(not clause.places("hit", "deal", "take", "work") or clause.places("miss", "invisible"))
        require(not (negated and shielding > 1))
        return not negated or bool(hurting and clause.places("miss", "invisible"))
    to_you = clause.has("you", "self")
    require(hurting or harms or (negated and (clause.has("you:object") or clause.places("nothing"))))
    require(not clause.places("deal") or clause.has("you:object", "they") or not to_you)
    if negated:
        require(threats or to_you or clause.places("take") or story.attacked_by)
        require(not clause.places("go", "pass", "happen") or threats or harms or clause.places("nothing"))
        return True
    follows_stance = story.last(Shield, SendsBack) is not None
    require(threats or clause.has("others"))
    require(clause.has("you:object") or clause.has("only") and not clause.places("deal") or follows_stance)
    require(not clause.places("deal", *_HARMS) or to_you or clause.has("still", "only", "they", "usual"))
    require(not clause.has("you") or clause.has("you:object") or clause.places("take"))
    return False


def _threats_met(clause: Clause, story: Story) -> tuple[frozenset[str], bool]:
    threats, sweeping = take_threats(clause)
    movements = frozenset(threat for sense, threat in _MOVEMENTS.items() if clause.take(sense))
    unseen = clause.places("see", "invisible") and clause.has("invisible", "see") is False
    if clause.take("others") or (unseen and not threats) or (clause.places("see") and sweeping):
        return _EVERYTHING, True
    if threats or movements:
        return threats | movements, sweeping
    if story.attacked_by:
        return story.attacked_by, story.attacked_by == ATTACKS
    if sent_back := story.last(SendsBack):
        return sent_back.attacks, sent_back.sweeping
    if clause.places("ignore") and clause.has("enemy"):
        return _EVERYTHING, True
    speaks_of_harm = clause.places(*_HARMS, "hit", "take") or clause.has("all")
    require(speaks_of_harm or (clause.places("shield") and not clause.places(*_NEGATIONS)))
    is_about_own_attack = story.last(Strike) and clause.places("hit", "deal") and not clause.has("can")
    require(not is_about_own_attack or clause.places("nothing", "nobody"))
    earlier = story.last(Shield)
    return (earlier.threats, earlier.sweeping) if earlier and earlier.safe else (ATTACKS, True)


def _take_parties(clause: Clause, story: Story) -> None:
    """The player is the one attacked. Enemies may be named only as those who attack or look."""
    verbs = (*_SHIELDING, *_HURTING, *_HARMS, "attack", "shoot")
    if clause.has("enemy"):
        acts = clause.precedes(("enemy",), verbs) and not clause.has("enemy:object")
        require(clause.has("you:object") and acts or clause.places("invisible") or clause.has("from"))
    is_protected = clause.has("you:object", "self") or clause.places(*_SHIELDING, "take", "nothing", "be")
    require(not clause.has("you") or is_protected)
    require(not clause.has("they") or story.last(Shield, SendsBack))
    clause.take("enemy", "you", "self", "they")
    if clause.places("invisible", "see"):
        clause.take("if", "there")


def sends_back(clause: Clause, story: Story) -> Story:
    require(not (story.waiting and story.when))
    reflected = clause.take("reflect", "turn") or (clause.has("back") and clause.has("pass", "send", "go"))
    back = clause.take("back")
    named = clause.take("attacker")
    in_answer = story.attacked_by and clause.has("damage", "wounds", "harm") and not clause.has("you")
    require(reflected or named or in_answer or (back and clause.has("damage", "wounds")))
    require(not clause.places("turn") or clause.has(*_THREATS))
    redirected = bool(clause.take("instead") or reflected)
    guarding = bool(clause.take("guard", "shield", "stop")) or story.guarding
    happens = not clause.take("not")
    require(happens or (reflected and not named))
    attacks, sweeping = _attacks_answered(clause, story)
    counted = is_counted(clause)
    instead_of = take_harm(clause, "instead_")
    extra_harm = take_harm(clause, "extra_")
    harm = take_harm(clause) or extra_harm
    claim = SendsBack(attacks, harm, happens, sweeping, counted, redirected, guarding)
    claim = replace(claim, extra=bool(clause.take("extra") or extra_harm), instead_of=instead_of)
    exceptions = frozenset(clause.values("except"))
    clause.take("hit", "deal", "take", "harm", "pass", "send", "go", "throw", "enemy", "they", "same")
    clause.finish("you", "self", "your", "to", "toward", "to_you", "from", "from_you", "it", "all", "any", "or", "if", "away", "against", "only")  # fmt: skip
    return _tell_sent_back(story, claim, exceptions, refines=not clause.places(*_THREATS))


def _attacks_answered(clause: Clause, story: Story) -> tuple[frozenset[str], bool]:
    attacks, sweeping = take_threats(clause)
    if clause.take("here") and (sweeping or not attacks):
        return frozenset({"melee"}), False
    if attacks and not (sweeping and story.attacked_by):
        return attacks & ATTACKS, sweeping
    if story.attacked_by:
        return story.attacked_by, story.attacked_by == ATTACKS
    earlier = story.last(Shield, SendsBack)
    if isinstance(earlier, SendsBack):
        return earlier.attacks, earlier.sweeping
    return (earlier.threats & ATTACKS, earlier.sweeping) if earlier else (ATTACKS, True)


def _tell_sent_back(story: Story, claim: SendsBack, exceptions: frozenset[str], *, refines: bool) -> Story:
    earlier = story.last(SendsBack)
    shielded = story.last(Shield)
    if story.of_trait and shielded:
        # A trait's "Block a Melee and the attacker takes 1 damage" is a condition, not a promise.
        kept = tuple(statement for statement in story.statements if statement.claim is not shielded)
        story, claim = replace(story, statements=kept), replace(claim, guarding=True)
    if earlier and refines and earlier.harm is None and claim.happens:
        fuller = replace(earlier, harm=claim.harm, counted=claim.counted)
        return story.amend(earlier, fuller)
    exempt = [SendsBack(exceptions, happens=False)] if exceptions else []
    return story.tell(claim, *exempt)


def shot_goes_on(clause: Clause, story: Story) -> Story:
    """ "The shot flies on to whoever is behind you", "A shot still stops at your cell"."""
    threats, _ = take_threats(clause)
    require((threats or story.attacked_by or frozenset({"ranged"})) == {"ranged"})
    require(threats or story.attacked_by or story.last(Shield, SendsBack))
    stops = clause.has("here", "you:object") and not clause.has("pass_by") and clause.take("stop")
    flies = clause.take("further", "behind", "onward") and clause.take("pass", "go", "pass_by", "hit")
    require(stops or flies)
    require(not stops or clause.has("here", "on"))
    goes_on = bool(flies) and not clause.take("not")
    clause.take("hit", "pass", "go", "here", "you", "enemy", "all", "nearest", "next", "they", "it", "to")
    clause.finish("not" if stops else "comma", "further")
    told = story.tell(Remark("shot_flies_on", goes_on))
    return told.tell(Shield(frozenset({"ranged"}))) if goes_on else told


def covers_others(clause: Clause, story: Story) -> Story:
    """ "It protects only you", "Others on your cell are not protected"."""
    require(not story.waiting)
    negated = bool(clause.take("not"))
    if clause.take_run("only", "you"):
        require(clause.take("shield", "work") and not negated)
        covers = False
    else:
        require(clause.take("enemy", "others", "other") and clause.has("here"))
        if clause.take("shield"):
            covers = not negated
        else:
            require(negated and clause.has("you:object") and clause.take("harm", "hit"))
            covers = True
    claims = [Shield(ATTACKS, sweeping=True)] if covers and clause.has("you:object") else []
    clause.finish("here", "you", "all", "it", "guard", "attack", "from")
    return story.tell(*claims, Remark("covers_others", covers))
