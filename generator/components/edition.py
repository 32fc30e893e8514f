"""An edition: one game, in one language, for one table and one printer. Every part is drawn from it."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from typing import Any, TypeVar

from generator.press.document import Document
from generator.press.fonts import Font, Fonts, bundled_fonts, own_font
from generator.press.geometry import MM, PAPERS, Box, Size
from generator.press.imposition import Imposition
from generator.press.pdf import Duplex
from generator.press.press import Press
from generator.press.typeset import SMALLEST_TYPE, Style
from rules.findings import fault
from rules.messages import Catalog
from rules.source.folder import inside
from rules.source.game import Game
from rules.source.printing import Layout, Paper
from rules.text.wording import Wording

say = Catalog(__file__, "edition.messages.yaml")

T = TypeVar("T")


@dataclass(frozen=True)
class Edition:
    """Made by `open_edition`."""

    game: Game
    wording: Wording
    press: Press
    players: int
    paper: Paper
    imposition: Imposition
    _made: dict[Hashable, Any] = field(default_factory=dict, repr=False, compare=False)

    @property
    def language(self) -> str:
        return self.wording.code

    @property
    def layout(self) -> Layout:
        return self.imposition.layout

    @property
    def title(self) -> str:
        return self.wording.title

    @property
    def version(self) -> str:
        """As it is printed, such as `v0.1`; empty if the game has none."""
        number = self.game.game.version
        return number and self.phrase("print.version", number=number)

    @property
    def duplex(self) -> Duplex | None:
        if self.layout != "duplex":
            return None
        return "DuplexFlipLongEdge" if self.imposition.flip == "long" else "DuplexFlipShortEdge"

    def phrase(self, key: str, **values: Hashable) -> str:
        """`Wording.phrase`, remembered, for words that stand on every card."""
        return self.once((key, *values.items()), lambda: self.wording.phrase(key, **values))

    def once(self, key: Hashable, make: Callable[[], T]) -> T:
        """What `make` gives, worked out only the first time that this key is asked for."""
        if key not in self._made:
            self._made[key] = make()
        made: T = self._made[key]
        return made

    def imprint(self, document: Document, box: Box, note: str = "", turn: int = 0) -> None:
        """Say in small print what a sheet was built from. A change here alone calls for no reprint."""
        style = Style(SMALLEST_TYPE, colour=self.press.theme.colours.muted, align="centre", valign="middle")
        with document.incidental(), document.placed(box, turn=turn) as upright:
            for about, rulings in self._imprints():
                text = " · ".join(filter(None, [*about, note, *rulings]))
                if block := self.press.galley(text, style, self.game.place("game")).fit(upright.size):
                    document.block(block, upright)
                    return

    def _imprints(self) -> list[tuple[list[str], list[str]]]:
        """Ever shorter, for a game with many rulings or a sheet with little margin."""
        game = self.game
        every = [f"{ruling}={option}" for ruling, option in game.in_force.items()]
        changed = [
            f"{name}={option}"
            for name, option in game.in_force.items()
            if option != game.rulings[name].default
        ]
        about = [self.title, self.version]
        return [
            (about, every),
            (about[1:], [" ".join(every)]),
            (about, changed),
            (about[1:], changed),
            ([], []),
        ]


def open_edition(
    game: Game,
    language: str,
    *,
    paper: Paper | None = None,
    layout: Layout | None = None,
    players: int | None = None,
) -> Edition:
    """What is left out comes from the game's `print` settings; `players` is then the most that it seats."""
    settings, counts = game.print, game.setup.player_counts
    if players is not None and players not in counts:
        raise fault(
            say("players-not-seated", players=players, counts=tuple(counts)),
            game.place("setup", "start_cells"),
        )
    paper = paper or settings.paper
    imposition = Imposition(
        card=Size(settings.card.width * MM, settings.card.height * MM),
        paper=PAPERS[paper],
        layout=layout or settings.layout,
        margin=settings.margin * MM,
        flip=settings.flip,
        offset=(settings.offset.x * MM, settings.offset.y * MM),
    )
    colours = {str(name): colour for name, colour in game.look.colours.items()}
    press = Press(language, PAPERS[paper], game.folder, _fonts(game), colours)
    return Edition(game, Wording(game, language), press, players or counts[-1], paper, imposition)


def _fonts(game: Game) -> Fonts:
    def read(key: str, name: str | None) -> Font | None:
        place = game.place("look", key)
        return own_font(inside(game.folder, name, place), place) if name else None

    regular, bold = read("font", game.look.font), read("bold_font", game.look.bold_font)
    return Fonts(regular or bundled_fonts().regular, bold or regular or bundled_fonts().bold)
