"""Clauses about movement: who goes, how far and where to."""

from __future__ import annotations

from dataclasses import replace

from rules.check.reading.clause import Clause, Story, require
from rules.check.reading.frames.parts import RANKS, agree, overlay, take_enemies, take_side
from rules.check.reading.meaning import Case, Enemies, Meets, Remark, Travel

_VERBS = ("go", "jump", "teleport", "push", "pushed", "pull", "pulled", "swap", "turn_time", "step")
_WEAK_VERBS = ("pass", "send", "throw", "grab")
_GOALS = {"to": "enemy", "onto": "enemy", "toward": "enemy", "from": "from_enemy", "beside": "beside_enemy"}
_HEADINGS = {
    "mirror": "mirror",
    "from_centre": "outward",
    "centre": "centre",
    "edge": "end",
    "end": "end",
    "to_you": "you",
}
_ENEMY = ("enemy", "they", "all", *RANKS)


def stays(clause: Clause, story: Story) -> Story:
    """ "Stay", "you do not move", "nothing happens"."""
    idle = clause.take("nothing") and (clause.take("happen") or clause.has("play", "it", "cards", "not"))
    negated = clause.take("not")
    halted = negated and clause.take("go", "teleport", "work", "turn_time", "harm")
    stands = story.waiting and clause.senses in (("be",), ("you", "be"))
    require(idle or halted or stands or (not negated and clause.take("stay")))
    clause.finish("you", "self", "it", "cards", "stay", "cell", "here", "there", "from", "centre", "all")
    if story.when:
        return story.tell(Travel(heading="stay", when=story.when))
    require(not idle and not story.waiting and not clause.places("work", "harm", "centre"))
    return story.tell(Remark("you_move", holds=False))


def travel(clause: Clause, story: Story) -> Story:
    require(not story.attacked_by)
    earlier = story.last(Travel)
    has_verb = clause.has(*_VERBS)
    if not has_verb:
        require(not clause.has("pass", "throw") or clause.has("goal", "to_you", "here"))
        require(
            story.when or not story.statements or (earlier and earlier.cells is None) or clause.has("cells")
        )
    claim = _only_a_tie_break(clause, story) or _movement(clause, story)
    require(has_verb or claim.cells is not None or claim.heading not in (None, "aimed"))
    told = story.amend(earlier, merged) if earlier and (merged := _merge(earlier, claim)) else None
    if told is None:
        is_whole = claim.cells is not None or claim.arrives or has_verb
        require(is_whole or claim.when or not earlier)
        told = story.tell(claim)
    if clause.places("jump", "teleport") and claim.cells and not claim.movers:
        told = told.tell(Meets("redirect", prevails=True), doubtful=True)
    return told.about(claim.movers or claim.goal)


def _only_a_tie_break(clause: Clause, story: Story) -> Travel | None:
    """ "Take the one nearer the centre": of the tied cells, that is."""
    ranking = clause.value("tie_break")
    if ranking is None:
        return None
    require(story.last(Travel))
    clause.take(*_VERBS, "take", "chosen", "grab", "goal", "to", "toward", "instead", "send")
    clause.finish("they", "enemy", "cell", "number:1", "cells:1", "you", "it", "there", "from")
    return Travel(heading=ranking, when=story.when or ((Case("tie"),),))


def _movement(clause: Clause, story: Story) -> Travel:
    afterwards = bool(clause.take("then"))
    side = take_side(clause, story, either="aimed")
    goal_words = set(clause.values("goal"))
    moves_enemies = not goal_words and not clause.has("swap") and _moves_enemies(clause)
    cells = _take_cells(clause, has_goal=bool(goal_words))
    claim = Travel(cells=cells, at_most=bool(clause.take("upto")), when=story.when, afterwards=afterwards)
    if goal_words or clause.has("swap"):
        claim = _to_enemy(clause, story, claim, side, goal_words)
    elif moves_enemies:
        claim = _of_enemies(clause, story, claim, side)
    else:
        claim = _of_player(clause, claim, side)
    clause.take(*_VERBS, *_WEAK_VERBS)
    clause.finish("you", "self", "your", "it", "to", "toward", "cell", "track", "instead", "begin", "extra")
    return claim


def _moves_enemies(clause: Clause) -> bool:
    if clause.has(*_ENEMY):
        require(not clause.has("you:object"))
        return True
    return clause.has("push", "pushed", "pull") and not clause.has("self", "you:object")


def _take_cells(clause: Clause, *, has_goal: bool) -> int | None:
    if (passed := clause.number("beyond")) is not None:
        return passed + 1
    cells = clause.number("cells", "times")
    if cells is None and not clause.precedes(("number:1",), ("enemy",)):
        cells = clause.number("number")
    elif cells is None and len(numbers := clause.places("number")) == 1:
        cells = None if clause.senses[numbers[0] + 1].startswith("enemy") else clause.number("number")
    aims_at_cell = has_goal or clause.has("across", "here", "there", "mirror", "centre", "edge", "end")
    if cells is None and not aims_at_cell and clause.has("cell", "step"):
        return 1
    return cells


def _to_enemy(clause: Clause, story: Story, claim: Travel, side: str | None, words: set[str]) -> Travel:
    headings = {_GOALS[word] for word in words} or {"swap"}
    require(len(headings) == 1 and not clause.has("push") and not clause.precedes(("enemy",), ("goal",)))
    require(not (clause.has("pull") and clause.has("to_you")))
    heading = headings.pop()
    if heading == "beside_enemy":
        claim = replace(claim, cells=None)
    lands = clause.has("teleport", "pull", "pulled") or bool(words - {"toward", "from"}) or not words
    require(claim.cells is None or "onto" not in words)
    goal = take_enemies(clause, story, None if side == "both" else side)
    clause.take("away", "from")
    return replace(claim, heading=heading, goal=goal, arrives=lands and claim.cells is None)


def _of_enemies(clause: Clause, story: Story, claim: Travel, side: str | None) -> Travel:
    from_here = clause.has("from_here") or (claim.cells is not None and clause.has("here"))
    clause.take("from_here")
    to_here = bool(clause.take("here")) and not from_here
    heading = _take_heading(clause) or ("you" if to_here or clause.has("pull", "pulled") else None)
    if clause.take("from_you", "away", "further", "back") and heading is None:
        heading = "from_you"
    if heading is None and clause.has("push", "pushed"):
        heading = "from_you"
    movers = take_enemies(clause, story, side)
    if from_here:
        movers, heading = Enemies(distance=0), side
    clause.take("from")
    arrives = claim.cells is None and heading in ("you", "mirror", "centre", "end")
    return replace(claim, movers=movers, heading=heading or movers.side, arrives=arrives)


def _of_player(clause: Clause, claim: Travel, side: str | None) -> Travel:
    heading = _take_heading(clause)
    require(heading != "you" and not (heading and side and heading != "end"))
    if heading is None and clause.take("back", "away"):
        require(side is None or clause.places("away"))
        side = side or ("opposite" if clause.places("back") else None)
    clause.take("there", "from_you", "from_here")
    arrives = heading is not None and claim.cells is None and not clause.has("toward")
    return replace(
        claim, heading=heading or side, arrives=arrives and not (claim.when and heading == "centre")
    )


def _take_heading(clause: Clause) -> str | None:
    across = clause.take("across")
    headings = {heading for sense, heading in _HEADINGS.items() if clause.take(sense)}
    if "mirror" in headings:
        headings -= {"centre", "outward"}
        clause.take(
            "about", "through", "same", "but", "from", "they", "as", "here", "opposite", "side:opposite"
        )
    require(len(headings) <= 1 and (headings or not across))
    return headings.pop() if headings else None


def _merge(earlier: Travel, later: Travel) -> Travel | None:
    """One movement that two clauses describe, if they can be one."""
    same_way = agree(earlier.heading, later.heading) or (
        earlier.movers is not None and {earlier.heading, later.heading} == {"from_you", earlier.movers.side}
    )
    fits = (
        earlier.when == later.when
        and not later.afterwards
        and same_way
        and (earlier.movers is None) == (later.movers is None)
        and agree(earlier.movers, later.movers)
        and agree(earlier.goal, later.goal)
        and (earlier.cells is None or (later.cells is None and not later.arrives))
    )
    if not fits:
        return None
    merged = overlay(earlier, later)
    if earlier.goal and later.goal:
        merged = replace(merged, goal=overlay(earlier.goal, later.goal))
    if earlier.movers and later.movers:
        merged = replace(merged, movers=overlay(earlier.movers, later.movers))
    return replace(merged, arrives=merged.arrives and merged.cells is None)
