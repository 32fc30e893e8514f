"""The game's files, watched and read again whenever they are saved."""

from __future__ import annotations

import time
from pathlib import Path
from threading import Thread

from generator.studio import watching
from generator.studio.gallery import Gallery
from generator.studio.listing import Listing
from generator.studio.news import News
from generator.studio.pictures import fingerprint
from generator.studio.preview import Preview, Switches
from generator.studio.proofs import Proofs
from generator.studio.worker import attempt
from rules.findings import Finding, InputError
from rules.loading import load_from
from rules.source.decoding import decode, read_bytes
from rules.source.file import Source

_POLL_SECONDS = 0.04
_SETTLE_SECONDS = 0.1


class Workshop:
    """`preview` is the last version that was good; `faults` is what is wrong with the files now."""

    def __init__(self, path: Path, switches: Switches, news: News) -> None:
        self.path = path
        self.switches = switches
        self.preview: Preview | None = None
        self.faults: list[Finding] = []
        self.proofs = Proofs(news)
        self._news = news
        self._listing = Listing(path)
        self._shown: object = None
        self._file: watching.Stamp = ()
        self._templates: dict[Path, watching.Stamp] = {}
        self._assets: dict[str, watching.Stamp] = {}
        with news.lock:
            self.reload()
        Thread(target=self._watch, name="watcher", daemon=True).start()

    def switch(self, switches: Switches) -> None:
        self.switches = switches
        self.reload()

    def catch_up(self) -> None:
        """Read the files again if any has been saved since."""
        if self._is_outdated():
            self.reload()

    def reload(self) -> None:
        outcome = attempt(self._read)
        if isinstance(outcome, InputError):
            # Some editors empty or remove a file before they write it.
            time.sleep(_SETTLE_SECONDS)
            if self._is_outdated():
                return
            self.faults = outcome.findings
        else:
            self.preview, self.faults = outcome, []
            self.proofs.follow(outcome)
        self._news.announce()

    def quote(self, finding: Finding) -> str:
        """The line of the game file that a finding is on, as it read when the finding was made."""
        earlier = {} if finding in self.faults else self.proofs.quotes
        return (self._listing.quotes([finding]) | earlier).get(finding, "")

    def _read(self) -> Preview:
        # Each file is stamped before it is read, so that no save can fall between the two unnoticed.
        self._file, self._templates = watching.stamp(self.path), watching.own_files(self.path.parent)
        self._assets = watching.named_files(self.path.parent, self._assets)
        self._listing = Listing(self.path)
        data = read_bytes(self.path)
        text = decode(data, self.path)[0]
        self._listing = Listing(self.path, text)
        if self.preview and self._shown == self._inputs(data):
            return self.preview  # One save can be noticed twice, which must not wipe the marks of change.
        source = Source(self.path, text)
        game = load_from(source, self.switches.settings(source))
        self._assets = watching.named_files(game.folder, watching.assets(game))
        before = self.preview.gallery if self.preview else None
        gallery = Gallery(self.switches.edition(game), self._templates, self._assets, before)
        gallery.page(1)  # A broken template shows now, while there is a good preview to keep.
        self._shown = self._inputs(data)
        return Preview(source, fingerprint(data), self._listing, self.switches, gallery)

    def _inputs(self, data: bytes) -> object:
        """All that a preview is made from."""
        return self.path, data, self.switches, self._templates, self._assets

    def _is_outdated(self) -> bool:
        folder = self.path.parent
        return (
            watching.stamp(self.path) != self._file
            or watching.own_files(folder) != self._templates
            or watching.named_files(folder, self._assets) != self._assets
        )

    def _watch(self) -> None:
        while not self._news.closed:
            began = time.thread_time()
            is_outdated = self._is_outdated()
            effort = time.thread_time() - began
            if is_outdated:
                with self._news.lock:
                    self.catch_up()
            # A game with thousands of pictures is looked at less often.
            time.sleep(max(_POLL_SECONDS, 10 * effort))
