"""The arguments that several commands share, and opening the game that they name."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from pathlib import Path

import click

from generator import bundle
from generator.cli import terminal
from rules.loading import load_from
from rules.messages import Catalog, Message
from rules.source.file import Source, UnknownRulingError
from rules.source.game import Game
from rules.source.slips import suggest

say = Catalog(__file__)

# Whether the file exists is a fault in the input, not a wrong call, so click must not check it.
FILE = click.Path(path_type=Path, readable=False)
_GAME_NAMES = ("cards.yaml", "cards.yml")


def wrong_call(message: Message) -> click.UsageError:
    """An error that ends the command with status 2."""
    return click.UsageError(message.render(terminal.language()))


def _read_settings(_: click.Context, __: click.Parameter, pairs: Sequence[str]) -> dict[str, str]:
    settings = {}
    for pair in pairs:
        ruling, _equals, option = (part.strip() for part in pair.partition("="))
        if not ruling or not option:
            raise wrong_call(say("bad-setting", setting=pair))
        settings[ruling] = option
    return settings


game_argument = click.argument("game_path", metavar="[GAME]", type=FILE, required=False)
set_option = click.option(
    "--set",
    "settings",
    metavar="RULING=OPTION",
    multiple=True,
    callback=_read_settings,
    help="Put another option of a ruling in force. May repeat.",
)
lang_option = click.option(
    "--lang", "languages", metavar="L", multiple=True, help="Only this language of the game. May repeat."
)
output_option = click.option(
    "-o",
    "--output",
    type=FILE,
    metavar="DIR",
    default="output",
    show_default=True,
    help="The folder to write to.",
)


def find_game(path: Path | None) -> Path:
    """The file that GAME means: the one named, the one in a folder, or else the bundled game."""
    if path is not None and not path.is_dir():
        return path
    folder = path or Path()
    for name in _GAME_NAMES:
        if (folder / name).exists():
            return folder / name
    if path is not None:
        return folder / _GAME_NAMES[0]
    terminal.note(say("using-bundled-game"))
    return bundle.GAME


def folder_of(path: Path | None) -> Path:
    """The folder that GAME means, whether or not it holds a game yet."""
    named = path or Path()
    return named if named.is_dir() else named.parent


def open_game(path: Path | None, settings: Mapping[str, str]) -> tuple[Source, Game]:
    """The file that GAME means, and its game under `--set`."""
    source = Source(find_game(path))
    try:
        return source, load_from(source, settings)
    except UnknownRulingError as error:
        raise wrong_call(error.message) from None


def choose_languages(game: Game, asked: Sequence[str]) -> list[str]:
    """The languages that `--lang` names; without it, all of the game's."""
    codes = list(dict.fromkeys(code.lower() for code in asked))
    for code in codes:
        if code not in game.game.languages:
            raise wrong_call(say("language-not-in-game", name=code, hint=suggest(code, game.game.languages)))
    return codes or list(game.game.languages)


def one_language(game: Game, asked: str | None) -> str:
    """The language that `--lang` names; without it, the user's if the game has it, or the game's first."""
    languages = choose_languages(game, [asked] if asked else [])
    return terminal.language() if terminal.language() in languages else languages[0]


def choose_players(game: Game, asked: int | None) -> int:
    """The number that `--players` names; without it, the most that the game allows."""
    if asked is not None and asked not in game.setup.start_cells:
        raise wrong_call(say("players-not-in-game", players=asked, counts=game.setup.player_counts))
    return asked or game.setup.most_players
