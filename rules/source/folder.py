"""A game's folder, which is all that its file may refer to."""

from __future__ import annotations

import re
import unicodedata
from pathlib import Path

from rules.findings import Place, fault
from rules.messages import Catalog

say = Catalog(__file__)


def inside(folder: Path, name: str, place: Place) -> Path:
    """The real path of a file that a game names. It may not exist, but it is within the folder."""
    relative = name.replace("\\", "/")
    if re.match(r"/|[A-Za-z][\w+.-]*:", relative):
        raise fault(say("outside-folder", name=name), place)
    try:
        # A file copied from a Mac may have й and ё decomposed in its name.
        spellings = [folder / unicodedata.normalize(form, relative) for form in ("NFC", "NFD")]
        path = next((one for one in spellings if one.exists()), spellings[0]).resolve()
        if path.is_relative_to(folder.resolve()) and (path.is_file() or path.is_dir() or not path.exists()):
            return path
    except (OSError, RuntimeError, ValueError):
        pass
    raise fault(say("outside-folder", name=name), place)
