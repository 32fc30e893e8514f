"""The lab page: bots play many games, and the page shows what they found."""

from __future__ import annotations

from io import BytesIO
from typing import TYPE_CHECKING

from flask import Blueprint, Response, abort, render_template, request, send_file

from generator.studio.lab import Order
from generator.studio.views.common import chosen, done, preview, studio
from rules.playtest.bots import BOT_NAMES

if TYPE_CHECKING:
    from rules.playtest.summary import Summary

pages = Blueprint("lab", __name__, url_prefix="/lab")

GAME_COUNTS = (200, 1000, 5000, 20_000)


@pages.get("")
def page() -> str:
    from generator.studio.charts import Axis

    shown, experiment = preview(), studio().lab.experiment
    counts = shown.game.setup.player_counts
    usual = Order(counts[len(counts) // 2], GAME_COUNTS[1], "planner")
    return render_template(
        "lab.html",
        preview=shown,
        experiment=experiment,
        order=experiment.order if experiment and experiment.order.players in counts else usual,
        summary=_summary(),
        bots=BOT_NAMES,
        game_counts=GAME_COUNTS,
        Axis=Axis,
    )


@pages.post("/start")
def start() -> Response:
    shown = preview()
    order = Order(
        players=chosen("players", shown.game.setup.player_counts),
        games=chosen("games", GAME_COUNTS),
        bot=chosen("bot", BOT_NAMES),
        ruling=request.form.get("ruling") or None,
        weighs_cards="weighs_cards" in request.form,
    )
    studio().lab.start(order, shown)
    return done()


@pages.post("/stop")
def stop() -> Response:
    studio().lab.stop()
    return done()


@pages.get("/report.pdf")
def report() -> Response:
    from generator.components.report import render

    shown = preview()
    pdf = render(_summary() or abort(404), shown.switches.edition(shown.game).press)
    name = f"report-{shown.edition.language}.pdf"
    return send_file(BytesIO(pdf), "application/pdf", as_attachment=True, download_name=name)


def _summary() -> Summary | None:
    from rules.playtest.summary import summarize

    experiment = studio().lab.experiment
    if experiment is None or experiment.result is None:
        return None
    return summarize(experiment.result, preview().edition.language)
