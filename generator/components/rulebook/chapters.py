"""What the rulebook holds: the chapters in force, with each example and figure given its place."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from generator.components.edition import Edition
from generator.components.rulebook.examples import Example, worked_examples
from rules.findings import Finding, Place
from rules.messages import Catalog
from rules.source.localized import Localized
from rules.source.prose import Figure, Rule
from rules.source.slips import suggest
from rules.text.outline import Bearer, NumberedChapter, bearers, outline

say = Catalog(__file__)

_MOST_NAMES = 3
_INDISPENSABLE: tuple[Figure, ...] = ("components", "start_cells", "cards", "traits")


@dataclass
class Section:
    """A rule in words. One without a number is only a figure or some examples."""

    number: str = ""
    id: str | None = None
    title: str = ""
    text: str = ""
    summary: str = ""
    figure: Figure | None = None
    place: Place = field(default_factory=Place)
    examples: list[Example] = field(default_factory=list)


@dataclass
class Part:
    """A chapter in words."""

    number: str
    id: str | None
    title: str
    sections: list[Section]
    place: Place = field(default_factory=Place)

    @property
    def key(self) -> str:
        return key_of(self.number)


def key_of(number: str) -> str:
    """What links call a chapter or a rule. No id can look like this."""
    return f"@{number}"


def parts_of(edition: Edition) -> list[Part]:
    """The designer's chapters, and then one for each figure or example that those have no place for."""
    topics = bearers(edition.game)
    parts = [_part(edition, chapter, topics) for chapter in outline(edition.game)]
    for name, section in _homeless(edition, parts):
        parts.append(Part(str(len(parts) + 1), None, edition.phrase(f"rulebook.chapters.{name}"), [section]))
    in_print_order = (example for part in parts for section in part.sections for example in section.examples)
    for number, example in enumerate(in_print_order, 1):
        example.number = number
    return parts


def _part(edition: Edition, numbered: NumberedChapter, topics: dict[str, list[Bearer]]) -> Part:
    chapter = numbered.chapter
    sections = [
        Section(
            number,
            rule.id,
            _filled(edition, rule.title) or _names_of_bearers(edition, rule, topics),
            _filled(edition, rule.text),
            _filled(edition, rule.summary),
            rule.figure,
            rule.text.place(edition.language),
        )
        for number, rule in numbered.rules.items()
    ]
    title = _filled(edition, chapter.title)
    return Part(numbered.number, chapter.id, title, sections, chapter.title.place(edition.language))


def _filled(edition: Edition, text: Localized | None) -> str:
    return edition.wording.fill(text) if text else ""


def _names_of_bearers(edition: Edition, rule: Rule, topics: dict[str, list[Bearer]]) -> str:
    found = list(dict.fromkeys(bearer for topic in rule.about for bearer in topics.get(topic, ())))
    names = " · ".join(edition.wording.name(*bearer) for bearer in found[:_MOST_NAMES])
    return edition.phrase("rulebook.and_others", names=names) if len(found) > _MOST_NAMES else names


def _homeless(edition: Edition, parts: list[Part]) -> Iterator[tuple[str, Section]]:
    shown = {section.figure for part in parts for section in part.sections}
    unplaced = _place_examples(edition, parts)
    for figure in _INDISPENSABLE:
        if figure not in shown and (figure != "traits" or edition.game.traits):
            yield figure, Section(figure=figure)
    if unplaced:
        yield "examples", Section(examples=unplaced)


def _place_examples(edition: Edition, parts: list[Part]) -> list[Example]:
    """Put each example under its rule or at the end of its chapter, and return those that have neither."""
    waiting = defaultdict(list)
    for example in worked_examples(edition.game):
        waiting[example.played.scenario.rule].append(example)
    for part in parts:
        at_end = waiting.pop(part.id, []) if part.id else []
        for section in part.sections:
            section.examples = waiting.pop(section.id, []) if section.id else []
        if at_end:
            part.sections.append(Section(examples=at_end))
    unplaced = sorted((one for group in waiting.values() for one in group), key=lambda one: one.index)
    _report_unknown_rules(edition, unplaced)
    return unplaced


def _report_unknown_rules(edition: Edition, examples: list[Example]) -> None:
    game = edition.game
    ids = {id for chapter in game.rulebook for id in (chapter.id, *(rule.id for rule in chapter.rules)) if id}
    for example in examples:
        if ids and (name := example.played.scenario.rule) and name not in ids:
            message = say("example-rule-unknown", name=name, hint=suggest(name, sorted(ids)))
            edition.press.report(Finding(message, game.place("examples", example.index, "rule"), "warning"))
