"""Everything that playkit says, it can say in both languages."""

import re
from string import Formatter

import pytest
import yaml

from tests.support import ROOT

PACKAGES = ("rules", "generator", "playkit")
CATALOGS = sorted(path for package in PACKAGES for path in (ROOT / package).rglob("*messages.yaml"))


def read(catalog):
    return yaml.load(catalog.read_bytes(), yaml.BaseLoader)


def fields(wording):
    return {name for _, name, _, _ in Formatter().parse(wording) if name is not None}


@pytest.mark.parametrize("catalog", CATALOGS, ids=lambda path: path.relative_to(ROOT).as_posix())
def test_each_message_has_both_languages_with_the_same_fields(catalog):
    for key, wordings in read(catalog).items():
        assert wordings.keys() == {"en", "ru"}, key
        assert fields(wordings["en"]) == fields(wordings["ru"]), key


def test_each_message_that_the_code_names_exists():
    missing = []
    for path in (path for package in PACKAGES for path in (ROOT / package).rglob("*.py")):
        code = path.read_text(encoding="utf-8")
        if opened := re.search(r'^say = Catalog\(__file__(?:, "(.+)")?\)', code, re.MULTILINE):
            known = read(path.with_name(opened[1] or "messages.yaml"))
            missing += [
                (path.name, key) for key in re.findall(r'\bsay\(\s*"([\w-]+)"', code) if key not in known
            ]
    assert missing == []
