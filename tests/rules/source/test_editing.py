"""An edit changes its value and no other byte."""

import copy

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from generator import bundle
from rules.findings import InputError
from rules.source.decoding import tidy
from rules.source.editing import Edit, edited, value_at
from rules.source.parsing import parse


def edit(text, path, value):
    steps = tuple(int(step) if step.isdigit() else step for step in path.split("."))
    return edited(text.encode(), [Edit(steps, value)]).decode()


@pytest.mark.parametrize(
    ("before", "path", "value", "after"),
    [
        ("a:   1   # one\nb: 2\n", "a", 30, "a:   30   # one\nb: 2\n"),
        ("a: {b: 1,c: 2 }\n", "a.c", 3, "a: {b: 1,c: 3 }\n"),
        ("a:\n- b: {c: 1}\n- d\n", "a.0.b.c", -2, "a:\n- b: {c: -2}\n- d\n"),
        ("Имя: {RU: Ход}\n", "имя.ru", "Шаг ×2", "Имя: {RU: Шаг ×2}\n"),
        ("a: 010\n", "a", "010", "a: 010\n"),
        ("a: {b: x}", "a.b", "one, two", 'a: {b: "one, two"}'),
        ("a: x", "a", "{{ cells }}: #1", 'a: "{{ cells }}: #1"'),
        ("a: x", "a", "null", 'a: "null"'),
        ('a: "x"', "a", "y z", 'a: "y z"'),
        ("a: 'x'", "a", "it's", "a: 'it''s'"),
        ("a: 'x'", "a", "1\n2", 'a: "1\\n2"'),
        ("a: one\n  two\nb: 1", "a", "x", "a: x\nb: 1"),
        ("a: >- # why\n    x\n    z\n\nb: 1", "a", "p: q\nr", "a: >- # why\n    p: q\n\n    r\n\nb: 1"),
        ("a: |\n  x\nb: 1", "a", "p\nq", "a: |\n  p\n  q\nb: 1"),
        ("a: > # why\n  x\nb: 1", "a", "p  q", 'a: "p  q" # why\nb: 1'),
        ("a:  # later\nb: 1", "a", "x", "a: x  # later\nb: 1"),
        ("a:\nb: 1", "a.ru", "x", "a: {ru: x}\nb: 1"),
        ("a: {b: , c: 1}", "a.b", 2, "a: {b: 2, c: 1}"),
        ("a: {b, c: 1}", "a.b", 2, "a: {b: 2, c: 1}"),
        ("a: !!str x", "a", "z", "a: !!str z"),
    ],
)
def test_a_value_is_replaced_in_its_own_style(before, path, value, after):
    assert edit(before, path, value) == after


@pytest.mark.parametrize(
    ("before", "path", "after"),
    [
        ("a: {b: 1} # c\n", "a.k", "a: {b: 1, k: x} # c\n"),
        ("a: {}\n", "a.k.ru", "a: {k: {ru: x}}\n"),
        ("a: {b: 1,\n}\n", "a.k", "a: {b: 1, k: x,\n}\n"),
        ("a: [b: 1]", "a.0.k", "a: [{b: 1, k: x}]"),
        ("a:\n  b: 1 # c\n\n# next\nd: 1", "a.k", "a:\n  b: 1 # c\n  k: x\n\n# next\nd: 1"),
        ("a:\n    b:\n    - 1", "a.k.ru", "a:\n    b:\n    - 1\n    k:\n        ru: x"),
        ("a:\n  b: >\n    t\n\nd: 1", "a.k", "a:\n  b: >\n    t\n  k: x\n\nd: 1"),
        ("a:\n- b: 1\n- c", "a.0.k", "a:\n- b: 1\n  k: x\n- c"),
    ],
)
def test_a_missing_key_is_added(before, path, after):
    assert edit(before, path, "x") == after


@pytest.mark.parametrize(
    ("before", "path", "after"),
    [
        ("a: {b: 1, c: 2}", "a.b", "a: {c: 2}"),
        ("a: {b: 1, c: 2}", "a.c", "a: {b: 1}"),
        ("a:\n  b: 1\n  c: 2\n", "a.c", "a:\n  b: 1\n"),
        ("a:\n  b: 1\n  t:\n    ru: x\nd: 1", "a.t.ru", "a:\n  b: 1\nd: 1"),
        ('a:\n  t: # one\n    ru: "#" # two\n  b: 1', "a.t.ru", "a:\n  # one\n  # two\n  b: 1"),
        ("a:\n- b: 1\n  c: 2", "a.0.b", "a:\n- c: 2"),
        ("a: 1", "b.c", "a: 1"),
    ],
)
def test_a_key_is_removed_but_not_its_comments(before, path, after):
    assert edit(before, path, None) == after


@pytest.mark.parametrize(
    ("before", "path", "value", "after"),
    [
        ("a: &n 1\nb: *n", "a", 2, "a: &n 2\nb: *n"),
        ("a: &n 1\nb: *n", "b", 2, "a: &n 1\nb: 2"),
        ("a: &m {x: 1, z: 1}\nb: *m", "a.k", 2, "a: &m {x: 1, z: 1, k: 2}\nb: *m"),
        ("a: &m\n  x: 1\nb: *m", "b.x", 2, "a: &m\n  x: 1\nb: {<<: *m, x: 2}"),
        ("a: &l [p: {x: 1}, q]\nb: *l", "b.0.p.x", 2, "a: &l [p: {x: 1}, q]\nb: [{p: {x: 2}}, q]"),
        (
            "a: &m {c: {x: 1, z: 1}}\nb:\n  <<: *m",
            "b.c.x",
            2,
            "a: &m {c: {x: 1, z: 1}}\nb:\n  <<: *m\n  c:\n    x: 2\n    z: 1",
        ),
        ("a: &m {x: 1, z: 1}\nb: {<<: *m, x: 2}", "b.x", None, "a: &m {x: 1, z: 1}\nb: {<<: *m, x: ~}"),
    ],
)
def test_an_anchor_is_shared_and_an_alias_is_parted_from_it(before, path, value, after):
    assert edit(before, path, value) == after


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("mark", "encoding"), [("", "utf-8"), ("\ufeff", "utf-8"), ("\ufeff", "utf-16-le"), ("", "cp1251")]
)
def test_encoding_mark_and_line_ends_are_kept(mark, encoding, line_end):
    def saved(text):
        return (mark + text.replace("\n", line_end)).encode(encoding)

    before = saved("карта: \t\n\u00a0 имя: удар мечом  \n  b: 1 \n")
    edits = [Edit(("карта", "имя"), "бросок копья"), Edit(("карта", "text"), "да")]
    assert edited(before, edits) == saved("карта: \t\n\u00a0 имя: бросок копья  \n  b: 1 \n  text: да\n")


def test_characters_that_the_reader_skips_or_joins_do_not_shift_an_edit():
    assert edit("a: {и\u0306\u200b: 😀, b: 1}", "a.b", 2) == "a: {и\u0306\u200b: 😀, b: 2}"


def test_what_an_old_encoding_lacks_is_escaped():
    after = edited("имя: прыжок".encode("cp1251"), [Edit(("имя",), "прыжок ×2")])
    assert after.decode("cp1251") == 'имя: "прыжок \\u00D72"'


@pytest.mark.parametrize(("path", "value"), [("a.b", "x"), ("l.3", "x"), ("a", "\x02"), ("a", "\ud800")])
def test_an_edit_that_cannot_be_made_exactly_is_refused(path, value):
    with pytest.raises(InputError):
        edit("a: text\nl: [1]", path, value)


def leaves(node, path=()):
    if isinstance(node, dict | list):
        for key, inner in node.items() if isinstance(node, dict) else enumerate(node):
            yield from leaves(inner, (*path, key))
    else:
        yield path


SHIPPED = bundle.GAME.read_text(encoding="utf-8").partition("\nrulebook:")[0]
TREE = yaml.load(SHIPPED, yaml.BaseLoader)
STYLES = [SHIPPED] + [
    yaml.dump(TREE["cards"], allow_unicode=True, default_flow_style=flow, default_style=style, width=30)
    for flow, style in [(True, None), (False, None), (False, "'"), (False, ">")]
]


@settings(max_examples=120)
@given(st.sampled_from(STYLES), st.text(" \n\t\"'\\#:,{}[]&*!|>-~%@`яa1×😀", min_size=1), st.data())
def test_any_text_reads_back_and_nothing_else_changes(before, text, data):
    tree = yaml.load(before, yaml.CBaseLoader if yaml.__with_libyaml__ else yaml.BaseLoader)
    path = data.draw(st.sampled_from(list(leaves(tree))))
    expected = copy.deepcopy(tree)
    value_at(expected, path[:-1])[path[-1]] = tidy(text).strip() or "x"

    after = edited(before.encode(), [Edit(path, value_at(expected, path))]).decode()

    assert parse(tidy(after), None) == (expected, [])
