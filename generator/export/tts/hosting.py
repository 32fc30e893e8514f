"""Where Tabletop Simulator will find the pictures."""

from __future__ import annotations

import hashlib
import re
from dataclasses import dataclass
from pathlib import Path

from rules.findings import fault
from rules.messages import Catalog

say = Catalog(__file__)


_WEB_FOLDER = re.compile(r"https?://[^\s/?#]+(/[^\s?#]*)?", re.IGNORECASE)


def file_name(name: str, png: bytes) -> str:
    """The program caches a picture by its address for good, so a changed picture needs a new name."""
    return f"{name}-{hashlib.sha256(png).hexdigest()[:8]}.png"


@dataclass(frozen=True)
class Hosting:
    """On the web at `url`, or else in `folder` on this computer."""

    folder: Path
    url: str | None = None

    def __post_init__(self) -> None:
        if self.url is not None and not _WEB_FOLDER.fullmatch(self.url):
            raise fault(say("bad-url", url=self.url))

    def address(self, name: str) -> str:
        if self.url:
            return f"{self.url.rstrip('/')}/{name}"
        # As in the program's own saves, the path is not percent-encoded.
        return f"file:///{(self.folder.resolve() / name).as_posix().lstrip('/')}"
