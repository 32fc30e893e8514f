"""The kit, or the cards that have changed, built as `playkit build` builds them and handed to the browser."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

from generator.kit.record import RECORD, read_record
from generator.studio.preview import Switches
from rules.findings import Place, fault
from rules.messages import Catalog, Message
from rules.source.folder import inside
from rules.source.game import Game

say = Catalog(__file__)


@dataclass(frozen=True)
class Printout:
    """A PDF, unless there was nothing to print, and what to tell the designer about it."""

    name: str
    pdf: bytes | None
    notes: list[Message]


def output_folder(beside: Path) -> Path:
    return inside(beside, "output", Place(beside / "output"))


def print_kit(game: Game, switches: Switches, output: Path) -> Printout:
    """The whole kit. Its record is what later changes are counted from."""
    from generator.kit.build import build

    edition = switches.edition(game)
    language = edition.language
    build(
        game,
        output,
        languages=[language],
        paper=edition.paper,
        layout=edition.layout,
        players=edition.players,
    )
    kit = output / language / "kit.pdf"
    return Printout(f"kit-{language}.pdf", kit.read_bytes(), [say("kit-is-ready", path=kit)])


def print_changes(game: Game, switches: Switches, output: Path) -> Printout:
    """The cards that differ from the last kit or reprint in this language."""
    from generator.kit.build import REPRINT, build

    language = switches.edition(game).language
    records = [path for path in (output / RECORD, output / REPRINT / RECORD) if path.is_file()]
    records = [path for path in records if language in read_record(path).languages]
    if not records:
        raise fault(say("nothing-printed-yet"))
    built = build(
        game,
        output,
        languages=[language],
        paper=switches.paper,
        layout=switches.layout,
        players=switches.players,
        only=["cards"],
        since=max(records, key=lambda path: path.stat().st_mtime_ns),
    )
    pdf = next((path.read_bytes() for path in built.files if path.suffix == ".pdf"), None)
    return Printout(f"changed-cards-{language}.pdf", pdf, list(built.changes[0].messages()))
