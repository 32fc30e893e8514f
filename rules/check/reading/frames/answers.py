"""Clauses about harm that goes back to the attacker."""

from __future__ import annotations

from dataclasses import replace

from rules.check.reading.clause import Clause, Story, require
from rules.check.reading.frames.parts import THREATS, is_counted, take_harm, take_threats
from rules.check.reading.meaning import ATTACKS, SendsBack, Shield, Strike

_HARM = "damage wounds harm extra_damage extra_wounds"
_VERBS = "hit deal take harm pass send go throw teleport"
_REST = (
    "enemy they same you self your to toward to_you from from_you it all any or if while away against only "
    "goal past both up_to during"
)


def sends_back(clause: Clause, story: Story) -> Story:
    require(not (story.waiting and story.when))
    require(not clause.has_run("your threat") and not clause.has_run("not guard"))
    require(not (story.of_trait and clause.has_run("your reflect stop")))
    require(not (clause.has_run("all enemy") and not clause.has("who attacker you:object you back")))
    require(not clause.has_run("all enemy shield") and not clause.has_run("also you take"))
    require(not clause.has_run("all enemy on track") and not clause.has_run("this hit all enemy"))
    require(not clause.has_run("deal self") and not clause.has_run("deal to_you"))
    require(not clause.has("teleport") or clause.has(_HARM))
    reflected = _take_reflection(clause, story)
    require(not clause.has_run("enemy here") or clause.has("attacker back"))
    named, back = clause.take("attacker"), clause.take("back")
    is_harmed = (
        clause.has(f"{_HARM} hit instead")
        or (clause.has(THREATS) and (back or clause.has_run("on oneself")))
        or (clause.has("take") and story.last(Shield))
    )
    is_sent_back = (named and is_harmed) or (back and clause.has("damage wounds"))
    require((reflected or is_sent_back or _is_in_answer(clause, story)) and not _has_aside(clause))
    is_unharmed = not story.of_trait and clause.has("shield")
    redirected = bool(
        clause.take("instead") or reflected or is_unharmed or not clause.has(f"{_HARM} hit take")
    )
    guarding = bool(clause.take("guard shield stop")) or story.guarding
    happens = not clause.take("not")
    require(happens or (reflected and not named and clause.precedes("not", "reflect turn redirect back")))
    attacks, sweeping = _attacks_answered(clause, story)
    claim = SendsBack(attacks, None, happens, sweeping, is_counted(clause), redirected, guarding)
    claim = replace(_with_harm(clause, claim), shared=bool(clause.take("shared")))
    if clause.take("double times:2") and not claim.counted:
        claim = replace(claim, doubled=True)
    if story.of_trait and clause.take("jump invisible while:dodge"):
        claim = replace(claim, guarding=False)
    exceptions = frozenset(clause.values("except"))
    clause.finish(f"{_VERBS} {_REST}")
    is_plain = clause.had(f"{THREATS} attacker") or story.attacked_by or story.last_of(Shield, SendsBack)
    return _tell(
        story if is_plain else replace(story, guessing=True),
        claim,
        exceptions,
        refines=not clause.had(THREATS),
    )


def needs_guard(clause: Clause, story: Story) -> Story:
    """ "Only while you guard", "whether or not you are guarding"."""
    earlier = story.last(SendsBack)
    require(clause.take("guarded unguarded") and earlier)
    assert earlier is not None
    clause.finish()
    return story.amend(earlier, replace(earlier, guarding=clause.had("guarded")))


def _is_in_answer(clause: Clause, story: Story) -> bool:
    """Whether harm that names no attacker can only be theirs."""
    if not clause.has(_HARM):
        return False
    if clause.has("they") and clause.has("take") and isinstance(story.last_of(SendsBack, Strike), SendsBack):
        return True
    if story.attacked_by and not clause.has("you not"):
        return not (clause.has("all enemy") and clause.has("here"))
    has_guarded = clause.precedes("guard shield", "deal") or (
        story.last_of(Shield, SendsBack) and clause.has("deal") and not clause.has(THREATS)
    )
    return bool(story.of_trait and has_guarded)


def _has_aside(clause: Clause) -> bool:
    """In "It goes back to the shooter (Melee hits you)", the last attack starts a clause of its own."""
    threats, attackers = clause.places("threat"), clause.places("attacker")
    later = [at for at in threats[1:] if clause.senses[at - 1].startswith("comma")]
    return bool(later) and (clause.had("still") or (bool(attackers) and attackers[0] < later[-1]))


def _take_reflection(clause: Clause, story: Story) -> bool:
    """ "Reflects", or an attack that "turns" or "goes back"."""
    if clause.take("reflect"):
        return True
    is_about_attack = clause.has(f"{THREATS} attacker") or story.attacked_by
    goes_back = clause.has("back") and (clause.has("pass send go") or clause.take("pushed push"))
    return bool(is_about_attack and (clause.take("turn redirect") or goes_back))


def _with_harm(clause: Clause, claim: SendsBack) -> SendsBack:
    instead_of, extra_harm = take_harm(clause, "instead_"), take_harm(clause, "extra_")
    extra = bool(clause.take("extra") or extra_harm)
    return replace(claim, harm=take_harm(clause) or extra_harm, extra=extra, instead_of=instead_of)


def _attacks_answered(clause: Clause, story: Story) -> tuple[frozenset[str], bool]:
    attacks, sweeping = take_threats(clause)
    if clause.take("here") and (sweeping or not attacks):
        return frozenset({"melee"}), False
    if attacks and not (sweeping and story.attacked_by):
        return attacks & ATTACKS, sweeping
    if story.attacked_by and not (story.attacked_by == ATTACKS and story.last(Shield)):
        return story.attacked_by, story.attacked_by == ATTACKS
    earlier = story.last_of(Shield, SendsBack)
    if isinstance(earlier, SendsBack):
        return earlier.attacks, earlier.sweeping
    return (earlier.threats & ATTACKS, earlier.sweeping) if isinstance(earlier, Shield) else (ATTACKS, True)


def _tell(story: Story, claim: SendsBack, exceptions: frozenset[str], *, refines: bool) -> Story:
    earlier, shielded = story.last(SendsBack), story.last(Shield)
    if story.of_trait and shielded:
        # A trait's "Block a Melee and the attacker takes 1 damage" is a condition, not a promise.
        story, claim = story.retract(shielded), replace(claim, guarding=True)
    if earlier and refines and claim.happens and not claim.shared and None in (earlier.harm, claim.harm):
        amount = claim if earlier.harm is None else earlier
        redirected, guarding = earlier.redirected or claim.redirected, earlier.guarding or claim.guarding
        fuller = replace(
            earlier, harm=amount.harm, counted=amount.counted, redirected=redirected, guarding=guarding
        )
        return story.amend(earlier, replace(fuller, doubled=earlier.doubled or claim.doubled))
    return story.tell(claim, *([SendsBack(exceptions, happens=False)] if exceptions else []))
