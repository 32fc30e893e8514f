"""The sandbox page: one round from any position."""

from __future__ import annotations

from dataclasses import replace

from flask import Blueprint, render_template, request, url_for

from generator.studio import sandbox
from generator.studio.sandbox import Trial
from generator.studio.views.common import address, preview, rulings_in
from rules.source.scenario import Scenario
from rules.source.table import MAX_PROGRAM
from rules.text import marks
from rules.text.narration import Narrator

pages = Blueprint("sandbox", __name__, url_prefix="/sandbox")


@pages.get("")
def page() -> str:
    shown = preview()
    game = shown.game.under(replace(shown.switches, rulings=rulings_in(request.args)).settings(shown.source))
    trial = Trial.of(game, sandbox.read_scenario(game, request.args), shown.edition.language)
    ruling, _, option = request.args.get("flip", "").partition("=")
    plays, narrator = sandbox.plays_of(game), Narrator(trial.wording)
    last = len(trial.steps) - 1
    return render_template(
        "sandbox.html",
        preview=shown,
        game=game,
        trial=trial,
        scenario=trial.played.scenario,
        plays=plays,
        labels={play: marks.plain(narrator.play(play)) for play in plays.values()},
        narrator=narrator,
        step=max(0, min(request.args.get("step", 0, int), last)),
        last=last,
        flip=(ruling, option),
        longest=MAX_PROGRAM,
    )


@pages.app_template_global()
def sandbox_address(scenario: Scenario) -> str:
    return address(url_for("sandbox.page"), sandbox.write_scenario(scenario) | {"step": 1})
