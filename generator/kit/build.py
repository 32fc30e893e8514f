"""Building a kit: the library function behind `playkit build`."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from generator.components.edition import open_edition
from generator.kit import parts
from generator.kit.changes import Changes
from generator.kit.record import PARTS, RECORD, Part, PrintedEdition, Record, read_record
from generator.kit.run import PrintRun, Progress
from generator.press.publish import publish
from rules.check import quick_findings
from rules.findings import Finding, InputError, Place, fault
from rules.messages import Catalog
from rules.source.game import Game
from rules.source.printing import Layout, Paper
from rules.source.slips import suggest

say = Catalog(__file__)

REPRINT = "reprint"
"""The folder, inside a kit's own, for partial builds that must leave that kit alone."""


@dataclass(frozen=True)
class Built:
    """What a build did."""

    files: list[Path]
    warnings: list[Finding]
    changes: list[Changes]
    """For each language, if the build was `since` an earlier kit."""


def build(
    game: Game,
    output: Path,
    *,
    languages: Sequence[str] = (),
    paper: Paper | None = None,
    layout: Layout | None = None,
    players: int | None = None,
    only: Collection[Part] = (),
    cards: Collection[str] = (),
    since: Path | None = None,
    progress: Progress = lambda *_: None,
) -> Built:
    """Write a kit, or raise InputError with every fault and write nothing.

    `only`, `cards` and `since` each make the build partial. What is left out comes from the earlier kit
    or else from the game.
    """
    _refuse_unknown_cards(game, cards)
    wanted = {part for part in PARTS if part in only or (cards and part == "cards")} or set(PARTS)
    is_selection = bool(cards or since)
    is_full = not is_selection and wanted >= set(PARTS)
    earlier = read_record(since).languages if since else None
    runs = []
    for language in _languages(game, languages, earlier, since):
        before = earlier[language] if earlier else None
        edition = open_edition(
            game,
            language,
            paper=paper or (before.paper if before else None),
            layout=layout or (before.layout if before else None),
            players=players
            or (before.players if before and before.players in game.setup.start_cells else None),
        )
        runs.append(PrintRun(edition, before, progress))
        runs[-1].print(wanted, cards)
    _check(runs)
    files = {run.file(part): pdf for run in runs for part, pdf in run.pdfs.items()}
    for run in runs if is_full else ():
        progress(run.file("kit"), 0, 1)
        files[run.file("kit")] = parts.bound(run.edition, run.pdfs)
    warnings = [*_check(runs), *_doubts(game)]

    is_aside = not is_full and _holds_kit(output, even_in_part=is_selection)
    folder = output / REPRINT if is_aside else output
    if earlier is not None:
        files[RECORD] = _record(earlier, runs, cards)
    elif not is_aside and not cards:
        files[RECORD] = _record(_record_in(output, runs, is_full), runs, cards)
    changes = [run.changes for run in runs] if since else []
    swept = [run.file(part) for run in runs for part in (PARTS if is_aside or since else wanted)]
    written = publish(folder, files, sweep=swept) if any(changes) or not since else []
    return Built(written, list(dict.fromkeys(warnings)), changes)


def _refuse_unknown_cards(game: Game, ids: Collection[str]) -> None:
    findings = []
    for id in ids:
        if id not in game.cards and id not in game.traits:
            hint = suggest(id, [*game.cards, *game.traits])
            findings.append(Finding(say("no-such-card", name=id, hint=hint), game.place("cards")))
        elif id not in game.traits and not any(game.cards[id].copies.model_dump().values()):
            findings.append(Finding(say("no-copies", name=id), game.place("cards", id, "copies")))
    if findings:
        raise InputError(findings)


def _languages(
    game: Game, asked: Sequence[str], earlier: Collection[str] | None, since: Path | None
) -> Sequence[str]:
    """Unless told otherwise, a reprint is in the languages of the earlier kit."""
    if earlier is None:
        return asked or game.game.languages
    languages = asked or [language for language in game.game.languages if language in earlier]
    if missing := [language for language in languages or game.game.languages if language not in earlier]:
        raise fault(say("record-lacks-language", languages=tuple(missing)), Place(since, 1))
    return languages


def _check(runs: Sequence[PrintRun]) -> list[Finding]:
    """Raise the errors of all languages together, or return their warnings."""
    findings = [finding for run in runs for finding in run.edition.press.findings]
    if errors := [finding for finding in findings if finding.severity == "error"]:
        raise InputError(errors)
    return findings


def _doubts(game: Game) -> Iterator[Finding]:
    """A prototype that fails a check is still worth printing."""
    for finding in quick_findings(game):
        yield replace(finding, severity="warning")


def _holds_kit(output: Path, even_in_part: bool) -> bool:
    return any(output.glob("*/kit.pdf")) or (even_in_part and (output / RECORD).exists())


def _record_in(output: Path, runs: Sequence[PrintRun], is_full: bool) -> dict[str, PrintedEdition]:
    """What the folder's record says of files that this build leaves in place."""
    rebuilt = {run.edition.language for run in runs} if is_full else set()
    if any(pdf.parent.name not in rebuilt for pdf in output.glob("*/*.pdf")):
        with suppress(InputError):
            editions = read_record(output / RECORD).languages
            return {code: edition for code, edition in editions.items() if code not in rebuilt}
    return {}


def _record(base: dict[str, PrintedEdition], runs: Sequence[PrintRun], cards: Collection[str]) -> bytes:
    printed = {run.edition.language: run.record(base.get(run.edition.language), cards) for run in runs}
    return Record(languages=dict(sorted((base | printed).items()))).as_bytes()
