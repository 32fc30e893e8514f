"""Clauses that suppose something: "if there are none", "on a tie", "when you are shot", "otherwise"."""

from __future__ import annotations

from dataclasses import replace
from itertools import groupby

from rules.check.reading.clause import Clause, Story, require
from rules.check.reading.frames.parts import THREATS, take_enemies, take_side, take_threats
from rules.check.reading.meaning import ATTACKS, Case, Enemies, Shield, Strike, Travel, When


def otherwise(clause: Clause, story: Story) -> Story:
    require(clause.take("otherwise"))
    clause.finish()
    earlier = story.last_of(Travel, Strike)
    require(earlier)
    when: When = ((Case("absent"),),)
    if isinstance(earlier, Travel | Strike) and earlier.when:
        case, *others = (case for group in earlier.when for case in group)
        require(not others and case.kind in ("present", "absent"))
        when = ((Case("absent" if case.kind == "present" else "present", case.enemies),),)
    return replace(story, when=when, waiting=True)


def on_the_track(clause: Clause, story: Story) -> Story:
    """Where the pawns stand. Cases may be joined by "or"."""
    is_clipped = clause.has("nobody") or (clause.has("not") and clause.has("enemy they:object"))
    require(clause.senses[:1] in (("if",), ("unless",)) or is_clipped)
    require(not clause.precedes("comma", "if") and not clause.precedes("side:either", "not"))
    require((clause.has("if unless") or not clause.has("comma")) and not clause.has("so"))
    parts = [list(run) for is_or, run in groupby(clause.senses, lambda sense: sense == "or") if not is_or]
    cases = tuple(case for part in parts for case in _cases(Clause(part), story))
    when: When = (cases,)
    if clause.had("unless"):
        require(not story.waiting)
        when = tuple((replace(case, denied=True),) for case in cases)
        return replace(story, when=when, waiting=True)
    if story.waiting:
        when = (*story.when, cases)
    elif cases == (Case("centre"),):
        when = (*_about_ties(story), cases)
    if cases == (Case("present"),) and not story.waiting and (moved := story.last(Travel)):
        # "If there are": those whom the condition or the clause before it spoke of.
        meant = next((case.enemies for group in moved.when for case in group if case.enemies), story.focus)
        cases = (Case("present", meant),)
        when = (cases,)
    supposed = story.about(cases[0].enemies) if len(cases) == 1 else story
    return replace(supposed, when=when, waiting=True)


def _about_ties(story: Story) -> When:
    """ "If you are on the centre, stay" qualifies the rule for ties that came before it, if one did."""
    return next((claim.when for claim in story.claims(Travel) if claim.heading == "centre"), ())


def _cases(clause: Clause, story: Story) -> list[Case]:
    clause.take("if unless")
    if clause.take("centre"):
        clause.finish("you self begin")
        return [Case("centre")]
    require(not clause.has("oneself play"))  # They open the clause that the condition governs.
    if _take_tie(clause):
        crowd = clause.take_run("even on cells:1") or clause.take_run("even here")
        clause.finish(
            "enemy they nearest cell it from_you to_you both number:2 side:both side:either away same goal:to"
        )
        return [Case("tie"), Case("crowd")] if crowd else [Case("tie")]
    negated = not clause.take_run("not nobody there") and bool(clause.take("not nobody"))
    if clause.had("nobody") and not negated:
        return [Case("present")]
    if negated and clause.take_run("number:1 nearest"):
        clause.finish("enemy")
        return [Case("tie")]
    if negated and clause.had("can find enemy") and story.last(Travel) and not clause.had("goal here"):
        clause.take("number:1")
        clause.take("you")
    if clause.take_run("you be goal:onto") or clause.take_run("you goal:onto"):
        clause.finish("enemy")
        return [Case("absent" if negated else "present", Enemies(distance=0))]
    require(
        negated
        or clause.has("enemy they nearest all")
        or clause.take_run("number:1 be")
        or clause.has("here")
        or (clause.has("be") and (clause.has("side any") or clause.holds_only("")))
    )
    require(not clause.precedes("enemy", "they") and clause.senses[:3] != ("if", "be", "comma"))
    if negated:
        clause.take("any there they see find push pull it to goal")
        clause.take("go pulled hit" if clause.had("nobody") and not clause.has("cells number") else "")
    clause.take("number:1" if clause.has("here") else "")
    if clause.take_run("on cell be enemy"):
        return [Case("present", Enemies(distance=0))]
    distance = 1 if clause.take("adjacent beside_you") else clause.number("cells")
    side = take_side(clause, story, either="both") or (story.focus.side if story.focus and distance else None)
    enemies = take_enemies(clause, None, side, distance)
    enemies = replace(enemies, within=bool(clause.take("upto")))
    clause.finish("from_you away it")
    if enemies.rank == "all" or (enemies.rank and enemies.side):
        enemies = replace(enemies, rank=None)
    return [Case("absent" if negated else "present", enemies if enemies.located else None)]


def _take_tie(clause: Clause) -> bool:
    """ "Equally near", "several", "no single one", "two such cells"."""
    two_cells = not clause.has("side from_you away enemy") and clause.take("cells:2")
    is_same = clause.holds_only("same enemy they") and clause.has("same")
    return bool(
        clause.take_run("not number:1") or clause.take("equal several number:2") or two_cells or is_same
    )


def under_attack(clause: Clause, story: Story) -> Story:
    """ "If you are shot", "whoever hits you in melee", "when your guard stops an attack"."""
    require(story.of_trait or clause.has(f"{THREATS} guard hit pass attacker"))
    require(not any(map(clause.has_run, ("your threat", "your reflect", "all enemy shield"))))
    require(clause.senses[1:3] != ("you", "hit") and (story.of_trait or not clause.has_run("and if")))
    guarding = bool(
        clause.take("guard shield stop work_on stance:guard" + (" reflect" if story.of_trait else ""))
    )
    is_named = clause.has("who attacker") or "enemy" in clause.senses
    opened = clause.take("if while") or is_named or (story.of_trait and (guarding or clause.has("enemy")))
    attacks, _ = take_threats(clause)
    struck = clause.take("hit pass throw attacker")
    require(not clause.precedes("you:object", "all") or not clause.has("here"))
    if clause.take("here") and attacks in (ATTACKS, frozenset()):
        attacks = frozenset({"melee"})
    is_impersonal = clause.senses in (("if", "attack"), ("if", "shoot"), ("if", "hit"))  # «Если стреляют».
    aimed_at_you = (
        clause.take("you:object to_you self")
        or (is_impersonal and not story.last(Strike))
        or (struck and attacks and story.last(Shield))
    )
    require(opened and (guarding or (aimed_at_you and (attacks or struck))))
    clause.take("you your but from against self if while work they" if guarding else "")
    if story.of_trait and clause.take("jump invisible while:dodge away"):
        guarding = False
    clause.finish("enemy all any or try to from up_to during")
    attacks = attacks & ATTACKS or story.attacked_by or ATTACKS
    when = story.when if story.waiting else ()
    return replace(story, when=when, attacked_by=attacks, guarding=guarding or story.guarding, waiting=True)
