"""Saving a card's values into the game file: checked first, all at once, and never over another's edit."""

from __future__ import annotations

import os
import shutil
import stat
import tempfile
from collections import deque
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from generator import bundle
from generator.studio.fields import Field, Fields
from generator.studio.pictures import fingerprint
from generator.studio.preview import Preview
from rules.findings import Place, fault
from rules.loading import load_from
from rules.messages import Catalog
from rules.source.decoding import decode, read_bytes, tidy
from rules.source.editing import Edit, edited
from rules.source.file import Source

say = Catalog(__file__)

_MOST_UNDOS = 100
_PACKAGE = Path(bundle.__file__).resolve().parent


@dataclass(frozen=True)
class _Change:
    before: bytes
    fingerprint_after: str


class Editor:
    """Edits one game file. Whatever raises InputError has left the file as it was."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._changes: deque[_Change] = deque(maxlen=_MOST_UNDOS)

    @property
    def is_bundled(self) -> bool:
        """Whether this is the game inside an installed playkit, which an upgrade would overwrite."""
        return self.path.resolve().is_relative_to(_PACKAGE)

    def can_undo(self, current: str) -> bool:
        """Whether the file with this fingerprint is just as the last save left it."""
        return bool(self._changes) and self._changes[-1].fingerprint_after == current

    def save(self, preview: Preview, card: str, typed: Mapping[str, str], seen: str) -> None:
        """Write the fields that differ. `seen` is the `version` that the form was filled from."""
        if self.is_bundled:
            raise fault(say("game-is-bundled"))
        if seen != preview.version or card not in preview.gallery.subjects:
            raise fault(say("edited-elsewhere"), Place(self.path))
        before = self._read(preview.fingerprint)
        fields = Fields(preview.source, preview.game).of(preview.gallery.subjects[card])
        edits = [_edit(field, typed[field.key]) for field in fields if _differs(field, typed)]
        # What is added goes first, so that moving a text to another language never leaves a block empty.
        after = edited(before, sorted(edits, key=lambda edit: edit.value is None))
        if after != before:
            load_from(Source(self.path, decode(after, self.path)[0]), preview.game.in_force)
            self._write(after, preview.fingerprint)
            self._changes.append(_Change(before, fingerprint(after)))

    def undo(self) -> None:
        if not self._changes:
            raise fault(say("nothing-to-undo"))
        self._write(self._changes[-1].before, self._changes[-1].fingerprint_after)
        self._changes.pop()

    def _read(self, expected: str) -> bytes:
        data = read_bytes(self.path)
        if fingerprint(data) != expected:
            raise fault(say("edited-elsewhere"), Place(self.path))
        return data

    def _write(self, data: bytes, expected: str) -> None:
        target = self.path.resolve()
        try:
            self._read(expected)
            if not os.access(target, os.W_OK) or not target.stat().st_mode & stat.S_IWUSR:
                raise fault(say("game-read-only"), Place(self.path))
            with tempfile.TemporaryDirectory(dir=target.parent, prefix=".playkit-") as folder:
                draft = Path(folder, target.name)
                with draft.open("wb") as file:
                    file.write(data)
                    file.flush()
                    os.fsync(file.fileno())
                shutil.copymode(target, draft)
                self._read(expected)  # Again, since writing to a slow disk takes a while.
                draft.replace(target)
        except OSError as error:
            raise fault(say("game-not-saved", reason=error.strerror), Place(self.path)) from None


def _differs(field: Field, typed: Mapping[str, str]) -> bool:
    return field.key in typed and tidy(typed[field.key]).strip() != field.value


def _edit(field: Field, typed: str) -> Edit:
    nothing = "0" if field.group in ("copies", "numbers") else None
    return Edit(field.path, typed.strip() or nothing)
