"""Jinja2 for templates from strangers: nothing of Python is in reach, and work and memory are metered."""

from __future__ import annotations

import inspect
import re
import time
from collections.abc import Callable, Iterable, Iterator, MappingView
from contextvars import ContextVar
from typing import Any

import jinja2
from jinja2 import nodes
from jinja2.runtime import Context, LoopContext
from jinja2.sandbox import ImmutableSandboxedEnvironment
from jinja2.visitor import NodeTransformer

_CHARACTERS_PER_ITEM = 20
_MAX_SECONDS = 8
_MAX_NUMBER = 10**18
_FILTERS = """
    abs batch capitalize count d default dictsort e escape first float format groupby int items join last
    length list lower map max min reject rejectattr replace reverse round safe select selectattr sort string
    title trim unique upper
"""


class TooMuchWorkError(jinja2.TemplateRuntimeError):
    """A template loops, recurses or computes beyond any honest need."""


class _Meter:
    """What one rendering may still spend, in characters."""

    def __init__(self, allowance: int) -> None:
        self.left = allowance
        self.deadline = time.thread_time() + _MAX_SECONDS

    def spend(self, characters: int) -> None:
        self.left -= characters
        if self.left < 0 or time.thread_time() > self.deadline:
            raise TooMuchWorkError

    def weigh(self, value: object) -> None:
        if isinstance(value, int | float) and not abs(value) <= _MAX_NUMBER:
            raise TooMuchWorkError
        self.spend(_CHARACTERS_PER_ITEM + (len(value) if isinstance(value, str) else 0))
        if isinstance(value, list | tuple | dict | MappingView):
            for item in value.items() if isinstance(value, dict) else value:  # type: ignore[union-attr]
                self.weigh(item)


_meter: ContextVar[_Meter] = ContextVar("meter")


class _MeteredTemplate(jinja2.Template):
    environment: Sandbox

    def render(self, *args: Any, **kwargs: Any) -> str:
        token = _meter.set(_Meter(self.environment.allowance))
        try:
            return super().render(*args, **kwargs)
        except (RecursionError, OverflowError) as error:
            raise TooMuchWorkError().with_traceback(error.__traceback__) from None
        finally:
            _meter.reset(token)


class Sandbox(ImmutableSandboxedEnvironment):
    """Renders through `Template.render` only. `allowance` is roughly the most characters one may make."""

    template_class = _MeteredTemplate
    intercepted_binops = frozenset({"*", "**", "%", "+"})

    def __init__(self, allowance: int = 60_000_000, **options: Any) -> None:
        super().__init__(**{"undefined": jinja2.StrictUndefined, "optimized": False, **options})
        self.allowance = allowance
        self.globals = {"range": self.globals["range"]}
        self.filters = {name: self.filters[name] for name in _FILTERS.split()}
        self.filters |= {"_weighed": _weighed, "_counted": _counted}
        for name, foresee in _GROWING_FILTERS.items():
            self.filters[name] = _foreseen(self.filters[name], foresee)

    def _parse(self, source: str, name: str | None, filename: str | None) -> nodes.Template:
        try:
            tree: nodes.Template = _Metering().visit(super()._parse(source, name, filename))
        except (RecursionError, ValueError):
            raise TooMuchWorkError from None
        tree.set_environment(self)
        return tree

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        return super().is_safe_attribute(obj, attr, value) and (
            not callable(value) or _is_ours(obj, attr, value)
        )

    def wrap_str_format(self, value: Any) -> None:
        """Offer no `str.format` at all: a field's width alone can fill the memory."""

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        if operator == "**" and abs(right) > 64:
            raise TooMuchWorkError
        if operator == "%" and isinstance(left, str):
            _meter.get().spend(_formatted_size(left))
        for sequence, times in ((left, right), (right, left)):
            if operator == "*" and isinstance(sequence, str | list | tuple) and isinstance(times, int):
                _meter.get().spend(len(sequence) * max(times, 0))
        return _weighed(context, super().call_binop(context, operator, left, right))


def _is_ours(owner: object, name: str, method: object) -> bool:
    """Templates may call what playkit wrote, but no method of a string, a path or a library's object."""
    if isinstance(owner, dict):
        return name in ("items", "keys", "values", "get")
    module = getattr(method, "__module__", None) or ""
    return isinstance(owner, LoopContext) or module.partition(".")[0] in ("rules", "generator", "jinja2")


class _Metering(NodeTransformer):
    """Sends every value that can grow, and every turn of a loop, past the meter."""

    def generic_visit(self, node: nodes.Node, *args: Any, **kwargs: Any) -> nodes.Node:
        node = super().generic_visit(node)
        if isinstance(node, nodes.For):
            node.iter = _through("_counted", node.iter)
        elif isinstance(node, nodes.Output):
            node.nodes = [_through("_weighed", child) for child in node.nodes]
        elif isinstance(node, nodes.Include | nodes.Import | nodes.FromImport | nodes.Extends):
            node.template = _through("_weighed", node.template)
        elif isinstance(node, nodes.CallBlock) and isinstance(node.call, nodes.Filter):
            node.call = node.call.node  # The compiler needs the bare call here.
        elif isinstance(node, nodes.FilterBlock) or getattr(node, "ctx", "load") != "load":
            pass
        elif isinstance(
            node, nodes.Concat | nodes.List | nodes.Tuple | nodes.Dict | nodes.Filter | nodes.Call
        ):
            return _through("_weighed", node)
        return node


def _through(name: str, node: Any) -> nodes.Filter:
    return nodes.Filter(node, name, [], [], None, None, lineno=node.lineno)


# `pass_context` keeps the compiler from working these out ahead of the meter.
@jinja2.pass_context
def _weighed(_: Context, value: Any) -> Any:
    _meter.get().weigh(value)
    return value


@jinja2.pass_context
def _counted(_: Context, items: Iterable[Any]) -> Iterator[Any]:
    for item in items:
        _meter.get().spend(_CHARACTERS_PER_ITEM)
        yield item


def _formatted_size(pattern: object, *_: object, **__: object) -> int:
    fields = re.findall(r"%(?:\([^)]*\))?([-#0 +\d.*]*)", str(pattern))
    if any("*" in field for field in fields) or "%(" in str(pattern):
        raise TooMuchWorkError
    return sum(int(width[:20]) for field in fields for width in re.findall(r"\d+", field))


_GROWING_FILTERS: dict[str, Callable[..., int]] = {
    "format": _formatted_size,
    "replace": lambda text, old, new, count=None: (str(text).count(str(old)) + 1) * len(str(new)),
    "join": lambda items, d="", attribute=None: len(items) * len(str(d)),
    "batch": lambda items, linecount, fill_with=None: linecount * _CHARACTERS_PER_ITEM,
    "round": lambda number, precision=0, method="common": 2 ** min(abs(precision), 64),
}


def _foreseen(function: Callable[..., Any], foresee: Callable[..., int]) -> Callable[..., Any]:
    """A filter that pays for its result before making it."""
    wants_context = "eval_ctx" in inspect.signature(function).parameters

    @jinja2.pass_context
    def metered(context: Context, value: Any, *args: Any, **kwargs: Any) -> Any:
        value = list(value) if isinstance(value, Iterator) else value
        _meter.get().spend(foresee(value, *args, **kwargs))
        passed = [context.eval_ctx] if wants_context else []
        return function(*passed, value, *args, **kwargs)

    return metered
