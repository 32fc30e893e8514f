"""Clauses about movement: who goes, how far and where to."""

from __future__ import annotations

from dataclasses import replace

from rules.check.reading.clause import Clause, Story, require
from rules.check.reading.frames.parts import RANKS, agree, overlay, take_enemies, take_side
from rules.check.reading.meaning import Case, Enemies, Meets, Remark, Shield, Travel

_VERBS = "go jump teleport push pushed pull pulled swap turn_time step"
_WEAK_VERBS = "pass send throw grab take"
_ENEMY = f"enemy they all {RANKS}"
_GOALS = {"to": "enemy", "onto": "enemy", "toward": "enemy", "from": "from_enemy"} | dict.fromkeys(
    ("beside", "behind"), "beside_enemy"
)
_HEADINGS = {
    "mirror": "mirror",
    "from_centre": "outward",
    "centre": "centre",
    "edge end": "end",
    "to_you": "you",
}


def stays(clause: Clause, story: Story) -> Story:
    """ "Stay", "you do not move", "nothing happens"."""
    idle = clause.take("nothing") and (
        clause.take("happen") or clause.has("play it cards not") or story.waiting
    )
    require(not (clause.has("not") and clause.has("stay")) or clause.had("go"))
    negated = clause.take("not")
    halted = negated and clause.take("go teleport work turn_time harm")
    stands = (
        story.waiting
        and story.last(Travel)
        and (clause.senses == ("not",) or (clause.has("be") and clause.holds_only("you there")))
    )
    require(idle or halted or stands or (not negated and clause.take("stay")))
    when = story.when or (((Case("centre"),),) if clause.take("centre") else ())
    moved = story.last(Travel)
    is_about_enemies = story.focus and not (story.waiting and moved and not moved.movers)
    clause.finish("you self it cards stay cell here there from all" + ("" if is_about_enemies else " they"))
    if when and not story.waiting and moved and moved.movers and moved.when == when:
        return story  # That only the enemies move has been said.
    if when:
        return story.tell(Travel(heading="stay", when=when))
    require(not idle and not story.waiting and not clause.had("work harm they:object"))
    if moved and moved.movers:
        return story.tell(Remark("both_move", holds=False))
    return story.tell(Remark("you_move", holds=False))


def breaks_tie(clause: Clause, story: Story) -> Story:
    """ "Take the one nearer the centre": of the tied cells, that is."""
    heading = clause.value("tie_break")
    require(heading and story.last(Travel))
    clause.take("hit where chosen goal to toward instead they enemy cell cells:1 number:1 you it there")
    clause.finish(f"{_VERBS} {_WEAK_VERBS}")
    return story.tell(Travel(heading=heading, when=story.when or ((Case("tie"),),)))


def stops_short(clause: Clause, story: Story) -> Story:
    """ "Stopping one cell short"."""
    earlier = story.last(Travel)
    require(clause.take("stop_short") and earlier and earlier.cells is None)
    assert earlier is not None
    clause.finish("you they")
    return story.amend(
        earlier, replace(earlier, heading="beside_you" if earlier.movers else "beside_enemy", arrives=True)
    )


def travel(clause: Clause, story: Story) -> Story:
    require(not story.attacked_by and not (story.of_trait and clause.has("your")))
    earlier = story.last(Travel)
    if (whole := clause.number("whole")) is not None:
        earlier = next((one for one in story.claims(Travel) if not one.when), None)
        require(earlier and earlier.cells in (whole, None))
        assert earlier is not None
        clause.finish("you go take")
        return story.amend(earlier, replace(earlier, cells=whole, arrives=False))
    has_verb = clause.has(_VERBS)
    require(has_verb or not (clause.has("centre") and clause.has("with")))  # An example: "from 0 to 2".
    unmet = [Meets(stance, prevails=False) for stance in clause.values("without")]
    require(has_verb or _may_lack_verb(clause, story))
    claim = _movement(clause, story)
    require(claim.cells is not None or not claim.at_most)
    require(not (clause.had("take") and not has_verb and claim.cells is None))
    says_enough = (
        claim.cells is not None or claim.heading not in (None, "aimed") or (claim.when and claim.heading)
    )
    require(says_enough or (has_verb and (claim.heading or not story.statements)))
    if earlier and (merged := _merge(earlier, claim)):
        told = story.amend(earlier, merged)
    else:
        require(claim.cells is not None or claim.arrives or has_verb or claim.when or not earlier)
        is_fragment = not has_verb and not claim.when and bool(story.statements)
        is_guessed_step = (
            claim.cells == 1 and claim.heading is None and not clause.had("cells number times step then")
        )
        told = story.tell(claim, doubtful=is_fragment or is_guessed_step)
    is_bare = not has_verb and (earlier is None or earlier is story.bare)
    told = replace(told, bare=told.last(Travel) if is_bare else None)
    if clause.had("jump teleport") and claim.cells and not claim.movers:
        told = told.tell(Meets("redirect", prevails=True), doubtful=True)
    return told.tell(*unmet).about(claim.movers or claim.goal)


def _may_lack_verb(clause: Clause, story: Story) -> bool:
    """A note such as "2 cells to the left", or "(on a tie, to the centre)"."""
    if clause.has("pass throw") and not clause.has("goal to_you here mirror"):
        return False
    earlier = story.last(Travel)
    return bool(
        story.when or not story.statements or (earlier and earlier.cells is None) or clause.has("cells")
    )


def _movement(clause: Clause, story: Story) -> Travel:
    afterwards = bool(clause.take("then"))
    goal_words = set(clause.values("goal"))
    side = take_side(clause, story, either="both" if goal_words and clause.has(RANKS) else "aimed")
    moves_enemies = not goal_words and not _swaps(clause) and _moves_enemies(clause, story)
    cells = _take_cells(clause, has_goal=bool(goal_words))
    claim = Travel(cells=cells, at_most=bool(clause.take("upto")), when=story.when, afterwards=afterwards)
    if goal_words or _swaps(clause):
        claim = _to_enemy(clause, story, claim, side, goal_words)
    elif moves_enemies:
        claim = _of_enemies(clause, story, claim, side)
    else:
        claim = _of_player(clause, story, claim, side)
    clause.finish(
        f"{_VERBS} {_WEAK_VERBS} you self your it to toward cell track instead begin extra distance up_to"
    )
    return claim


def _swaps(clause: Clause) -> bool:
    return clause.has("swap") and not clause.has("mirror")


def _moves_enemies(clause: Clause, story: Story) -> bool:
    is_nobody_there = any(case.kind == "absent" for group in story.when for case in group)
    is_own_tie = (
        story.waiting and (earlier := story.last(Travel)) and earlier.goal and not clause.has("pushed")
    )
    if (story.focus is None or is_nobody_there or is_own_tie) and not clause.has(
        f"enemy all {RANKS} push pull"
    ):
        # After "you run", a "they" that runs is somebody else.
        require(
            story.third_person
            or not (is_own_tie and clause.has_run("they go") and "they" in clause.senses[:1])
        )
        clause.take("they")
    if clause.has(_ENEMY):
        require(not clause.has_run("be you"))
        is_away = clause.has("cells number times") and clause.has("from_you further") and not clause.has("be")
        is_sent = clause.has(f"{RANKS} all") and (is_away or clause.has("here to_you beside_you"))
        require(clause.had(_VERBS) or clause.had(_WEAK_VERBS) or is_sent)
        require(not clause.has("you:object") and not clause.precedes("you", "pulled"))
        require(not clause.precedes("self", _ENEMY) or clause.has("push pull"))
        # Neither the subject nor the object: "go with the nearest enemy".
        require(not any(clause.senses[at - 1] in ("on", "with", "by") for at in clause.places(_ENEMY) if at))
        return True
    require(not (clause.has("push") and clause.has("you:object")))
    require(not (clause.has("push pull") and story.last(Shield) and not clause.has("cells side")))
    return clause.has("push pushed pull") and not clause.has("self you:object pull:grapple")


def _take_cells(clause: Clause, *, has_goal: bool) -> int | None:
    if (passed := clause.number("beyond")) is not None:
        return passed + 1
    cells = clause.number("cells times")
    counts_enemies = any(clause.senses[at - 1] == "number:1" for at in clause.places("enemy") if at)
    if cells is None and not counts_enemies:
        cells = clause.number("number")
    aims_at_cell = has_goal or clause.has("across here mirror centre edge end")
    if cells is None and not aims_at_cell and clause.has("cell step go:step") and not clause.has("where"):
        return 1
    return cells


def _to_enemy(clause: Clause, story: Story, claim: Travel, side: str | None, words: set[str]) -> Travel:
    headings = {_GOALS[word] for word in words} or {"swap"}
    require(len(headings) == 1 and not clause.has("push to_you") and not clause.precedes("enemy", "goal"))
    require((claim.cells is None or "onto" not in words) and not (words and _swaps(clause)))
    require(story.focus or not clause.has("they") or clause.has(f"enemy {RANKS}"))
    heading = headings.pop()
    lands = claim.cells is None and (
        clause.has("teleport pull pulled swap") or bool(words & {"onto", "beside", "behind"})
    )
    goal = take_enemies(clause, story.focus, None if side == "both" else side)
    clause.take("away from")
    return replace(
        claim,
        heading=heading,
        goal=goal,
        lands=lands,
        arrives=lands or (claim.cells is None and "to" in words),
    )


def _of_enemies(clause: Clause, story: Story, claim: Travel, side: str | None) -> Travel:
    from_here = clause.take("from_here") or (claim.cells is not None and clause.has("here"))
    to_here = clause.take("here") and not from_here
    heading = _take_heading(clause) or ("you" if to_here or clause.has("pull pulled") else None)
    if clause.take("nearer") and heading is None:
        heading = "you"
    if clause.take("from_you away further back") or clause.has("push pushed"):
        heading = heading or "from_you"
    if clause.take("beside_you"):
        heading = "beside_you"
    movers = take_enemies(clause, story.focus, side)
    if from_here:
        movers, heading = Enemies(distance=0), side or ("from_you" if clause.had("push pushed") else None)
    clause.take("from")
    arrives = claim.cells is None and heading in ("you", "beside_you", "mirror", "centre", "end")
    return replace(claim, movers=movers, heading=heading or movers.side, arrives=arrives)


def _of_player(clause: Clause, story: Story, claim: Travel, side: str | None) -> Travel:
    lands = (earlier := story.last(Travel)) is not None and earlier.lands
    heading = _take_heading(clause)
    require(heading != "you" and not (heading and side and heading != "end"))
    clause.take("away" if heading else "")
    if heading is None and clause.take("back away"):
        require(side is None or clause.had("away"))
        side = side or ("opposite" if clause.had("back") else None)
    if clause.take("there") and heading is None:
        require(clause.had(_VERBS) or claim.cells is not None or clause.had("side"))
        side = side or "aimed"
    if clause.take("beside_you"):
        claim = replace(claim, cells=1)
    clause.take("from_you from_here")
    # After "go to the nearest enemy", «в центр» names a cell, and «к центру» only a way.
    is_tie_break = claim.when and heading in ("centre", "end", "outward") and not (lands and clause.has("on"))
    arrives = heading is not None and claim.cells is None and not clause.has("toward") and not is_tie_break
    return replace(claim, heading=heading or side, arrives=arrives)


def _take_heading(clause: Clause) -> str | None:
    across = clause.take("across")
    headings = {heading for senses, heading in _HEADINGS.items() if clause.take(senses)}
    if "mirror" in headings:
        headings -= {"centre", "outward"}
        clause.take("about through same but from as here opposite only other label find side:opposite")
    require(len(headings) <= 1 and (headings or not across or clause.holds_only("you self go teleport to")))
    return headings.pop() if headings else None


def _merge(earlier: Travel, later: Travel) -> Travel | None:
    """One movement that two clauses describe, if they can be one."""
    if earlier.goal and not earlier.lands and later.heading == "aimed" and not later.goal:
        later = replace(later, heading=None)  # "That way" is the way to the enemy.
    is_push = earlier.movers is not None and {earlier.heading, later.heading} == {
        "from_you",
        earlier.movers.side,
    }
    fits = (
        earlier.when == later.when
        and not later.afterwards
        and (agree(earlier.heading, later.heading) or is_push)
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
