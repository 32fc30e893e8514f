"""Every saying is shown by its own example."""

import re

import pytest

from rules.check.reading import Lexicon, read_text, sayings


@pytest.fixture(scope="module")
def english():
    return Lexicon("en")


@pytest.mark.parametrize("saying", sayings.sayings(), ids=lambda saying: saying.like)
def test_a_saying_reads_its_example(english, saying, monkeypatch):
    def read():
        of_trait = bool(
            re.search(r"(?<!-)\b(trait|bonus|health)\b", saying.when.partition(" ")[0].split("/")[0])
        )
        return read_text(saying.like, english, of_trait=of_trait)

    reading = read()
    assert not reading.unread
    fits = sayings.Saying.fits
    monkeypatch.setattr(sayings.Saying, "fits", lambda one, *given: one is not saying and fits(one, *given))
    assert read() != reading
