"""The saved object's file, its thumbnail, and the pictures that it refers to."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from functools import partial

from generator.components.cards import draw_back
from generator.components.cards.faces import Back
from generator.components.edition import Edition
from generator.components.extras.pen import Pen
from generator.export.decks import decks_of
from generator.export.pictures import Album, File, Picture, Progress
from generator.export.tts.hosting import Hosting, file_name
from generator.export.tts.objects import Objects, State
from generator.export.tts.pieces import picture_of, pieces_of
from generator.export.tts.sheets import card_pixels, sheets_of
from generator.export.tts.table import TABLE, Table, card_scale
from generator.press.document import Document
from generator.press.geometry import Box, Size
from rules.engine.readiness import obstacles
from rules.findings import InputError
from rules.text import marks

_THUMBNAIL = "thumbnail"


def saved_object(edition: Edition, hosting: Hosting, progress: Progress) -> Iterator[File]:
    """Draw everything now, and return the files to come."""
    _refuse_pawns_off_the_board(edition)
    decks = decks_of(edition)
    sheets = sheets_of(decks.cards)
    doc = edition.press.document(edition.title)
    pieces = pieces_of(Pen(doc, edition))
    pictures = {sheet.name: sheet.picture(edition) for sheet in sheets}
    for sheet in sheets:
        pictures[f"back-{sheet.back}"] = Picture(
            card_pixels(edition), partial(_draw_back, edition, sheet.back)
        )
    pictures |= {name: picture_of(piece) for name, piece in pieces.items()}
    pictures[_THUMBNAIL] = Picture(Size(256, 256), partial(_draw_back, edition, "action"))
    album = Album(doc, pictures)

    def files() -> Iterator[File]:
        addresses, stem = {}, _stem(edition)
        for name, png in album.pngs(progress):
            file = f"{stem}.png" if name == _THUMBNAIL else file_name(name, png)
            addresses[name] = hosting.address(file)
            yield file, png
        sizes = {name: piece.size for name, piece in pieces.items()}
        objects = Objects(sheets, addresses, card_scale(edition, sizes["mat-1"]))
        yield f"{stem}.json", _save(edition, list(Table(edition, objects, sizes).laid_out(decks)))

    return files()


def _refuse_pawns_off_the_board(edition: Edition) -> None:
    if findings := [one for one in obstacles(edition.game, edition.players) if one.code == "off-track"]:
        raise InputError(findings)


def _draw_back(edition: Edition, back: Back, doc: Document, box: Box) -> None:
    draw_back(doc, edition, back, box)


def _stem(edition: Edition) -> str:
    """The program lists a saved object under its file's name."""
    words = re.findall(r"\w+", marks.plain(edition.title)[:50])
    return "-".join([*words, edition.language])


def _save(edition: Edition, states: list[State]) -> bytes:
    title = marks.plain(edition.title)
    save = {
        "SaveName": f"{title} {edition.version}".strip(),
        "GameMode": title,
        "Table": TABLE,
        "Hands": {"Enable": True, "DisableUnused": False, "Hiding": 0},
        "ObjectStates": states,
    }
    return json.dumps(save, ensure_ascii=False, indent=1).encode()
