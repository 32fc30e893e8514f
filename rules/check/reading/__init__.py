"""Reading a card's text into claims, as a player would: from the words alone."""

from __future__ import annotations

from dataclasses import replace

from rules.check.reading.clause import Story
from rules.check.reading.grammar import phrases
from rules.check.reading.lexicon import Lexicon, unknown_words
from rules.check.reading.meaning import Reading, Unread
from rules.check.reading.sentence import read_sentence
from rules.check.reading.words import sentences

__all__ = ["Lexicon", "Reading", "read_text"]

_LONGEST_SENTENCE = 600
_AFTER_A_TITLE = (":", ".", " —", " –", " -")


def read_text(text: str, lexicon: Lexicon, *, of_trait: bool = False, title: str = "") -> Reading:
    """Read each sentence in the light of those before it. `title` is the name printed above the text."""
    story = Story(of_trait=of_trait)
    unread: list[Unread] = []
    for sentence in sentences(text, lexicon.abbreviations):
        story = replace(story.unconditional(), sentence=sentence)
        told = _read(sentence, lexicon, story) or _read_without_title(sentence, title, lexicon, story)
        if told is None:
            unread.append(Unread(sentence, unknown_words(lexicon.senses(sentence[:_LONGEST_SENTENCE]))))
        story = told or story
    return Reading(story.statements, tuple(unread))


def _read(sentence: str, lexicon: Lexicon, story: Story) -> Story | None:
    if len(sentence) > _LONGEST_SENTENCE:
        return None
    senses = lexicon.senses(sentence)
    return None if unknown_words(senses) else read_sentence(phrases(senses), story)


def _read_without_title(sentence: str, title: str, lexicon: Lexicon, story: Story) -> Story | None:
    rest = sentence[len(title) :]
    if not title or not sentence.lower().startswith(title.lower()) or not rest.startswith(_AFTER_A_TITLE):
        return None
    return story if rest == "." else _read(rest, lexicon, story)
