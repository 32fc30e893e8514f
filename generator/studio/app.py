"""The web application: its pages, what their templates may call, and how faults are answered."""

from __future__ import annotations

from functools import cache, partial
from typing import Any

import jinja2
from flask import Flask, g, render_template, request, url_for
from markupsafe import Markup
from werkzeug.exceptions import InternalServerError

from generator.bundle import TEMPLATES
from generator.press.icons import icon_source
from generator.studio import track
from generator.studio.guard import guard
from generator.studio.pictures import Picture
from generator.studio.studio import Studio
from generator.studio.views import common, design, lab, play, sandbox
from generator.studio.worker import AbandonedError
from rules.engine.match import IllegalChoiceError
from rules.findings import Finding, InputError
from rules.messages import LANGUAGES, Catalog, Message
from rules.text import marks

say = Catalog(__file__)

PAGES = TEMPLATES / "studio"
"""Never a game's own `templates/`: these run outside the sandbox."""
WORDS = PAGES / "words.yaml"


def create_app(studio: Studio, port: int) -> Flask:
    app = Flask(__name__, template_folder=PAGES, static_folder=PAGES / "static")
    app.jinja_options = {"trim_blocks": True, "lstrip_blocks": True, "undefined": jinja2.StrictUndefined}
    token = guard(app, port)
    app.jinja_env.globals |= _vocabulary(studio) | {"studio": studio, "token": token}
    app.jinja_env.filters |= {"plain": marks.plain, "named": partial(_named, studio)}

    @app.before_request
    def take_turn() -> None:
        studio.news.lock.acquire()
        g.studio = studio

    @app.teardown_request
    def end_turn(_: BaseException | None) -> None:
        if g.pop("studio", None):
            studio.news.lock.release()

    app.register_error_handler(InputError, lambda error: _refusal(error.findings))
    app.register_error_handler(IllegalChoiceError, lambda error: _refusal([Finding(error.message)]))
    app.register_error_handler(AbandonedError, lambda _: ("", 503))
    app.register_error_handler(InternalServerError, _crash)
    for module in (common, design, play, sandbox, lab):
        app.register_blueprint(module.pages)
    return app


def _refusal(findings: list[Finding]) -> str:
    """Not an HTTP error: a fault is an answer for the designer, and browsers log every status over 400."""
    return render_template("refusal.html" if request.method == "POST" else "stuck.html", findings=findings)


def _crash(error: InternalServerError) -> tuple[str, int]:
    """Still a page of the studio, which goes on following the file."""
    return _refusal([Finding(say("studio-crash", reason=repr(error.original_exception)))]), 500


def _vocabulary(studio: Studio) -> dict[str, Any]:
    def word(key: str, /, **values: object) -> str:
        return Message(WORDS, key, values).render(studio.language)

    def picture(shown: Picture, size: str = "small") -> str:
        studio.album.add(shown)
        return url_for("common.picture", name=shown.name, size=size)

    def here(**changes: object) -> str:
        """This page's address, with some of its query changed or, with None, left out."""
        query: dict[str, Any] = {**request.args, **changes}
        return common.address(request.path, query)

    return {
        "t": word,
        "picture": picture,
        "here": here,
        "icon": _icon,
        "pairs": zip,
        "Track": track.Track,
        "corners": track.corners,
        "LANGUAGES": LANGUAGES,
    }


def _named(studio: Studio, keyword: str, kind: str) -> str:
    """A bot or a term of the game file in words. One that the page has no word for keeps its keyword."""
    try:
        return Message(WORDS, f"{kind}-{keyword}").render(studio.language)
    except KeyError:
        return keyword


@cache
def _icon(name: str) -> Markup:
    """A lucide icon, to stand in a line of text. It comes from the package, never from a game."""
    source = " ".join(icon_source(name).split())
    return Markup(source[source.index("<svg") :].replace("<svg", '<svg class="icon" aria-hidden="true"', 1))
