"""The extras in print order."""

from __future__ import annotations

from collections.abc import Mapping

from generator.components.edition import Edition
from generator.components.extras import tokens
from generator.components.extras.aid import aid
from generator.components.extras.calibration import draw_calibration
from generator.components.extras.feedback import feedback_form
from generator.components.extras.guide import draw_guide
from generator.components.extras.inventory import Inventory, inventory
from generator.components.extras.mats import mats
from generator.components.extras.pawns import pawn
from generator.components.extras.pen import Pen
from generator.components.extras.questions import draw_questions
from generator.components.extras.sheets import Piece, Sheets


def render(edition: Edition) -> bytes:
    """`extras.pdf`: the calibration sheet, the pieces to cut out, and the page of questions."""
    sheets = _open(edition, "extras")
    draw_calibration(sheets)
    sheets.turn()
    pen = sheets.pen
    for name, pieces in _pieces(pen, inventory(edition.game, edition.players)).items():
        sheets.cut_out(pen.words(f"{name}.title"), pen.words(f"{name}.hint"), pieces)
    draw_questions(sheets)
    return pen.doc.finish()


def render_guide(edition: Edition, contents: Mapping[str, range]) -> bytes:
    """The one page on how to print and cut. `contents` gives each part's page numbers in the kit."""
    sheets = _open(edition, "guide")
    draw_guide(sheets, contents)
    return sheets.pen.doc.finish()


def _open(edition: Edition, part: str) -> Sheets:
    title = f"{edition.title}: {edition.phrase(f'print.parts.{part}')}"
    return Sheets(Pen(edition.press.document(title), edition))


def _pieces(pen: Pen, count: Inventory) -> dict[str, list[Piece]]:
    def counted(kinds: Mapping[str, Piece]) -> list[Piece]:
        return [piece for name, piece in kinds.items() for _ in range(getattr(count, name))]

    pawns = [pawn(pen, seat + 1) for seat in range(count.pawns)]
    ghosts = [pawn(pen, seat + 1, ghost=True) for seat in range(count.ghosts)]
    return {
        "pawns": pawns + ghosts,
        "tokens": counted(tokens.tokens(pen)),
        "markers": counted(tokens.markers(pen)),
        "rounds": [tokens.round_track(pen)] * count.round_tracks,
        "mats": [piece for alike in zip(*mats(pen, count.mats), strict=True) for piece in alike],
        "leaflets": [aid(pen)] * count.aids + [feedback_form(pen)] * count.feedback_forms,
    }
