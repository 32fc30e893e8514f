"""Reading the fonts, pictures and templates that a game brings."""

from __future__ import annotations

import codecs
from pathlib import Path

from rules.findings import Place, fault
from rules.messages import Catalog

say = Catalog(__file__)

MEGABYTE = 2**20
LARGEST_FILE = 40 * MEGABYTE


def read_limited(path: Path, place: Place, limit: int = LARGEST_FILE) -> bytes:
    """The bytes of an ordinary file that is no larger than `limit`."""
    try:
        if not path.is_file():
            raise fault(say("asset-missing", name=path.name, folder=str(path.parent)), place)
        if path.stat().st_size > limit:
            raise fault(say("asset-too-large", name=path.name, limit=limit // MEGABYTE), place)
        return path.read_bytes()
    except OSError as error:
        raise fault(say("asset-unreadable", name=path.name, reason=error.strerror), place) from error


def read_text(path: Path, place: Place, limit: int) -> str:
    """A text file in any encoding that Notepad saves."""
    data = read_limited(path, place, limit)
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", errors="replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1251", errors="replace")
