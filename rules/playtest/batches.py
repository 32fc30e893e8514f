"""Playing many games in batches, here or on any executor."""

from __future__ import annotations

import pickle
import threading
from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Executor, Future, wait
from contextlib import closing, suppress
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from rules.findings import fault
from rules.messages import Catalog
from rules.playtest.measures import Tally
from rules.playtest.pool import Pool, called_off
from rules.playtest.table import StoppedError, Table
from rules.playtest.trial import Terms, Trial

say = Catalog(__file__)

_THINKING_BATCH, _BLIND_BATCH = 50, 500
"""Games a batch: a fraction of a second, so that progress shows and a stop loses few."""
_QUEUED_A_JOB = 2
_TABLES_KEPT = 4
_POLL_SECONDS = 0.1


@dataclass(frozen=True)
class Runner:
    """Where games are played, who is told how far they have got, and who may stop them."""

    jobs: int = 1
    """How many processes to start; with an executor, how many workers to keep busy."""
    executor: Executor | None = None
    progress: Callable[[int, int], object] | None = None
    """Called with the games played and the games planned."""
    cancelled: Callable[[], bool] | None = None
    """Asked several times a second. Once it says yes, the games finished so far are reported."""


class Series(NamedTuple):
    """Games 1 to `games` of some trials. Each trial's games are paired with those of the first."""

    trials: Sequence[Trial]
    games: int


class Batch(NamedTuple):
    """Some games of a series. The rules travel pickled, so that a worker knows those it has seen."""

    series: int
    trials: Sequence[tuple[bytes, Terms]]
    numbers: range


Played = tuple[int, list[Tally]]


def play_series(plan: Sequence[Series], runner: Runner) -> tuple[list[list[Tally]], bool]:
    """A tally for each trial of each series, and whether Ctrl-C or `cancelled` cut them short."""
    tallies = [[Tally() for _ in series.trials] for series in plan]
    played, planned = 0, sum(len(series.trials) * series.games for series in plan)
    with suppress(KeyboardInterrupt, StoppedError), closing(_results(_batches(plan), runner)) as results:
        for series, more in results:
            tallies[series] = [old + new for old, new in zip(tallies[series], more, strict=True)]
            played += sum(tally.games for tally in more)
            if runner.progress:
                runner.progress(played, planned)
    return tallies, played < planned


def play_batch(batch: Batch, stopped: Callable[[], bool] | None = None) -> Played:
    """What a worker does."""
    tables = _shelf.tables([rules for rules, _ in batch.trials])
    baseline, *others = (
        table.play(terms, batch.numbers, stopped or called_off.is_set)
        for table, (_, terms) in zip(tables, batch.trials, strict=True)
    )
    return batch.series, [baseline.tally(), *(notebook.tally(baseline) for notebook in others)]


class _Shelf(threading.local):
    """The planner's tables take about a second to fill, so each worker thread keeps its last few."""

    def __init__(self) -> None:
        self._kept: dict[bytes, Table] = {}

    def tables(self, games: Sequence[bytes]) -> list[Table]:
        for rules in games:
            self._kept[rules] = self._kept.pop(rules) if rules in self._kept else Table(pickle.loads(rules))
        self._kept = dict(list(self._kept.items())[-max(len(games), _TABLES_KEPT) :])
        return [self._kept[rules] for rules in games]


_shelf = _Shelf()


def _batches(plan: Sequence[Series]) -> Iterator[Batch]:
    games = {id(trial.game): trial.game for series in plan for trial in series.trials}
    pickled = {key: pickle.dumps(game) for key, game in games.items()}
    for index, series in enumerate(plan):
        trials = [(pickled[id(trial.game)], trial.terms) for trial in series.trials]
        size = _BLIND_BATCH if series.trials[0].terms.is_blind else _THINKING_BATCH
        for first in range(1, series.games + 1, size):
            yield Batch(index, trials, range(first, min(first + size, series.games + 1)))


def _results(batches: Iterator[Batch], runner: Runner) -> Generator[Played]:
    cancelled = runner.cancelled or (lambda: False)
    if runner.executor is not None:
        yield from _farm_out(batches, runner.executor, runner.jobs, cancelled)
    elif runner.jobs > 1:
        with Pool(runner.jobs) as pool:
            try:
                yield from _farm_out(batches, pool, runner.jobs, cancelled)
            except BrokenExecutor:
                raise fault(say("worker-lost")) from None
    else:
        for batch in batches:
            yield play_batch(batch, cancelled)


def _farm_out(
    batches: Iterator[Batch], executor: Executor, jobs: int, cancelled: Callable[[], bool]
) -> Iterator[Played]:
    """Only a few batches are out at once, so memory does not grow with their number."""
    out: set[Future[Played]] = set()
    try:
        while not cancelled():
            for batch in islice(batches, jobs * _QUEUED_A_JOB - len(out)):
                out.add(executor.submit(play_batch, batch))
            if not out:
                return
            done, out = wait(out, _POLL_SECONDS, FIRST_COMPLETED)
            yield from (future.result() for future in done)
    finally:
        for future in out:
            future.cancel()
