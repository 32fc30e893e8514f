"""The kinds of value that a game file is made of."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import Annotated, Any, ClassVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, WithJsonSchema, model_validator
from pydantic_core import PydanticCustomError

from rules.messages import Catalog, Message

say = Catalog(__file__, "fields.messages.yaml")

_YES_AND_NO = {"да": True, "нет": False}
_WHOLE = re.compile(r"([+-]?\d{1,18})(?:[.,]0+)?")
_ID = re.compile(r"\w[\w-]{0,63}")


def refusal(message: Message, *path: str | int) -> PydanticCustomError:
    """What a validator raises. `path` leads from the value being read to the part at fault."""
    return PydanticCustomError("refusal", "{message}", {"message": message, "path": path})


@dataclass(frozen=True)
class UnknownKey:
    """Stands in for the value of a key that a model lacks, so that the fault can suggest a known one."""

    known: tuple[str, ...]


class Model(BaseModel):
    """A block of a game file: unchangeable, and strict about its keys. A key left empty is left out."""

    model_config = ConfigDict(frozen=True, extra="forbid", use_attribute_docstrings=True, defer_build=True)
    _keys: ClassVar[tuple[str, ...]] = ()
    keys_by_name: ClassVar[dict[str, tuple[str, ...]]] = {}
    """The keys of every model, by the class name that pydantic's errors give."""

    @classmethod
    def __pydantic_init_subclass__(cls, **kwargs: Any) -> None:
        cls._keys = tuple(field.alias or name for name, field in cls.model_fields.items())
        Model.keys_by_name[cls.__name__] = cls._keys

    @model_validator(mode="before")
    @classmethod
    def _sort_keys_out(cls, block: Any) -> Any:
        if not isinstance(block, dict):
            return block
        return {
            key: value if key in cls._keys else UnknownKey(cls._keys)
            for key, value in block.items()
            if value is not None or key not in cls._keys
        }


def _whole(value: object) -> object:
    if isinstance(value, bool):
        return str(value)
    typed = isinstance(value, str) and _WHOLE.fullmatch(value.replace("−", "-").replace("–", "-"))
    return int(typed[1]) if typed else value


def _keyword(value: object) -> object:
    return str(value).lower() if isinstance(value, str | int) else value


def _id(value: object) -> object:
    name = _keyword(value)
    if isinstance(name, str) and not _ID.fullmatch(name):
        raise refusal(say("bad-id", name=name))
    return name


def _flag(value: object) -> object:
    return _YES_AND_NO.get(value.lower(), str(value)) if isinstance(value, str) else value


def _listed(value: object) -> object:
    return value if isinstance(value, list | tuple | set | frozenset) else [value]


AS_TYPED = BeforeValidator(_whole)
"""Reads `"2"`, `010` and `−2` as the numbers that they look like, and refuses `true`."""
ANY_CASE = BeforeValidator(_keyword)
ONE_OR_MANY = BeforeValidator(_listed)
YES_OR_NO = BeforeValidator(_flag)

Whole = Annotated[int, AS_TYPED]
Amount = Annotated[int, Field(ge=0, le=1000), AS_TYPED]
Positive = Annotated[int, Field(ge=1, le=1000), AS_TYPED]
Distance = Annotated[int, Field(ge=1, le=100), AS_TYPED]
Flag = Annotated[bool, YES_OR_NO]
Id = Annotated[str, BeforeValidator(_id), WithJsonSchema({"type": ["string", "integer"]})]
