"""The code keeps to its plan."""

import ast

import pytest

from tests.support import ROOT

DRAWING = {
    "generator",
    "playkit",
    "reportlab",
    "svglib",
    "cairosvg",
    "pypdfium2",
    "pypdf",
    "PIL",
    "click",
    "flask",
}


def imports(path):
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.module or ""


@pytest.mark.parametrize(
    ("folder", "barred"),
    [
        ("rules", DRAWING),
        ("rules/effects", {"rules.source", "rules.engine", "rules.text"}),
        ("rules/engine", {"rules.text", "rules.check", "rules.playtest"}),
        ("rules/check/reading", {"rules.effects", "rules.engine"}),
        ("generator/press", {"generator.components", "generator.cli", "rules.engine"}),
    ],
)
def test_a_layer_imports_nothing_from_further_down_the_line(folder, barred):
    used = {(path.name, module) for path in (ROOT / folder).rglob("*.py") for module in imports(path)}
    assert used
    assert [
        (name, module) for name, module in used if any(f"{module}.".startswith(f"{one}.") for one in barred)
    ] == []
