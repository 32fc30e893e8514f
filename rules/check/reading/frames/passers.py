"""Clauses about enemies who walk into the player's cell."""

from __future__ import annotations

from itertools import pairwise

from rules.check.reading.clause import Clause, Story, require
from rules.check.reading.frames.parts import take_harm
from rules.check.reading.meaning import Passers, Strike

_TURNING = "turn redirect back side:opposite turn_round opposite"
_WALKING = "go pass send stop take try through pass_by here there to_you you hit past up_to chosen freely"
_THE_REST = "rest cell step turn_time further spend from_you away where from side:word instead"
_WALKERS = "enemy they all any if to it your after while before"


def passers(clause: Clause, story: Story) -> Story:
    require(not (story.waiting and story.when) and not story.attacked_by)
    require(not story.last(Strike) or not clause.has("hit"))  # That is the card's own attack.
    passes = clause.has("pass_by")
    approaches = clause.take("approach")
    enters = approaches or passes or (clause.has("here you:object") and clause.has("go hit pass stop"))
    follows = story.last(Passers) is not None
    require(not clause.has("you") or clause.has("you:object here") or passes)
    require(not clause.has_run("turn self"))
    turns_others = any(clause.has_run(f"you turn {whom}") for whom in ("enemy", "all", "any", "they"))
    require(turns_others or {("you", "turn"), ("you", "go")}.isdisjoint(pairwise(clause.senses)))
    manner = _take_manner(clause, "approach" if approaches else "walk")
    negated = bool(clause.take("not nobody"))
    if enters and clause.take("begin centre edge") and clause.has("send reflect back pass pushed"):
        clause.take("reflect back pushed goal")
        require(not negated and clause.had("send reflect back pushed pass"))
        claim = Passers("sent_away", True, manner)
    elif clause.take(_TURNING):
        require(enters or follows or not (story.statements or clause.has("all track")))
        require(not negated or 0 <= clause.places(_TURNING)[0] - clause.places("not nobody")[-1] <= 2)
        claim = Passers("turned", not negated, manner)
    elif clause.take("stop lose") or (clause.had("go") and clause.take("end")):
        require(enters or follows)
        claim = Passers("stopped", not negated or clause.has("further"), manner)
    elif take_harm(clause):
        is_named = clause.has("enemy who all") and (passes or (enters and clause.has("who")))
        is_theirs = is_named or (follows and not clause.has("you deal"))
        require(is_theirs and clause.take("take deal"))
        claim = Passers("harmed", not negated, manner)
    elif (enters and not (story.of_trait or negated) and _take_onward(clause)) or (
        passes and clause.take("swap")
    ):
        claim = Passers("turned", negated, manner)  # One who goes on, or swaps places, is not turned.
    else:
        require(
            (passes or (enters and negated and clause.has("can")))
            and (negated or clause.has("freely usual can"))
        )
        claim = Passers("barred", negated, manner)
    clause.finish(f"{_WALKING} {_THE_REST} {_WALKERS}")
    return story.tell(claim)


def _take_manner(clause: Clause, usual: str) -> str:
    if clause.take("teleport"):
        clause.take("or")
        return "teleport"
    return "jump" if clause.take("jump stance:dodge walk_or_jump") else usual


def _take_onward(clause: Clause) -> bool:
    """ "Goes 1 cell further", "carries on the same way"."""
    goes_on = clause.take("extra side:same") or (clause.has("further") and clause.has("cells cell number"))
    if goes_on:
        clause.take("cells number")
    return bool(goes_on)
