"""`export png`, `gamecrafter` and `mpc`, judged by the files' pixels."""

import csv

import pytest
from PIL import Image, ImageChops

from generator.export.run import export
from rules.findings import InputError
from rules.loading import load_game
from tests.support import run, write_game

SHOPS = {"gamecrafter": ((825, 1125), 75), "mpc": ((822, 1122), 72)}
"""The picture's size, and how far the safe area is from its edge."""

EDGE_TO_EDGE = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {{ width }} {{ height }}">
  <rect x="{{ -bleed }}" y="{{ -bleed }}"
        width="{{ width + 2 * bleed }}" height="{{ height + 2 * bleed }}" fill="#ffee00"/>
  <rect data-box="name" x="0" y="0" width="{{ width }}" height="12" data-size="14" fill="#000000"/>
  <rect data-box="text" x="0" y="14" width="{{ width }}" height="{{ height - 14 }}"
        data-valign="bottom" fill="#000000"/>
</svg>"""


def small_game(folder, cards=("move",), traits=("tough",), **sections):
    def edit(data):
        for key in ("rulings", "assumptions", "settled", "rulebook", "examples"):
            data.pop(key, None)
        own = {
            id: data["cards"].get(id) or {"name": id, "text": "So.", "copies": {"market": 1}} for id in cards
        }
        data |= {"cards": own, "traits": {id: data["traits"][id] for id in traits}}
        data |= {"round": {"program": 1}, "harm": {"wounds_per_damage": 2}, **sections}
        data["ending"]["damage_limit"] = 3

    return write_game(folder, edit)


def exported(path, target):
    result = export(load_game(path), target, path.parent / "out", languages=["ru"])
    return result.folders[0], [finding.code for finding in result.warnings]


def order_in(folder):
    with (folder / "order.csv").open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def margin_of(picture, background):
    """How near anything but the background comes to the picture's edge."""
    left, top, right, bottom = ImageChops.difference(
        picture, Image.new("RGB", picture.size, background)
    ).getbbox()
    return min(left, top, picture.width - right, picture.height - bottom)


def test_a_shop_gets_every_card_at_its_size_with_all_ink_inside_the_safe_area(game, tmp_path):
    folder = export(game, "gamecrafter", tmp_path, languages=["ru"]).folders[0]
    size, unsafe = SHOPS["gamecrafter"]
    order = order_in(folder)
    assert sum(int(row["quantity"]) for row in order) == 5 * 10 + 26 + 5
    assert {row["back"] for row in order if row["file"].startswith("trait-")} == {"back-trait.png"}
    assert {path.name for path in folder.glob("*.png")} == {
        row[key] for row in order for key in ("file", "back")
    }
    assert len({path.read_bytes() for path in folder.glob("*.png")}) == len(order) + 2
    for path in folder.glob("*.png"):
        picture = Image.open(path)
        assert (picture.size, picture.mode) == (size, "RGB")
        assert picture.info["dpi"] == pytest.approx((300, 300), abs=0.01)
        assert margin_of(picture, "white") >= unsafe


@pytest.mark.parametrize("shop", SHOPS)
def test_a_frame_and_a_back_fill_the_bleed_and_text_at_the_cut_is_drawn_in(tmp_path, shop):
    (tmp_path / "templates" / "cards").mkdir(parents=True)
    (tmp_path / "templates" / "cards" / "face.svg").write_text(EDGE_TO_EDGE, encoding="utf-8")
    Image.new("RGB", (900, 1200), "#003366").save(tmp_path / "back.png")
    folder, _ = exported(small_game(tmp_path, look={"back": "back.png"}), shop)
    size, unsafe = SHOPS[shop]
    assert unsafe <= margin_of(Image.open(folder / "standard-move.png"), "#ffee00") < unsafe + 10
    assert Image.open(folder / "back-action.png").getcolors() == [(size[0] * size[1], (0, 0x33, 0x66))]


@pytest.mark.parametrize(("width", "height", "warned"), [(70, 120, True), (88, 63, False)])
def test_cards_of_another_shape_still_fit_the_shop(tmp_path, width, height, warned):
    folder, warnings = exported(
        small_game(tmp_path, print={"card": {"width": width, "height": height}}), "mpc"
    )
    assert Image.open(folder / "standard-move.png").size == (822, 1122)
    assert ("shop-card-smaller" in warnings) == warned


def test_png_is_the_card_as_cut_at_300_dpi(tmp_path):
    folder, _ = exported(small_game(tmp_path), "png")
    picture = Image.open(folder / "market-move.png")
    assert picture.size == (744, 1039)
    assert picture.info["dpi"] == pytest.approx((300, 300), abs=0.01)
    assert 15 < margin_of(picture, "white") < 40


def test_only_backs_are_named_back(tmp_path):
    folder, _ = exported(small_game(tmp_path, cards=("backstab", "back-trait", "дым")), "png")
    assert sorted(path.name for path in folder.glob("*back*.png")) == ["back-action.png", "back-trait.png"]
    assert len(order_in(folder)) == 4


def test_a_name_stays_text_in_the_order_list(tmp_path):
    path = small_game(tmp_path, cards=("sum",))
    path.write_text(path.read_text("utf-8").replace("name: sum", "name: '=1+1, \"so\"'"), "utf-8")
    assert order_in(exported(path, "png")[0])[0]["name"] == '\'=1+1, "so"'


def test_a_new_export_removes_our_stale_pictures_and_leaves_the_designers_files(tmp_path):
    folder, _ = exported(small_game(tmp_path), "png")
    (folder / "notes.txt").write_text("mine")
    exported(small_game(tmp_path, cards=("melee",), traits=()), "png")
    names = ["back-action.png", "market-melee.png", "notes.txt", "order.csv", "standard-melee.png"]
    assert sorted(path.name for path in folder.iterdir()) == names


@pytest.mark.parametrize("target", ["png", "tts"])
def test_a_fault_in_the_last_language_writes_nothing(tmp_path, target):
    path = write_game(
        tmp_path, lambda data: data["cards"]["move"].update(text={"en": "Far too long. " * 300})
    )
    with pytest.raises(InputError) as error:
        export(load_game(path), target, tmp_path / "out")
    assert {(finding.code, finding.language) for finding in error.value.findings} == {("text-overflow", "en")}
    assert not (tmp_path / "out").exists()


def test_a_game_with_no_copies_is_a_message(tmp_path):
    path = small_game(tmp_path, cards=("smoke",), traits=())
    path.write_text(path.read_text("utf-8").replace("market: 1", "market: 0"), "utf-8")
    result = run("export", "png", path, "-o", tmp_path / "out")
    assert result.exit_code == 1
    assert "nothing-to-export" in result.stderr


def test_the_command_writes_each_language_for_the_players_asked(tmp_path):
    result = run("export", "mpc", small_game(tmp_path), "-o", tmp_path / "out", "--players", 3)
    assert result.exit_code == 0
    firsts = [order_in(tmp_path / "out" / language / "mpc")[0] for language in ("ru", "en")]
    assert [(row["name"], row["quantity"]) for row in firsts] == [("Движение ×2", "6"), ("Move ×2", "6")]


@pytest.mark.parametrize(
    "arguments",
    [
        ["pdf"],
        ["png", "--url", "https://example.com/"],
        ["tts", "--url", "my folder"],
        ["png", "--lang", "xx"],
    ],
)
def test_wrong_calls(tmp_path, arguments):
    assert run("export", *arguments, "-o", tmp_path / "out").exit_code == 2
    assert not (tmp_path / "out").exists()
