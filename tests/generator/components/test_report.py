"""The playtest report, read back from its PDF."""

import json
import re

import pypdfium2 as pdfium
import pytest

from generator import bundle
from generator.components.edition import open_edition
from generator.components.report import render
from rules.playtest.summary import Bar, Chart, Summary
from tests.rules.playtest.support import PEACE, add_card
from tests.support import run, write_game

QUICK = ("--bots", "random", "--games", 40)


def reported(folder, *arguments):
    """The command's JSON, and its report's text."""
    result = run(*arguments, "--json", "--report", folder / "report.pdf")
    assert result.exit_code == 0, result.stderr
    assert "warning" not in result.stderr
    pages = pdfium.PdfDocument(folder / "report.pdf")
    return json.loads(result.stdout), " ".join(page.get_textpage().get_text_range() for page in pages)


def bare(text):
    """Without the spaces and hyphens that line breaks add and take."""
    return re.sub(r"[\s\ufffe\u00ad\u2060-]", "", text)


@pytest.mark.parametrize(
    ("language", "caution", "charts"),
    [("en", "Bots are not people", "Charts"), ("ru", "Боты — не люди", "Диаграммы")],
)
@pytest.mark.parametrize("command", [("simulate", "--worth", 4), ("compare", "--ruling", "traits")])
def test_the_findings_come_first_then_the_caution_then_the_charts(
    tmp_path, command, language, caution, charts
):
    result, text = reported(tmp_path, *command, bundle.GAME, *QUICK, "--lang", language, "--jobs", 1)
    assert result["conclusions"]
    places = [bare(text).index(bare(part)) for part in (*result["conclusions"], caution, charts)]
    assert places == sorted(places)


def test_the_charts_and_the_table_show_the_figures_of_the_json(tmp_path):
    result, text = reported(tmp_path, "simulate", bundle.GAME, *QUICK)
    for number, seat in enumerate(result["seats"], 1):
        figure = f"{seat['win_rate']:.1%} ({100 * seat['low']:.1f}–{100 * seat['high']:.1f})"
        assert bare(f"Seat {number} {figure}") in bare(text)
    taken = result["cards"]["grenade"]["taken"]
    assert bare(f"Grenade {taken['rate']:.0%} ({100 * taken['low']:.0f}–{100 * taken['high']:.0f})") in bare(
        text
    )


def test_a_run_in_which_no_game_ended_still_has_a_report(tmp_path):
    _, text = reported(tmp_path, "simulate", write_game(tmp_path, PEACE), *QUICK, "--round-cap", 3)
    assert bare("40 of 40 games had not ended after 3 rounds") in bare(text)


def test_many_cards_with_awkward_names_all_reach_the_table(tmp_path):
    def many(data):
        for number in range(60):
            add_card(f"c{number}", ["mirror"], market=1)(data)
            data["cards"][f"c{number}"]["name"]["en"] = (
                f"<b>Smoke & mirrors</b>, a very long name indeed {number}."
            )

    _, text = reported(tmp_path, "simulate", write_game(tmp_path, many), *QUICK, "--worth", 1, "--jobs", 1)
    assert all(
        bare(f"<b>Smoke & mirrors</b>, a very long name indeed {number}.") in bare(text)
        for number in range(60)
    )


def test_a_bar_beyond_the_noise_is_darker_in_grey(game):
    def ink(notable):
        chart = Chart("seat", "", [Bar("", 0.5, 0.5, 0.5, "", notable)])
        summary = Summary("", "", [], [chart], [], [], dict.fromkeys(("findings", "charts", "notes"), ""))
        page = pdfium.PdfDocument(render(summary, open_edition(game, "en").press))[0]
        shades = page.render(grayscale=True).to_pil().convert("L").histogram()[:255]
        return shades.index(max(shades))

    assert ink(notable=True) < ink(notable=False) - 40
