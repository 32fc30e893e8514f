import json
import shutil

import pypdfium2
import pytest
from pypdf import PdfReader

from generator.kit.build import build
from generator.kit.record import PARTS, read_record
from rules.findings import InputError
from rules.loading import load_game
from tests.support import ROOT, run, run_process, shipped_game, write_game

FROZEN = ROOT / "tests" / "format_1" / "partial_kit.json"


def snapshot(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()
    }


def texts(pdf):
    return [page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(pdf.read_bytes())]


def move_four(data):
    data["cards"]["move"]["effects"][0]["walk"]["cells"] = 4


@pytest.fixture(scope="module")
def printed(tmp_path_factory, game):
    folder = tmp_path_factory.mktemp("kit")
    assert build(game, folder, languages=["en"]).warnings == []
    return folder


@pytest.fixture
def kit(printed, tmp_path):
    return shutil.copytree(printed, tmp_path / "kit")


def test_the_kit_is_all_parts_behind_one_page(printed):
    parts = [page for part in PARTS for page in texts(printed / f"en/{part}.pdf")]
    assert texts(printed / "en/kit.pdf")[1:] == parts
    volume = PdfReader(printed / "en/kit.pdf", strict=True)
    assert [item.title for item in volume.outline if not isinstance(item, list)][1:3] == ["Cards", "Board"]
    assert any("/Annots" in page for page in volume.pages)


def test_every_font_is_embedded_and_nothing_is_to_be_scaled(printed):
    for path in printed.glob("en/*.pdf"):
        volume = PdfReader(path)
        assert (volume.viewer_preferences.print_scaling, volume.root_object["/Lang"]) == ("/None", "en")
        for page in volume.pages:
            assert all(
                "/FontFile2" in font.get_object()["/FontDescriptor"]
                for font in page["/Resources"]["/Font"].values()
            )


def test_another_process_gives_the_same_bytes(printed, tmp_path):
    assert run_process("build", "--lang", "en", "-o", tmp_path, env={"PYTHONHASHSEED": "7"}).returncode == 0
    assert snapshot(tmp_path) == snapshot(printed)


def test_a_two_sided_kit_keeps_each_back_behind_its_front(game, tmp_path):
    build(game, tmp_path, languages=["ru"], layout="duplex", paper="letter", players=2)
    whole, cards, board = (texts(tmp_path / f"ru/{name}.pdf") for name in ("kit", "cards", "board"))
    assert whole[1] == ""
    assert whole[2 : 2 + len(cards)] == cards
    assert whole[2 + len(cards) :][: 2 * len(board)] == [side for page in board for side in (page, "")]


@pytest.mark.parametrize(
    "flags", [("--card", "Hook"), ("--only", "board"), ("--only", "cards", "--players", "2")]
)
def test_a_partial_build_leaves_the_full_kit_alone(kit, flags):
    before = snapshot(kit)
    assert run("build", "-o", kit, "--lang", "en", "--set", "ending=damage_5", *flags).exit_code == 0
    assert before.items() <= snapshot(kit).items()
    assert len(list(kit.glob("reprint/en/*.pdf"))) == 1


def test_chosen_cards_alone_are_printed(game, tmp_path):
    built = build(game, tmp_path, languages=["en"], cards=["grenade", "tough"])
    assert built.files == [tmp_path / "en/cards.pdf"]
    (page,) = texts(built.files[0])
    assert (page.count("v0.1"), "Tough" in page) == (3 + 1, True)
    with pytest.raises(InputError, match="grenade"):
        build(game, tmp_path, cards=["granade"])


def test_the_record_tells_of_all_that_is_in_the_folder_and_no_more(game, tmp_path):
    build(game, tmp_path, languages=["en"], only=["board"])
    build(shipped_game(ending="damage_5"), tmp_path, languages=["en", "ru"], only=["cards"], players=2)
    record = read_record(tmp_path).languages
    assert {part: one.rulings["ending"] for part, one in record["en"].parts.items()} == {
        "board": "damage_3",
        "cards": "damage_5",
    }
    assert list(record["ru"].parts) == ["cards"]
    assert sum(entry.copies for entry in record["ru"].cards) == 2 * 10 + 26 + 5


def test_a_new_version_alone_changes_nothing(kit, tmp_path):
    before = snapshot(kit)
    path = write_game(tmp_path, lambda data: data["game"].update(version="0.10 beta"))
    result = run("build", path, "-o", kit, "--since", kit / "kit.json")
    assert (result.exit_code, result.stdout.startswith("Nothing has changed")) == (0, True)
    assert snapshot(kit) == before


def test_a_changed_card_alone_is_reprinted_and_the_old_ones_named(kit, tmp_path):
    path, before = write_game(tmp_path, move_four), snapshot(kit)
    result = run("build", path, "-o", kit, "--since", kit / "kit.json")
    assert result.exit_code == 0
    assert "Remove the old «Move ×2» [move]: 12 in all" in result.stdout
    assert "".join(texts(kit / "reprint/en/cards.pdf")).count("Walk 4 cells") == 12
    assert len(texts(kit / "reprint/en/cards.pdf")) == 2
    assert 0 < len(texts(kit / "reprint/en/rulebook.pdf")) < len(texts(kit / "en/rulebook.pdf"))
    assert not (kit / "reprint/en/board.pdf").exists()
    assert before.items() <= snapshot(kit).items()
    assert not any(build(load_game(path), kit, since=kit / "reprint/kit.json").changes)


def test_a_switched_ruling_is_named_with_the_rules_that_it_changes(kit):
    (changes,) = build(shipped_game(ending="damage_5"), kit, since=kit).changes
    assert changes.rulings == [("ending", "damage_3", "damage_5")]
    assert changes.new_rules
    assert (changes.add, changes.remove, sorted(changes.pages)) == ([], [], ["extras", "rulebook"])
    assert not (kit / "reprint/en/cards.pdf").exists()


def test_changing_an_attack_reprints_no_card_that_merely_parries_it(kit, tmp_path):
    path = write_game(
        tmp_path, lambda data: data["cards"]["ranged"].update(effects=[{"ranged": {"damage": 2}}])
    )
    (changes,) = build(load_game(path), kit, since=kit, only=["cards"]).changes
    assert {entry.id for entry in changes.add} == {"ranged"}


def test_only_the_difference_in_copies_is_printed_or_removed(kit, tmp_path):
    def edit(data):
        data["cards"]["hook"]["copies"]["market"] = 5
        data["cards"]["push"]["copies"]["market"] = 1

    (changes,) = build(load_game(write_game(tmp_path, edit)), kit, since=kit, only=["cards"]).changes
    assert [(entry.id, entry.copies) for entry in changes.add + changes.remove] == [("hook", 3), ("push", 1)]


def test_a_failed_build_leaves_the_kit_whole_and_reports_both_languages(kit, tmp_path):
    before = snapshot(kit)
    path = write_game(tmp_path, lambda data: data["cards"]["move"].update(text={"ru": "я " * 900, "en": "☃"}))
    result = run("build", path, "-o", kit)
    assert result.exit_code == 1
    assert "cards.move (ru)" in result.stderr
    assert "cards.move (en)" in result.stderr
    assert snapshot(kit) == before


def test_a_game_that_fails_a_check_still_prints(tmp_path):
    path = write_game(tmp_path, lambda data: data["track"].update(cells=7))
    built = build(load_game(path), tmp_path / "out", languages=["en"])
    assert "off-track" in {finding.code for finding in built.warnings}
    assert {finding.severity for finding in built.warnings} == {"warning"}
    assert (tmp_path / "out/en/kit.pdf").exists()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_format_1_record_opens_however_it_was_saved(game, tmp_path, encoding):
    path = tmp_path / "старый набор.json"
    text = json.dumps(json.loads(FROZEN.read_bytes()), ensure_ascii=False, indent="\t")
    path.write_text(text, encoding=encoding, newline="\r\n")
    assert read_record(path) == read_record(FROZEN)
    (changes,) = build(game, tmp_path, since=path, cards=["hook"]).changes
    assert [(entry.name, entry.copies) for entry in changes.remove] == [("Старый крюк", 2)]


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("", "record-unknown"),
        ("[1, 2]", "record-unknown"),
        ('{"name": "a package"}', "record-unknown"),
        ('{"format": 2, "anything": 1}', "record-newer"),
        (
            '{"format": 1, "languages": {"en": {"players": "many", "paper": "a4", "layout": "fold"}}}',
            "want-whole",
        ),
        ('{"format": 1, "languages": {}}', "record-lacks-language"),
    ],
)
def test_a_bad_record_is_refused_with_its_line(tmp_path, text, code):
    (tmp_path / "kit.json").write_text(text)
    result = run("build", "-o", tmp_path / "out", "--since", tmp_path / "kit.json")
    assert result.exit_code == 1
    assert "kit.json:1" in result.stderr
    assert f"[{code}]" in result.stderr


def test_progress_counts_the_sheets(game, tmp_path):
    heard = []
    build(game, tmp_path, languages=["en"], only=["cards"], progress=lambda *news: heard.append(news))
    assert heard[1:] == [("en/cards.pdf", done, 9) for done in range(1, 10)]
