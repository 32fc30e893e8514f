"""A time limit for renderers, which a small SVG can keep busy for hours."""

from __future__ import annotations

import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import TypeVar

from rules.findings import Place, fault
from rules.messages import Catalog

say = Catalog(__file__)

MOST_SECONDS = 12
T = TypeVar("T")


def rendered(render: Callable[[], T], name: str, place: Place, seconds: float = MOST_SECONDS) -> T:
    """What `render` gives; or a fault, if it fails or takes too long."""
    result: Future[T] = Future()

    def work() -> None:
        try:
            result.set_result(render())
        except Exception as error:  # Renderers meet a bad attribute with any kind of error.
            result.set_exception(fault(say("svg-broken", name=name, reason=str(error)[:200]), place))

    # A thread cannot be stopped, but a daemon does not keep the program from ending.
    threading.Thread(target=work, daemon=True).start()
    try:
        return result.result(seconds)
    except TimeoutError:
        raise fault(say("svg-too-slow", name=name, seconds=seconds), place) from None
