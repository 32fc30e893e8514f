"""Reading a card's text into claims, as a player would: from the words alone."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice

from rules.check.reading.clause import Clause, Story
from rules.check.reading.grammar import phrases
from rules.check.reading.learned.tokens import Token, tokens
from rules.check.reading.lexicon import Lexicon, unknown_words
from rules.check.reading.meaning import Reading, Unread, clashes, is_sketchy
from rules.check.reading.pronouns import is_third_person, resolutions
from rules.check.reading.sentence import PREDICATES, read_sentence
from rules.check.reading.words import sentences

__all__ = ["Lexicon", "Reading", "other_readings", "read_text", "tokens_of"]

_LONGEST_SENTENCE = 600
_LONGEST_MOTTO = 30
_MOST_SENTENCES = 40
_OTHER_READINGS = 5
"""Of each sentence."""
_OF_THE_GAME = f"{PREDICATES} cards enemy threat attack side:aimed cell track"
_AFTER_A_TITLE = (":", ".", " —", " –", " -")


def read_text(text: str, lexicon: Lexicon, *, of_trait: bool = False, title: str = "") -> Reading:
    """The likeliest reading. `title` is the name printed above the text."""
    found = _sentences(text, lexicon)
    return _read_on(found, lexicon, title, _blank(found, lexicon, of_trait))


def other_readings(
    text: str, lexicon: Lexicon, *, of_trait: bool = False, title: str = ""
) -> Iterator[tuple[str, Reading]]:
    """Less likely readings, each with the one sentence that it takes differently."""
    found = _sentences(text, lexicon)
    story = _blank(found, lexicon, of_trait)
    for at, sentence in enumerate(found):
        story, *others = [*islice(_stories(sentence, lexicon, title, story), 1 + _OTHER_READINGS)] or [story]
        yield from ((sentence, _read_on(found[at + 1 :], lexicon, title, other)) for other in others)


def tokens_of(text: str, lexicon: Lexicon, *, of_trait: bool = False, title: str = "") -> tuple[Token, ...]:
    """The text as the second reader takes it. One with an endless sentence has no tokens."""
    found = _sentences(text, lexicon)
    if any(len(sentence) > _LONGEST_SENTENCE for sentence in found):
        return ()
    return tokens(found, lexicon, of_trait, title)


def _blank(found: Sequence[str], lexicon: Lexicon, of_trait: bool) -> Story:
    senses = (lexicon.senses(sentence[:_LONGEST_SENTENCE]) for sentence in found)
    return Story(of_trait=of_trait, third_person=is_third_person(senses))


def _sentences(text: str, lexicon: Lexicon) -> list[str]:
    """No card holds more than a few. The rest of an endless text stays one sentence, too long to read."""
    found = [part for one in sentences(text, lexicon.abbreviations) for part in _without_motto(one, lexicon)]
    rest = " ".join(found[_MOST_SENTENCES:])
    return [*found[:_MOST_SENTENCES], rest] if rest else found


def _without_motto(sentence: str, lexicon: Lexicon) -> list[str]:
    """In "Heavy hands: add 1 wound", the words that cannot be read need not take the rule with them."""
    motto, colon, rule = sentence.partition(": ")
    is_motto = colon and len(motto) <= _LONGEST_MOTTO and unknown_words(lexicon.senses(motto))
    return [f"{motto}:", rule] if is_motto else [sentence]


def _read_on(found: Sequence[str], lexicon: Lexicon, title: str, story: Story) -> Reading:
    unread: list[Unread] = []
    for sentence in found:
        told = next(_stories(sentence, lexicon, title, story), None)
        if told is None:
            senses = lexicon.senses(sentence[:_LONGEST_SENTENCE])
            unread.append(Unread(sentence, unknown_words(senses)))
            story = replace(story, has_gap=story.has_gap or Clause(senses).has(_OF_THE_GAME))
        story = told or story
    if unread and story.bare:  # A bare distance may be the range of an attack that was not read.
        story = story.doubting(story.bare)
    claims = [statement.claim for statement in story.statements]
    sure = [one.claim for one in story.statements if not one.doubtful]
    statements = (
        replace(one, doubtful=one.claim not in sure or is_sketchy(one.claim) or clashes(one.claim, claims))
        for one in story.statements
    )
    return Reading(tuple(statements), tuple(unread))


def _stories(sentence: str, lexicon: Lexicon, title: str, story: Story) -> Iterator[Story]:
    """Each way to add the sentence to the story, with the card's own name before it or without."""
    if len(sentence) > _LONGEST_SENTENCE:
        return
    story = replace(story.unconditional(), sentence=sentence, guessing=story.has_gap)
    rest = sentence[len(title) :]
    is_titled = title and sentence.lower().startswith(title.lower()) and rest.startswith(_AFTER_A_TITLE)
    for words in (sentence, rest) if is_titled else (sentence,):
        senses = lexicon.senses(words, title if story.of_trait and not is_titled else "")
        if unknown_words(senses):
            continue
        for resolved in resolutions(senses) if story.third_person else [senses]:
            yield from read_sentence(phrases(resolved), story)
