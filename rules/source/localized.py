"""A text of the game, in its languages."""

from __future__ import annotations

import re
from typing import Annotated, Any

from babel import localedata
from pydantic import AfterValidator, GetCoreSchemaHandler, GetJsonSchemaHandler
from pydantic_core import core_schema

from rules.fields import ANY_CASE, refusal
from rules.findings import Place
from rules.messages import LANGUAGES, Catalog
from rules.source.slips import closest

say = Catalog(__file__)

EVERY_LANGUAGE = "*"


def is_language(code: str) -> bool:
    """Whether this is a code such as `de` or `pt-br`."""
    match = re.fullmatch(r"([a-z]{2,3})([-_][a-z]{2,4})?", code)
    return code in LANGUAGES or bool(match and localedata.exists(match[1]))


def _language(code: str, *path: str) -> str:
    if is_language(code):
        return code
    close = closest(code, LANGUAGES) or {"ру": "ru", "ua": "uk"}.get(code)
    hint = say("hint-did-you-mean", name=close) if close else ""
    raise refusal(say("unknown-language", name=code, hint=hint), *path)


LanguageCode = Annotated[str, ANY_CASE, AfterValidator(_language)]


class Localized(dict[str, str]):
    """Language code -> text, placeholders unfilled. A text given without a language serves them all."""

    def exactly(self, language: str) -> str | None:
        """The text meant for this language, if there is one."""
        return self.get(language, self.get(EVERY_LANGUAGE))

    def best(self, language: str) -> str:
        """The text for this language; failing that, another's, which is better than a gap."""
        return self.exactly(language) or self.get("en") or next(iter(self.values()), "")

    def place(self, language: str) -> Place:
        """Where `best` stands in the file."""
        return getattr(self.best(language), "place", Place())

    @classmethod
    def _read(cls, value: object) -> Localized:
        if isinstance(value, str | int | float):
            value = {EVERY_LANGUAGE: value if isinstance(value, str) else str(value)}
        if not isinstance(value, dict):
            raise refusal(say("want-languages"))
        for code, text in value.items():
            if text is None and not is_language(code):
                raise refusal(say("unquoted-comma", name=code), code)
            if code != EVERY_LANGUAGE:
                _language(code, code)
            if not isinstance(text, str | None):
                raise refusal(say("want-plain-text"), code)
        localized = cls({code: text for code, text in value.items() if text})
        if not localized:
            raise refusal(say("empty-text"))
        return localized

    @classmethod
    def __get_pydantic_core_schema__(
        cls, source: Any, handler: GetCoreSchemaHandler
    ) -> core_schema.CoreSchema:
        as_dict = core_schema.plain_serializer_function_ser_schema(dict)
        return core_schema.no_info_plain_validator_function(cls._read, serialization=as_dict)

    @classmethod
    def __get_pydantic_json_schema__(cls, schema: Any, handler: GetJsonSchemaHandler) -> dict[str, Any]:
        text = {"type": ["string", "number", "null"]}
        by_language = {
            "type": "object",
            "properties": dict.fromkeys(LANGUAGES, text),
            "additionalProperties": text,
        }
        return {"anyOf": [text, by_language]}
