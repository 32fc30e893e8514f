"""The cards: their faces and backs, and the sheets that hold them."""

from generator.components.cards.drawing import draw_back, draw_face, frame_for
from generator.components.cards.faces import Face, card_face, faces, trait_face
from generator.components.cards.sheets import render

__all__ = ["Face", "card_face", "draw_back", "draw_face", "faces", "frame_for", "render", "trait_face"]
