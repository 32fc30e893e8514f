"""Cutting a sentence into clauses that frames can read. Commas help, but are not relied on."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress

from rules.check.reading.clause import Clause, MisfitError, Story, is_one_of
from rules.check.reading.frames import CONDITIONS, FRAMES, Frame
from rules.check.reading.meaning import Remark

_LONGEST_SENTENCE = 70
_MOST_ATTEMPTS = 600
_JOINTS = ("comma", "semi", "and", "or", "but", "so", "then", "if", "otherwise", "except", "even")
_IDLE = ("as_usual", "comma", "semi", "and", "or", "but", "so", "still", "also")
_WALLS = ("semi", "then", "otherwise")
"""Senses that may open a clause, but never stand inside one."""
_ENDS_OF_CONDITION = ("semi", "comma:close", "then", "but")
_PREDICATES = (
    *("go", "jump", "teleport", "push", "pushed", "pull", "pulled", "stay", "turn", "deal", "take", "hit"),
    *("shield", "miss", "reflect", "damage", "wounds", "harm", "cells", "pass_by", "guard", "invisible"),
)


def read_sentence(senses: Sequence[str], story: Story) -> Story | None:
    """The story with this sentence added, or None unless every sense in it is accounted for."""
    if len(senses) > _LONGEST_SENTENCE:
        return None
    for anywhere in (False, True):
        if told := _Cutter(senses, anywhere).read_from(0, story):
            return told
    return None


class _Cutter:
    """Tries the longest clause first, and backs up when the rest of the sentence cannot be read."""

    def __init__(self, senses: Sequence[str], anywhere: bool) -> None:
        self._senses = senses
        self._anywhere = anywhere
        self._attempts = 0

    def read_from(self, start: int, story: Story) -> Story | None:
        while start < len(self._senses) and is_one_of(self._senses[start], _IDLE):
            story = self._cross(self._senses[start], story)
            start += 1
        if start == len(self._senses):
            return None if story.waiting else story
        if self._senses[start] == "then" and story.waiting:
            return self.read_from(start + 1, story)
        story = self._cross(self._senses[start], story)
        for end in self._ends(start):
            self._attempts += 1
            if self._attempts > _MOST_ATTEMPTS:
                return None
            for told in self._readings(start, end, story):
                if finished := self.read_from(end, told):
                    return finished
        return None

    def _cross(self, joint: str, story: Story) -> Story:
        ends_condition = is_one_of(joint, _ENDS_OF_CONDITION) and not story.waiting
        return story.unconditional() if ends_condition else story

    def _ends(self, start: int) -> Iterator[int]:
        places = range(start + 1, len(self._senses))
        wall = next((at for at in places if is_one_of(self._senses[at], _WALLS)), len(self._senses))
        for end in range(wall, start, -1):
            dangles = is_one_of(self._senses[end - 1], _IDLE[:-2])
            if not dangles and (self._at_joint(end) or self._may_cut(start, end)):
                yield end

    def _at_joint(self, at: int) -> bool:
        return at == len(self._senses) or is_one_of(self._senses[at], _JOINTS)

    def _may_cut(self, start: int, end: int) -> bool:
        """With no joint, cut only after a condition or between two parts that each say something."""
        if self._senses[start] == "otherwise" and end == start + 1:
            return True
        before, after = Clause(self._senses[start:end]), Clause(self._senses[end:])
        if not self._anywhere or self._senses[end - 1] == "not" and not before.has("if"):
            return False
        opens = before.has("if", "who", "nobody") or before.precedes(("enemy",), ("you:object",))
        return opens or (before.has(*_PREDICATES) and after.has(*_PREDICATES))

    def _readings(self, start: int, end: int, story: Story) -> Iterator[Story]:
        senses = self._senses[start:end]
        if told := _fit(senses, story, (*FRAMES, *CONDITIONS)):
            yield told
        if "if" in senses[1:] and not story.waiting:
            split = senses.index("if", 1)
            ends_here = end == len(self._senses) or is_one_of(self._senses[end], _ENDS_OF_CONDITION)
            if ends_here or not is_one_of(senses[split - 1], _JOINTS):
                yield from _with_condition_last(senses[:split], senses[split:], story, ends_here)


def _with_condition_last(
    main: Sequence[str], condition: Sequence[str], story: Story, ends_here: bool
) -> Iterator[Story]:
    """ "Stay if there are none": read the condition first."""
    while main and is_one_of(main[-1], (*_IDLE, "only")):
        main = main[:-1]
    supposed = _fit(condition, story, CONDITIONS)
    told = supposed and _fit(main, supposed, FRAMES)
    if told and (ends_here or story.statements):
        yield told.unconditional()


def _fit(senses: Sequence[str], story: Story, frames: Sequence[Frame]) -> Story | None:
    """Read a clause by the first frame that fits. The grammar's ready-made facts need no frame."""
    clause = Clause(senses)
    remarks = [Remark(fact) for fact in clause.values("fact")]
    remarks += [Remark(fact, holds=False) for fact in clause.values("denied")]
    rest = [sense for sense in senses if not is_one_of(sense, ("fact", "denied"))]
    for frame in frames:
        with suppress(MisfitError):
            told = frame(Clause(rest), story)
            return told.note(*remarks)
    with suppress(MisfitError):
        clause.finish("you", "it", "even", "work", "go", "hit", "shoot", "shield", "attack", "cards")
        return story.note(*remarks) if remarks else None
    return None
