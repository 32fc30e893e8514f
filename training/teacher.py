"""Teaching a course to one member of the network."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from random import Random
from typing import Any

import torch
from torch import Tensor
from torch.nn import functional

from rules.check.reading.learned import Gloss, Token
from rules.check.reading.learned.repertoire import fields_of
from training.lessons import Course, Lesson
from training.member import Member

_BATCH = 64
_LEARNING_RATE, _WEIGHT_DECAY = 4e-3, 0.05
_VERDICT_WEIGHT = 2
_HARD_REPEATS = 3
"""The second reader is there for what the grammar fails on, so such lessons come more often."""
_FEWEST_USES = {"name": 3, "sense": 3, "phrase": 3, "word": 8}
_FEWEST_USES_OF_A_NEW_WORD = 5
"""One that the vocabulary lacks, and whose meaning must come from the lessons alone."""
_NO_ANSWER = -1


class Teacher:
    def __init__(self, course: Course) -> None:
        self._course = course
        uses = Counter(part for lesson in course.lessons for token in lesson.tokens for part in token)
        self.parts = sorted(part for part, count in uses.items() if count >= _fewest_uses(part))
        self._rows = {part: row for row, part in enumerate(self.parts, start=1)}
        self._places = {gloss: place for place, gloss in enumerate(course.repertoire)}

    def rows(self, tokens: Sequence[Token]) -> Tensor:
        return torch.tensor([[self._rows.get(part, 0) for part in token] for token in tokens])

    def teach(self, seed: int, epochs: int) -> Member:
        torch.set_num_threads(1)
        torch.manual_seed(seed)
        is_sense = torch.tensor([False, *(part.startswith(("name", "sense")) for part in self.parts)])
        member = Member(is_sense, _feature_table(self._course.repertoire))
        random = Random(seed)
        batches = [batch for _ in range(epochs) for batch in self._batches(random)]
        optimizer = torch.optim.AdamW(member.parameters(), weight_decay=_WEIGHT_DECAY, fused=True)
        pace = torch.optim.lr_scheduler.OneCycleLR(optimizer, _LEARNING_RATE, len(batches), pct_start=0.15)
        rows = cache(self.rows)
        answers = cache(lambda subject, verdict: torch.tensor(self._course.answers(subject, verdict)))
        for batch in batches:
            chances = member(torch.stack([rows(one.tokens) for one in batch]))
            right = torch.stack([answers(one.subject, one.verdict) for one in batch])
            glosses = torch.tensor([self._places.get(one.gloss, _NO_ANSWER) for one in batch])
            by_verdict = -chances.masked_fill(~right, -1e4).logsumexp(1).sum()
            by_gloss = functional.nll_loss(chances, glosses, ignore_index=_NO_ANSWER, reduction="sum")
            optimizer.zero_grad()
            ((_VERDICT_WEIGHT * by_verdict + by_gloss) / _BATCH).backward()
            torch.nn.utils.clip_grad_norm_(member.parameters(), 3.0)
            optimizer.step()
            pace.step()
        return member.eval()

    def _batches(self, random: Random) -> list[list[Lesson]]:
        """Each holds texts of one length, so none is padded."""
        by_length: dict[int, list[Lesson]] = defaultdict(list)
        for lesson in self._course.lessons:
            by_length[len(lesson.tokens)] += [lesson] * (1 if lesson.gloss else _HARD_REPEATS)
        batches = []
        for lessons in by_length.values():
            random.shuffle(lessons)
            batches += [lessons[at : at + _BATCH] for at in range(0, len(lessons), _BATCH)]
        random.shuffle(batches)
        return batches


def _fewest_uses(part: str) -> int:
    return _FEWEST_USES_OF_A_NEW_WORD if part.startswith("sense unknown:") else _FEWEST_USES[part.split()[0]]


def _feature_table(repertoire: Sequence[Gloss]) -> Tensor:
    """A row for each gloss, and a column for each feature that two of them share."""
    features = [set(_features(gloss)) for gloss in repertoire]
    uses = Counter(feature for some in features for feature in some)
    shared = sorted(feature for feature, count in uses.items() if count > 1)
    return torch.tensor([[float(feature in some) for feature in shared] for some in features])


def _features(gloss: Gloss) -> Iterator[str]:
    for claim in gloss.claims:
        fields = fields_of(claim)
        marks = [mark for mark in ("when", "safe", "happens", "holds") if mark in fields]
        kind = " ".join([type(claim).__name__, *marks])
        yield from (kind, Gloss((claim,)).as_line(), *_leaves(kind, fields))


def _leaves(path: str, value: Any) -> Iterator[str]:
    if isinstance(value, dict | list):
        yield path
        for key, part in value.items() if isinstance(value, dict) else (("", part) for part in value):
            yield from _leaves(f"{path}.{key}", part)
    else:
        yield f"{path}={value}"
