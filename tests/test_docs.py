"""The manual is run, and it leaves nothing out."""

import json
import re
import shlex
import shutil
from pathlib import Path

import click
import pypdfium2
import pytest
import yaml

import playkit
from generator import bundle, cli
from rules.effects import EFFECTS, MODIFIERS
from rules.loading import load_game
from rules.source.schema import game_schema
from tests.support import ROOT, run, write_game

DOCS = ROOT / "docs"
PAGES = sorted([*DOCS.glob("*.md"), *ROOT.glob("README*.md"), *ROOT.glob("examples/*/README.md")])
TEXTS = {page: page.read_text(encoding="utf-8") for page in PAGES}
QUOTED = set(
    re.findall(r"[\w-]+", " ".join(re.findall(r"(?s)```.*?```|`[^`\n]+`", "\n".join(TEXTS.values()))))
)


def blocks(page, *kinds):
    found = re.findall(r"(?ms)^```(\w*)\n(.*?)^```$", TEXTS[page])
    return [(kind, body) for kind, body in found if kind in kinds]


def type_in(line, monkeypatch):
    """A command with a comment after it is one that should fail."""
    program, *arguments = shlex.split(line, comments=True)
    if program == "cd":
        return monkeypatch.chdir(*arguments)
    assert program == "playkit"
    fewer_games = ["--games", "20", "--jobs", "1"] if arguments[0] in ("simulate", "compare") else []
    result = run(*arguments, *fewer_games)
    assert result.exit_code == ("#" in line), f"{line}\n{result.output}"
    return None


def apply_diff(diff, path):
    lines = diff.splitlines()
    old, new = ("".join(f"{line[1:]}\n" for line in lines if line[:1] != other) for other in "+-")
    text = path.read_text(encoding="utf-8")
    assert text.count(f"\n{old}") == 1, old
    path.write_text(text.replace(f"\n{old}", f"\n{new}"), encoding="utf-8")


@pytest.mark.parametrize(
    ("page", "language", "invented"), [("tutorial.md", "en", "Lunge"), ("tutorial.ru.md", "ru", "Выпад")]
)
def test_the_tutorial_ends_with_one_new_sheet(tmp_path, monkeypatch, page, language, invented):
    monkeypatch.chdir(tmp_path)
    for kind, body in blocks(DOCS / page, "console", "diff"):
        if kind == "diff":
            apply_diff(body, Path("cards.yaml"))
        for line in body.splitlines() if kind == "console" else ():
            type_in(line.removeprefix("$ "), monkeypatch)
    [sheet] = pypdfium2.PdfDocument(Path("output", "reprint", language, "cards.pdf").read_bytes())
    assert invented in sheet.get_textpage().get_text_range()


def test_the_python_example(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    shutil.copy(bundle.GAME, tmp_path)
    [(_, code)] = blocks(DOCS / "api.md", "python")
    exec(code, {"__name__": "__main__"})
    assert "missing.yaml" in capsys.readouterr().out


def game_excerpts():
    keys = json.loads(game_schema())["properties"].keys()
    for page in PAGES:
        for _, body in blocks(page, "yaml"):
            if (excerpt := yaml.safe_load(body)).keys() <= keys:
                yield pytest.param(excerpt, id=f"{page.name} {' '.join(excerpt)}")


@pytest.mark.parametrize("excerpt", list(game_excerpts()))
def test_an_excerpt_fits_into_the_game(tmp_path, excerpt):
    def edit(data):
        for key, value in excerpt.items():
            old = data.get(key, type(value)())
            data[key] = old | value if isinstance(value, dict) else old + value

    game = load_game(write_game(tmp_path, edit))
    assert all(
        getattr(game, key) != getattr(load_game(bundle.GAME), key) for key in excerpt.keys() - {"print"}
    )


def test_the_scenario_and_its_result(tmp_path):
    [scenario] = [body for _, body in blocks(DOCS / "file.md", "yaml") if body.startswith("name:")]
    [(_, shown)] = blocks(DOCS / "commands.md", "json")
    (tmp_path / "round.yaml").write_text(scenario, encoding="utf-8")
    result = run("replay", tmp_path / "round.yaml", "--game", bundle.GAME, "--json")
    assert result.exit_code == 0
    assert json.loads(shown)[0].items() <= json.loads(result.stdout)[0].items()


def commands():
    context = click.Context(cli.playkit)
    return {name: cli.playkit.get_command(context, name) for name in cli.COMMANDS}


def flags_of(command):
    return {flag for option in command.params for flag in option.opts if flag.startswith("-")}


def test_every_command_that_a_page_shows_has_those_flags():
    known = commands()
    shown = re.findall(
        r"(?m)(?:^|`|\$ )(?:playkit|python3 run\.py) ([a-z]+)([^`\n]*)", "\n".join(TEXTS.values())
    )
    calls = [
        (name, flag)
        for name, rest in shown
        if name in known
        for flag in re.findall(r"(?<![\w-])--?[a-z][\w-]*", rest)
    ]
    assert len(calls) > 30
    assert [(name, flag) for name, flag in calls if flag not in flags_of(known[name]) | {"--help"}] == []


@pytest.mark.parametrize("page", sorted(ROOT.glob("README*.md")), ids=lambda page: page.name)
def test_ci_runs_the_readmes_two_commands(page):
    first = blocks(page, "console")[0][1]
    typed = [line.removeprefix("$ ").partition("#")[0].strip() for line in first.splitlines()]
    assert typed == ["python3 run.py build", "python3 run.py test"]
    assert set(typed) <= set((ROOT / ".ci" / "run").read_text().splitlines())


def test_every_command_flag_and_function_is_documented():
    flags = {flag for command in commands().values() for flag in flags_of(command)}
    assert {*cli.COMMANDS, *flags, *playkit.__all__} - QUOTED == set()


def test_every_key_and_effect_is_documented():
    schema = json.loads(game_schema())
    keys = {key for block in (schema, *schema["$defs"].values()) for key in block.get("properties", ())}
    assert keys - QUOTED == set()
    rows = TEXTS[DOCS / "effects.md"]
    assert [term.keyword for term in (*EFFECTS, *MODIFIERS) if f"\n| `{term.keyword}` |" not in rows] == []


# Messages that are never a finding's code: parts of other messages, reports of success, and wrong calls.
PARTS = re.compile(r"(hint|found|value|quantity)-.*")
NO_FINDINGS = {
    "rules/check/claims/messages.yaml": r"(?!text-|vocabulary-).*",
    "rules/engine/messages.yaml": r"not-now|wrong-length|not-in-\w+",
    "generator/kit/messages.yaml": r"(?!record-|no-).*",
    "generator/cli": r"(?!system-error).*",
}


def test_every_finding_code_is_documented():
    codes = set()
    for catalog in (
        path for package in ("rules", "generator") for path in (ROOT / package).rglob("*messages.yaml")
    ):
        name = catalog.relative_to(ROOT).as_posix()
        chatter = next((pattern for start, pattern in NO_FINDINGS.items() if name.startswith(start)), "")
        keys = yaml.load(catalog.read_bytes(), yaml.BaseLoader)
        codes |= {key for key in keys if not (PARTS.fullmatch(key) or re.fullmatch(chatter, key))}
    assert len(codes) > 150
    assert codes - QUOTED == set()


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.+)$", page.read_text(encoding="utf-8"))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_every_link_leads_somewhere():
    broken = []
    for page, text in TEXTS.items():
        for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text):
            path = page.parent / target if target else page
            if not path.exists() or (anchor and anchor not in anchors(path)):
                broken.append((page.name, target, anchor))
    assert broken == []
