"""Teach the second reader afresh, and store it in the package. It takes about 40 minutes on two cores."""

from __future__ import annotations

from collections.abc import Sequence
from multiprocessing import get_context

import numpy as np
import torch

from rules.check.reading.learned import REPERTOIRE, WEIGHTS
from rules.check.reading.learned.network import Network
from training.lessons import ROOT, Course, course
from training.member import Member
from training.teacher import Teacher

CORPORA = (ROOT / "tests" / "cases" / "wording_corpus.yaml", ROOT / "training" / "wordings.yaml")
MEMBERS, EPOCHS = 4, 20


def main() -> None:
    taught = course(CORPORA)
    print(f"{len(taught.lessons)} wordings, {len(taught.repertoire)} glosses", flush=True)
    teacher = Teacher(taught)
    with get_context("spawn").Pool() as pool:
        members = pool.starmap(teacher.teach, [(seed, EPOCHS) for seed in range(MEMBERS)], 1)
    store(taught, teacher, members)


@torch.no_grad()
def store(taught: Course, teacher: Teacher, members: Sequence[Member]) -> None:
    each = [member.weights() for member in members]
    weights = {name: torch.stack([one[name] for one in each]).half().numpy() for name in each[0]}
    np.savez_compressed(WEIGHTS, parts=teacher.parts, **weights)
    REPERTOIRE.write_text("".join(f"{one.as_line()}\n" for one in taught.with_standings()), encoding="utf-8")
    network = Network(WEIGHTS)
    for lesson in taught.lessons[::500]:
        chances = torch.cat([member(teacher.rows(lesson.tokens)[None]).exp() for member in members]).mean(0)
        np.testing.assert_allclose(network.chances(lesson.tokens), chances, atol=0.01)


if __name__ == "__main__":
    main()
