"""No page of a game against bots tells of their hands, their discards or the deck."""

import re
from contextlib import closing, contextmanager

import pytest

from generator.studio.app import create_app
from generator.studio.studio import Studio
from generator.studio.table import YOU, Table
from tests.generator.studio.support import DUEL, changed

SEED = "a seed that would give the deck away"
RARE = {f"held{n}x": "even_seats" for n in range(6)} | {f"sold{n}x": "market" for n in range(14)}
"""Cards that the player does not start with, each the only one of its name."""


@pytest.fixture
def studio(tmp_path):
    """In this process, so that the test can look into the match."""
    cards = "".join(
        f"  {id}: {{name: {id}, copies: {{{pile}: 1}}, effects: [mirror]}}\n" for id, pile in RARE.items()
    )
    text = changed(changed(DUEL, "cards:\n", f"cards:\n{cards}"), "last_round: 2", "last_round: 4")
    (tmp_path / "cards.yaml").write_text(text, encoding="utf-8")
    # Under the lock, nothing changes the page but this test.
    with closing(Studio(tmp_path / "cards.yaml", "en")) as studio, studio.news.lock:
        yield studio


@contextmanager
def other_secrets(match):
    """The same game as far as the player can tell, but with every hidden card another."""
    piles = [*match.hands[YOU + 1 :], match.market.deck, match.market.discards]
    real = [pile.copy() for pile in piles]
    for pile in piles:
        pile[:] = ["stab" if card == "shot" else "shot" for card in pile]
    yield
    for pile, cards in zip(piles, real, strict=True):
        pile[:] = cards


def test_no_page_of_a_whole_game_names_a_hidden_card_or_depends_on_one(studio):
    browser = create_app(studio, 80).test_client()
    studio.table = table = Table(studio.sound_preview(), 3, "random", SEED)
    match, public, unseen_discards = table._match, set(), set()
    while True:
        public |= {*match.market.row, *(card for taken in match.taken for card in taken)}
        public |= {play.card for program in match.revealed for play in program}
        unseen_discards |= set(match.market.discards) & RARE.keys() - public
        page = browser.get("/play").text
        assert {card for card in RARE if card in page} <= public
        assert SEED not in page
        with other_secrets(match):
            assert browser.get("/play").text == page
        if table.phase == "over":
            break
        buttons = re.findall(r'<button[^>]* name="(\w+)"(?: value="(.*?)")?([^>]*)>', page)
        name, value = next(
            (name, value)
            for name, value, rest in buttons
            if name in ("reveal", "lay", "show", "pick") and "disabled" not in rest
        )
        token = re.search('data-token="(.+?)"', page)[1]
        form = {"turn": table.turn, name: value}
        answer = browser.post("/play/choose", data=form, headers={"X-Playkit-Token": token})
        assert (answer.status_code, answer.data) == (204, b"")
    assert unseen_discards, "This seed no longer has a bot discard a card that it never showed."
    assert any(card in page for card in RARE)
