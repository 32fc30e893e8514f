"""Exporting a game: the library function behind `playkit export`."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import Path

from generator.components.edition import Edition, open_edition
from generator.export import Target, card_files
from generator.export.pictures import File, Progress
from generator.export.tts import Hosting, saved_object
from generator.press.publish import publish
from rules.check import quick_findings
from rules.findings import Finding, InputError
from rules.source.game import Game


@dataclass(frozen=True)
class Exported:
    """What an export did."""

    folders: list[Path]
    """One for each language."""
    files: list[Path]
    warnings: list[Finding]


def export(
    game: Game,
    target: Target,
    output: Path,
    *,
    languages: Sequence[str] = (),
    players: int | None = None,
    url: str | None = None,
    progress: Progress = lambda *_: None,
) -> Exported:
    """Write `output/<language>/<target>/`, or raise InputError with every fault and write nothing.

    `url` is the address of the folder where the pictures for Tabletop Simulator will be hosted.
    """
    editions = {
        f"{language}/{target}": open_edition(game, language, players=players)
        for language in languages or game.game.languages
    }
    files = [
        _in_folder(folder, _files(edition, target, Hosting(output / folder, url), progress))
        for folder, edition in editions.items()
    ]
    findings = [finding for edition in editions.values() for finding in edition.press.findings]
    if errors := [finding for finding in findings if finding.severity == "error"]:
        raise InputError(errors)
    findings += [replace(finding, severity="warning") for finding in quick_findings(game)]
    written = publish(output, chain(*files), sweep=[f"{folder}/*" for folder in editions])
    return Exported([output / folder for folder in editions], written, list(dict.fromkeys(findings)))


def _files(edition: Edition, target: Target, hosting: Hosting, progress: Progress) -> Iterator[File]:
    """Everything is drawn at once, so that faults show now. Pixels are made as the files are taken."""
    if target == "tts":
        return saved_object(edition, hosting, progress)
    if target == "png":
        return card_files.as_cut(edition, progress)
    return card_files.for_shop(edition, card_files.SHOPS[target], progress)


def _in_folder(folder: str, files: Iterator[File]) -> Iterator[File]:
    return ((f"{folder}/{name}", data) for name, data in files)
