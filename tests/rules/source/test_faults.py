"""A bad file is refused with its line, the cause and what to do."""

import pytest

from generator import bundle
from rules.findings import InputError, Place
from rules.loading import load_game
from rules.source.folder import inside
from tests.support import require

TEXT = bundle.GAME.read_text(encoding="utf-8")
ICON = "    icon: footprints"
WALK = "walk: {cells: 2}"

SLIPS = [
    ("copies: {standard: 2, market: 2}", "copise: {standard: 2}", "unknown-key", "Did you mean `copies`?"),
    ("copies: {standard: 2, market: 2}", "cоpies: {standard: 2}", "unknown-key", "Cyrillic"),
    (WALK, "walk: {cels: 2}", "unknown-key", "Did you mean `cells`?"),
    (WALK, "walk: {cells:2}", "unknown-key", "space after the colon"),
    (WALK, "wlak: {cells: 2}", "unknown-effect", "Did you mean `walk`?"),
    (WALK, "walk: {}", "missing-key", "`cells` is missing from `walk`"),
    (WALK, "walk: 2", "want-block", "as in `{cells: 2}`"),
    (WALK, "walk {cells: 2}", "unknown-effect", "Did you mean `walk: {…}`?"),
    (WALK, "{walk: {cells: 2}, mirror: {}}", "one-effect", "line of its own"),
    (WALK, "walk: {cells: true}", "want-whole", "not `true`"),
    (WALK, "walk: {cells: 2.5}", "want-whole", "not `2.5`"),
    (WALK, "walk: {cells: -1}", "too-small", "limit is 1"),
    (WALK, "walk: {cells: 2, direction: center}", "unknown-value", "Did you mean `centre`?"),
    (WALK, "walk: {cells: 2", "unclosed", "not closed"),
    ("grenade: {cells: 2, damage: 1}", "grenade: {cells: 2}", "no-harm", "`damage: 1`"),
    ("market: 2}", "market: 1000000000}", "too-large", "limit is 10000"),
    ("{standard: 2, market: 2}", "{standard: 10000, market: 2}", "too-many-cards", "Lower"),
    ("cells: 9 ", "cells: 10 ", "even-track", "Try 11"),
    ("3: [-3, 0, 3]", "3: [-3, 0]", "start-cell-count", "there are 2"),
    ("format: 1", "format: 2", "newer-format", "Update playkit"),
    ("languages: [ru, en]", "languages: [ru, eng]", "unknown-language", "Did you mean `en`?"),
    ("default: priority", "default: priorty", "unknown-value", "Did you mean `priority`?"),
    ("cards.melee.effects.melee:", "cards.mele.effects.melee:", "bad-change", "Did you mean `melee`?"),
    ("{track.at_end: bounce}", "{track.at_end: bounse}", "unknown-value", "Did you mean `bounce`?"),
    (ICON, "    name: Again", "duplicate-key", "already on line"),
    (ICON, "\ticon: footprints", "tab", "spaces"),
    ("format: 1", "```yaml\nformat: 1", "code-fence", "Delete them"),
    (ICON, "   icon: footprints", "bad-indent", "indent"),
    (ICON, "    icon footprints", "missing-colon", "colon"),
    (ICON, "    text: {{ cells }}", "unquoted-placeholder", "quotes"),
    (ICON, "    text: {{ cells }} клетки", "unquoted-placeholder", "quotes"),
    (ICON, "    text: {ru: Иди {{ cells }}}", "unquoted-placeholder", "quotes"),
    (ICON, "    text: Внимание: идите", "unquoted-colon", "quotes"),
    (ICON, "    text: {ru: Идите, если можете}", "unquoted-comma", "quotes"),
    (ICON, '    text: "Карта "Дым" сгорает"', "stray-quote", "«»"),
    (ICON, "    icon: #ff0000", "unquoted-colour", '"#ff0000"'),
    (ICON, '    art: "art\\pictures\\move.png"', "backslash", "single quotes"),
    (ICON, '    text: "a\\x02b"', "control-character", "U+0002"),
    (ICON, "    text: !!python/object/apply:os.getcwd []", "yaml-tag", "quotes"),
    (ICON, "    text: &self [*self]", "unknown-anchor", "`*self`"),
    (ICON, "    text: " + "[" * 50_000 + "]" * 50_000, "too-deep", "nested"),
    (ICON, '    text: "{{ cels }}"', "unknown-placeholder", "Did you mean `cells`?"),
    (ICON, '    text: "{{ cards.mele.name }}"', "unknown-placeholder", "Did you mean `melee`?"),
    (ICON, '    text: "{{ cells | cels }}"', "unknown-filter", "Did you mean `cells`?"),
    (ICON, '    text: "{{ cells }"', "placeholder-broken", "should look like"),
    (ICON, '    text: "{{ cards.move.text }}"', "placeholder-circle", "itself"),
    (ICON, '    text: "{{ cards.dash }}"', "placeholder-not-a-value", "one value"),
    (ICON, '    text: "{{ cells.__class__.__mro__ }}"', "placeholder-unsafe", "internals"),
    (ICON, '    text: "{{ 9 ** 9 ** 9 }}"', "placeholder-too-much", "simpler"),
    (ICON, "    text: \"{{ rule('nowhere') }}\"", "unknown-rule", "`nowhere`"),
]


def faults(folder, text):
    path = folder / "cards.yaml"
    path.write_text(text, encoding="utf-8")
    with pytest.raises(InputError) as refused:
        load_game(path)
    assert all(
        finding.place.file == path and finding.message.render("ru") for finding in refused.value.findings
    )
    return refused.value.findings


def line_of(fragment):
    return TEXT.count("\n", 0, TEXT.index(fragment)) + 1


@pytest.mark.parametrize(
    ("old", "new", "code", "advice"), SLIPS, ids=[slip[1][:40].strip() for slip in SLIPS]
)
def test_a_slip_is_named_with_its_line(tmp_path, old, new, code, advice):
    found = faults(tmp_path, TEXT.replace(old, new, 1))
    assert {(finding.code, finding.place.line) for finding in found} == {(code, line_of(old))}
    assert advice in str(found[0].message)


def test_a_text_cut_short_by_a_hash_is_not_lost_silently(tmp_path):
    [found] = faults(tmp_path, TEXT.replace(ICON, "    text:\n      en: Card #1", 1))
    assert (found.code, found.place.line) == ("unquoted-hash", line_of(ICON) + 1)


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("", "file-empty"),
        ("# only a comment\n", "file-empty"),
        ("- a\n", "not-a-game"),
        ("words", "not-a-game"),
    ],
)
def test_a_file_that_is_no_game(tmp_path, text, code):
    assert [(finding.code, finding.place.line) for finding in faults(tmp_path, text)] == [(code, 1)]


def test_all_faults_come_at_once(tmp_path):
    edits = {
        "icon: rabbit": "icno: rabbit",
        "melee: {damage: 1}": "melee: {damage: one}",
        "icon: bomb": 'text: {en: "{{ distance }}"}',
        "icon: feather": "name: Twice",
    }
    text = TEXT
    for old, new in edits.items():
        text = text.replace(old, new, 1)
    found = faults(tmp_path, text)
    assert [finding.place.line for finding in found] == [line_of(old) for old in edits]
    assert [finding.place.subject for finding in found] == [
        "cards.jump",
        "cards.melee",
        "cards.grenade",
        "traits.jumper",
    ]


@pytest.mark.parametrize(("name", "code"), [("melee_defence", "same-as-nothing"), ("mele", "unknown-card")])
def test_same_as_must_lead_to_effects(tmp_path, name, code):
    [found] = faults(tmp_path, TEXT.replace("same_as: melee", f"same_as: {name}", 1))
    assert (found.code, found.place.subject) == (code, "cards.melee_defence")


@pytest.mark.parametrize("seed", ["lol", "x" * 10_000], ids=["short", "long"])
def test_an_alias_bomb(tmp_path, seed):
    levels = [f"a0: &a0 {seed}"] + [f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]" for n in range(1, 12)]
    assert [finding.code for finding in faults(tmp_path, "\n".join(levels))] == ["too-many-values"]


@pytest.mark.parametrize(
    "name", ["../secret.png", "art/../../secret.png", "/secret.png", "C:\\secret.png", "file:secret.png"]
)
def test_a_path_cannot_leave_the_folder(tmp_path, name):
    with pytest.raises(InputError, match="inside the game's folder"):
        inside(tmp_path / "game", name, Place())


def test_a_link_cannot_leave_the_folder(tmp_path):
    (tmp_path / "game").mkdir()
    try:
        (tmp_path / "game" / "art").symlink_to(tmp_path)
    except OSError:
        require(False, "this user cannot make links")
    assert inside(tmp_path / "game", "own\\a.png", Place()) == (tmp_path / "game/own/a.png").resolve()
    with pytest.raises(InputError, match="inside the game's folder"):
        inside(tmp_path / "game", "art/secret.png", Place())
