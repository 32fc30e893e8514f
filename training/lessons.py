"""Labelled wordings -> what the network is to learn from each.

Where the grammar is right about a wording, its reading is the answer. For the rest only the verdict is
known, so any gloss that gives that verdict in play is an answer.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from multiprocessing import Pool
from pathlib import Path
from typing import Any

import yaml

from rules.check.claims import WordingCheck
from rules.check.claims.checker import subjects
from rules.check.claims.hearing import Verdict, verdict_of
from rules.check.reading.learned import MOST_TOKENS, Gloss, Token
from rules.check.reading.learned.repertoire import Standing
from rules.loading import load_game
from rules.messages import FastLoader
from rules.source.game import Game
from rules.text import marks
from rules.text.wording import Wording
from training.misprints import misprints

ROOT = Path(__file__).parent.parent
Case = dict[str, Any]
NO_RULE = Gloss()
_FEWEST_LESSONS = 2
"""For a gloss to enter the repertoire."""


@dataclass(frozen=True)
class Lesson:
    """One wording. `gloss` is None where the grammar failed on it."""

    tokens: tuple[Token, ...]
    subject: str
    verdict: Verdict
    gloss: Gloss | None


@dataclass(frozen=True)
class Course:
    """The lessons, the glosses to choose from, and each gloss's verdict on each subject."""

    lessons: list[Lesson]
    repertoire: list[Gloss]
    verdicts: dict[str, list[Verdict]]

    def answers(self, subject: str, verdict: Verdict) -> list[bool]:
        """Which glosses would give a wording of `subject` its verdict."""
        if verdict == "unread":
            return [gloss == NO_RULE for gloss in self.repertoire]
        return [found == verdict for found in self.verdicts[subject]]

    def with_standings(self) -> Iterator[Gloss]:
        """The repertoire. A subject's typical gloss is the commonest among its true wordings."""
        true = [lesson for lesson in self.lessons if lesson.verdict == "agrees" and lesson.gloss]
        typical: dict[Gloss | None, Standing] = {
            gloss: "typical trait" if subject.startswith("traits.") else "typical card"
            for subject in self.verdicts
            for gloss, _ in Counter(one.gloss for one in true if one.subject == subject).most_common(1)
        }
        for gloss, *verdicts in zip(self.repertoire, *self.verdicts.values(), strict=True):
            yield replace(gloss, standing=typical.get(gloss, "true" if "agrees" in verdicts else "false"))


def course(corpora: Iterable[Path]) -> Course:
    cases = [case for path in corpora for case in yaml.load(path.read_bytes(), FastLoader)]
    with Pool() as pool:
        lessons = pool.map(lesson_of, [*cases, *_made_texts()], 200)
        counts = Counter(lesson.gloss for lesson in lessons if lesson.gloss and lesson.gloss != NO_RULE)
        repertoire = [NO_RULE, *(gloss for gloss, count in counts.most_common() if count >= _FEWEST_LESSONS)]
        spoiled = [*_spoiled(cases, 1), *_spoiled(_made_texts(), 100)]
        lessons += [one for one in pool.map(lesson_of, spoiled, 200) if one.gloss]
        names = [str(subject) for subject in subjects(_game())]
        verdicts = pool.starmap(_verdicts, [(name, repertoire) for name in names], 1)
    lessons = [one for one in lessons if 0 < len(one.tokens) <= MOST_TOKENS]
    return Course(lessons, repertoire, dict(zip(names, verdicts, strict=True)))


def lesson_of(case: Case) -> Lesson:
    hearing, text = _check().hearing(case["subject"], case["lang"]), marks.plain(case["text"])
    reading = hearing.read(text)
    gloss = Gloss.of(reading)
    is_right = not reading.unread and all(
        verdict_of(hearing.findings(one)) == case["verdict"] != "unread" for one in (reading, gloss.reading())
    )
    return Lesson(hearing.tokens(text), case["subject"], case["verdict"], gloss if is_right else None)


def _made_texts() -> Iterator[Case]:
    for language in _game().game.languages:
        for subject in subjects(_game()):
            text = marks.plain(Wording(_game(), language).text(subject.section, subject.id))
            yield {"subject": str(subject), "lang": language, "verdict": "agrees", "text": text}


def _spoiled(cases: Iterable[Case], most: int) -> Iterator[Case]:
    """Each is labelled false, and is kept only if the grammar finds it so."""
    for case in cases:
        for text in misprints(case["text"].replace("\xa0", " "), most) if case["verdict"] == "agrees" else ():
            yield case | {"verdict": "disagrees", "text": text}


def _verdicts(subject: str, repertoire: Sequence[Gloss]) -> list[Verdict]:
    hearing = _check().hearing(subject, "en")
    return [verdict_of(hearing.findings(gloss.reading())) for gloss in repertoire]


@cache
def _game() -> Game:
    return load_game(ROOT / "cards.yaml")


@cache
def _check() -> WordingCheck:
    return WordingCheck(_game())
