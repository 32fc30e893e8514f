"""What takes too long to wait for: the printed parts and the checks. They follow the cards, in a worker."""

from __future__ import annotations

import importlib
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from threading import Thread

from generator.studio.news import News
from generator.studio.pictures import Picture, pages_of
from generator.studio.preview import Preview, Switches
from generator.studio.worker import AbandonedError, Worker
from rules.findings import Finding, InputError
from rules.source.game import Game

PARTS = ("cards", "board", "rulebook", "extras")
CHECK = "check"
MOST_PAGES = 40
_HEAD_START_SECONDS = 0.25
"""The changed card goes first."""
_PATIENCE_SECONDS = 3
"""Outdated work is left to finish for this long: a new worker would take about as long to start."""


@dataclass(frozen=True)
class Proof:
    """A part's first pages, and what was found while making them. The check has only findings."""

    findings: list[Finding] = field(default_factory=list)
    pages: list[Picture] = field(default_factory=list)
    page_count: int = 0
    changed: frozenset[str] = frozenset()
    """The names of the pages that the proof before did not have."""
    quotes: dict[Finding, str] = field(default_factory=dict)


class Proofs:
    """Keeps a proof of every part up to date with the preview. Until then, the earlier proof stands."""

    def __init__(self, news: News) -> None:
        self._news = news
        self._worker = Worker()
        self._preview: Preview | None = None
        self._proofs: dict[str, Proof] = {}
        self._made_for: dict[str, Switches] = {}
        self.due: list[str] = []
        self.watched = CHECK
        """What the designer is looking at, and so is made first."""
        Thread(target=self._keep_up, name="proofs", daemon=True).start()

    def __getitem__(self, name: str) -> Proof:
        return self._proofs.get(name, Proof())

    @property
    def findings(self) -> list[Finding]:
        """Errors first, and then in the file's order."""
        found = dict.fromkeys(finding for name in (*PARTS, CHECK) for finding in self[name].findings)
        return sorted(found, key=lambda finding: (finding.severity != "error", finding.place.line or 0))

    @property
    def quotes(self) -> dict[Finding, str]:
        return {finding: line for proof in self._proofs.values() for finding, line in proof.quotes.items()}

    def follow(self, preview: Preview) -> None:
        self._preview, self.due = preview, [CHECK, *PARTS]

    def close(self) -> None:
        self._worker.close()

    def _keep_up(self) -> None:
        begun: Preview | None = None
        while True:
            with self._news.lock:
                self._news.lock.wait_for(lambda: self.due or self._news.closed)
                if self._news.closed or (preview := self._preview) is None:
                    return
                name = self.watched if self.watched in self.due else self.due[0]
            if preview is not begun:
                begun = preview
                time.sleep(_HEAD_START_SECONDS)
                continue
            with suppress(AbandonedError):
                self._keep(name, preview, self._make(name, preview))

    def _make(self, name: str, preview: Preview) -> Proof:
        deadline = time.monotonic() + _PATIENCE_SECONDS
        try:
            return self._worker.run(
                partial(_prove, name, preview.game, preview.switches),
                abandoned=lambda: preview is not self._preview and time.monotonic() > deadline,
            )
        except InputError as error:
            return replace(self[name], findings=error.findings)

    def _keep(self, name: str, preview: Preview, proof: Proof) -> None:
        with self._news.lock:
            if preview is not self._preview:
                return
            changed = {page.name for page in proof.pages} - {page.name for page in self[name].pages}
            # On other paper or in another language every page differs, which is no news.
            printing = replace(preview.switches, rulings={})
            is_comparable = self._made_for.get(name) == printing
            self._proofs[name] = replace(
                proof,
                changed=frozenset(changed if is_comparable else ()),
                quotes=preview.listing.quotes(proof.findings),
            )
            self._made_for[name] = printing
            self.due.remove(name)
            self._news.announce()


def _prove(name: str, game: Game, switches: Switches) -> Proof:
    if name == CHECK:
        from rules.check import check_game

        return Proof(check_game(game))
    edition = switches.edition(game)
    render: Callable[..., bytes] = importlib.import_module(f"generator.components.{name}").render
    pages, count = pages_of(render(edition), MOST_PAGES)
    return Proof(edition.press.findings, pages, count)
