"""From pydantic's errors to findings that a designer can act on."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from rules.fields import Model, UnknownKey
from rules.findings import Finding, Place
from rules.messages import Catalog, Message
from rules.source.slips import closest, suggest
from rules.source.tree import KeyPath

say = Catalog(__file__)

MOST_FAULTS = 200

_WANTS = {
    "int": "want-whole",
    "float": "want-number",
    "finite": "want-number",
    "bool": "want-flag",
    "string": "want-text",
    "tuple": "want-list",
    "list": "want-list",
    "dict": "want-block",
    "model": "want-block",
}
_LIMITS = {
    "greater_than": "too-small",
    "greater_than_equal": "too-small",
    "less_than": "too-large",
    "less_than_equal": "too-large",
    "too_short": "too-few",
    "string_too_short": "too-few",
    "too_long": "too-many",
    "string_too_long": "too-many",
}


def findings_of(error: ValidationError, place_of: Callable[[KeyPath], Place]) -> list[Finding]:
    """One finding for each fault, and none for what merely follows from another."""
    errors = error.errors(include_url=False)[:MOST_FAULTS]
    misspelt = {
        (*one["loc"][:-1], closest(str(one["loc"][-1]), one["input"].known))
        for one in errors
        if isinstance(one["input"], UnknownKey)
    }
    emptied = {one["loc"][:depth] for one in errors for depth in range(len(one["loc"]))}
    echoes = {("missing", path) for path in misspelt} | {("too_short", path) for path in emptied}
    return [
        Finding(_message(one), place_of((*one["loc"], *one.get("ctx", {}).get("path", ()))))
        for one in errors
        if (one["type"], one["loc"]) not in echoes
    ]


def _message(error: ErrorDetails) -> Message:
    kind, value, context = error["type"], error["input"], error.get("ctx", {})
    keys = [step for step in error["loc"] if isinstance(step, str) and step != "[key]"]
    key = keys[-1] if keys else "-"
    if kind == "refusal":
        message: Message = context["message"]
        return message
    if isinstance(value, UnknownKey):
        return say("unknown-key", name=key, hint=suggest(key, value.known))
    if kind == "missing":
        return say("missing-key", name=key, block=keys[-2]) if keys[1:] else say("missing-top-key", name=key)
    if kind == "literal_error" and isinstance(value, str):
        choices = re.findall(r"'(.*?)'", context["expected"])
        return say("unknown-value", key=key, name=value, hint=suggest(value, choices))
    if kind in _LIMITS:
        limit = next(
            context[name] for name in ("gt", "ge", "lt", "le", "min_length", "max_length") if name in context
        )
        return say(_LIMITS[kind], key=key, found=_found(value), limit=limit)
    want = _WANTS.get(kind.partition("_")[0]) if kind != "string_pattern_mismatch" else None
    return say(
        want or "bad-value",
        key=key,
        found=_found(value),
        reason=error["msg"],
        example=_example(value, context),
    )


def _example(value: object, context: Mapping[str, object]) -> Message | str:
    """For `jump: 3`, the block that was probably meant: `cells: 3`."""
    keys = Model.keys_by_name.get(str(context.get("class_name")), ())
    is_number = isinstance(value, str) and value.isdigit()
    if not (keys and is_number):
        return say("found-any-key")
    return f"{'cells' if 'cells' in keys else keys[0]}: {value}"


def _found(value: object) -> Message | str:
    if value is None or value == "":
        return say("found-nothing")
    if isinstance(value, list | dict):
        return say("found-list") if isinstance(value, list) else say("found-block")
    return f"`{str(value)[:60]}`"
