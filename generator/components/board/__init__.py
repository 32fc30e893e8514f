"""The board: the track with its numbers and start cells, whole or tiled over sheets."""

from generator.components.board.drawing import board_size, cell_box, draw_board
from generator.components.board.sheets import render

__all__ = ["board_size", "cell_box", "draw_board", "render"]
