"""Speaking to the user: in their language, and whatever their console's encoding."""

from __future__ import annotations

import codecs
import io
import json
import locale
import os
import sys
import unicodedata
from collections.abc import Iterable
from typing import TextIO

import click

from rules.findings import Finding
from rules.messages import LANGUAGES, Catalog, Message

say = Catalog(__file__)

_LANGUAGE, _JSON = "playkit.messages", "playkit.json"
_LOCALE_VARIABLES = ("PLAYKIT_MESSAGES", "LC_ALL", "LC_MESSAGES", "LANG")
_STAND_INS = {"×": "x", "→": "->", "←": "<-", "…": "...", "±": "+/-"}
_STAND_INS |= dict.fromkeys("«»“”", '"') | dict.fromkeys("‘’", "'") | dict.fromkeys("—–−·", "-")


def _remember(key: str, ctx: click.Context, value: object) -> object:
    if value:
        ctx.meta[key] = value
    return value


messages_option = click.option(
    "--messages",
    type=click.Choice(LANGUAGES, case_sensitive=False),
    is_eager=True,
    expose_value=False,
    callback=lambda ctx, _, value: _remember(_LANGUAGE, ctx, value),
    help="The language of playkit's own messages. By default, the system's.",
)
json_option = click.option(
    "--json",
    "as_json",
    is_flag=True,
    callback=lambda ctx, _, value: _remember(_JSON, ctx, value),
    help="Print only JSON on standard output.",
)


def language() -> str:
    """The language that playkit speaks: `--messages`, else the system's, else English."""
    context = click.get_current_context(silent=True)
    if context and _LANGUAGE in context.meta:
        return str(context.meta[_LANGUAGE])
    system = next(filter(None, map(os.environ.get, _LOCALE_VARIABLES)), None) or locale.getlocale()[0] or ""
    return next((code for code in LANGUAGES if system.lower().startswith(code)), "en")


def tell(message: Message | str) -> None:
    """Print a result."""
    click.echo(message.render(language()) if isinstance(message, Message) else message)


def note(message: Message) -> None:
    """Print an aside, where it cannot spoil `--json`."""
    click.echo(message.render(language()), err=True)


def print_json(value: object) -> None:
    readable = (sys.stdout.encoding or "").lower().startswith("utf")
    click.echo(json.dumps(value, ensure_ascii=not readable))


def show_findings(findings: Iterable[Finding], err: bool = True) -> None:
    """One line each: `file:line: severity: message [code]`."""
    for finding in findings:
        is_error = finding.severity == "error"
        label = (say("error") if is_error else say("warning")).render(language())
        parts = [str(finding.place), click.style(label, fg="red" if is_error else "yellow", bold=True)]
        subject = (
            f"{finding.place.subject} ({finding.language})" if finding.language else finding.place.subject
        )
        parts += [subject.strip(), finding.message.render(language())]
        click.echo(": ".join(filter(None, parts)) + click.style(f" [{finding.code}]", dim=True), err=err)


def show_failure(findings: list[Finding]) -> None:
    """Report faults that stop a command, as JSON too if that was asked for."""
    show_findings(findings)
    if click.get_current_context().meta.get(_JSON):
        print_json({"findings": [finding.as_json(language()) for finding in findings]})


def make_forgiving(stream: TextIO) -> None:
    """Let a console that is not UTF-8 print a stand-in for a character it lacks, rather than fail."""
    codecs.register_error("playkit", _stand_in)
    if isinstance(stream, io.TextIOWrapper):
        stream.reconfigure(errors="playkit")


def _stand_in(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    character = error.object[error.start]
    bare = unicodedata.normalize("NFKD", character).encode("ascii", "ignore").decode()
    return _STAND_INS.get(character, bare or "?"), error.start + 1
