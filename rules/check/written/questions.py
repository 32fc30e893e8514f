"""The texts of the rulings, which are printed whether or not their option is in force."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress

from rules.check.written.names import Names
from rules.check.written.prose import belied, claims_in, may_claim
from rules.findings import Finding, InputError
from rules.source.game import Game
from rules.source.localized import Localized
from rules.text.wording import Wording


def question_faults(game: Game) -> Iterator[Finding]:
    """What a question says must be true under at least one of its options."""
    for name, ruling in game.rulings.items():
        yield from _faults(game, ruling.question, name, list(ruling.options))


def other_option_faults(game: Game) -> Iterator[Finding]:
    """What an option that is not in force says must be true under that option."""
    for name, ruling in game.rulings.items():
        for id, option in ruling.options.items():
            if id != game.in_force[name]:
                yield from _faults(game, option.text, name, [id])


def _faults(game: Game, text: Localized | None, ruling: str, options: list[str]) -> Iterator[Finding]:
    if text is None:
        return
    # To read the game under another option takes a while, and most texts give no cause.
    languages = [code for code in game.game.languages if may_claim(text.exactly(code) or "", code)]
    with suppress(InputError):  # A fault under a single option is found when the game is loaded.
        versions = [game.under({ruling: option}) for option in options] if languages else []
        for language in languages:
            claims = claims_in(text, Wording(versions[0], language))
            yield from belied(claims, *(Names(version, language) for version in versions))
