"""The rulebook, read back from its PDF."""

import re
from functools import cache
from io import BytesIO
from itertools import product

import pypdfium2 as pdfium
import pytest
from PIL import ImageChops, ImageStat
from pypdf import PdfReader

from generator.components import rulebook
from generator.components.cards import faces
from generator.components.edition import open_edition
from generator.press.geometry import MM, UNPRINTABLE
from rules.engine.referee import Referee
from rules.engine.replay import replay
from rules.findings import InputError
from rules.loading import load_game
from rules.text import marks
from rules.text.outline import numbers, outline
from tests.support import line_of, shipped_source, write_game

FOOTER = 16 * MM
LANGUAGES = ("ru", "en")
OTHER_OPTIONS = [
    (name, option)
    for name, ruling in shipped_source().rulings.items()
    for option in ruling.options
    if option != ruling.default
]


class Book:
    """A rulebook's pages, without the footer, which names the rulings whatever the text says."""

    def __init__(self, game, language="en", **options):
        self.edition = open_edition(game, language, **options)
        self.data = rulebook.render(self.edition)
        self.warnings = self.edition.press.check()
        self.pdf = pdfium.PdfDocument(self.data)
        self.pages = [self._words(page) for page in self.pdf]
        self.text = " ".join(self.pages)

    @staticmethod
    def _words(page):
        text = page.get_textpage().get_text_bounded(bottom=FOOTER)
        return " ".join(re.sub("[\ufffe\x02]\\s*", "", text).split())

    def says(self, marked):
        return squeezed(marks.plain(marked)) in squeezed(self.text)


def squeezed(text):
    return re.sub(r"[\s-]", "", text)


@cache
def shipped(language="en", **settings):
    return Book(shipped_source().game(settings), language)


def without_examples(language, ruling, option):
    return _without_examples(language, tuple(shipped_source().choose({ruling: option}).items()))


@cache
def _without_examples(language, in_force):
    return Book(shipped_source().game(dict(in_force)).model_copy(update={"examples": ()}), language)


def edited(folder, edit, language="en", **options):
    return Book(load_game(write_game(folder, edit)), language, **options)


def with_template(folder, text):
    path = folder / "templates" / "rulebook" / "book.j2"
    path.parent.mkdir(parents=True)
    path.write_text(text, encoding="utf-8")
    return edited(folder, None)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_rule_card_and_trait_is_printed(game, language):
    book = shipped(language)
    wording = book.edition.wording
    assert book.warnings == []
    for chapter in outline(game):
        for rule in chapter.rules.values():
            assert all(book.says(line) for line in wording.fill(rule.text).splitlines())
    for section in ("cards", "traits"):
        for id in getattr(game, section):
            assert book.says(wording.name(section, id)) and book.says(wording.text(section, id))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("ruling", shipped_source().rulings)
def test_every_option_changes_the_rules_themselves(language, ruling):
    """Examples are left out, because they differ between options even where the rules do not."""
    options = shipped_source().rulings[ruling].options
    assert len({without_examples(language, ruling, option).text for option in options}) == len(options)


@pytest.mark.parametrize(
    ("ruling", "option", "stated", "unstated"),
    [
        ("resolution", "simultaneous", "Shifts add up", "one at a time"),
        ("resolution", "turn_order", "lasts until your next card", "Stances end with the step"),
        ("ending", "damage_5", "score is 5 or more", "score is 3 or more"),
        ("ending", "three_rounds", "3, then 4, then 5", "limit"),
        ("draft_tie", "reverse_turn_order", "later in this round", "earlier in this round"),
        ("tenth_card", "asymmetric", "Even seats have 10 cards", "Everyone has 10 cards"),
        ("wounds_per_damage", "3", "you hold 3 wounds", "you hold 2 wounds"),
        ("track_end", "bounce", "off the track turns round", "off the track stops"),
        ("traits", "dealt", "deal each player a card", "do not use traits"),
    ],
)
def test_only_the_ruling_in_force_is_stated(ruling, option, stated, unstated):
    default, changed = shipped(), without_examples("en", ruling, option)
    assert changed.says(stated) and not changed.says(unstated)
    assert default.says(unstated) and not default.says(stated)


def test_a_new_ruling_finds_the_rules_for_its_mechanics(tmp_path):
    def edit(data):
        del data["rulings"]["track_end"]
        data["rulings"]["walls"] = {
            "default": "rubber",
            "options": {"rubber": {"changes": {"track.at_end": "bounce"}}},
        }

    assert edited(tmp_path, edit).says("off the track turns round")


def test_the_contents_and_the_bookmarks_give_each_chapter_its_page(game):
    book = shipped("ru")
    bookmarks = {one.get_title(): one.get_dest().get_index() for one in book.pdf.get_toc() if one.level == 0}
    for chapter in outline(game):
        title = chapter.chapter.title["ru"]
        index = bookmarks[f"{chapter.number}. {title}"]
        assert f"{chapter.number} {title} {chapter.number}.1" in book.pages[index]
        assert f"{chapter.number} {title} {index + 1} " in book.pages[0]
    assert bookmarks["Коротко о главном"] == len(book.pages) - 1


def test_a_cross_reference_links_to_its_rule(game):
    book, number = shipped(), numbers(game)["row"]
    reader = PdfReader(BytesIO(book.data))
    [citing] = [index for index, page in enumerate(book.pages) if f"(rule {number})" in page]
    text = book.pdf[citing].get_textpage()
    links = [link.get_object() for link in reader.pages[citing]["/Annots"]]
    [link] = [one for one in links if number in text.get_text_bounded(*map(float, one["/Rect"]))]
    assert f"{number} The market." in book.pages[reader.get_page_number(link["/Dest"][0].get_object())]


def test_a_page_of_contents_needs_reprinting_when_a_chapter_moves(game):
    def first_page(examples):
        return Book(game.model_copy(update={"examples": examples})).edition.press.latest_pages[0]

    assert first_page(game.examples) == first_page(game.examples) != first_page(())


@pytest.mark.parametrize("players", [2, 5])
def test_the_counts_of_cards_are_those_printed(game, players):
    book = Book(game, players=players)
    decks = [face.deck for face in faces(book.edition)]
    assert book.says(f"{decks.count('standard')} starting cards, for {players} players")
    assert book.says(
        f"{decks.count('market')} market cards {decks.count('trait')} trait cards {players} pawns"
    )


def test_numbers_take_their_russian_plurals(tmp_path):
    def edit(data):
        data["cards"]["hook"]["copies"]["market"] = 7
        data["market"]["spare_cards"] = 2

    book = edited(tmp_path, edit, "ru", players=2)
    assert all(map(book.says, ["31 карта рынка", "20 стартовых карт", "2 фишки", "и ещё 2 карты"]))


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_summary_is_the_last_page_and_holds_every_card(game, language):
    book = shipped(language)
    last, wording = squeezed(book.pages[-1]), book.edition.wording
    assert last.startswith(squeezed(wording.phrase("rulebook.summary")))
    briefs = [rule.summary for chapter in outline(game) for rule in chapter.rules.values() if rule.summary]
    assert all(squeezed(wording.fill(brief)) in last for brief in briefs)
    assert all(squeezed(marks.plain(wording.text("cards", id))) in last for id in game.cards)


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_pages_are_printable_and_light_on_ink(game, paper):
    for page in Book(game, "ru", paper=paper).pdf:
        picture = ImageChops.invert(page.render(grayscale=True).to_pil())
        left, top, right, bottom = picture.getbbox()
        assert min(left, top, picture.width - right, picture.height - bottom) >= UNPRINTABLE
        assert ImageStat.Stat(picture).mean[0] / 255 < 0.09


def test_the_same_game_gives_the_same_bytes(game):
    assert Book(game, "ru").data == shipped("ru").data


def test_every_example_holds_under_all_rulings_that_it_allows():
    source, played = shipped_source(), set()
    for options in product(*(ruling.options for ruling in source.rulings.values())):
        game = source.game(dict(zip(source.rulings, options, strict=True)))
        referee = Referee(game)
        for index, example in enumerate(game.examples):
            if example.set.items() <= game.in_force.items():
                assert replay(referee, example).surprises() == [], (example.name, game.in_force)
                played.add(index)
    assert len(played) == len(game.examples)


@pytest.mark.parametrize(("ruling", "option"), OTHER_OPTIONS)
def test_the_examples_in_force_each_stand_under_a_rule(ruling, option):
    book = shipped("ru", **{ruling: option})
    game = book.edition.game
    in_force = [one for one in game.examples if one.set.items() <= game.in_force.items()]
    assert re.findall(r"Пример (\d+)\.", book.text) == [str(n + 1) for n in range(len(in_force))]
    assert all(book.says(one.name["ru"]) and one.rule in numbers(game) for one in in_force)


def test_an_example_is_told_from_what_the_engine_does():
    assert shipped().says("Player 1 throws a grenade. Nobody is there to be hit.")
    assert not shipped().says("Too late to run")
    assert shipped(resolution="turn_order").says(
        "Player 1 throws a grenade. Player 2 takes 1 damage. Player 2 walks"
    )


def test_an_upset_example_keeps_its_story_and_loses_its_claim(tmp_path):
    book = edited(tmp_path, lambda data: data["cards"]["move"]["effects"][0]["walk"].update(cells=4))
    assert book.says("Move ×4") and book.says("Player 1 walks from moon 2 to sun 2.")
    assert not book.says("A round from start to finish") and not book.says("Move ×2")


def test_an_example_for_an_unknown_rule_is_printed_at_the_end_with_a_warning(tmp_path):
    book = edited(tmp_path, lambda data: data["examples"][0].update(rule="walkng"))
    [warning] = book.warnings
    assert warning.code == "example-rule-unknown" and "walking" in str(warning)
    assert warning.place.line == line_of(tmp_path / "cards.yaml", "walkng")
    assert re.search(r"Examples Example \d+\. A round from start to finish", book.text)


def test_a_removed_card_takes_its_rules_along_and_a_renamed_one_keeps_them(tmp_path):
    def edit(data):
        del data["cards"]["redirect"], data["cards"]["dash"]
        data["cards"]["bomb"] = data["cards"].pop("grenade") | {"name": "Firecracker"}

    book = edited(tmp_path, edit)
    assert not book.says("Redirect") and not book.says("Towards an enemy")
    assert book.says("Firecracker. It flies over")


def test_a_misspelt_topic_is_a_fault_with_its_line(tmp_path):
    path = write_game(tmp_path, lambda data: data["rulebook"][0]["rules"][0].update(about="grenad_"))
    with pytest.raises(InputError) as raised:
        load_game(path)
    [finding] = raised.value.findings
    assert finding.place.line == line_of(path, "grenad_") and "`grenade`" in str(finding)


def test_a_game_without_prose_still_lists_what_it_has(tmp_path):
    book = edited(tmp_path, lambda data: data.update(rulebook=[]))
    assert book.warnings == []
    assert all(map(book.says, ["26 market cards", "Start cells", "Walk 2 cells", "Duelist", "Example 1."]))


def test_another_game_altogether(tmp_path):
    def edit(data):
        data["game"] |= {"title": "A very long title for a game " * 4, "languages": ["de"]}
        data["track"]["cells"] = 41
        data["setup"]["start_cells"] = {2: [-20, 30], 8: [0] * 8}
        data["market"]["spare_cards"] = 40
        data["ending"]["tie_break_rounds"] = 0
        data["traits"] = {}
        del data["rulings"]["harm_conflict"]
        data["cards"] |= {
            f"idea{n}": {"name": f"Idea <{n}>", "text": "Maybe.", "copies": {"standard": 1}}
            for n in range(300)
        }
        crowd = [{"cell": 5 * seat - 20, "program": ["ranged", "dash"] * 5} for seat in range(8)]
        data["examples"] = [{"rule": "step", "note": "Look closely. " * 600, "players": crowd}]

    book = edited(tmp_path, edit, "de", paper="letter")
    assert all(
        map(book.says, ["Idea <299>", "Everyone has 310 cards", "Step 10", "2 players: moon 20, sun 30"])
    )
    assert book.text.count("closely") == 600
    assert not book.says("Traits") and not book.says("tie-break")


def test_a_summary_too_long_for_its_page_is_an_error(tmp_path):
    with pytest.raises(InputError) as raised:
        edited(
            tmp_path, lambda data: data["rulebook"][0]["rules"][0].update(summary="Word after word. " * 900)
        )
    assert [finding.code for finding in raised.value.findings] == ["summary-overflow"]


def test_a_title_taller_than_a_page_is_an_error(tmp_path):
    with pytest.raises(InputError) as raised:
        edited(tmp_path, lambda data: data["rulebook"][0].update(title="Word after word. " * 400))
    assert [finding.code for finding in raised.value.findings] == ["rulebook-too-tall"]


def test_the_template_decides_what_is_printed_and_in_what_order(tmp_path):
    book = with_template(
        tmp_path,
        "{{ contents }} For playtesters only. {{ new_page }}{{ new_page }}"
        "{% for chapter in chapters if chapter.id == 'market' %}"
        "{{ chapter.heading }}{{ chapter.rules[0].text }}{% endfor %}",
    )
    assert book.pages[0] == "Contents 8 The market 2 For playtesters only."
    assert book.pages[1].startswith("8 The market 8.1 Draft order.") and len(book.pages) == 2


def test_a_runaway_template_is_refused(tmp_path):
    with pytest.raises(InputError) as raised:
        with_template(tmp_path, "{% for _ in range(99999) %}and again {% endfor %}")
    assert [finding.code for finding in raised.value.findings] == ["rulebook-template-too-long"]
