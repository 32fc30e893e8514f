"""All that one running studio holds. It has one user, so every open tab shows the same."""

from __future__ import annotations

from pathlib import Path

from generator.starters import start_game
from generator.studio.editor import Editor
from generator.studio.lab import Lab
from generator.studio.news import News
from generator.studio.pictures import Album
from generator.studio.preview import Preview, Switches
from generator.studio.printing import Printout
from generator.studio.table import Table
from generator.studio.worker import Worker
from generator.studio.workshop import Workshop
from rules.findings import InputError


class Studio:
    """`language` is that of the page itself; the kit's is among the workshop's switches."""

    def __init__(self, path: Path, language: str) -> None:
        self.language = language
        self.news = News()
        self.album = Album()
        self.editor = Editor(path.absolute())
        self.workshop = Workshop(path.absolute(), Switches(language), self.news)
        self.lab = Lab(self.news)
        self.printer = Worker()
        self.printout: Printout | None = None
        self.table: Table | None = None

    @property
    def folder(self) -> Path:
        """Where the studio may write: beside the game, but never inside an installed playkit."""
        return Path.cwd() if self.editor.is_bundled else self.workshop.path.parent

    def sound_preview(self) -> Preview:
        """The preview of the files as they are now. Raises their faults, if they have any."""
        self.workshop.catch_up()
        if self.workshop.faults or self.workshop.preview is None:
            raise InputError(self.workshop.faults)
        return self.workshop.preview

    def work_on_copy(self) -> None:
        """Copy the bundled game to the current folder, and go on with the copy."""
        self.editor = Editor(start_game(self.folder))
        self.workshop.path = self.editor.path
        self.workshop.reload()

    def close(self) -> None:
        self.news.close()
        self.lab.close()
        self.printer.close()
        self.workshop.proofs.close()
