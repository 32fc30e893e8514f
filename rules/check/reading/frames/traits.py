"""Clauses about lasting advantages: more health, longer movements."""

from __future__ import annotations

from dataclasses import replace

from rules.check.reading.clause import Clause, Story, require
from rules.check.reading.meaning import Further, Health, Remark, Travel

_MOVEMENTS = ("go", "jump", "turn_time", "walk_or_jump")
_HARM = ("damage", "extra_damage")


def health(clause: Clause, story: Story) -> Story:
    """More health, a lower score and a higher limit all say the same."""
    require(not story.waiting)
    more = bool(clause.has("extra_damage") or clause.take("extra"))
    less = bool(clause.take("less", "ignore", "not"))
    amounts = {int(value) for value in clause.values("number", *_HARM) if value.isdigit()}
    if clause.take("first"):
        amounts = amounts or {1}
    amount = amounts.pop() if amounts else 1
    require(not amounts and more != less)
    if clause.take("health", "limit", "endure"):
        sign = 1 if more else -1
    elif clause.take("score", "count", "begin") or (story.of_trait and _lessens_own_damage(clause)):
        sign = -1 if more else 1
    else:
        require(story.of_trait and more and clause.has("can", "defeat") and clause.places(*_HARM))
        sign = 1
    of_enemies = clause.precedes(("enemy",), ("health", "score")) and not clause.has("as", "you")
    clause.take("you", "your", "self", "take", "as", "enemy", "other", "others", "rest", "all", "point", "if")
    clause.take("score", "count", "begin", "game", "each_game", "end", "from", "to", "equal", "hit", "defeat")
    clause.finish("it", "before", "limit", "deal", "up_to", "they")
    return story.tell(Remark("helps_enemies") if of_enemies else Health(sign * amount))


def _lessens_own_damage(clause: Clause) -> bool:
    return bool(clause.places(*_HARM)) and bool(clause.places("first") or clause.has("your"))


def draft_order(clause: Clause, story: Story) -> Story:
    """ "Draft order still goes by your damage"."""
    require(clause.take("draft") and story.last(Health))
    negated = bool(clause.take("not"))
    by_damage = bool(clause.take("damage:word"))
    require(by_damage or clause.has("work", "count", "score", "work_on"))
    require(not (by_damage and negated) or clause.has("score"))
    clause.finish("it", "your", "work", "work_on", "count", "score", "go", "if", "but", "all")
    return story.tell(Remark("changes_draft", not (by_damage or negated)))


def further(clause: Clause, story: Story) -> Story:
    require(not story.when and not story.last(Travel))
    earlier = story.last(Further)
    require(clause.has(*_MOVEMENTS) or earlier)
    which = _take_which(clause)
    lengths = frozenset(int(length) for length in clause.values("times", "was"))
    claim = _amount(clause, story)
    once_a_game = bool(clause.take("each_game", "game"))
    repeats = clause.take("each_round", "round")
    require(claim.cells is not None or claim.doubles or which or once_a_game or repeats)
    require(story.of_trait or (which and claim.cells and not claim.total))
    claim = replace(claim, movements=_take_movements(clause), lengths=lengths, once_a_game=once_a_game)
    of_enemies = clause.take("enemy")
    clause.take(
        "you", "your", "self", "it", "cards", "if", "take", "deal", "to", "or", "only", "work", "work_on"
    )
    clause.finish(
        "distance", "program", "all", "any", "as", "either", "number:1", "pass", "they", "from", "during"
    )
    if of_enemies:
        return story.tell(Remark("helps_enemies"))
    if earlier and (earlier.cells is None or claim.cells is None) and not claim.doubles:
        return story.amend(earlier, _merge(earlier, claim, which))
    require(claim.movements)
    return story.tell(replace(claim, which=which or "every"))


def _take_which(clause: Clause) -> str | None:
    if clause.take_run("except", "first"):
        return "later"
    counts = {*clause.values("nth"), *("1" for _ in clause.values("first", "once"))}
    counts |= {"last" for _ in clause.values("last")}
    require(len(counts) <= 1)
    return counts.pop() if counts else None


def _amount(clause: Clause, story: Story) -> Further:
    doubles = bool(clause.take("double"))
    longer, shorter = bool(clause.take("extra", "further")), bool(clause.take("less"))
    require(not (longer and shorter))
    cells = clause.number("cells")
    if cells is None:
        cells = clause.number("number")
    if clause.take("cell", "step") and cells is None:
        cells = 1
    if cells is None or doubles:
        return Further(frozenset(), None, doubles=doubles)
    return Further(frozenset(), -cells if shorter else cells, total=not (longer or shorter))


def _take_movements(clause: Clause) -> frozenset[str]:
    """In "your first Jump goes further", "goes" is only a verb."""
    both = clause.take("walk_or_jump")
    jumps, walks = clause.take("jump"), clause.take("go", "turn_time")
    if both:
        return frozenset({"walk", "jump"})
    return frozenset({"jump"} if jumps else {"walk"} if walks else ())


def _merge(earlier: Further, later: Further, which: str | None) -> Further:
    amount = earlier if later.cells is None else later
    return replace(
        amount,
        movements=earlier.movements if later.cells is not None else later.movements or earlier.movements,
        which=which or earlier.which,
        once_a_game=earlier.once_a_game or later.once_a_game,
        lengths=earlier.lengths | later.lengths,
    )
