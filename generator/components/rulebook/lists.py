"""The figures that are lists: the components, a starting hand, and every card and trait."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import asdict
from functools import partial

from reportlab.platypus.flowables import Flowable, Spacer

from generator.components.board.drawing import plan_of
from generator.components.edition import Edition
from generator.components.extras.inventory import HEAVY_DAMAGE, inventory
from generator.components.rulebook.flowables import Picture, Row
from generator.components.rulebook.page import BODY, INDENT, SMALL
from generator.press.document import Document
from generator.press.geometry import MM, Box
from generator.press.paragraph import Paragraph
from rules.source.cards import Card
from rules.text import marks
from rules.text.wording import Section

_IDEA = SMALL.but(hyphenate=False)
_LONGEST_HAND = 40
"""Of different cards. A longer list would only repeat the chapter of cards."""


def components(edition: Edition) -> Iterator[Flowable]:
    game, press = edition.game, edition.press
    counts = {
        "board": 1,
        "hands": sum(len(game.hand(seat, ideas=True)) for seat in range(edition.players)),
        "market": len(game.market_deck(ideas=True)),
        "traits": len(game.traits),
        **asdict(inventory(game, edition.players)),
    }
    facts = {"seats": edition.players, "sheets": len(plan_of(edition).sheets), "worth": HEAVY_DAMAGE}
    number = BODY.but(bold=True, align="right", colour=press.theme.colours.accent)
    gap = Spacer(0, 0)
    for name, count in counts.items():
        if count:
            words = Paragraph(press, edition.phrase(f"rulebook.components.{name}", n=count, **facts), BODY)
            yield Row(
                [Paragraph(press, str(count), number), gap, words], [INDENT + 4 * MM, 1.5 * MM, None], 1
            )
    yield Spacer(0, 2 * MM)


def hand(edition: Edition) -> Iterator[Flowable]:
    """One list for everyone or, where the seats differ, one for the odd seats and one for the even."""
    odd, even = (edition.game.hand(seat, ideas=True) for seat in (0, 1))
    for seats, cards in {"all": odd}.items() if odd == even else {"odd": odd, "even": even}.items():
        copies = Counter(cards)
        names = [_with_copies(edition, id, n) for id, n in copies.items() if len(copies) <= _LONGEST_HAND]
        lead = edition.phrase(f"rulebook.hand.{seats}", n=len(cards))
        text = " ".join([marks.bold(lead), ", ".join(names) + "." * bool(names)])
        yield Paragraph(edition.press, text, BODY, edition.game.place("cards"), indent=INDENT, space_after=4)


def _with_copies(edition: Edition, id: str, copies: int) -> str:
    return edition.phrase("rulebook.hand.card", name=edition.wording.name("cards", id), copies=copies)


def cards(edition: Edition) -> Iterator[Flowable]:
    """The cards in play, and then the ideas, of which there may be thousands, in short."""
    every = edition.game.cards
    for id, card in every.items():
        if not card.is_idea:
            kinds = " + ".join(edition.phrase(f"print.kinds.{kind}") for kind in card.kinds)
            aimed = edition.phrase("rulebook.aimed") if card.aimed else ""
            particulars = " · ".join(filter(None, [kinds, aimed, _copies(edition, card)]))
            yield from _entry(edition, "cards", id, card.kinds[-1], particulars)
    if ideas := [id for id, card in every.items() if card.is_idea]:
        style = BODY.but(bold=True, colour=edition.press.theme.colours.idea)
        yield Paragraph(
            edition.press, edition.phrase("rulebook.ideas"), style, space_after=MM, keep_with_next=True
        )
        yield from (_idea(edition, id) for id in ideas)


def _idea(edition: Edition, id: str) -> Flowable:
    name, text = edition.wording.name("cards", id), edition.wording.text("cards", id)
    words = f"{marks.bold(name)} ({_copies(edition, edition.game.cards[id])}). {text}"
    return Paragraph(edition.press, words, _IDEA, edition.game.place("cards", id), space_after=MM)


def traits(edition: Edition) -> Iterator[Flowable]:
    for id, trait in edition.game.traits.items():
        idea = edition.phrase("print.kinds.idea") if trait.is_idea else ""
        yield from _entry(edition, "traits", id, "idea" if trait.is_idea else "trait", idea)


def _copies(edition: Edition, card: Card) -> str:
    copies = [edition.phrase(f"rulebook.copies.{where}", n=n) for where, n in vars(card.copies).items() if n]
    return " · ".join(copies) or edition.phrase("rulebook.copies.none")


def _entry(edition: Edition, section: Section, id: str, kind: str, particulars: str) -> Iterator[Flowable]:
    press, place = edition.press, edition.game.place(section, id)
    colour = getattr(press.theme.colours, kind)
    line = partial(Paragraph, press, place=place, indent=INDENT)
    icon = getattr(edition.game, section)[id].icon or getattr(press.theme.icons, kind)

    def draw_icon(document: Document, box: Box) -> None:
        spot = Box(box.x, box.top - 7 * MM, 6.4 * MM, 6.4 * MM)
        document.icon(icon, spot, colour, edition.game.place(section, id, "icon"), weight=1.75)

    name = Paragraph(press, edition.wording.name(section, id), BODY.but(size=10.5, bold=True), place)
    heading = Row([Picture(0, draw_icon), name], [INDENT, None])
    heading.keepWithNext = True
    yield heading
    if particulars:
        yield line(particulars, SMALL.but(size=8, colour=colour), keep_with_next=True)
    yield line(edition.wording.text(section, id), BODY.but(hyphenate=False), space_after=2.4 * MM)
