"""Filling the `{{ … }}` in a text, and saying what is wrong when that fails."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping
from typing import Any, NoReturn

import jinja2
from jinja2 import meta
from jinja2.exceptions import SecurityError

from rules.findings import InputError, Place, fault
from rules.messages import Catalog, Message
from rules.source.slips import suggest
from rules.text.sandbox import Sandbox, TooMuchWorkError

say = Catalog(__file__)

_ALLOWANCE = 100_000
_SPACES = re.compile(r" {2,}")


class PlaceholderError(Exception):
    """A placeholder cannot be filled. Whoever fills the text adds the place."""

    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message


class Lazy(Mapping[str, Any]):
    """Values for placeholders, each worked out only when a text asks for it."""

    def __init__(self, keys: Mapping[str, object], value_of: Callable[[str], object]) -> None:
        self._keys, self._value_of = keys, value_of

    def __getitem__(self, key: str) -> object:
        if key not in self._keys:
            raise KeyError(key)
        return self._value_of(key)

    def __iter__(self) -> Iterator[str]:
        return iter(self._keys)

    def __len__(self) -> int:
        return len(self._keys)


class _UnknownName(Exception):
    def __init__(self, name: object, owner: object) -> None:
        self.name, self.owner = str(name), owner


class _Unknown(jinja2.StrictUndefined):
    """Remembers where a name was looked for, so that the fault can suggest a neighbour."""

    def _fail(self, *_: Any, **__: Any) -> NoReturn:
        if self._undefined_exception is SecurityError:
            raise SecurityError
        raise _UnknownName(self._undefined_name, self._undefined_obj)

    __str__ = __bool__ = __iter__ = __len__ = __getitem__ = __call__ = __int__ = (
        _fail_with_undefined_error
    ) = _fail


class _DataSandbox(Sandbox):
    def getattr(self, obj: Any, attribute: str) -> Any:
        """A key wins over a method, so that a card may be called `items` or `copy`."""
        return self.getitem(obj, attribute)


def _printable(value: object) -> object:
    if (
        value is None
        or (callable(value) and not isinstance(value, jinja2.Undefined))
        or isinstance(value, Mapping)
    ):
        raise PlaceholderError(say("placeholder-not-a-value"))
    if isinstance(value, list | tuple):
        return ", ".join(str(_printable(item)) for item in value)
    return value


class Filler:
    """Fills texts with one language's filters. What it returns is plain text, never markup."""

    def __init__(self, filters: Mapping[str, Callable[..., object]]) -> None:
        self._sandbox = _DataSandbox(
            _ALLOWANCE, undefined=_Unknown, finalize=_printable, comment_start_string="\0"
        )
        self._sandbox.filters.update(filters)
        self._compiled: dict[str, jinja2.Template] = {}

    def fill(self, text: str, values: Mapping[str, object], language: str | None = None) -> str:
        """Raises InputError, at the text's own place in its file, if it cannot be filled."""
        if not has_placeholders(text):
            return str(text)
        try:
            if text not in self._compiled:
                self._compiled[text] = self._sandbox.from_string(text)
            return _SPACES.sub(" ", self._compiled[text].render(values)).strip()
        except InputError:
            raise
        except Exception as error:  # A stranger's expression can fail in any way that Python can.
            raise fault(self._explain(error, values), getattr(text, "place", Place()), language) from None

    def names_in(self, text: str, language: str | None = None) -> set[str]:
        """The placeholders that a text uses. Raises InputError, as `fill` does, if it is malformed."""
        if not has_placeholders(text):
            return set()
        try:
            return meta.find_undeclared_variables(self._sandbox.parse(text))
        except Exception as error:
            raise fault(self._explain(error, {}), getattr(text, "place", Place()), language) from None

    def _explain(self, error: Exception, values: Mapping[str, object]) -> Message:
        if isinstance(error, PlaceholderError):
            return error.message
        if isinstance(error, _UnknownName):
            known = error.owner if isinstance(error.owner, Mapping) else values
            return say("unknown-placeholder", name=error.name, hint=suggest(error.name, map(str, known)))
        if isinstance(error, SecurityError):
            return say("placeholder-unsafe")
        if isinstance(error, TooMuchWorkError | RecursionError | MemoryError):
            return say("placeholder-too-much")
        if unknown := re.search(r"No filter named '(\w+)'", str(error)):
            known_filters = [name for name in self._sandbox.filters if not name.startswith("_")]
            return say("unknown-filter", name=unknown[1], hint=suggest(unknown[1], reversed(known_filters)))
        return say("placeholder-broken", reason=str(error).partition("\n")[0][:200])


def has_placeholders(text: str) -> bool:
    return "{{" in text or "{%" in text
