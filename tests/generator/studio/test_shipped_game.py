"""Every page of the shipped game, in Russian, on a tablet."""

import re

from playwright.sync_api import expect

from generator import bundle

PARTS = {"Поле": "board", "Правила": "rulebook", "Жетоны": "extras"}


def test_every_page_is_in_russian_and_fits_a_tablet(studio, page):
    def fits():
        boxes = page.locator("html, .tabs")
        return boxes.evaluate_all("boxes => boxes.every((box) => box.scrollWidth <= box.clientWidth)")

    studio.load(bundle.GAME.read_bytes())
    page.goto(studio.address)
    page.get_by_role("button", name="RU", exact=True).click()
    expect(page).to_have_title("Три шага · Студия playkit")
    expect(page.get_by_alt_text("Граната.")).to_be_visible()
    expect(page.locator("#state.current")).to_be_attached()
    for width in (1024, 768):
        page.set_viewport_size({"width": width, "height": 1024})
        assert fits(), width

    for name, part in PARTS.items():
        page.get_by_role("link", name=name).click()
        expect(page.locator(f"#part-{part} img").first).to_have_js_property("complete", True)
        assert page.locator(".sheets img").first.evaluate("image => image.naturalWidth") > 0
        assert fits(), name
    page.get_by_role("link", name="Проверка").click()
    expect(page.locator("#findings")).to_contain_text("Проверка не нашла, что исправить")

    for name, mark in (("Песочница", "#outcome"), ("Лаборатория", "#order"), ("Игра", "#lobby")):
        page.get_by_role("link", name=name, exact=True).click()
        expect(page.locator(mark)).to_be_visible()
        assert fits(), name
    page.get_by_role("radio", name="5", exact=True).check()
    page.get_by_role("button", name="Начать партию").click()
    expect(page.locator("#hand")).to_be_visible()
    assert fits()
    assert re.findall("[A-Za-z]+", page.locator("main").inner_text()) == []
