"""A game against bots, the sandbox and the lab, in a browser."""

import json

import pypdfium2
import pytest
from playwright.sync_api import expect

from tests.generator.studio.support import DUEL, changed
from tests.support import run


def choose(page, act):
    """Make one choice, and wait for the table to show what came of it."""
    game = page.locator("#game")
    turn = game.get_attribute("data-turn")
    act()
    expect(game).not_to_have_attribute("data-turn", turn)


def start_game(studio, page, players, bot):
    page.goto(f"{studio.address}/play")
    page.get_by_role("radio", name=str(players), exact=True).check()
    page.get_by_label(bot).check()
    page.get_by_role("button", name="Start the game").click()
    expect(page.locator(".seat")).to_have_count(players)


def pawn(page, seat):
    return page.locator(f".standing[data-seat='{seat}']")


def test_a_card_is_aimed_taken_back_and_played_on_the_track(studio, page):
    start_game(studio, page, 2, "Greedy")
    for name in ("Step ×2: towards the sun", "Stab"):
        choose(page, page.locator("#hand").get_by_role("button", name=name).click)
    choose(page, page.locator(".program button").first.click)
    expect(page.locator("#reveal")).to_be_disabled()
    choose(page, page.get_by_role("button", name="Step ×2: towards the moon").click)
    choose(page, page.locator("#reveal").click)

    expect(pawn(page, 1)).to_have_attribute("data-cell", "-1")
    expect(page.locator("#played img")).to_have_count(2)
    choose(page, page.locator("#next").click)
    expect(pawn(page, 1)).to_have_attribute("data-cell", "-3")
    expect(page.locator(".telling")).to_contain_text("Player 1 walks")
    choose(page, page.locator("#back").click)
    expect(pawn(page, 1)).to_have_attribute("data-cell", "-1")


@pytest.mark.parametrize(("players", "bot"), [(2, "Planner"), (5, "Random")])
def test_a_game_is_played_to_its_winner_with_the_enter_key(studio, page, players, bot):
    # Nobody can be damaged in the first round, so everyone must discard.
    harmless = changed(DUEL, "melee: {damage: 1}", "melee: {wounds: 1}")
    studio.load(changed(harmless, "wounds_per_damage: 2", "wounds_per_damage: 9"))
    start_game(studio, page, players, bot)
    phases = set()
    while (phase := page.locator("#game").get_attribute("data-phase")) != "over":
        phases.add(phase)
        expect(page.locator("#turn button:enabled:focus")).to_have_count(1)
        choose(page, lambda: page.keyboard.press("Enter"))

    assert phases >= {"program", "watch", "take", "discard"}
    assert page.locator(".seat.winner").count() > 0
    expect(page.locator("#ending p")).to_contain_text("win")
    expect(page.get_by_role("button", name="New game")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator("#lobby")).to_be_visible()


def test_the_sandbox_steps_flips_a_ruling_and_gives_an_example_that_holds(studio, page, tmp_path):
    page.goto(f"{studio.address}/sandbox")
    example = page.locator("#example-text")
    page.locator("[name=cell1][value='2']").click()
    expect(pawn(page, 1)).to_have_attribute("data-cell", "2")
    page.locator("[name='play1.1']").select_option("shot")
    expect(example).to_contain_text("{cell: 2, program: [shot,")
    page.locator("[name='play1.2']").select_option("step right")
    expect(example).to_contain_text("[shot, step right]")

    page.get_by_role("link", name="2", exact=True).click()
    expect(pawn(page, 1)).to_have_attribute("data-cell", "3")
    page.keyboard.press("ArrowLeft")
    expect(pawn(page, 1)).to_have_attribute("data-cell", "2")

    page.locator("#flips").get_by_role("link", name="The pawn turns back.").click()
    expect(pawn(page, 1)).to_have_count(2)
    assert [one.get_attribute("data-cell") for one in pawn(page, 1).all()] == ["3", "2"]

    page.get_by_role("button", name="Copy").click()
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    copied = page.evaluate("navigator.clipboard.readText()")
    studio.save(changed(DUEL, "The pawn stops.", "The pawn halts."))
    expect(page.get_by_role("heading", name="The pawn halts.")).to_be_visible()
    assert page.get_by_role("button", name="Copied").is_visible()
    game = tmp_path / "cards.yaml"
    # The example names the rulings that it depends on, so it outlives a new default.
    game.write_text(f"{changed(DUEL, 'default: stop', 'default: bounce')}examples:\n{copied}", "utf-8")
    (tmp_path / "copied.yaml").write_text(copied, "utf-8")
    replayed = run("replay", tmp_path / "copied.yaml", "--game", game, "--json")
    assert replayed.exit_code == 0
    assert json.loads(replayed.stdout)[0]["cells"][0] == 3


def test_a_simulation_shows_its_progress_and_when_stopped_its_charts_and_report(studio, page):
    page.goto(f"{studio.address}/lab")
    page.get_by_role("radio", name="3", exact=True).check()
    page.get_by_label("20000").check()
    page.get_by_label("Planner").check()
    page.get_by_label("Also weigh each card").check()
    page.get_by_role("button", name="Run").click()

    expect(page.locator("progress[value]:not([value='0'])")).to_be_visible()
    assert studio.post("/lab/start", {"players": 2, "games": 200, "bot": "random"}).codes == ["lab-is-busy"]
    page.get_by_role("button", name="Stop").press("Enter")

    expect(page.locator(".chart").first.locator("th")).to_have_text(["Seat 1", "Seat 2", "Seat 3"])
    assert page.locator(".histogram rect").count() > 0
    with page.expect_download() as arriving:
        page.get_by_role("link", name="Report as PDF").click()
    with pypdfium2.PdfDocument(arriving.value.path()) as pdf:
        assert page.locator("#summary h1").inner_text() in pdf[0].get_textpage().get_text_range()


def test_a_comparison_charts_each_option(studio, page):
    page.goto(f"{studio.address}/lab")
    page.locator("[name=ruling]").select_option(label="How hard is a shot?")
    page.get_by_label("200", exact=True).check()
    page.get_by_label("Random").check()
    page.get_by_role("button", name="Run").click()

    expect(page.locator("#summary")).to_contain_text("It pierces.")
    expect(page.locator(".chart").first.locator("th")).to_have_text(["weak", "strong"])
