"""Noticing that a game's files have been saved, in whatever way an editor saves."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from itertools import islice
from pathlib import Path

from rules.findings import InputError, Place
from rules.source.folder import inside
from rules.source.game import Game

Stamp = tuple[int, ...]
"""Differs whenever a file is written, replaced, made or removed."""

_OWN_FOLDERS = ("templates", "languages")
_MOST_OWN_FILES = 1000


def stamp(path: Path) -> Stamp:
    try:
        status = path.stat()
    except OSError:
        return ()
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino


def own_files(folder: Path) -> dict[Path, Stamp]:
    """A game's templates and languages, without the scratch files that editors keep beside them."""
    stamps = {}
    for name in _OWN_FOLDERS:
        with suppress(OSError):
            for path in islice((folder / name).rglob("*.*"), _MOST_OWN_FILES):
                if not path.name.startswith((".", "#")) and not path.name.endswith("~"):
                    stamps[path] = stamp(path)
    return stamps


def named_files(folder: Path, names: Iterable[str]) -> dict[str, Stamp]:
    """The files that a game names. Those outside its folder are faults, and are not looked at."""
    stamps = {}
    for name in names:
        with suppress(InputError):
            stamps[name] = stamp(inside(folder, name, Place()))
    return stamps


def assets(game: Game) -> set[str]:
    """The names of a game's artwork and fonts."""
    names = [subject.art for subject in (*game.cards.values(), *game.traits.values())]
    return {name for name in (*names, *vars(game.look).values()) if isinstance(name, str)}
