"""Digests of cards and rules that change when, and only when, the printed thing does."""

from __future__ import annotations

import hashlib
import textwrap
from collections import Counter
from collections.abc import Iterable, Iterator

from generator.components.cards import Face
from generator.components.cards.drawing import BACK, FACE
from generator.components.edition import Edition
from generator.kit.record import PrintedCards, PrintedRule
from generator.press.files import read_limited
from rules.findings import Place
from rules.text import marks
from rules.text.outline import outline


def digest(*facts: object) -> str:
    return hashlib.sha256(repr(facts).encode()).hexdigest()[:16]


def printed_cards(edition: Edition, faces: Iterable[Face]) -> dict[Face, PrintedCards]:
    """An entry for each distinct face. The version on a card is no part of its fingerprint."""
    look = _look(edition)
    return {
        face: PrintedCards(
            id=face.id,
            deck=face.deck,
            seat=face.seat,
            name=marks.plain(face.name),
            copies=copies,
            fingerprint=digest(look[face.back], *_shown(edition, face)),
        )
        for face, copies in Counter(faces).items()
    }


def printed_rules(edition: Edition) -> Iterator[PrintedRule]:
    """The rules in force. A rule that is merely renumbered, or cites one that is, stays the same."""
    for chapter in outline(edition.game):
        for index, (number, rule) in enumerate(chapter.rules.items(), start=1):
            title, text = (edition.wording.fill(part) if part else "" for part in (rule.title, rule.text))
            words = [run for run in marks.runs(f"{title}\n{text}") if not run.link]
            yield PrintedRule(
                key=rule.id or f"{chapter.chapter.id}.{marks.plain(title) or index}",
                number=number,
                title=textwrap.shorten(marks.plain(title or text), 60, placeholder="…"),
                fingerprint=digest([run.icon or run.text for run in words]),
            )


def _shown(edition: Edition, face: Face) -> list[object]:
    art = _artwork(edition, face.art, edition.game.place(face.section, face.id, "art")) if face.art else None
    labels = [edition.phrase(f"print.kinds.{kind}") for kind in face.kinds]
    colours = [getattr(edition.press.theme.colours, kind) for kind in face.kinds]
    mark = face.seat and edition.press.theme.player(face.seat).model_dump()
    scene = face.scene
    diagram = scene and (scene.end, scene.pawns(), scene.moves(), scene.attacks(), scene.outcomes())
    return [face.name, face.text, face.icon, face.aimed, labels, colours, mark, art, diagram]


def _look(edition: Edition) -> dict[str, str]:
    """By back, what all cards share. A new playkit that only restyles its own frames changes no card."""
    press, game = edition.press, edition.game

    def own_template(name: str) -> bytes | None:
        return read_limited(press.templates.path(name), Place()) if press.templates.is_own(name) else None

    fonts = press.fonts.regular.name, press.fonts.bold.name
    front = (fonts, own_template(FACE), edition.imposition.card.in_millimetres(), press.theme.colours.ink)
    looks = {}
    for back, key in (("action", "back"), ("trait", "trait_back")):
        art = getattr(game.look, key)
        if edition.layout == "single":
            looks[back] = digest(front)
        elif art:
            looks[back] = digest(front, _artwork(edition, art, game.place("look", key)))
        else:
            # One back unlike the rest would give its card away.
            title = (edition.title, press.theme.colours.accent) if back == "action" else None
            looks[back] = digest(front, own_template(BACK), title)
    return looks


def _artwork(edition: Edition, name: str, place: Place) -> str | None:
    def read() -> str | None:
        with edition.press.collecting():
            return hashlib.sha256(read_limited(edition.press.asset(name, place), place)).hexdigest()
        return None

    return edition.once(("artwork", name), read)
