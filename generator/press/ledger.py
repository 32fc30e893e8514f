"""Which files in an output folder are playkit's own, so that no other is ever replaced or removed."""

from __future__ import annotations

import hashlib
import re
from collections.abc import Collection, Mapping, Sequence
from fnmatch import fnmatchcase
from pathlib import Path

LEDGER = ".playkit-files"
_ENTRY = re.compile(r"^([0-9a-f]{64})  (.+)$", re.MULTILINE)
_LARGEST = 2**24


class Ledger:
    """The checksum of each file that playkit wrote, kept in the folder in the form of `sha256sum`."""

    def __init__(self, directory: Path) -> None:
        self._directory = directory
        path = directory / LEDGER
        is_readable = path.is_file() and path.stat().st_size < _LARGEST
        text = path.read_text("utf-8", errors="replace") if is_readable else ""
        self._checksums = {name: checksum for checksum, name in _ENTRY.findall(text) if self.is_safe(name)}

    @staticmethod
    def is_safe(name: str) -> bool:
        """Whether a relative name stays inside the folder."""
        return not re.search(r"[\\:\x00-\x1f]", name) and not {"", ".", ".."} & set(name.split("/"))

    def owns(self, name: str, replacement: Path | None = None) -> bool:
        """Whether the file is as playkit left it, or nothing would be lost by replacing it."""
        path = self._directory / name
        if path.is_symlink() or not path.is_file():
            return False
        checksum = _checksum(path)
        if checksum == self._checksums.get(name):
            return True
        return replacement is not None and (checksum == _checksum(replacement) or _is_signed(path))

    def matching(self, patterns: Sequence[str], but: Collection[str]) -> list[str]:
        """Our files whose names match a pattern, other than those in `but`."""
        root = self._directory.resolve()
        names = (name for name in self._checksums if any(fnmatchcase(name, pattern) for pattern in patterns))
        kept = {name.casefold() for name in but}
        return [
            name
            for name in names
            if name.casefold() not in kept
            and (root / name).resolve().is_relative_to(root)
            and self.owns(name)
        ]

    def after(self, written: Mapping[str, Path], removed: Collection[str]) -> bytes:
        """The ledger's contents once these changes are made."""
        checksums = self._checksums | {name: _checksum(path) for name, path in written.items()}
        names = sorted(checksums.keys() - set(removed))
        return "".join(f"{checksums[name]}  {name}\n" for name in names).encode()


def _checksum(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _is_signed(path: Path) -> bool:
    """Knows our PDFs and records in a folder that was copied without its ledger."""
    if path.suffix == ".pdf":
        # A viewer that saves notes into a PDF either signs it anew or appends a second ending.
        data = path.read_bytes()
        return b"/Producer (playkit)" in data and data.count(b"%%EOF") == 1
    with path.open("rb") as file:
        return path.suffix == ".json" and b'"generator": "playkit"' in file.read(200)
