"""The colours, icons and player marks that every part shares: `templates/theme.yaml`."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Annotated, Any, Literal

import yaml
from pydantic import BaseModel, ConfigDict, Field, StringConstraints, ValidationError

from generator.templates import Templates
from rules.findings import Finding, InputError, Place, fault
from rules.messages import Catalog, FastLoader

say = Catalog(__file__)

THEME = "theme.yaml"
_MOST_TOKENS = 2000

Colour = Annotated[str, StringConstraints(pattern="^#[0-9a-fA-F]{6}$")]
Shape = Literal["circle", "square", "triangle", "diamond", "star", "hexagon", "cross", "pentagon"]


class _Section(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Colours(_Section):
    """Every colour but the players', as `#rrggbb`."""

    ink: Colour
    muted: Colour
    line: Colour
    wash: Colour
    paper: Colour
    accent: Colour
    stance: Colour
    movement: Colour
    attack: Colour
    trait: Colour
    idea: Colour
    moon: Colour
    sun: Colour
    damage: Colour
    wound: Colour


class Icons(_Section):
    """The lucide icons that stand for the game's own notions."""

    moon: str
    sun: str
    stance: str
    movement: str
    attack: str
    trait: str
    idea: str
    hand: str
    market: str
    damage: str
    wound: str
    first_player: str


class PlayerMark(_Section):
    """What tells one player's things from another's, in colour and in grey."""

    colour: Colour
    shape: Shape


class Theme(_Section):
    """The look of the whole kit."""

    colours: Colours
    icons: Icons
    players: tuple[PlayerMark, ...] = Field(min_length=1)

    def player(self, seat: int) -> PlayerMark:
        """The mark of a seat, counted from 1. Past the list's end, colours and shapes pair up anew."""
        lap, index = divmod(seat - 1, len(self.players))
        shape = self.players[(index + lap) % len(self.players)].shape
        return PlayerMark(colour=self.players[index].colour, shape=shape)


def tint(colour: str, strength: float) -> str:
    """The colour thinned with white: 0 is white and 1 is the colour itself."""
    channels = (round(255 - (255 - channel) * strength) for channel in bytes.fromhex(colour[1:]))
    return "#" + bytes(min(255, max(0, channel)) for channel in channels).hex()


def load_theme(templates: Templates, colours: Mapping[str, str]) -> Theme:
    """The bundled theme, changed by the game's own `theme.yaml` and then by `colours`."""
    sections = _read(Templates(None))
    if templates.is_own(THEME):
        for name, section in _read(templates).items():
            both_mappings = isinstance(section, dict) and isinstance(sections.get(name), dict)
            sections[name] = sections[name] | section if both_mappings else section
    if isinstance(sections["colours"], dict):
        sections["colours"] |= colours
    try:
        return Theme.model_validate(sections)
    except ValidationError as error:
        place = Place(templates.path(THEME))
        keys = (".".join(map(str, problem["loc"])) for problem in error.errors())
        raise InputError(Finding(say("theme-value", key=key), place) for key in keys) from error


def _read(templates: Templates) -> dict[str, Any]:
    text, path = templates.render(THEME), templates.path(THEME)
    try:
        # A theme is a short list. Counting its tokens first keeps out deep nests and alias bombs.
        for count, token in enumerate(yaml.scan(text, FastLoader)):
            if count > _MOST_TOKENS or isinstance(token, yaml.AliasToken):
                raise fault(say("theme-unreadable"), Place(path, token.start_mark.line + 1))
        sections = yaml.load(text, FastLoader)
    except (yaml.YAMLError, RecursionError) as error:
        mark = getattr(error, "problem_mark", None)
        raise fault(say("theme-unreadable"), Place(path, mark.line + 1 if mark else None)) from error
    if not isinstance(sections, dict):
        raise fault(say("theme-unreadable"), Place(path, 1))
    return sections
