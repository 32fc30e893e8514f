"""A language: its plurals, and the phrases that playkit prints in it."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache, lru_cache, partial
from pathlib import Path
from typing import Any

from babel import Locale

from rules.findings import Finding, InputError, Place, fault
from rules.messages import Catalog
from rules.source.decoding import read_text
from rules.source.folder import inside
from rules.source.parsing import parse, read_tree
from rules.source.slips import suggest
from rules.source.tree import Block, Scalar
from rules.text import marks
from rules.text.placeholders import Filler, PlaceholderError

say = Catalog(__file__)

BUNDLED = Path(__file__).with_name("languages")
FALLBACK = "en"
_PLURAL_ORDER = ("zero", "one", "two", "few", "many", "other")

Phrases = dict[str, Any]
"""Dotted key -> a text, or the forms of a counted noun."""


class Language:
    """Phrases come from the game's own `languages/<code>.yaml`, else the bundled ones, else English."""

    def __init__(self, code: str, own: Phrases | None = None) -> None:
        self.code = code
        self.own = own or {}
        self._plural_form = Locale.parse(code.replace("-", "_").partition("_")[0]).plural_form
        self._categories = sorted(
            {self._plural_form(number) for number in range(200)}, key=_PLURAL_ORDER.index
        )
        self._filler = Filler(self._filters())

    def phrase(self, key: str, /, **values: object) -> str:
        """A phrase such as `effects.walk`, filled in. The key's first word names its file."""
        text = self.fill(self._look_up(key), values)
        if key not in self.own:
            return text
        placed = Scalar(text)  # So that a phrase which does not fit is reported at its line.
        placed.place = self.own[key].place
        return placed

    def fill(self, text: str, values: Mapping[str, object]) -> str:
        return self._filler.fill(text, {"icon": marks.icon, **values}, self.code)

    def placeholders(self, text: str) -> set[str]:
        """The names that a text uses. Raises InputError if it is malformed."""
        return self._filler.names_in(text, self.code)

    def missing(self) -> Phrases:
        """The English of each phrase that this language lacks."""
        return {key: phrase for key, phrase in self._to_translate().items() if key not in self.own}

    def borrowed(self) -> list[str]:
        """The keys of the phrases that are printed in English: missing, or copied and left as they were."""
        english = self._to_translate()
        copied = [key for key, phrase in english.items() if self.own.get(key) == phrase and _is_prose(phrase)]
        return [*self.missing(), *copied]

    def form(self, number: int, *forms: str) -> str:
        """The form of a word that goes with a number. If forms are missing, the last one serves."""
        if isinstance(number, bool) or not isinstance(number, int) or not forms:
            raise PlaceholderError(say("plural-needs-number", found=str(number)[:60]))
        return forms[min(self._categories.index(self._plural_form(abs(number))), len(forms) - 1)]

    def plural(self, number: int, *forms: str) -> str:
        """A number and its noun: 1 клетку, 2 клетки, 5 клеток."""
        return f"{number} {self.form(number, *forms)}"

    def counted(self, noun: str, number: int) -> str:
        """A number and one of the nouns of `grammar.counted`."""
        return self.plural(number, *self._look_up(f"grammar.counted.{noun}"))

    def listed(self, items: Iterable[object], conjunction: str = "and") -> str:
        """`a, b and c`."""
        words = [str(item) for item in items]
        last_join = f" {self.phrase('grammar.or' if conjunction == 'or' else 'grammar.and')} "
        return last_join.join(filter(None, [", ".join(words[:-1]), *words[-1:]]))

    def harm(self, harm: Mapping[str, Any]) -> str:
        """`1 damage and 1 wound`."""
        return self.listed(self.counted(noun, harm[noun]) for noun in ("damage", "wounds") if harm[noun])

    def _to_translate(self) -> Phrases:
        """A bundled language has all its phrases already."""
        return {} if (BUNDLED / self.code).is_dir() else bundled_phrases(FALLBACK)

    def _filters(self) -> dict[str, Callable[..., object]]:
        prefix = "grammar.counted."
        nouns = [key.removeprefix(prefix) for key in _section(FALLBACK, "grammar") if key.startswith(prefix)]
        return {
            "uncapitalize": lambda text: text[:1].lower() + text[1:],
            "named": self._named,
            "listed": self.listed,
            "bold": lambda text: marks.bold(str(text)),
            "harm": self.harm,
            "form": self.form,
            "plural": self.plural,
            **{noun: partial(self.counted, noun) for noun in nouns},
        }

    def _named(self, keywords: str | list[str], table: str) -> str | list[str]:
        """Keywords such as `melee` in words, from a table of phrases."""
        if isinstance(keywords, str):
            return self.phrase(f"{table}.{keywords}")
        return [self.phrase(f"{table}.{keyword}") for keyword in keywords]

    def _look_up(self, key: str) -> Any:
        section = key.partition(".")[0]
        for phrases in (self.own, _section(self.code, section), _section(FALLBACK, section)):
            if key in phrases:
                return phrases[key]
        raise fault(say("unknown-phrase", name=key, hint=suggest(key, _section(FALLBACK, section))))


def _is_prose(phrase: object) -> bool:
    """A word or two may well be the same in another language."""
    return len(re.findall(r"[a-zA-Z]{2,}", re.sub(r"(?s)\{[{%].*?[%}]\}", "", str(phrase)))) > 2


def language_of(folder: Path, code: str) -> Language:
    """A language with the phrases of the game in this folder, if it has its own."""
    for name in (f"languages/{code}.yaml", f"languages/{code}.yml"):
        path = inside(folder, name, Place(folder / name))
        if path.exists():
            return _with_own_phrases(code, folder / name, read_text(path))
    return _bundled_language(code)


def bundled_phrases(code: str) -> Phrases:
    """Every phrase that playkit has in a language."""
    sections = sorted(path.stem for path in (BUNDLED / code).glob("*.yaml"))
    return {key: phrase for section in sections for key, phrase in _section(code, section).items()}


@cache
def _bundled_language(code: str) -> Language:
    return Language(code)


@lru_cache(maxsize=32)
def _with_own_phrases(code: str, path: Path, text: str) -> Language:
    tree, findings = parse(text, path)
    if not isinstance(tree, Block | None):
        raise fault(say("not-phrases"), Place(path, 1))
    own = dict(_flatten(tree or {}))
    for key, phrase in own.items():
        nouns = key.startswith("grammar.counted.")
        if nouns != isinstance(phrase, list) or (nouns and not all(isinstance(form, str) for form in phrase)):
            findings.append(Finding(say("want-forms" if nouns else "want-phrase", name=key), phrase.place))
    if findings:
        raise InputError(findings)
    return Language(code, own)


@cache
def _section(code: str, section: str) -> Phrases:
    path = BUNDLED / code / f"{section}.yaml"
    return dict(_flatten(read_tree(path), f"{section}.")) if section.isidentifier() and path.is_file() else {}


def _flatten(block: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in block.items():
        if isinstance(value, Block):
            yield from _flatten(value, f"{prefix}{key}.")
        elif value is not None:
            yield prefix + key, value
