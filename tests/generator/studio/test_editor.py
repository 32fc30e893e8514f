"""Saving from the page: nothing else in the file changes, and no edit is lost."""

import codecs
import stat

import pytest

from tests.generator.studio.support import DUEL, changed

RENAMED = changed(DUEL, "en: Stab", "en: Lunge")


def rename(studio, seen=None):
    return studio.edit("cards.stab", {"name.en": "Lunge"}, seen)


@pytest.mark.parametrize(
    ("card", "fields", "old", "new"),
    [
        ("stab", {"copies.market": "12"}, "market: 3   #", "market: 12   #"),
        ("stab", {"numbers.0.melee.wounds": "1"}, "{damage: 1}", "{damage: 1, wounds: 1}"),
        ("shot", {"name.en": "Ready, aim: #1"}, "en: Shot", 'en: "Ready, aim: #1"'),
        ("step", {"text.ru": "Идите."}, "# was 1\n", "# was 1\n    text:\n      ru: Идите.\n"),
        ("step", {"name.en": "Step ×{{ cells }}", "copies.odd_seats": "0", "text.en": ""}, "was 1", "was 1"),
    ],
)
def test_only_the_values_that_differ_are_written(studio, card, fields, old, new):
    assert studio.edit(f"cards.{card}", fields).status == 204
    assert studio.game.read_bytes() == changed(DUEL, old, new).encode()


@pytest.mark.parametrize(
    ("mark", "encoding"), [(codecs.BOM_UTF8, "utf-8"), (codecs.BOM_UTF16_LE, "utf-16-le")]
)
def test_a_file_from_notepad_keeps_its_encoding_and_line_ends(studio, mark, encoding):
    def as_saved(text):
        return mark + text.replace("\n", "\r\n").encode(encoding)

    studio.load(as_saved(DUEL))
    studio.edit("cards.stab", {"name.ru": "Выпад"})
    assert studio.game.read_bytes() == as_saved(changed(DUEL, "Укол", "Выпад"))


def test_a_number_that_a_ruling_sets_is_saved_in_that_ruling(studio):
    studio.post("/switches", {"set.aim": "strong"})
    studio.edit("cards.shot", {"numbers.0.ranged.wounds": "4"})
    assert studio.game.read_bytes() == changed(DUEL, "ranged.wounds: 3", "ranged.wounds: 4").encode()


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({"copies.market": "many"}, "want-whole"),
        ({"name.en": "{{ celss }}"}, "unknown-placeholder"),
        ({"name.en": "St\x07ep"}, "edit-control-character"),
    ],
)
def test_a_value_that_would_break_the_game_is_refused_with_the_rest_of_its_form(studio, fields, code):
    assert studio.edit("cards.step", {"name.ru": "Бег", **fields}).codes == [code]
    assert studio.game.read_bytes() == DUEL.encode()


def test_the_file_is_replaced_whole_and_keeps_its_permissions(studio):
    studio.game.chmod(0o640)
    with studio.game.open("rb") as opened_before:
        rename(studio)
        assert opened_before.read() == DUEL.encode()
    assert studio.game.read_bytes() == RENAMED.encode()
    assert stat.S_IMODE(studio.game.stat().st_mode) == 0o640
    assert list(studio.game.parent.iterdir()) == [studio.game]


def test_a_write_that_fails_half_way_leaves_the_file_as_it_was(studio):
    resource = pytest.importorskip("resource")
    if not hasattr(resource, "prlimit"):
        pytest.skip("Only Linux can limit the size of another process's files.")
    usual = resource.prlimit(studio.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(studio.process.pid, resource.RLIMIT_FSIZE, (len(DUEL) // 2, usual[1]))
    try:
        assert rename(studio).codes == ["game-not-saved"]
    finally:
        resource.prlimit(studio.process.pid, resource.RLIMIT_FSIZE, usual)
    assert studio.game.read_bytes() == DUEL.encode()
    assert list(studio.game.parent.iterdir()) == [studio.game]


def test_a_link_to_the_file_stays_a_link(studio):
    target = studio.game.rename(studio.game.with_name("real.yaml"))
    studio.game.symlink_to(target)
    studio.load(DUEL)
    rename(studio)
    assert studio.game.is_symlink()
    assert target.read_bytes() == RENAMED.encode()


def test_a_read_only_file_is_left_alone(studio):
    studio.game.chmod(0o444)
    assert rename(studio).codes == ["game-read-only"]
    assert studio.game.read_bytes() == DUEL.encode()


def test_edits_are_undone_one_by_one(studio):
    rename(studio)
    studio.edit("cards.step", {"numbers.0.walk.cells": "1"})
    assert studio.game.read_bytes() != RENAMED.encode()
    for earlier in (RENAMED, DUEL):
        assert studio.post("/undo").status == 204
        assert studio.game.read_bytes() == earlier.encode()


def test_a_save_does_not_overwrite_an_edit_made_elsewhere(studio):
    seen = studio.seen("cards.stab")
    studio.save(f"{DUEL}# A thought.\n")
    assert rename(studio, seen).codes == ["edited-elsewhere"]
    assert studio.game.read_bytes() == f"{DUEL}# A thought.\n".encode()


def test_a_save_does_not_overwrite_a_file_that_is_being_mended(studio):
    seen = studio.seen("cards.stab")
    studio.save(f"{DUEL}unfinished: [\n")
    assert rename(studio, seen).codes == ["unclosed"]
    assert studio.game.read_bytes() == f"{DUEL}unfinished: [\n".encode()


def test_a_form_filled_under_other_rulings_is_refused(studio):
    seen = studio.seen("cards.shot")
    studio.post("/switches", {"set.aim": "strong"})
    assert studio.edit("cards.shot", {"numbers.0.ranged.wounds": "1"}, seen).codes == ["edited-elsewhere"]
    assert studio.game.read_bytes() == DUEL.encode()


def test_an_undo_does_not_overwrite_an_edit_made_elsewhere(studio):
    rename(studio)
    studio.save(f"{RENAMED}# A thought.\n")
    assert studio.post("/undo").codes == ["edited-elsewhere"]
    assert studio.game.read_bytes() == f"{RENAMED}# A thought.\n".encode()
