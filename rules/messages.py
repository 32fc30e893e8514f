"""What playkit itself says, in English and Russian. A package keeps its messages in `messages.yaml`."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

import yaml

LANGUAGES = ("en", "ru")
FastLoader: Any = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


@dataclass(frozen=True)
class Message:
    """A sentence whose language is chosen only when it is shown."""

    catalog: Path
    key: str
    values: Mapping[str, object] = field(default_factory=dict, hash=False)

    def render(self, language: str = "en") -> str:
        """Fill the sentence in. Values that are messages are translated; lists are joined by commas."""
        wordings = _read(self.catalog)[self.key]
        values = {name: _show(value, language) for name, value in self.values.items()}
        return wordings.get(language, wordings["en"]).format_map(values).strip()

    def __str__(self) -> str:
        return self.render()


class Catalog:
    """The messages beside a module: `say = Catalog(__file__)`, then `say("key", name=...)`."""

    def __init__(self, module_file: str, name: str = "messages.yaml") -> None:
        self.path = Path(module_file).with_name(name)

    def __call__(self, key: str, /, **values: object) -> Message:
        return Message(self.path, key, values)


@cache
def _read(catalog: Path) -> dict[str, dict[str, str]]:
    messages: dict[str, dict[str, str]] = yaml.load(catalog.read_bytes(), FastLoader)
    return messages


def _show(value: object, language: str) -> object:
    if isinstance(value, Message):
        return value.render(language)
    if isinstance(value, Iterable) and not isinstance(value, str):
        return ", ".join(str(_show(item, language)) for item in value)
    return value
