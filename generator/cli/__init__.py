"""The `playkit` command. Each subcommand is the module of its name, imported only when it runs."""

from __future__ import annotations

import gc
import importlib
import sys
from collections.abc import Sequence
from typing import Any

import click

from generator.cli import terminal
from rules.findings import Finding, InputError, Place
from rules.messages import Catalog
from rules.source.slips import suggest

say = Catalog(__file__)

COMMANDS = (
    "init",
    "build",
    "check",
    "replay",
    "export",
    "simulate",
    "compare",
    "studio",
    "translate",
    "template",
    "schema",
)


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = getattr(importlib.import_module(f"{__name__}.{cmd_name}"), cmd_name)
        if not any(parameter.name == "messages" for parameter in command.params):
            terminal.messages_option(command)
        return command

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if args[0] not in COMMANDS and not args[0].startswith("-"):
            message = say("unknown-command", name=args[0], hint=suggest(args[0], COMMANDS))
            ctx.fail(message.render(terminal.language()))
        return super().resolve_command(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except InputError as error:
            terminal.show_failure(error.findings)
        except BrokenPipeError:
            raise
        except OSError as error:
            place = Place(error.filename)
            terminal.show_failure([Finding(say("system-error", reason=error.strerror or str(error)), place)])
        raise SystemExit(1)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="playkit")
@terminal.messages_option
def playkit() -> None:
    """One YAML file in; a print-and-play kit, a rules check and a balance report out."""


def main(arguments: Sequence[str] | None = None) -> None:
    """Run the command line, and exit with its status."""
    # A run makes many small objects that all live to its end; looking for garbage among them is wasted.
    gc.set_threshold(100_000)
    for stream in (sys.stdout, sys.stderr):
        terminal.make_forgiving(stream)
    playkit(arguments, prog_name="playkit")
