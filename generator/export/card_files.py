"""A picture for each distinct card and back, as cut or with a print shop's bleed, and how many to order."""

from __future__ import annotations

import csv
from collections import Counter
from collections.abc import Iterator, Mapping
from functools import partial
from io import StringIO
from itertools import chain
from typing import NamedTuple

from generator.components.cards import Face, draw_back, draw_face
from generator.components.cards.faces import Back
from generator.components.edition import Edition
from generator.export.decks import decks_of
from generator.export.pictures import DPI, Album, File, Picture, Progress, in_pixels
from generator.press.document import Document
from generator.press.geometry import Box, Size
from rules.findings import Finding
from rules.messages import Catalog
from rules.text import marks

say = Catalog(__file__)

ORDER = "order.csv"
_CLEAR_OF_THE_KNIFE = 0.955
"""A shop cuts less exactly than the frame's margin allows, so a card is drawn this much smaller."""
_NOTICEABLY_SMALLER = 0.85


class Shop(NamedTuple):
    """A print shop's poker card, in pixels. The three boxes share a centre."""

    picture: Size
    cut: Size
    safe: Size


SHOPS = {
    "gamecrafter": Shop(Size(825, 1125), Size(750, 1050), Size(675, 975)),
    "mpc": Shop(Size(822, 1122), Size(750, 1050), Size(678, 978)),
}


def as_cut(edition: Edition, progress: Progress) -> Iterator[File]:
    """The cards at the game's own size, with no bleed."""
    copies, pixels = Counter(decks_of(edition).cards), in_pixels(edition.imposition.card)
    album = _album(edition, copies, pixels, card=pixels)
    return chain(album.pngs(progress), [(ORDER, _order(copies))])


def for_shop(edition: Edition, shop: Shop, progress: Progress) -> Iterator[File]:
    """The cards with bleed. They shrink if need be, until their text is inside the safe area."""
    copies, own = Counter(decks_of(edition).cards), edition.imposition.card
    turn = 90 if own.width > own.height else 0
    card = _scaled(shop.cut, _CLEAR_OF_THE_KNIFE)
    album = _album(edition, copies, shop.picture, card, turn)
    excess = max(reach / (safe - 2) for reach, safe in zip(album.text_reach(), shop.safe, strict=True))
    if excess > 1:
        card = _scaled(card, 1 / excess)
        album = _album(edition, copies, shop.picture, card, turn)
    _warn_if_much_smaller(edition, card.turned if turn else card)
    return chain(album.pngs(progress), [(ORDER, _order(copies))])


def _album(edition: Edition, copies: Mapping[Face, int], pixels: Size, card: Size, turn: int = 0) -> Album:
    bleed = max(pixels.width - card.width, pixels.height - card.height) / 2

    def front(face: Face, doc: Document, box: Box) -> None:
        draw_face(doc, edition, face, Box.around(*box.centre, *card), bleed, turn)

    def behind(back: Back, doc: Document, box: Box) -> None:
        draw_back(doc, edition, back, Box.around(*box.centre, *card), bleed, -turn % 360)

    pictures = {_face_name(face): Picture(pixels, partial(front, face)) for face in copies}
    pictures |= {_back_name(face.back): Picture(pixels, partial(behind, face.back)) for face in copies}
    return Album(edition.press.document(edition.title), pictures)


def _face_name(face: Face) -> str:
    """`*back*.png` must find the backs and nothing else, even beside a card called `backstab`."""
    return f"{face.deck}-{face.id.replace('back', 'b.ack')}.png"


def _back_name(back: Back) -> str:
    return f"back-{back}.png"


def _order(copies: Mapping[Face, int]) -> bytes:
    table = StringIO()
    writer = csv.writer(table)
    writer.writerow(["file", "quantity", "back", "name"])
    for face, count in copies.items():
        writer.writerow([_face_name(face), count, _back_name(face.back), _as_text(face.name)])
    # The byte order mark is how Excel knows UTF-8.
    return table.getvalue().encode("utf-8-sig")


def _as_text(name: str) -> str:
    """A spreadsheet would run a name such as `=1+1`."""
    words = " ".join(marks.plain(name).split())
    return f"'{words}" if words.startswith(("=", "+", "-", "@")) else words


def _scaled(size: Size, scale: float) -> Size:
    return Size(size.width * scale, size.height * scale)


def _warn_if_much_smaller(edition: Edition, pixels: Size) -> None:
    own = edition.imposition.card
    scale = min(drawn * 72 / DPI / length for drawn, length in zip(pixels, own, strict=True))
    if scale < _NOTICEABLY_SMALLER:
        message = say("shop-card-smaller", card=own.in_millimetres(), percent=round(100 * scale))
        edition.press.report(Finding(message, edition.game.place("print", "card"), "warning"))
