"""`playkit studio`: a local page on which to see, edit and play the game."""

from __future__ import annotations

import gc
import signal
import webbrowser
from contextlib import suppress
from pathlib import Path
from threading import Thread

import click

from generator.cli import options, terminal
from rules.messages import Catalog
from rules.source.decoding import read_bytes

say = Catalog(__file__, "studio.messages.yaml")


@click.command()
@options.game_argument
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    metavar="N",
    help="The port to listen on. By default 8765, or any free one if that is taken.",
)
@click.option("--no-browser", is_flag=True, help="Only print the address; do not open it.")
def studio(game_path: Path | None, port: int | None, no_browser: bool) -> None:
    """Open a page that shows each change at once, and play the game there."""
    from generator.studio.server import open_studio

    path = options.find_game(game_path)
    read_bytes(path)  # A file with faults can be mended while the page shows them, but it must be there.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt), open_studio(path, port, terminal.language()) as server:
        terminal.tell(say("studio-is-open", address=server.address))
        if not no_browser:
            Thread(target=webbrowser.open, args=(server.address,), daemon=True).start()
        gc.freeze()  # Or a pass over all that was imported would now and then hold up a changed card.
        server.run()
