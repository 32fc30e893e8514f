"""A simulation or a comparison, run in the background while the page shows how far it has come."""

from __future__ import annotations

import os
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from threading import Event, Thread
from typing import TYPE_CHECKING

from generator.studio.news import News
from generator.studio.preview import Preview
from generator.studio.worker import attempt
from rules.findings import Finding, InputError, fault
from rules.messages import Catalog

if TYPE_CHECKING:
    from rules.playtest.comparison import Comparison
    from rules.playtest.simulation import Simulation

say = Catalog(__file__)

_MOST_JOBS = 8


@dataclass(frozen=True)
class Order:
    """What to play. With a ruling, each of its options is played; without one, the game as it stands."""

    players: int
    games: int
    bot: str
    ruling: str | None = None
    weighs_cards: bool = False


@dataclass
class Experiment:
    """An order, and what has come of it so far."""

    order: Order
    preview: Preview
    played: int = 0
    planned: int = 0
    result: Simulation | Comparison | None = None
    faults: list[Finding] = field(default_factory=list)
    stop: Event = field(default_factory=Event)

    @property
    def is_running(self) -> bool:
        return self.result is None and not self.faults


class Lab:
    """Runs one experiment at a time, and keeps the last."""

    def __init__(self, news: News) -> None:
        self._news = news
        self._thread: Thread | None = None
        self.experiment: Experiment | None = None

    def start(self, order: Order, preview: Preview) -> None:
        if self.experiment and self.experiment.is_running:
            raise fault(say("lab-is-busy"))
        self.experiment = Experiment(order, preview)
        self._thread = Thread(target=self._run, args=(self.experiment,), name="lab")
        self._thread.start()

    def stop(self) -> None:
        """The games that are finished make the result."""
        if self.experiment:
            self.experiment.stop.set()

    def close(self) -> None:
        self.stop()
        if self._thread:
            self._thread.join()

    def _run(self, experiment: Experiment) -> None:
        outcome = attempt(partial(_play, experiment, partial(self._report, experiment)))
        with self._news.lock:
            if isinstance(outcome, InputError):
                experiment.faults = outcome.findings
            else:
                experiment.result = outcome
            self._news.announce()

    def _report(self, experiment: Experiment, played: int, planned: int) -> None:
        with self._news.lock:
            experiment.played, experiment.planned = played, planned
            self._news.announce()


def _play(experiment: Experiment, progress: Callable[[int, int], None]) -> Simulation | Comparison:
    from rules.playtest.comparison import compare
    from rules.playtest.simulation import simulate

    order = experiment.order
    run: Callable[..., Simulation | Comparison] = (
        partial(compare, ruling=order.ruling)
        if order.ruling
        else partial(simulate, worth_games=order.games if order.weighs_cards else 0)
    )
    return run(
        experiment.preview.game,
        players=order.players,
        games=order.games,
        bots=(order.bot,),
        # Never 1, which would play in this process and slow the page.
        jobs=max(2, min(os.cpu_count() or 2, _MOST_JOBS)),
        progress=progress,
        cancelled=experiment.stop.is_set,
    )
