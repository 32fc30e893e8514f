"""The extras, read back from the finished PDF."""

import re
from functools import cache

import pypdfium2
import pytest
from PIL import ImageChops, ImageOps

from generator.components import extras
from generator.components.edition import open_edition
from generator.components.extras import calibration, pawns
from generator.components.extras.inventory import inventory, program_slots
from generator.press.geometry import MM, UNPRINTABLE
from rules.findings import InputError
from rules.loading import load_game
from rules.text import marks
from rules.text.language import bundled_phrases
from rules.text.wording import Wording
from tests.support import shipped_game, write_game

CONTENTS = {"cards": range(2, 11), "board": range(11, 12), "extras": range(12, 19), "rulebook": range(19, 27)}


def printed(game, language="en", **options):
    edition = open_edition(game, language, **options)
    document = pypdfium2.PdfDocument(extras.render(edition))
    assert edition.press.check() == []
    return document


@cache
def shipped(language="en", **options):
    return printed(shipped_game(), language, **options)


def edited(folder, edit):
    return load_game(write_game(folder, edit))


def words(*pages):
    text = " ".join(page.get_textpage().get_text_range() for page in pages)
    return " ".join(text.replace("\ufffe", "").split())


def page_with(document, fragment):
    return next(page for page in document if fragment in words(page))


def centres_of(page, fragment):
    text = page.get_textpage()
    searcher, found = text.search(fragment, match_case=True, match_whole_word=True), []
    while match := searcher.get_next():
        first, last = text.get_charbox(match[0]), text.get_charbox(sum(match) - 1)
        found.append(((first[0] + last[2]) / 2, (first[1] + first[3]) / 2))
    return found


def assert_printable(document):
    for page in document:
        ink = ImageOps.invert(page.render(grayscale=True).to_pil().convert("L"))
        left, top, right, bottom = ink.getbbox()
        assert min(left, top, ink.width - right, ink.height - bottom) >= UNPRINTABLE


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_every_page_is_inside_the_printable_area_and_light_on_ink(language, paper):
    document = shipped(language, paper=paper)
    assert_printable(document)
    for page in document:
        assert (
            page.render(scale=0.5, grayscale=True).to_pil().reduce(1000).convert("L").getpixel((0, 0)) > 225
        )


@pytest.mark.parametrize("players", [2, 5])
def test_the_sheets_hold_what_the_inventory_lists(game, players):
    document, count = shipped(players=players), inventory(game, players)
    pieces, everything = page_with(document, "Pawns and ghosts"), words(*document)
    assert len(centres_of(pieces, "ghost")) == 2 * count.ghosts == 2 * players
    assert len(centres_of(pieces, "×3")) == count.heavy_damage
    assert words(pieces).count("Damaged this round") == count.damaged == players
    tokens = words(pieces).partition("use coins.")[2].partition("Markers")[0]
    assert tokens.count("damage") == count.damage == 3 * players
    assert tokens.count("wound") == count.wounds == 2 * players
    assert words(pieces).count("First player") == count.first_player == 1
    assert len(re.findall(r"Player \d", everything)) == count.mats == players
    assert everything.count("Clean up.") == count.aids == players
    assert everything.count("How was the game?") == count.feedback_forms == players


def test_counts_follow_the_rules():
    def worth(**settings):
        count = inventory(shipped_game(**settings), 2)
        return count.damage + 3 * count.heavy_damage

    assert worth() < worth(traits="dealt")
    assert worth() < worth(ending="damage_5")
    assert worth() < worth(ending="three_rounds")
    assert inventory(shipped_game(wounds_per_damage=3), 4).wounds == 12


def test_absurd_numbers_do_not_fill_a_ream(tmp_path):
    def edit(data):
        data["rulings"]["ending"]["options"]["damage_3"]["changes"]["ending.damage_limit"] = 999
        data["rulings"]["wounds_per_damage"]["options"][2]["changes"]["harm.wounds_per_damage"] = 999
        data["ending"]["tie_break_rounds"] = 999

    assert len(printed(edited(tmp_path, edit))) <= len(shipped()) + 1


def test_a_mat_has_a_slot_for_the_longest_program_of_any_ruling_a_card_apart(game):
    assert program_slots(game) == 5
    mats = page_with(shipped(players=2), "Player 2")
    assert words(mats).count("1 2 3") >= 2
    assert words(mats).count("4 5") == 2
    top = max(y for _, y in centres_of(mats, "1"))
    row = [x for number in "123" for x, y in centres_of(mats, number) if abs(y - top) < 2]
    assert min(row[1] - row[0], row[2] - row[1]) >= 63 * MM


def test_a_pawn_stands_on_at_most_20_by_20_millimetres():
    ghosts = sorted({round(x) for x, _ in centres_of(page_with(shipped(), "Pawns and ghosts"), "ghost")})
    assert (ghosts[-1] - ghosts[0]) / 4 == pytest.approx(19 * MM, abs=6)
    assert max(pawns.SIDE.width, pawns.FOOT) <= 20 * MM


def test_pawns_differ_by_shape_when_colour_is_lost():
    page = page_with(shipped(), "Pawns and ghosts")
    picture = page.render(scale=2, grayscale=True).to_pil().convert("L")
    _, label = min(centres_of(page, "ghost"), key=lambda centre: centre[1])
    left, top = (page.get_width() - 195 * MM) / 2, page.get_height() - label - 19 * MM
    shapes = []
    for seat in range(5):
        x = left + seat * pawns.SIDE.width + 3 * MM
        mark = picture.crop([round(2 * edge) for edge in (x, top)] + [round(2 * x) + 74, round(2 * top) + 70])
        shapes.append(mark.point(lambda grey: 255 * (grey < 200)))
    for index, shape in enumerate(shapes):
        for other in shapes[:index]:
            assert ImageChops.difference(shape, other).histogram()[255] > 300


@pytest.mark.parametrize(
    ("settings", "said", "unsaid"),
    [
        (
            {},
            ["Lay 3 cards", "has 3 damage", "one at a time", "stops at the end", "2 wounds", "earlier in"],
            ["ghost", "trait", "turns round", "after round"],
        ),
        (
            {"resolution": "simultaneous", "ending": "damage_5"},
            ["ghosts", "has 5 damage"],
            ["one at a time", "3 damage"],
        ),
        (
            {"resolution": "turn_order", "track_end": "bounce"},
            ["until your next card", "turns round"],
            ["All stances", "stops at"],
        ),
        (
            {"ending": "three_rounds", "draft_tie": "reverse_turn_order"},
            ["3, then 4, then 5", "after round 3", "later in"],
            ["limit", "earlier in"],
        ),
        ({"traits": "dealt", "wounds_per_damage": 3}, ["Your trait", "3 wounds"], ["2 wounds"]),
    ],
)
def test_the_aid_states_the_rules_in_force_and_no_others(settings, said, unsaid):
    document = printed(shipped_game(**settings), players=2)
    aid = re.search("A round (.*?)fewest wounds win", words(*document))[1]
    assert [phrase for phrase in said if phrase not in aid] == []
    assert [phrase for phrase in unsaid if phrase in aid] == []


@pytest.mark.parametrize("language", ["en", "ru"])
def test_one_page_has_every_ruling_assumption_and_settled_rule(game, language):
    page, wording = words(list(shipped(language, paper="letter"))[-1]), Wording(game, language)
    texts = [*game.assumptions, *game.settled, *(ruling.question for ruling in game.rulings.values())]
    assert len(game.assumptions) == 10
    for text in texts:
        assert marks.plain(wording.fill(text)) in page
    for ruling in game.rulings.values():
        assert all(f"[{option}]" in page for option in ruling.options)


def test_each_option_has_its_own_numbers_and_the_one_in_force_is_named():
    game = shipped_game(ending="damage_5")
    page = words(list(printed(game, players=2))[-1])
    assert "taken 3 damage. [damage_3] When someone has taken 5 damage. [damage_5] — in force" in page
    assert re.findall(r"\[(\w+)\] — in force", page) == list(game.in_force.values())


def test_many_rulings_and_a_very_long_assumption_run_on_with_nothing_lost(tmp_path):
    def edit(data):
        for number in range(60):
            data["rulings"][f"extra_{number}"] = {
                "default": "a",
                "options": {"a": None, "b": {"text": "Or so."}},
            }
        data["assumptions"].append(" ".join(f"w{number}" for number in range(2500)))

    document = printed(edited(tmp_path, edit), players=2)
    text = words(*document)
    assert text.count("Or so. [b]") == 60
    assert re.findall(r"\bw(\d+)", text) == [str(number) for number in range(2500)]
    assert_printable(document)


def plain_game(data, players, program):
    """The least that a game file can say."""
    for key in ("rulings", "assumptions", "settled", "traits", "rulebook", "examples"):
        data.pop(key, None)
    data["track"]["cells"] = 41
    data["setup"] = {"start_cells": {players: [0] * players}}
    data |= {"round": {"program": program}, "harm": {"wounds_per_damage": 1}}
    data["ending"] = {"damage_limit": 4, "last_round": 30, "tie_break_rounds": 0}


@pytest.mark.parametrize("language", ["en", "ru"])
def test_eight_players_long_programs_and_no_rulings(tmp_path, language):
    game = edited(tmp_path, lambda data: plain_game(data, 8, list(range(1, 11))))
    document = printed(game, language, paper="letter")
    assert_printable(document)
    text = words(*document)
    assert not re.search("Questions|Вопросы|Tie-break|Доп. раунд", text)
    assert len(re.findall(r"(Player|Игрок) \d", text)) == 8
    assert len(re.findall(r"7 8 9", text)) >= 8


@pytest.mark.parametrize(("width", "height"), [(30, 45), (88, 63), (196, 250)])
def test_other_card_sizes(tmp_path, width, height):
    game = edited(tmp_path, lambda data: data.update(print={"card": {"width": width, "height": height}}))
    assert_printable(printed(game, players=2))


def german(folder, phrases):
    (folder / "languages").mkdir()
    (folder / "languages" / "de.yaml").write_text(phrases, encoding="utf-8")
    return edited(folder, lambda data: data["game"].update(languages=["en", "de"]))


def test_a_third_language_uses_its_own_words_and_borrows_the_rest(tmp_path):
    game = german(tmp_path, "extras: {pawns: {ghost: Geist}}")
    text = words(*printed(game, "de", players=2))
    assert text.count("Geist") == 4
    assert "How was the game?" in text


def test_an_aid_that_cannot_fit_is_a_fault_and_not_cut_short(tmp_path):
    edition = open_edition(german(tmp_path, "extras: {aid: {winner: " + "sehr lang " * 400 + "}}"), "de")
    extras.render(edition)
    with pytest.raises(InputError) as error:
        edition.press.check()
    assert [finding.code for finding in error.value.findings] == ["text-overflow"]


def test_both_languages_have_the_same_phrases():
    english, russian = (
        {key for key in bundled_phrases(code) if key.startswith("extras.")} for code in ("en", "ru")
    )
    assert english == russian


def test_the_ruler_is_as_long_as_it_says():
    page = shipped()[0]
    assert "exactly 150 mm" in words(page)
    (start, _), (end, _) = (
        max(centres_of(page, figure), key=lambda centre: centre[0]) for figure in ("10", "140")
    )
    assert end - start == pytest.approx(130 * MM, abs=0.5)


@pytest.mark.parametrize("flip", ["long", "short"])
def test_the_pins_come_out_where_the_backs_of_cards_belong(tmp_path, flip):
    settings = {"flip": flip, "offset": {"x": -1.5, "y": 2}}
    document = printed(edited(tmp_path, lambda data: data.update(print=settings)), layout="duplex", players=2)
    front, back = document[0], document[1]
    assert "Pawns and ghosts" in words(document[2])
    assert f"print: flip: {flip} offset: {{x: -1.5, y: 2}}" in words(back)

    width, height = front.get_size()
    x, y = width / 2 + calibration.FLIP_PIN[0], height / 2 + calibration.FLIP_PIN[1]
    for page, pin in ((front, (x, y)), (front, (width / 2, height / 2)), (back, (width / 2, height / 2))):
        red, green, _ = (
            page.render(scale=4).to_pil().convert("RGB").getpixel((4 * pin[0], 4 * (height - pin[1])))
        )
        assert red > 2 * green
    hole = (width - x, y) if flip == "long" else (x, height - y)
    assert any(centre == pytest.approx(hole, abs=3) for centre in centres_of(back, f"flip: {flip}"))
    across, up = (centres_of(back, "−6")[index] for index in (0, 1))
    assert across[0] < width / 2
    assert up[1] < height / 2


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize("layout", ["single", "duplex", "fold"])
def test_the_guide_is_one_page_that_knows_the_kit(game, language, layout):
    edition = open_edition(game, language, paper="letter", layout=layout)
    document = pypdfium2.PdfDocument(extras.render_guide(edition, CONTENTS))
    assert edition.press.check() == []
    assert len(document) == 1
    assert_printable(document)
    text = words(*document)
    assert all(fragment in text for fragment in ("2–10", " 11 ", "19–26", " 12", "Letter", "100%"))
    assert edition.phrase(f"extras.guide.cut.{layout}.title") in text
    assert bool(re.search("long edge|длинному краю", text)) == (layout == "duplex")


def test_the_guide_leaves_out_parts_that_the_kit_lacks(game):
    text = words(
        *pypdfium2.PdfDocument(extras.render_guide(open_edition(game, "en"), {"cards": range(2, 4)}))
    )
    assert "Cut out the cards" in text
    assert "Join the board" not in text


def test_a_change_of_rule_moves_nothing_but_the_aids_and_the_questions():
    def fingerprints(**settings):
        edition = open_edition(shipped_game(**settings), "en", players=4)
        extras.render(edition)
        return edition.press.latest_pages

    changed = set(fingerprints(resolution="simultaneous")) - set(fingerprints())
    assert len(changed) == 2
