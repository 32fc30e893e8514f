"""The design page in a browser: previews, faults, switches, the editor and the downloads."""

import shutil

import pypdfium2
import pytest
from PIL import Image
from playwright.sync_api import expect

from generator import bundle
from tests.generator.studio.support import DUEL, changed, tile
from tests.support import line_of

LETTER_POINTS = (612, 792)


@pytest.fixture
def page(studio, page):
    page.goto(studio.address)
    return page


def picture_of(page, card):
    return tile(page, card).locator("img").get_attribute("src")


def colours_in(image):
    """The colours of a picture as the browser has it, sampled."""
    return image.evaluate("""async (image) => {
      await image.decode();
      const paper = new OffscreenCanvas(40, 56).getContext("2d");
      paper.drawImage(image, 0, 0, 40, 56);
      const pixels = new Uint32Array(paper.getImageData(0, 0, 40, 56).data.buffer);
      return [...new Set(pixels)].map((pixel) => [pixel & 255, (pixel >> 8) & 255, (pixel >> 16) & 255]);
    }""")


def open_editor(page, card):
    tile(page, card).locator("img").click()
    expect(page.locator("#editor")).to_be_visible()


def download(page, button):
    """The file's name, the size of its first page, and all its text."""
    with page.expect_download() as arriving:
        page.get_by_role("button", name=button).click()
    with pypdfium2.PdfDocument(arriving.value.path()) as pdf:
        text = " ".join(sheet.get_textpage().get_text_range() for sheet in pdf)
        return arriving.value.suggested_filename, tuple(map(round, pdf.get_page_size(0))), text


def test_a_saved_change_shows_and_is_marked_where_the_page_was_scrolled_to(studio, page):
    expect(page.locator("#state.current")).to_be_visible()
    page.set_viewport_size({"width": 1000, "height": 400})
    page.evaluate("scrollTo(0, 150)")
    step, stab = picture_of(page, "step"), picture_of(page, "stab")

    studio.save(changed(DUEL, "cells: 2 }", "cells: 3 }"))

    expect(page.get_by_alt_text("Step ×3. Walk 3 cells")).to_be_visible()
    assert picture_of(page, "step") != step
    assert picture_of(page, "stab") == stab
    expect(page.locator(".tile.changed")).to_have_id("cards.step")
    assert page.evaluate("scrollY") == 150

    studio.load(studio.game.read_bytes())
    assert "tile changed" in studio.get("/").text


def test_saved_artwork_and_templates_show(studio, page):
    art, face = studio.game.with_name("stab.png"), studio.game.parent / "templates" / "cards" / "face.svg"
    stab = tile(page, "stab").locator("img")

    def shows(colour, save):
        before = picture_of(page, "stab")
        save()
        expect(stab).not_to_have_attribute("src", before)
        return list(colour) in colours_in(stab)

    def paint(colour):
        Image.new("RGB", (620, 330), colour).save(art)

    def frame_in_magenta():
        patch = '<rect x="10" y="70" width="12" height="12" fill="#ff00ff"/></svg>'
        draft = shutil.copytree(bundle.TEMPLATES / "cards", studio.game.with_name("draft"))
        (draft / face.name).write_text(
            changed((draft / face.name).read_text(encoding="utf-8"), "</svg>", patch), encoding="utf-8"
        )
        face.parents[1].mkdir()
        draft.rename(face.parent)

    paint((255, 0, 0))
    assert shows((255, 0, 0), lambda: studio.save(changed(DUEL, "  stab:\n", "  stab:\n    art: stab.png\n")))
    assert shows((0, 255, 0), lambda: paint((0, 255, 0)))
    assert shows((255, 0, 255), frame_in_magenta)


def test_a_broken_file_leaves_the_last_preview_under_its_fault_until_it_is_mended(studio, page):
    before = picture_of(page, "step")

    studio.save(changed(DUEL, "- walk:", "- wlak:"))

    expect(page.locator("#broken")).to_contain_text(f"cards.yaml, line {line_of(studio.game, 'wlak')}")
    expect(tile(page, "step").locator("[data-code=unknown-effect]")).to_contain_text("- wlak: { cells: 2 }")
    assert picture_of(page, "step") == before

    studio.save(changed(DUEL, "cells: 2 }", "cells: 1 }"))

    expect(page.get_by_alt_text("Step ×1")).to_be_visible()
    expect(page.locator("#broken, [data-code=unknown-effect]")).to_have_count(0)


def test_a_finding_stands_beside_its_card_with_its_line_and_counter_example(studio, page):
    wrong = "text: {en: Walk 3 cells in the chosen direction.}"
    text = changed(DUEL, "# was 1\n", f"\n    {wrong}\n")
    studio.save(text)

    finding = tile(page, "step").locator(".remark[data-code=text-contradiction]")
    expect(finding.locator(".place")).to_have_text(f"cards.yaml, line {line_of(studio.game, wrong)} {wrong}")
    drawn = finding.locator(".track").get_attribute("aria-label")

    studio.save(f"[\n\n{text}")
    expect(page.locator("#broken")).to_be_visible()
    expect(finding.locator(".place code")).to_have_text(wrong)

    finding.get_by_role("link").click()
    expect(page.locator("#outcome .track")).to_have_attribute("aria-label", drawn)


def test_switches_change_the_cards_and_the_printed_sheets_but_not_the_file(studio, page):
    page.get_by_text("How hard is a shot?").first.click()
    page.get_by_label("It pierces.").click()
    expect(page.get_by_alt_text("Shot. Deal 3 wounds")).to_be_visible()
    page.get_by_role("radio", name="RU", exact=True).click()
    expect(page.get_by_alt_text("Выстрел. Нанесите 3 ранения")).to_be_visible()

    page.get_by_role("link", name="Sheets").click()
    sheets = page.locator(".sheets img")
    page.get_by_label("Letter").click()
    expect(sheets.first).to_have_attribute("height", str(LETTER_POINTS[1]))
    page.get_by_role("radio", name="2", exact=True).click()
    expect(sheets).to_have_count(3)  # Two hands of 5 and a market of 12, at nine a sheet.
    page.get_by_label("Two-sided").click()
    expect(sheets).to_have_count(6)
    assert studio.game.read_bytes() == DUEL.encode()


def test_a_switch_works_as_soon_as_it_shows(studio, page):
    def slowly(route):
        page.wait_for_timeout(700)
        route.continue_()

    page.route("**/forms.js*", slowly)
    page.goto(f"{studio.address}/?part=cards", wait_until="commit")
    with page.expect_request("**/switches", timeout=20_000) as sent:
        page.get_by_label("Letter").click()
    assert sent.value.post_data == "paper=letter"
    expect(page.locator(".sheets img").first).to_have_attribute("height", str(LETTER_POINTS[1]))


def test_an_edit_in_the_page_changes_only_its_values_and_is_undone(studio, page):
    open_editor(page, "step")
    page.get_by_label("Name RU").fill("Бег ×{{ cells }}")
    page.get_by_label("Walk: cells").fill("3")
    page.get_by_label("In the market").fill("4")
    page.get_by_role("button", name="Save").click()

    expect(page.locator("#editor-title")).to_contain_text("Step ×3")
    expected = changed(changed(DUEL, "'Шаг", "'Бег"), "cells: 2 }", "cells: 3 }")
    assert studio.game.read_bytes() == changed(expected, "2, market: 3", "2, market: 4").encode()

    page.locator("#editor").get_by_role("button", name="Undo").click()
    expect(page.get_by_label("Walk: cells")).to_have_value("2")
    assert studio.game.read_bytes() == DUEL.encode()


def test_a_made_text_can_be_reworded_without_typing_it_again(studio, page):
    open_editor(page, "shot")
    made = page.get_by_label("Text EN").get_attribute("placeholder")
    page.get_by_role("button", name="Start from this text").first.click()
    page.keyboard.type(" Bang!")
    page.keyboard.press("Control+Enter")

    expect(page.locator("#editor").get_by_alt_text(f"Shot. {made} Bang!")).to_be_visible()
    assert made.startswith("Deal 1 wound")


def test_the_form_follows_the_file_until_it_is_typed_in_and_then_both_edits_survive(studio, page):
    open_editor(page, "stab")
    studio.save(changed(DUEL, "en: Stab", "en: Poke"))
    expect(page.get_by_label("Name EN")).to_have_value("Poke")

    page.get_by_label("Melee: damage").fill("2")
    elsewhere = changed(DUEL, "en: Stab", "en: Lunge")
    studio.save(elsewhere)
    expect(page.locator("#editor-title")).to_contain_text("Lunge")
    page.get_by_role("button", name="Save").click()
    expect(page.locator("#editor [data-code=edited-elsewhere]")).to_be_visible()
    assert studio.game.read_bytes() == elsewhere.encode()

    page.get_by_role("button", name="Load the current values").click()
    expect(page.get_by_label("Name EN")).to_have_value("Lunge")
    page.get_by_role("button", name="Save").click()
    expect(page.locator("#editor").get_by_alt_text("Deal 2 damage")).to_be_visible()
    assert studio.game.read_bytes() == changed(elsewhere, "damage: 1", "damage: 2").encode()


def test_the_kit_downloads_and_then_only_the_changed_card(studio, page):
    page.get_by_role("button", name="Only the changed cards").click()
    expect(page.locator("[data-code=nothing-printed-yet]")).to_be_visible()
    page.get_by_label("Letter").click()

    name, size, text = download(page, "Download the kit")
    assert (name, size) == ("kit-en.pdf", LETTER_POINTS)
    assert all(card in text for card in ("Step ×2", "Stab", "Shot", "Parry"))

    studio.save(changed(DUEL, "en: Stab", "en: Lunge"))
    name, _, text = download(page, "Only the changed cards")
    assert name == "changed-cards-en.pdf"
    assert "Lunge" in text
    assert "Parry" not in text

    page.get_by_role("button", name="Only the changed cards").click()
    expect(page.locator("#printout")).to_contain_text("Nothing has changed")


def test_the_keyboard_alone_edits_and_enlarges_a_card(studio, page):
    press, zoomed = page.keyboard.press, page.locator("#zoom img")
    for key in ("Tab", "Enter", *["Tab"] * 7):  # The link that skips the side bar, and then the six tabs.
        press(key)
    card = tile(page, "step").locator("a").first
    expect(card).to_be_focused()

    press("Enter")
    expect(page.get_by_label("Name EN")).to_be_focused()
    press("Control+A")
    page.keyboard.type("Hop")
    press("Enter")
    expect(page.locator("#editor-title")).to_contain_text("Hop")
    press("Escape")
    expect(card).to_be_focused()
    assert studio.game.read_bytes() == changed(DUEL, '"Step ×{{ cells }}"', '"Hop"').encode()

    for key in ("Tab", "Enter", "ArrowRight"):
        press(key)
    expect(zoomed).to_have_attribute("alt", "Enlarge: Stab")
    zoomed.evaluate("image => image.decode()")
    fitted = zoomed.bounding_box()["height"]
    press("+")
    assert zoomed.bounding_box()["height"] == pytest.approx(1.5 * fitted, abs=1)
    press("Escape")
    expect(zoomed).to_be_hidden()


def test_markup_in_a_game_stays_text(studio, page):
    markup = "</textarea></title>\"><img id=made><b id='made'>"
    spelt = "'" + markup.replace("'", "''") + "'"
    text = DUEL
    for words in ("Duel", "Stab", "The pawn stops."):
        text = changed(text, f"en: {words}", f"en: {spelt}")
    studio.load(text)
    studio.post("/play/start", {"players": 2, "bot": "random"})

    for path in ("/?edit=cards.stab", "/play", "/sandbox", "/lab"):
        page.goto(studio.address + path)
        expect(page.locator(".brand span")).to_have_text(markup)
        assert page.locator("#made").count() == 0
    studio.save(changed(text, "  stab:\n", f"  stab:\n    icon: [{spelt}]\n"))
    expect(page.locator("#broken")).to_contain_text("<img id=made>")
    assert page.locator("#made").count() == 0
