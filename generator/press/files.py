"""Reading the fonts, pictures and templates that a game brings."""

from __future__ import annotations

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
