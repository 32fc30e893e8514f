"""What every page uses: news, pictures and the switches."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import TypeVar, get_args
from urllib.parse import urlencode

from flask import Blueprint, Response, abort, g, request, send_file
from font_source_sans_pro import font_files_ttf

from generator.studio.preview import Preview
from generator.studio.studio import Studio
from rules.findings import InputError, fault
from rules.messages import LANGUAGES, Catalog
from rules.source.printing import Layout, Paper

say = Catalog(__file__)

T = TypeVar("T")

pages = Blueprint("common", __name__)

_PIXELS = {"small": 640, "medium": 1200, "large": 2400}
_FONTS = {"regular": "SourceSansPro", "semibold": "SourceSansProSemibold"}
_LONGEST_WAIT_SECONDS = 25


def studio() -> Studio:
    current: Studio = g.studio
    return current


def preview() -> Preview:
    """The last good preview. Raises the file's faults if there has never been one."""
    workshop = studio().workshop
    if workshop.preview is None:
        raise InputError(workshop.faults)
    return workshop.preview


def done(download: str | None = None) -> Response:
    """The answer to a POST that worked."""
    studio().news.announce()
    return Response(status=204, headers={"X-Playkit-Download": download} if download else {})


def chosen(key: str, options: Collection[T]) -> T:
    """The option that the form names. Any other comes from a form that is older than the file."""
    by_name = {str(option): option for option in options}
    if request.form[key] not in by_name:
        raise fault(say("choice-gone"))
    return by_name[request.form[key]]


def rulings_in(values: Mapping[str, str]) -> dict[str, str]:
    """The `set.<ruling>` fields of a form or an address."""
    return {key.removeprefix("set."): option for key, option in values.items() if key.startswith("set.")}


def address(path: str, query: Mapping[str, object]) -> str:
    filled = {key: value for key, value in query.items() if value is not None}
    return f"{path}?{urlencode(filled)}" if filled else path


@pages.get("/news")
def news() -> str:
    """The studio's revision, as soon as it differs from the one that the page shows."""
    news, shown = studio().news, request.args.get("after")
    has_left = request.environ.get("waitress.client_disconnected", lambda: False)
    for _ in range(_LONGEST_WAIT_SECONDS):
        if news.lock.wait_for(lambda: str(news.revision) != shown or news.closed, timeout=1) or has_left():
            break
    return str(news.revision)


@pages.get("/pictures/<name>-<any(small, medium, large):size>.png")
def picture(name: str, size: str) -> Response:
    found = studio().album.get(name) or abort(404)
    with studio().news.meanwhile():
        png = found.png(_PIXELS[size])
    return Response(png, mimetype="image/png", headers={"Cache-Control": "private, max-age=86400, immutable"})


@pages.get("/fonts/<any(regular, semibold):weight>.ttf")
def font(weight: str) -> Response:
    """The typeface of the cards serves the page too."""
    return send_file(font_files_ttf[_FONTS[weight]], "font/ttf", max_age=86400)


@pages.post("/language")
def language() -> Response:
    """The kit follows the page, if the game is printed in that language."""
    workshop = studio().workshop
    studio().language = code = chosen("language", LANGUAGES)
    if workshop.preview is None or code in workshop.preview.game.game.languages:
        workshop.switch(replace(workshop.switches, language=code))
    return done()


@pages.post("/switches")
def switches() -> Response:
    """Only the switch that was moved is sent, so that the others go on following the file."""
    workshop, game = studio().workshop, preview().game
    switches = workshop.switches
    if "language" in request.form:
        switches = replace(switches, language=chosen("language", game.game.languages))
    if "paper" in request.form:
        switches = replace(switches, paper=chosen("paper", get_args(Paper)))
    if "layout" in request.form:
        switches = replace(switches, layout=chosen("layout", get_args(Layout)))
    if "players" in request.form:
        switches = replace(switches, players=chosen("players", game.setup.player_counts))
    rulings = {} if "reset" in request.form else {**switches.rulings, **rulings_in(request.form)}
    defaults = {name: ruling.default for name, ruling in game.rulings.items()}
    changed = {name: option for name, option in rulings.items() if option != defaults.get(name, option)}
    workshop.switch(replace(switches, rulings=changed))
    return done()
