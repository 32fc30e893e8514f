"""The game as pictures: for sharing, for print shops and for Tabletop Simulator. Start at `run.export`."""

from typing import Literal

Target = Literal["png", "tts", "gamecrafter", "mpc"]
