"""Where everything lies at the start of a game, in the units of the program's large rectangular table."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping

from generator.components import board
from generator.components.edition import Edition
from generator.components.extras.inventory import HEAVY_DAMAGE, inventory
from generator.components.extras.tokens import MARKER
from generator.export.decks import Decks
from generator.export.tts.objects import Objects, Spot, State
from generator.press.geometry import Box, Size

TABLE = "Table_RPG"
FELT = Box.around(0, 0, 56, 36)
SEAT_COLOURS = ("Blue", "Red", "Green", "Yellow", "Pink", "Teal", "Brown", "White")
"""The program's seats, as near as they come to the players' colours in the theme."""

_CARD_LENGTH = 3.06
"""The longer side of a card at scale 1."""
_WIDEST_SEAT = 18.0
_PAWN_ROOM = 1.1
_BOARD_ROOM = Box.around(0, 2.6, 34, 9)
_ROUNDS_ROOM = Box.around(22.5, 2.6, 9, 3)
_MARKET_Z = -4.6
_MAT_Z, _BEHIND_MAT_Z, _HAND_Z = 12.6, 15.8, 21.0
"""From the middle of the table towards a player. The program is laid just beyond the mat."""


def card_scale(edition: Edition, mat: Size) -> float:
    """Cards keep their usual size unless the row of a program would not fit a seat."""
    width = mat.width * _CARD_LENGTH / max(edition.imposition.card)
    return min(1, (_seat_width(edition.players) - 1) / width)


class Table:
    """`sizes` gives each piece's size on paper, by the name of its picture."""

    def __init__(self, edition: Edition, objects: Objects, sizes: Mapping[str, Size]) -> None:
        self._edition, self._objects, self._sizes = edition, objects, sizes
        self._count = inventory(edition.game, edition.players)
        self._theme = edition.press.theme

    def laid_out(self, decks: Decks) -> Iterator[State]:
        yield from self._track()
        yield from self._market(decks)
        yield from self._supplies()
        yield from self._rounds()
        for seat, spot in enumerate(_seats(self._edition.players), 1):
            yield from self._seat(seat, spot, decks)

    def _track(self) -> Iterator[State]:
        edition, size = self._edition, self._sizes["board"]
        box = _BOARD_ROOM.fitted(size)
        scale = box.width / size.width
        yield self._objects.tile("board", Spot(*box.centre), box.height, edition.title, locked=True)
        starts = edition.game.setup.start_cells[edition.players]
        for index, cell in enumerate(starts):
            x, y = board.cell_box(edition, cell).centre
            # Pawns that start on one cell stand in a file across it.
            across = _PAWN_ROOM * (starts[:index].count(cell) - (starts.count(cell) - 1) / 2)
            spot, seat = Spot(box.x + x * scale, box.y + y * scale + across), index + 1
            colour = self._theme.player(seat).colour
            yield self._objects.figurine(f"pawn-{seat}", spot, self._words("player", seat=seat), colour)

    def _market(self, decks: Decks) -> Iterator[State]:
        edition = self._edition
        advice = self._words("table.market", row=edition.players + edition.game.market.spare_cards)
        yield from self._objects.deck(
            decks.market, Spot(-11, _MARKET_Z), edition.phrase("print.decks.market"), advice
        )
        advice = self._words("table.traits")
        yield from self._objects.deck(
            decks.traits, Spot(-22.5, _MARKET_Z), edition.phrase("print.decks.trait"), advice
        )

    def _supplies(self) -> Iterator[State]:
        damage, colours = self._words("tokens.damage"), self._theme.colours
        supplies = [
            ("damage", damage, colours.damage),
            ("heavy_damage", f"{damage} {self._words('tokens.heavy', worth=HEAVY_DAMAGE)}", colours.damage),
            ("wounds", self._words("tokens.wounds"), colours.wound),
        ]
        for row, (picture, name, colour) in enumerate(supplies):
            if getattr(self._count, picture):
                spot = Spot(-22.5, 5.6 - 3 * row)
                yield self._objects.supply(self._objects.tile(picture, spot, 0.8, name), spot, colour)

    def _rounds(self) -> Iterator[State]:
        size = self._sizes["round_track"]
        box = _ROUNDS_ROOM.fitted(size)
        cell = MARKER.height * box.height / size.height
        yield self._objects.tile(
            "round_track", Spot(*box.centre), box.height, self._words("rounds.title"), locked=True
        )
        yield self._marker("round", Spot(box.x + cell / 2, box.top - cell / 2), 0.9 * cell)
        if self._count.tie_break:
            yield self._marker("tie_break", Spot(_ROUNDS_ROOM.right - 2, _ROUNDS_ROOM.y - 2), 0.9 * cell)
        yield self._marker("first_player", Spot(_ROUNDS_ROOM.x + 2, _ROUNDS_ROOM.y - 2), 1.6)

    def _seat(self, seat: int, spot: Spot, decks: Decks) -> Iterator[State]:
        edition, objects, mat = self._edition, self._objects, self._sizes[f"mat-{seat}"]
        side = math.copysign(1, spot.z)

        def behind_mat(to_the_right: float) -> Spot:
            return Spot(spot.x - side * to_the_right, side * _BEHIND_MAT_Z, spot.turn)

        name = self._words("player", seat=seat)
        depth = mat.height * card_scale(edition, mat) * _CARD_LENGTH / max(edition.imposition.card)
        yield objects.tile(f"mat-{seat}", spot, depth, name, locked=True)
        hand = decks.hands[seat - 1]
        yield from objects.deck(hand, behind_mat(0), name, self._words("table.hand", size=len(hand)))
        yield objects.tile("aid", behind_mat(-4.2), 3.8, self._words("table.aid"))
        yield self._marker("damaged", behind_mat(3.2), 1.1)
        ghost = f"{name}: {self._words('pawns.ghost')}"
        yield objects.figurine(f"ghost-{seat}", behind_mat(5), ghost, self._theme.colours.paper)
        zone = Spot(spot.x, side * _HAND_Z, (spot.turn + 180) % 360)
        yield objects.hand_zone(zone, _seat_width(edition.players) - 1, SEAT_COLOURS[seat - 1])

    def _marker(self, name: str, spot: Spot, depth: float) -> State:
        return self._objects.tile(name, spot, depth, self._words(f"markers.{name}"))

    def _words(self, key: str, **values: int) -> str:
        return self._edition.phrase(f"extras.{key}", **values)


def _seat_width(players: int) -> float:
    return min(_WIDEST_SEAT, FELT.width / math.ceil(players / 2))


def _seats(players: int) -> list[Spot]:
    """The mats, clockwise: along the south edge from east to west, then back along the north."""

    def along(count: int) -> list[float]:
        return [(index - (count - 1) / 2) * _seat_width(players) for index in range(count)]

    south = [Spot(x, -_MAT_Z, 180) for x in reversed(along(math.ceil(players / 2)))]
    return south + [Spot(x, _MAT_Z, 0) for x in along(players // 2)]
