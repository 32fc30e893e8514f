"""Files for a designer to start from. None of them ever replaces an existing file."""

from __future__ import annotations

import json
import textwrap
from pathlib import Path

from generator import bundle
from rules.findings import Place, fault
from rules.messages import Catalog
from rules.source.folder import inside
from rules.source.schema import game_schema
from rules.text.language import BUNDLED, FALLBACK, Phrases

say = Catalog(__file__, "starters.messages.yaml")

_LANGUAGE_HEADING = """\
# The phrases that playkit prints. Translate them, and keep what stands in {{ }} and {% %}.
# A phrase that you delete is printed as playkit has it, or in English.
# Фразы, которые печатает playkit. Переведите их, сохранив то, что стоит в {{ }} и {% %}.
# Удалённая фраза печатается так, как она есть в playkit, или по-английски.
"""


def start_game(folder: Path) -> Path:
    """Copy the bundled game into a folder, with the schema that its first line names."""
    game = folder / bundle.GAME.name
    _create(game, bundle.GAME.read_bytes())
    schema = game.with_suffix(".schema.json")
    if not schema.exists() and not schema.is_symlink():
        _create(schema, game_schema().encode())
    return game


def start_language(folder: Path, code: str) -> Path:
    """Write every phrase of playkit into a game's `languages/<code>.yaml`, to be translated or reworded."""
    name = f"languages/{code}.yaml"
    inside(folder, name, Place(folder / name))
    original = BUNDLED / code if (BUNDLED / code).is_dir() else BUNDLED / FALLBACK
    sections = [
        f"{path.stem}:\n{textwrap.indent(path.read_text(encoding='utf-8'), '  ')}"
        for path in sorted(original.glob("*.yaml"))
    ]
    _create(folder / name, "\n".join([_LANGUAGE_HEADING, *sections]).encode())
    return folder / name


def as_lines(phrases: Phrases) -> str:
    """Phrases as lines to add at the end of a language file. Their dotted keys need no blocks."""
    return "".join(f"{key}: {json.dumps(phrase, ensure_ascii=False)}\n" for key, phrase in phrases.items())


def template_names() -> list[str]:
    """The templates that a game may replace: all but the studio's."""
    paths = (path.relative_to(bundle.TEMPLATES) for path in bundle.TEMPLATES.rglob("*") if path.is_file())
    return sorted(path.as_posix() for path in paths if path.parts[0] != "studio")


def start_template(folder: Path, name: str) -> Path:
    """Copy a bundled template to where it replaces the original."""
    path = folder / "templates" / name
    inside(folder, f"templates/{name}", Place(path))
    _create(path, (bundle.TEMPLATES / name).read_bytes())
    return path


def _create(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        file = path.open("xb")
    except FileExistsError:
        raise fault(say("already-exists"), Place(path)) from None
    try:
        with file:
            file.write(data)
    except BaseException:
        path.unlink()  # Half a file would block the next try.
        raise
