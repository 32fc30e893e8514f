"""Clauses about what does and does not harm the player."""

from __future__ import annotations

from rules.check.reading.clause import Clause, Story, require
from rules.check.reading.frames.parts import (
    EVERY_THREAT,
    THREATS,
    is_counted,
    take_harm,
    take_movement_threats,
    take_stance_names,
    take_threats,
)
from rules.check.reading.meaning import (
    ATTACKS,
    ActsAs,
    Further,
    Meets,
    Passers,
    Remark,
    SendsBack,
    Shield,
    Strike,
    Travel,
)

_SHIELDING = "shield miss ignore pass_by stop work_on invisible"
_HURTING = "hit take deal work see pass go happen"
_HARMS = "harm damage:word wounds:word"
_NEGATIONS = "not nothing nobody"
_SHOT = frozenset({"ranged"})


def shield(clause: Clause, story: Story) -> Story:
    require(not (story.waiting and story.when))
    require(not (story.of_trait and clause.has("deal") and not clause.has("you:object")))
    require(
        not (
            clause.precedes("damage wounds", "only")
            and clause.senses[-2:-1] == ("only",)
            and clause.had("wounds")
        )
    )
    require(not (story.of_trait and story.last(Strike) and clause.has("work_on") and not clause.has("guard")))
    require(clause.senses[:2] not in (("your", "attack"), ("attacker", "threat:ranged")))
    stance = _named_stance(clause)
    require(clause.has(f"{THREATS} {_HARMS} you all") or not (stance and story.last_of(Strike, Travel)))
    instead_of = take_harm(clause, "instead_")
    is_exact = instead_of or is_counted(clause)
    harm = take_harm(clause) if is_exact and clause.precedes("threat attack", "you:object") else None
    require(harm or not instead_of)
    safe = _is_safe(clause, story)
    require(not (safe and harm))
    threats, sweeping = _threats_met(clause, story)
    exceptions = frozenset(clause.values("except"))
    require("" not in exceptions)
    only = clause.take("only")
    _take_parties(clause, story)
    clause.finish(
        "from against all any or it even to to_you track as count under both through"
        + (" while go" if story.last(Further) else "")
    )
    claims = [Shield(threats, safe, sweeping, stance, harm)]
    if exceptions:
        claims.append(Shield(exceptions, not safe, stance=stance))
    if only and not sweeping:
        the_rest = EVERY_THREAT if not safe and clause.had("see work") else ATTACKS
        claims.append(Shield(the_rest, not safe, sweeping=True, stance=stance))
    is_plain = clause.had(f"{THREATS} you {_HARMS} push pull") or bool(story.attacked_by or exceptions)
    is_plain = is_plain and not _may_mean_own_attack(clause, story)
    is_pointless = not safe and not (
        only or exceptions or stance or story.last_of(Shield, SendsBack, Travel, Further, ActsAs)
    )
    is_pointless = is_pointless and not (sweeping and clause.had("you:object"))
    may_mean_the_guard = story.of_trait and story.last(SendsBack) is not None
    return story.tell(*claims, doubtful=not is_plain or is_pointless or may_mean_the_guard)


def _may_mean_own_attack(clause: Clause, story: Story) -> bool:
    """After an attack, "you are not hurt" may speak only of that attack."""
    is_after_harm = story.last_of(Strike, SendsBack) and not clause.had(f"{THREATS} all any nothing")
    if is_after_harm and (clause.had("oneself") or not (story.attacked_by or clause.had("take"))):
        return True
    is_after_a_meeting = isinstance(story.last_of(Meets, Travel, Shield), Meets)
    return is_after_a_meeting and story.last(Strike) is not None and not clause.had("you")


def _named_stance(clause: Clause) -> str | None:
    """The stance in "Defence does not stop a Grenade" or "while jumping, ..."."""
    if clause.take("while:dodge"):
        clause.take("" if clause.has("you:object") else "you")
        return "dodge"
    if not clause.precedes("guard jump reflect invisible", "shield stop work_on"):
        return None
    require(not clause.precedes("and", "shield stop work_on") or clause.precedes(THREATS, "and"))
    names = take_stance_names(clause)
    require(len(names) == 1)
    return names[0]


def _is_safe(clause: Clause, story: Story) -> bool:
    """Weigh the verbs against the negation. Threats on both sides of the verb are two clauses."""
    threats, verbs = clause.places(THREATS), clause.places(f"{_SHIELDING} hit work deal take")
    require(not verbs or not threats or threats[-1] < verbs[0] or verbs[0] < threats[0])
    negations = clause.places(_NEGATIONS)
    require(not (verbs and threats and negations) or not verbs[-1] < threats[-1] < negations[0])
    # In "... is not allowed, only a Grenade hits", the negation ends at the comma.
    require(not (clause.precedes(_NEGATIONS, "only") and "comma" in _between(clause, _NEGATIONS, "only")))
    negated = bool(clause.take(_NEGATIONS))
    shielding, hurting, harms = (clause.take(senses) for senses in (_SHIELDING, _HURTING, _HARMS))
    if shielding:
        require(not clause.had("hit work") or (clause.had("miss invisible") and negated))
        require(
            not clause.had("deal take")
            or (
                clause.precedes("shield ignore", _HARMS)
                and clause.precedes(_HARMS, "deal take")
                and not negated
            )
        )
        require(not (negated and shielding > 1))
        require(not (negated and clause.had("invisible") and not hurting and clause.had("nothing nobody")))
        return not negated or bool(hurting and clause.had("miss invisible"))
    is_moved = clause.has("you:object") and clause.has("push pull")
    require(hurting or harms or is_moved or (negated and (clause.has("you:object") or clause.had("nothing"))))
    require(negated or not (clause.had("see") and clause.had("or")))
    require(not clause.had("deal") or clause.has("you:object they") or not clause.has("you"))
    if negated:
        _require_plain_denial(clause, story)
    else:
        _require_plain_exposure(clause, story)
    return negated


def _between(clause: Clause, earlier: str, later: str) -> tuple[str, ...]:
    return clause.senses[clause.places(earlier)[-1] : clause.places(later)[0]]


def _require_plain_denial(clause: Clause, story: Story) -> None:
    is_stance_text = not story.last_of(Strike, Travel) and clause.had(_HARMS)
    require(clause.had(f"{THREATS} you self take") or story.attacked_by or is_stance_text)
    require(not clause.had("go pass happen") or clause.had(f"{THREATS} {_HARMS} nothing"))


def _require_plain_exposure(clause: Clause, story: Story) -> None:
    """ "A Grenade still hits" is about the player only in a text about a stance."""
    require(clause.has(f"{THREATS} others push pull"))
    # "Or" goes on with a list that was denied: "cannot push, hook, teleport to or home in on you".
    require(not (clause.has("or") and clause.has("push pull teleport")) or clause.has("can still only usual"))
    require(
        clause.has("you:object")
        or (clause.has("only") and not clause.had("deal"))
        or story.last_of(Shield, SendsBack)
    )
    require(not clause.had(f"deal {_HARMS}") or clause.has("you self still only they usual"))
    require(not clause.has("you") or clause.has("you:object") or clause.had("take"))


def _threats_met(clause: Clause, story: Story) -> tuple[frozenset[str], bool]:
    threats, sweeping = take_threats(clause)
    movements = take_movement_threats(clause)
    is_unseen = clause.had("see invisible") and not clause.had("shield stop work_on")
    if clause.take("others") or (is_unseen and (not threats or (sweeping and clause.had("see")))):
        return EVERY_THREAT, True
    if threats or movements:
        return threats | movements, sweeping
    if story.attacked_by:
        return story.attacked_by, story.attacked_by == ATTACKS
    if sent_back := story.last(SendsBack):
        return sent_back.attacks, sent_back.sweeping
    if clause.had("ignore") and clause.has("enemy"):
        return EVERY_THREAT, True
    require(clause.had(f"{_HARMS} hit take all") or (clause.had("shield") and not clause.had(_NEGATIONS)))
    is_about_own_attack = (story.last(Passers) and not clause.had("you")) or (
        story.last(Strike) and clause.had("hit deal") and not clause.had("can nothing nobody")
    )
    require(not is_about_own_attack)
    earlier = story.last(Shield)
    return (earlier.threats, earlier.sweeping) if earlier and earlier.safe else (ATTACKS, True)


def _take_parties(clause: Clause, story: Story) -> None:
    """The player is the one attacked. Enemies may be named only as those who attack or look."""
    if clause.has("enemy"):
        acts = clause.precedes("enemy", f"{_SHIELDING} {_HURTING} {_HARMS} attack shoot push pull")
        require(
            (acts and clause.has("you:object") and not clause.has("enemy:object"))
            or clause.had("invisible")
            or (clause.had("from") and not clause.precedes("enemy", "take"))
        )
    require(not clause.has("you") or clause.had(f"you:object self {_SHIELDING} take nothing be"))
    is_the_player = story.last_of(Shield, SendsBack, Travel, Further) or clause.had("you:object")
    require(not clause.has("they") or is_the_player)
    clause.take("enemy you self they")
    clause.take("if there" if clause.had("invisible see") else "")


def shot_goes_on(clause: Clause, story: Story) -> Story:
    """ "The shot flies on to whoever is behind you", "A shot still stops at your cell"."""
    threats = take_threats(clause)[0] or story.attacked_by
    require(threats == _SHOT or (not threats and story.last_of(Shield, SendsBack)))
    require(not story.last(Strike) or story.last_of(Shield, SendsBack))
    negated = bool(clause.take("not"))
    if clause.take("further behind next") or (
        story.attacked_by and clause.senses == ("threat:ranged", "pass")
    ):
        require(clause.take("pass go pass_by hit"))
        goes_on = not negated
        clause.take("stop" if negated else "")
    else:
        require(clause.has("here on") and clause.has("here you:object they") and clause.take("stop"))
        goes_on = negated
    clause.finish("up_to self hit pass go here you enemy all nearest next they it to goal through pass_by")
    told = story.tell(Remark("shot_flies_on", goes_on))
    return told.tell(Shield(_SHOT)) if goes_on else told
