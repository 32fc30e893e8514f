"""The pictures of everything on the table but the cards, drawn by the same code as on paper."""

from __future__ import annotations

from functools import partial

from generator.components import board
from generator.components.extras import pawns, tokens
from generator.components.extras.aid import aid
from generator.components.extras.mats import whole_mat
from generator.components.extras.pen import Pen
from generator.components.extras.sheets import Piece
from generator.export.pictures import DPI, Picture, in_pixels
from generator.export.tts.sheets import MOST_PIXELS
from generator.press.document import Document
from generator.press.geometry import Box


def pieces_of(pen: Pen) -> dict[str, Piece]:
    """By the name of their picture."""
    edition = pen.edition
    pieces = {
        "board": Piece(board.board_size(edition), partial(board.draw_board, pen.doc, edition)),
        "round_track": tokens.round_track(pen),
        "aid": aid(pen),
        **tokens.tokens(pen),
        **tokens.markers(pen),
    }
    for seat in range(1, edition.players + 1):
        pieces[f"mat-{seat}"] = whole_mat(pen, seat)
        pieces[f"pawn-{seat}"] = Piece(pawns.SIDE, partial(pawns.draw_side, pen, seat, False))
        pieces[f"ghost-{seat}"] = Piece(pawns.SIDE, partial(pawns.draw_side, pen, seat, True))
    return pieces


def picture_of(piece: Piece) -> Picture:
    def draw(doc: Document, box: Box) -> None:
        with doc.placed(box, piece.size) as own:
            piece.draw(own)

    return Picture(in_pixels(piece.size, dpi=min(DPI, 72 * MOST_PIXELS / max(piece.size))), draw)
