"""What the studio says, it says in both languages, and the manual explains."""

from generator.studio.app import WORDS
from tests.support import ROOT
from tests.test_messages import fields, read


def test_the_pages_have_every_word_in_both_languages():
    for key, wordings in read(WORDS).items():
        assert wordings.keys() == {"en", "ru"}, key
        assert fields(wordings["en"]) == fields(wordings["ru"]), key


def test_the_manual_lists_every_message():
    catalogs = [*ROOT.glob("generator/studio/**/messages.yaml"), ROOT / "generator/cli/studio.messages.yaml"]
    catalogs.append(ROOT / "rules/source/editing.messages.yaml")
    codes = {code for catalog in catalogs for code in read(catalog)}
    manual = (ROOT / "docs" / "studio.md").read_text(encoding="utf-8")
    assert {code for code in codes if f"`{code}`" not in manual} == set()
