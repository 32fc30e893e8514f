"""The JSON Schema of a game file, with which editors complete and explain its keys."""

from __future__ import annotations

import json
from typing import Any

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from rules.fields import ONE_OR_MANY, YES_OR_NO
from rules.source.game import Game
from rules.source.table import Ending, HarmRules, Market, Round, Setup, Track

# Any of these keys may stand only in a ruling's options.
_SET_BY_RULINGS = (Track, Setup, Round, HarmRules, Market, Ending)


class _AsTyped(GenerateJsonSchema):
    """Describes what may be typed, which is more than what the models hold once it is read."""

    def function_before_schema(self, schema: core_schema.BeforeValidatorFunctionSchema) -> JsonSchemaValue:
        described = super().function_before_schema(schema)
        reader = schema["function"]["function"]
        if reader is ONE_OR_MANY.func:
            return {"anyOf": [described, described["items"]]}
        if reader is YES_OR_NO.func:
            return {"enum": [True, False, "yes", "no", "да", "нет"]}
        return described

    def str_schema(self, schema: core_schema.StringSchema) -> JsonSchemaValue:
        """`1.10` and `no` are text to playkit, though an editor takes them for other things."""
        return {**super().str_schema(schema), "type": ["string", "number", "boolean"]}

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


def game_schema() -> str:
    """The text of `cards.schema.json`."""
    schema = Game.model_json_schema(schema_generator=_AsTyped)
    schema["$defs"]["SameAs"]["type"] = ["string", "object"]
    for model in _SET_BY_RULINGS:
        schema["$defs"][model.__name__].pop("required", None)
    schema["required"] = [
        key for key in schema["required"] if Game.model_fields[key].annotation not in _SET_BY_RULINGS
    ]
    return json.dumps({"$schema": _AsTyped.schema_dialect, **schema}, indent=1, ensure_ascii=False) + "\n"
