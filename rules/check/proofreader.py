"""The cheap checks: those that need neither a search nor the reading of card text."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator

from rules.check.influence import Influence
from rules.check.memory import Memory, run
from rules.check.written.examples import failed_examples
from rules.check.written.names import Names
from rules.check.written.passages import asides_in_force, rules_in_force
from rules.check.written.prose import Claims, belied, claims_in, misleading_names
from rules.check.written.references import dangling_references, duplicate_rules
from rules.check.written.table import table_faults
from rules.check.written.translations import translation_faults
from rules.findings import Finding, InputError
from rules.source.game import Game
from rules.source.localized import Localized
from rules.text import outline
from rules.text.wording import Wording

Reader = Callable[[Localized, Wording], Claims | None]


class Proofreader:
    """Checks the games of one file, under whichever rulings it is shown."""

    def __init__(self, game: Game) -> None:
        self._influence = Influence(game)
        self._memory = Memory()
        self._read: dict[Hashable, Claims | InputError | None] = {}

    def findings(self, game: Game) -> Iterator[Finding]:
        """What is wrong with the game under its rulings in force."""
        in_force = game.in_force
        words = tuple(in_force[name] for name in self._influence.on_words)
        playable = tuple(id for id, card in game.cards.items() if card.effects)
        for check in (translation_faults, dangling_references):
            yield from self._memory.once(check, game, (words, playable))
        for check in (table_faults, failed_examples, duplicate_rules, self._prose_faults):
            yield from run(check, game)

    def _prose_faults(self, game: Game) -> Iterator[Finding]:
        """Every printed text must fill, and those that state rules must state them truly."""
        texts: list[tuple[Localized, Reader]] = [(text, claims_in) for text in rules_in_force(game)]
        texts += [(text, _no_claims) for text in asides_in_force(game)]
        in_force, cited = game.in_force, frozenset(outline.numbers(game))
        for language in game.game.languages:
            names = Names(game, language)
            for text, read in texts:
                typed = text.best(language)
                options = [in_force[name] for name in self._influence.on_text(typed)]
                key = (typed, getattr(typed, "place", None), language, "rule(" in typed and cited, *options)
                if key not in self._read:
                    self._read[key] = _attempt(read, text, names.wording)
                claims = self._read[key]
                if isinstance(claims, InputError):
                    yield from claims.findings
                elif claims:
                    yield from belied(claims, names)
            yield from misleading_names(names)


def _no_claims(text: Localized, wording: Wording) -> Claims | None:
    wording.fill(text)
    return None


def _attempt(read: Reader, text: Localized, wording: Wording) -> Claims | InputError | None:
    try:
        return read(text, wording)
    except InputError as error:
        return error
