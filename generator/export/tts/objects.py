"""Tabletop Simulator's objects, in the words of its save file."""

from __future__ import annotations

import itertools
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from generator.components.cards import Face
from generator.export.tts.sheets import Sheet
from rules.text import marks

State = dict[str, Any]

_ON_THE_FELT, _ABOVE_IT = 1.0, 1.6
"""Heights. Loose things start above the table and drop onto whatever lies there."""
_WHITE = "#ffffff"
# Names and descriptions are read as BBCode, and there is no way to escape it.
_NO_MARKUP = str.maketrans("[]", "()")


class Spot(NamedTuple):
    """A place on the table: `x` runs east and `z` north. Turned by 180, a picture reads from the south."""

    x: float
    z: float
    turn: int = 180


class Objects:
    """Makes objects with ids of their own. `addresses` gives each picture's URL by its name."""

    def __init__(self, sheets: Sequence[Sheet], addresses: Mapping[str, str], card_scale: float) -> None:
        self._addresses, self._card_scale = addresses, card_scale
        self._cells = {face: (sheet, cell) for sheet in sheets for cell, face in enumerate(sheet.faces)}
        self._serial = itertools.count(0xA00001)

    def deck(self, faces: Sequence[Face], spot: Spot, name: str, advice: str) -> list[State]:
        """A face-down pile. The program has no deck of fewer than two cards."""
        cards = [self._card(face, spot) for face in faces]
        if len(cards) < 2:
            return cards
        pile = {
            "DeckIDs": [card["CardID"] for card in cards],
            "CustomDeck": {key: sheet for card in cards for key, sheet in card["CustomDeck"].items()},
            "ContainedObjects": cards,
        }
        return [self._face_down("DeckCustom", spot, name, advice) | pile]

    def tile(self, picture: str, spot: Spot, depth: float, name: str, *, locked: bool = False) -> State:
        """A flat picture. A tile is twice its scale deep, and as wide as its picture makes it."""
        state = self._object("Custom_Tile", spot, name, scale=depth / 2, locked=locked)
        state["Transform"]["scaleY"] = 1.0
        shape = {"Type": 0, "Thickness": 0.1, "Stackable": False, "Stretch": True}
        return state | {"CustomImage": self._image(picture) | {"CustomTile": shape}}

    def figurine(self, picture: str, spot: Spot, name: str, colour: str) -> State:
        state = self._object("Figurine_Custom", spot, name, scale=0.7, colour=colour)
        return state | {"CustomImage": self._image(picture)}

    def supply(self, token: State, spot: Spot, colour: str) -> State:
        """A bag that never runs out of one token."""
        bag = self._object("Infinite_Bag", spot, token["Nickname"], scale=0.8, colour=colour)
        return bag | {"ContainedObjects": [token]}

    def hand_zone(self, spot: Spot, width: float, seat_colour: str) -> State:
        """Cards inside it show their faces only to the player of that colour."""
        state = self._object("HandTrigger", spot, "", locked=True)
        state["Transform"] |= {"posY": 4.8, "scaleX": width, "scaleY": 9.0, "scaleZ": 4.8}
        state["ColorDiffuse"]["a"] = 0.0
        return state | {"FogColor": seat_colour}

    def _card(self, face: Face, spot: Spot) -> State:
        sheet, cell = self._cells[face]
        cut_from = {
            "FaceURL": self._addresses[sheet.name],
            "BackURL": self._addresses[f"back-{sheet.back}"],
            "NumWidth": sheet.columns,
            "NumHeight": sheet.rows,
            "BackIsHidden": True,
            "UniqueBack": False,
            "Type": 0,
        }
        card = self._face_down("Card", spot, face.name, face.text)
        # A trait lies open on the table, so a hand zone must not pick it up.
        hands = face.back == "action"
        return card | {
            "CardID": sheet.key * 100 + cell,
            "CustomDeck": {str(sheet.key): cut_from},
            "Hands": hands,
        }

    def _face_down(self, kind: str, spot: Spot, name: str, description: str) -> State:
        state = self._object(kind, spot, name, scale=self._card_scale)
        state["Transform"] |= {"rotZ": 180.0, "scaleY": 1.0}
        return state | {"Description": _as_text(description), "HideWhenFaceDown": True, "SidewaysCard": False}

    def _image(self, picture: str) -> State:
        address = self._addresses[picture]
        return {"ImageURL": address, "ImageSecondaryURL": address, "ImageScalar": 1.0, "WidthScale": 0.0}

    def _object(
        self,
        kind: str,
        spot: Spot,
        name: str,
        *,
        scale: float = 1,
        locked: bool = False,
        colour: str = _WHITE,
    ) -> State:
        position = {"posX": spot.x, "posY": _ON_THE_FELT if locked else _ABOVE_IT, "posZ": spot.z}
        rotation = {"rotX": 0, "rotY": spot.turn, "rotZ": 0}
        transform = position | rotation | dict.fromkeys(("scaleX", "scaleY", "scaleZ"), scale)
        channels = zip("rgb", bytes.fromhex(colour[1:]), strict=True)
        return {
            "GUID": f"{next(self._serial):06x}",
            "Name": kind,
            "Transform": {key: round(float(value), 3) for key, value in transform.items()},
            "Nickname": _as_text(name),
            "Description": "",
            "ColorDiffuse": {channel: round(value / 255, 3) for channel, value in channels},
            "Locked": locked,
            "Grid": False,
            "Snap": True,
            "Autoraise": True,
            "Sticky": True,
            "Tooltip": not locked,
            "Hands": False,
        }


def _as_text(marked: str) -> str:
    return marks.plain(marked).translate(_NO_MARKUP)
