"""Clauses about enemies who walk into your cell."""

from __future__ import annotations

from rules.check.reading.clause import Clause, Story, require
from rules.check.reading.frames.parts import take_harm
from rules.check.reading.meaning import Passers

_WALKING = ("go", "pass", "try", "through", "pass_by", "here", "to_you", "you:object", "hit", "past")
_THE_REST = ("rest", "cell", "step", "turn_time", "further", "spend", "from_you", "away", "where", "from")


def passers(clause: Clause, story: Story) -> Story:
    require(not (story.waiting and story.when) and not story.attacked_by)
    earlier = story.last(Passers)
    enters = clause.has("pass_by", "through") or (clause.has("here", "you:object") and clause.has("go"))
    turned = clause.take("turn", "redirect", "back", "side:opposite", "turn_round")
    require(enters or (earlier and (turned or clause.has("stop"))) or (turned and not story.statements))
    require(not clause.has("you") or clause.has("you:object", "pass_by", "here"))
    require(enters or earlier or not clause.has("all", "track"))
    negated = bool(clause.take("not"))
    manner = "jump" if clause.take("jump", "stance:dodge") else "walk"
    if turned:
        require(not negated or clause.places("not")[-1] + 2 >= clause.places("turn", "redirect", "back", "side", "turn_round")[0])  # fmt: skip
        claim = Passers("turned", not negated, manner)
    elif clause.take("stop"):
        claim = Passers("stopped", not negated or clause.has("further"), manner)
    elif take_harm(clause):
        require(clause.has("pass_by", "through"))
        clause.take("take", "deal")
        claim = Passers("harmed", not negated, manner)
    else:
        require(clause.has("pass_by", "through") and (negated or clause.take("nobody", "freely")))
        claim = Passers("barred", negated or bool(clause.places("nobody")), manner)
    clause.take(*_WALKING, *_THE_REST)
    clause.finish("enemy", "they", "all", "any", "if", "you", "to", "instead", "side:word", "opposite", "it", "freely", "your")  # fmt: skip
    return story.tell(claim)
