"""Clauses about lasting advantages: more health, longer movements."""

from __future__ import annotations

from dataclasses import replace

from rules.check.reading.clause import Clause, Story, require
from rules.check.reading.meaning import Further, Health, Remark, SendsBack, Travel

_MOVEMENTS = "go jump push turn_time walk_or_jump"
_DAMAGE = "damage extra_damage"
_OF_HEALTH = (
    "last toward you your self take as enemy other others rest all point if score count begin game "
    "each_game end from to equal hit defeat it before limit deal up_to they endure health tally pull who "
    "shield"
)
_OF_MOVEMENT = (
    "you your self it cards if take deal to or only work work_on distance program all any as either pass "
    "they from during side:aimed side:same away both"
)


def health(clause: Clause, story: Story) -> Story:
    """More health, a lower score and a higher limit all say the same."""
    require(not story.waiting)
    more = bool(clause.take("extra")) or clause.has("extra_damage")
    # "More health, and a higher score" is two claims, which point opposite ways.
    require(not (clause.has("health") and clause.has("score")))
    less = bool(clause.take("less ignore not"))
    require(not (clause.had("not") and story.last(Health) and not clause.has(f"number {_DAMAGE}")))
    require(more != less and (clause.has("first count") or not clause.had("not")))
    amounts = {int(value) for value in clause.values(f"number {_DAMAGE}") if value.isdigit()}
    require(len(amounts) <= 1 and (amounts or not clause.precedes("all", _DAMAGE)))
    amount = amounts.pop() if amounts else 1
    require(story.of_trait or clause.has("health score"))
    is_gain = _is_gain(clause, story, more)
    is_theirs = clause.precedes("enemy rest others", "as") and clause.precedes("as", "you your")
    is_theirs = is_theirs or (
        clause.has("enemy") and not clause.has("you your") and not clause.precedes("as", "enemy")
    )
    of_enemies = is_theirs and clause.has("health score")
    clause.take("first")
    require(not clause.has_run("all enemy each_game"))
    clause.finish(_OF_HEALTH)
    return story.tell(Remark("helps_enemies") if of_enemies else Health(amount if is_gain else -amount))


def _is_gain(clause: Clause, story: Story, more: bool) -> bool:
    if clause.had("ignore not"):
        return True
    if clause.has("count") and clause.had(_DAMAGE):
        return not more
    if clause.has("health limit endure shield can") or (clause.had(_DAMAGE) and clause.has("defeat")):
        return more
    if clause.has("score count begin tally") or (
        story.of_trait and clause.had(_DAMAGE) and clause.has("first your")
    ):
        return not more
    require(story.of_trait and more and clause.has("can") and clause.had(_DAMAGE))
    return True


def health_counts(clause: Clause, story: Story) -> Story:
    """ "It counts when the winner is chosen, too"."""
    require(story.last(Health) and clause.take("tally limit") and not story.waiting)
    negated = clause.take("not")
    clause.finish("it if count work work_on extra health score to both as even end game toward damage:word")
    return story.tell(Remark("health_counts", not negated))


def heals(clause: Clause, story: Story) -> Story:
    require(clause.take("heal") and clause.take("damage wounds health"))
    clause.finish("you your self from number:1 end begin each_round round then")
    return story.tell(Remark("heals"))


def softens(clause: Clause, story: Story) -> Story:
    """ "Attacks deal you 1 less damage", "Ignore the first wound each round"."""
    each_time = clause.take("each_round") and clause.take("first") and clause.take("ignore not shield")
    require(each_time or (clause.take("less") and clause.has("attack threat")))
    require(clause.take("damage wounds") and (each_time or clause.has("you:object to_you take")))
    clause.finish("you your to_you take deal go count all any attack threat from")
    return story.tell(Remark("changes_harm_taken"))


def only_the_first(clause: Clause, story: Story) -> Story:
    """ "Only the first each round", "only once a game"."""
    require(clause.take("only_first only_once"))
    clause.finish()
    if earlier := story.last(Further):
        return story.amend(earlier, replace(earlier, which="1", once_a_game=clause.had("only_once")))
    return story.tell(Remark("wears_off"))


def later_ones_too(clause: Clause, story: Story) -> Story:
    """ "The second too", "later ones also get the bonus"."""
    earlier = story.last(Further)
    require(earlier and clause.take("also") and not story.waiting)
    assert earlier is not None
    which = "later" if clause.take("rest next") else clause.value("nth")
    require(which)
    assert which is not None
    clause.finish("go jump enemy take extra")
    return story.tell(replace(earlier, which=which))


def other_lengths(clause: Clause, story: Story) -> Story:
    """ "But not Move ×3": the bonus is not for the cards of this length."""
    earlier = story.last(Further)
    lengths = clause.numbers("times")
    require(earlier and lengths and clause.take("not except") and not story.waiting)
    assert earlier is not None
    clause.finish("go jump it work work_on count take extra to")
    return story.tell(Further(earlier.movements, 0, lengths=lengths))


def draft_order(clause: Clause, story: Story) -> Story:
    """ "Draft order still goes by your damage"."""
    require(clause.take("draft") and story.last(Health))
    clause.take_run("but not by score")
    clause.take_run("but not by damage")
    negated, by_damage = bool(clause.take("not")), bool(clause.take("damage:word"))
    require(by_damage or clause.has("work count score work_on hit"))
    if clause.has("also") and clause.take("less") and not negated:
        clause.take("number")
        by_damage = False
    require(not (by_damage and negated) or clause.has("score"))
    clause.finish("it your work work_on count score go if but all hit extra health tally you they from")
    return story.tell(Remark("changes_draft", not (by_damage or negated)))


def further(clause: Clause, story: Story) -> Story:
    require(not story.when and not story.last(Travel))
    earlier = story.last(Further)
    require(clause.has(_MOVEMENTS) or earlier)
    only_at_first = clause.take_run("first round")
    which = _take_which(clause)
    claim = _take_amount(clause, follows=earlier is not None)
    once_a_game, repeats = (
        bool(clause.take("each_game game") or only_at_first),
        clause.take("each_round round"),
    )
    require(claim.cells is not None or claim.doubles or claim.lengths or which or once_a_game or repeats)
    require(story.of_trait or (which and claim.cells and not claim.total))
    require(not (story.last(SendsBack) and not clause.has("your first")))
    require(not (earlier and earlier.lengths and claim.lengths and not which))
    require(not (earlier and earlier.cells and claim.total and not claim.lengths and not which))
    clause.take("teleport" if clause.has(_MOVEMENTS) else "")
    claim = replace(claim, movements=_take_movements(clause), once_a_game=once_a_game)
    of_enemies = "push" not in claim.movements and clause.has("enemy")
    clause.finish(f"{_OF_MOVEMENT} enemy")
    if of_enemies:
        return story.tell(Remark("helps_enemies"))
    if earlier and (_lacks_amount(earlier) or _lacks_amount(claim)):
        require(which in (None, earlier.which) or earlier.which == "every")
        return story.amend(earlier, _merge(earlier, claim, which))
    require(claim.movements)
    return story.tell(replace(claim, which=which or "every"))


def _take_which(clause: Clause) -> str | None:
    if clause.take_run("except first"):
        return "later"
    if clause.take_run("first number:2"):
        return "two"
    counts = {*clause.values("nth"), *("last" for _ in clause.values("last"))}
    once = clause.take("once")
    if clause.take("first") or (once and not counts):
        counts.add("1")
    require(len(counts) <= 1)
    return counts.pop() if counts else None


def _take_amount(clause: Clause, *, follows: bool) -> Further:
    """In "first Move ×2 or ×3: +1" the numbers name cards, but in "first Jump: ×2" it is the distance."""
    doubles = bool(clause.take("double"))
    longer, shorter = bool(clause.take("extra further")), bool(clause.take("less"))
    require(not (longer and shorter))
    require(not clause.has_run("number:2 go") and not clause.has_run("number:2 jump"))
    cells = clause.number("cells")
    cells = clause.number("number") if cells is None else cells
    if cells is None and clause.take("cell step"):
        cells = 1
    if cells is None and not (longer or doubles or follows) and clause.has("each_round first was"):
        cells = clause.number("times") if clause.senses[-1].startswith(("times", "was")) else None
    lengths = clause.numbers("times was")
    clause.take("cell step number:1")
    if cells is None or doubles:
        return Further(frozenset(), None, doubles=doubles, lengths=lengths)
    return Further(frozenset(), -cells if shorter else cells, total=not (longer or shorter), lengths=lengths)


def _take_movements(clause: Clause) -> frozenset[str]:
    """In "your first Jump goes further", "goes" is only a verb."""
    named = {name for name in ("jump", "push") if clause.take(name)}
    if clause.take("walk_or_jump"):
        named |= {"walk", "jump"}
    walks = clause.take("go turn_time")
    return frozenset(named or ({"walk"} if walks else ()))


def _lacks_amount(claim: Further) -> bool:
    return claim.cells is None and not claim.doubles


def _merge(earlier: Further, later: Further, which: str | None) -> Further:
    is_only_verb = later.movements == {"walk"} and earlier.movements
    return replace(
        earlier if _lacks_amount(later) else later,
        movements=earlier.movements if is_only_verb else later.movements or earlier.movements,
        which=which or earlier.which,
        once_a_game=earlier.once_a_game or later.once_a_game,
        lengths=earlier.lengths | later.lengths,
    )
