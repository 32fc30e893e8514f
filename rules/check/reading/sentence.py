"""Cutting a sentence into clauses that frames can read. Commas help, but are not relied on."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from rules.check.reading import sayings
from rules.check.reading.clause import Clause, MisfitError, Story, is_one_of
from rules.check.reading.frames import CONDITIONS, FRAMES, Frame
from rules.check.reading.meaning import ActsAs, Remark, Shield, Strike, Travel

_LONGEST_SENTENCE = 70
_MOST_ATTEMPTS = 300
_EFFORTS = ((False, False), (True, False), (False, True), (True, True))
"""Whether to cut where nothing marks a joint, and whether to leave small words over."""
_PAUSES = "comma semi and or but so"
_JOINTS = f"{_PAUSES} then if otherwise except even while unless unguarded"
_IDLE = f"{_PAUSES} as_usual still while"
_WALLS = "semi then otherwise"
"""Senses that may open a clause, but never stand inside one."""
_ENDS_OF_CONDITION = "semi comma:close then but"
PREDICATES = (
    "go jump teleport push pushed pull pulled stay turn deal take hit shield miss reflect damage wounds harm "
    "cells pass_by guard invisible ignore see work work_on stop"
)
_IN_THAT_ROUND = "fact:lasts_round fact:lasts_turn"
"""In a trait's text, "this round" tells no duration."""
_LISTS = ("threat and threat", "threat or threat", "threat:melee and guard")
_BESIDE_A_FACT = "you it even work go hit shoot attack cards threat"


def read_sentence(senses: Sequence[str], story: Story) -> Iterator[Story]:
    """The story with this sentence added, in each way that accounts for every sense, the likeliest first."""
    seen = set()
    for anywhere, loosely in _EFFORTS if len(senses) <= _LONGEST_SENTENCE else ():
        start = replace(story, loosely=loosely, guessing=story.guessing or loosely)
        for told in _Cutter(senses, anywhere).read_from(0, start):
            claims = tuple(statement.claim for statement in told.statements)
            if claims not in seen:
                seen.add(claims)
                yield told
        if seen:
            return


class _Cutter:
    """Tries the likeliest clause first, and backs up when the rest of the sentence cannot be read."""

    def __init__(self, senses: Sequence[str], anywhere: bool) -> None:
        self._senses = senses
        self._anywhere = anywhere
        self._attempts = 0

    def read_from(self, start: int, story: Story) -> Iterator[Story]:
        is_alternative = False
        while self._is(start, _IDLE) or (story.waiting and self._is(start, "then")):
            if story.waiting and self._is(start, "semi"):
                return
            story = self._cross(start, story)
            is_alternative = is_alternative or self._is(start, "or")
            start += 1
        if start == len(self._senses):
            yield from [] if story.waiting else [story]
            return
        story = self._cross(start, story)
        for end in self._ends(start):
            self._attempts += 1
            if self._attempts > _MOST_ATTEMPTS:
                return
            for told in self._readings(start, end, story):
                if is_alternative and _adds_another_kind(story, told):
                    told = told.note(Remark("offers_choice"))
                is_guess = not (self._at_joint(end) or told.waiting)
                yield from self.read_from(end, replace(told, guessing=True) if is_guess else told)

    def _is(self, at: int, names: str) -> bool:
        return at < len(self._senses) and is_one_of(self._senses[at], names)

    def _cross(self, at: int, story: Story) -> Story:
        return story.unconditional() if self._is(at, _ENDS_OF_CONDITION) and not story.waiting else story

    def _ends(self, start: int) -> list[int]:
        """First the pauses that part two statements, nearest first; then the longest; last, inside a list."""
        places = range(start + 1, len(self._senses))
        wall = next((at for at in places if self._is(at, _WALLS)), len(self._senses))
        ends = [
            end
            for end in range(wall, start, -1)
            if not self._is(end - 1, _PAUSES) and (self._at_joint(end) or self._may_cut(start, end))
        ]
        return sorted(ends, key=lambda end: self._rank(start, end))

    def _rank(self, start: int, end: int) -> int:
        is_in_a_list = any(map(Clause(self._senses[end - 1 : end + 2]).has_run, _LISTS))
        return end if self._parts_statements(start, end) else len(self._senses) + 1 + is_in_a_list

    def _parts_statements(self, start: int, end: int) -> bool:
        before, after = Clause(self._senses[start:end]), Clause(self._senses[end:])
        is_relative = (
            before.has("if who") or self._is(end + 1, "who") or (before.has("not") and after.has("or"))
        )
        is_only_a_place = before.holds_only("cells from_you away side") and (
            before.has("from_you away") or after.holds_only("all enemy there take damage wounds")
        )
        is_relative = is_relative or is_only_a_place
        says_more = after.has(f"{PREDICATES} not also even further")
        return self._is(end, "comma but") and not is_relative and before.has(PREDICATES) and says_more

    def _at_joint(self, at: int) -> bool:
        return at == len(self._senses) or self._is(at, _JOINTS)

    def _may_cut(self, start: int, end: int) -> bool:
        """With no joint, cut only after a condition or between two parts that each say something."""
        if self._is(start, "otherwise") and end == start + 1:
            return True
        before, after = Clause(self._senses[start:end]), Clause(self._senses[end:])
        if (
            not self._anywhere
            or (self._is(end + 1, "comma") and not self._is(end, "stay be tie_break from_centre"))
            or (self._is(end - 1, "not") and not before.has("if"))
            or self._is(end - 1, "your deal")
            or (self._is(end - 1, "they you") and self._is(end - 2, _PAUSES) and end - 2 > start)
            or (
                self._senses[end - 1] == "you" and self._is(end, "go turn") and not self._is(end - 2, "enemy")
            )
        ):
            return False
        opens = before.has("if who nobody attacker") or before.precedes("enemy", "you:object")
        return opens or (before.has(PREDICATES) and after.has(PREDICATES))

    def _readings(self, start: int, end: int, story: Story) -> Iterator[Story]:
        senses = self._senses[start:end]
        yield from _fits(senses, story, (*FRAMES, *CONDITIONS))
        split = next((at for at in Clause(senses).places("if unless") if at), None)
        if split and not story.waiting:
            ends_here = end == len(self._senses) or self._is(end, _ENDS_OF_CONDITION)
            is_a_new_rule = is_one_of(senses[split - 1], "and but")
            if is_a_new_rule and senses[split + 1 :] and Clause(senses[split:]).has("go stay nothing so"):
                return
            if ends_here or (story.statements and not is_one_of(senses[split - 1], _JOINTS)):
                yield from _with_condition_last(senses[:split], senses[split:], story)


def _adds_another_kind(before: Story, after: Story) -> bool:
    """Whether the new clause tells an effect of another kind, as in "Deal 1 damage or block"."""
    earlier, later = (story.last_of(Travel, Strike, Shield, ActsAs) for story in (before, after))
    if earlier is None or later is earlier or (isinstance(later, Travel | Strike) and later.when):
        return False
    if isinstance(earlier, Strike) and isinstance(later, Strike):
        return earlier.harm not in (None, later.harm)
    return type(later) is not type(earlier) or isinstance(later, ActsAs)


def _with_condition_last(main: Sequence[str], condition: Sequence[str], story: Story) -> Iterator[Story]:
    """In "Stay if there are none", the condition is read first."""
    while main and is_one_of(main[-1], f"{_PAUSES} only"):
        main = main[:-1]
    for supposed in _fits(condition, story, CONDITIONS) if main else ():
        yield from (told.unconditional() for told in _fits(main, supposed, FRAMES))


def _fits(senses: Sequence[str], story: Story, frames: Sequence[Frame]) -> Iterator[Story]:
    """Read a clause by each frame that fits. The facts that the grammar found ready-made need no frame."""
    stated = [sense for sense in senses if is_one_of(sense, "fact denied")]
    meant = sayings.find([sense for sense in senses if sense not in stated], story)
    if meant is not None:
        senses = [*meant, *stated]
        if all(is_one_of(sense, "fact denied") for sense in senses):
            story = story.tell()
    if story.of_trait:
        senses = [sense for sense in senses if not is_one_of(sense, _IN_THAT_ROUND)]
    facts = Clause(senses)
    remarks = [Remark(fact) for fact in facts.values("fact")]
    remarks += [Remark(fact, holds=False) for fact in facts.values("denied")]
    rest = [sense for sense in senses if not is_one_of(sense, "fact denied")]
    if (remarks or not senses) and facts.holds_only(_BESIDE_A_FACT) and not facts.has("you:object"):
        yield story.note(*remarks)
    if Clause(rest).has_run("only if") and not Clause(rest).has("stance guard"):
        return  # A frame would take "only" and "if" for small words, and lose the condition.
    for frame in frames if rest else ():
        try:
            told = frame(Clause(rest, story.loosely), story)
        except MisfitError:
            continue
        yield told.note(*remarks)
