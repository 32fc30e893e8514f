"""The play page: a game against bots."""

from __future__ import annotations

import secrets

from flask import Blueprint, Response, render_template, request

from generator.studio.table import YOU, Table
from generator.studio.views.common import chosen, done, preview, studio
from rules.events import LEFT, RIGHT, Play
from rules.playtest.bots import BOT_NAMES
from rules.text.wording import Wording

pages = Blueprint("play", __name__, url_prefix="/play")

_AIMS = {"left": LEFT, "right": RIGHT}


@pages.get("")
def page() -> str:
    table, shown = studio().table, preview()
    if table is None:
        return render_template("lobby.html", preview=shown, bots=BOT_NAMES)
    if (table.preview.version, table.preview.game.folder) == (shown.version, shown.game.folder):
        table.preview = shown  # The same game, perhaps in another language or with new artwork.
    wording = Wording(table.preview.game, table.preview.edition.language)
    step, steps = table.steps(wording)
    return render_template(
        "play.html",
        preview=shown,
        table=table,
        view=table.view,
        you=YOU,
        wording=wording,
        step=step,
        steps=steps,
    )


@pages.post("/start")
def start() -> Response:
    shown = preview()
    players, bot = chosen("players", shown.game.setup.player_counts), chosen("bot", BOT_NAMES)
    studio().table = Table(shown, players, bot, seed=secrets.token_hex())
    return done()


@pages.post("/leave")
def leave() -> Response:
    studio().table = None
    return done()


@pages.post("/choose")
def choose() -> Response:
    table, form = studio().table, request.form
    if table is None or form.get("turn", type=int) != table.turn:
        return done()
    if "lay" in form:
        card, _, aim = form["lay"].partition(" ")
        table.lay(Play(card, _AIMS.get(aim, 0)))
    elif "take_back" in form:
        table.take_back(form.get("take_back", -1, int))
    elif "show" in form:
        table.show(form.get("show", 0, int))
    elif "pick" in form:
        table.pick(form["pick"])
    else:
        table.reveal()
    return done()
