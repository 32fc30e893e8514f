"""The design page: the gallery, the card editor and the downloads."""

from __future__ import annotations

from collections import defaultdict
from functools import partial
from io import BytesIO

from flask import Blueprint, Response, abort, render_template, request, send_file, url_for

from generator.studio import printing
from generator.studio.fields import Fields
from generator.studio.gallery import PAGE_LENGTH, Subject
from generator.studio.proofs import CHECK, PARTS
from generator.studio.remarks import Remark
from generator.studio.views.common import done, preview, studio
from rules.text import marks
from rules.text.wording import Wording

pages = Blueprint("design", __name__)

_MOST_REMARKS = 60


@pages.get("/")
def page() -> str:
    workshop, shown = studio().workshop, preview()
    gallery, part = shown.gallery, request.args.get("part")
    part = part if part in (*PARTS, CHECK) else None
    workshop.proofs.watched = part or CHECK
    findings = [*workshop.faults, *workshop.proofs.findings]
    remarks = [Remark(finding, shown) for finding in dict.fromkeys(findings)]
    beside = defaultdict(list)
    for remark in sorted(remarks, key=lambda one: (one.finding not in workshop.faults, one.rank)):
        beside[remark.finding.place.subject].append(remark)
    subject = gallery.subjects.get(request.args.get("edit", ""))
    first_page = list(gallery.subjects.values()).index(subject) // PAGE_LENGTH + 1 if subject else 1
    number = max(1, min(request.args.get("page", first_page, int), gallery.pages))
    return render_template(
        "design.html",
        preview=shown,
        part=part,
        page=number,
        remarks=remarks[:_MOST_REMARKS],
        remark_count=len(remarks),
        beside=beside,
        editing=gallery.tile(subject) if subject else None,
        fields=Fields(shown.source, shown.game).of(subject) if subject else [],
    )


@pages.app_template_global()
def made_text(subject: Subject, language: str) -> str:
    """What a card says in a language for which it has no text of its own."""
    game = preview().game
    is_printed = language in game.game.languages
    return marks.plain(Wording(game, language).text(*subject)) if is_printed else ""


@pages.post("/edit/<subject>")
def edit(subject: str) -> Response:
    shown, editor = studio().sound_preview(), studio().editor
    editor.save(shown, subject, request.form, request.form["seen"])
    studio().workshop.catch_up()
    return done()


@pages.post("/undo")
def undo() -> Response:
    studio().editor.undo()
    studio().workshop.catch_up()
    return done()


@pages.post("/copy")
def copy() -> Response:
    if studio().editor.is_bundled:
        studio().work_on_copy()
    return done()


@pages.post("/print/<any(kit, changes):what>")
def print_out(what: str) -> Response:
    current, shown = studio(), studio().sound_preview()
    make = printing.print_kit if what == "kit" else printing.print_changes
    task = partial(make, shown.game, shown.switches, printing.output_folder(current.folder))
    with current.news.meanwhile():
        printout = current.printer.run(task)
    current.printout = printout
    return done(download=url_for("design.printout") if printout.pdf else None)


@pages.get("/printout")
def printout() -> Response:
    made = studio().printout
    if made is None or made.pdf is None:
        abort(404)
    return send_file(BytesIO(made.pdf), "application/pdf", as_attachment=True, download_name=made.name)
