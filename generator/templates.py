"""Jinja2 templates: the bundled ones, each replaced by a file of the same name in the game's `templates/`."""

from __future__ import annotations

import traceback
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

import jinja2

from generator.bundle import TEMPLATES
from generator.press.files import MEGABYTE, read_limited
from rules.findings import InputError, Place, fault
from rules.messages import Catalog
from rules.source.decoding import decode
from rules.source.folder import inside
from rules.text.sandbox import Sandbox, TooMuchWorkError

say = Catalog(__file__, "templates.messages.yaml")

_LARGEST = MEGABYTE


class Templates:
    """Renders in the sandbox. Values are escaped in .svg, .html and .xml templates, also with .j2 added."""

    def __init__(self, folder: Path | None, **options: Any) -> None:
        self._folder = folder
        self._loaded: set[str] = set()
        markup = [kind + suffix for kind in ("svg", "html", "xml") for suffix in ("", ".j2")]
        defaults: dict[str, Any] = {
            "autoescape": jinja2.select_autoescape(markup),
            "trim_blocks": True,
            "lstrip_blocks": True,
        }
        self.environment = Sandbox(loader=jinja2.FunctionLoader(self._load), **defaults | options)

    def path(self, name: str) -> Path:
        """The file that is used for a template's name."""
        place = Place(Path(name))
        if self._folder is not None and (own := inside(self._folder, f"templates/{name}", place)).is_file():
            return own
        return inside(TEMPLATES, name, place)

    def is_own(self, name: str) -> bool:
        return not self.path(name).is_relative_to(TEMPLATES.resolve())

    def render(self, name: str, /, **values: object) -> str:
        """The template's text. Any fault in it is an `InputError` with its file and line."""
        try:
            return self.environment.get_template(name).render(values)
        except InputError as error:
            # A file that cannot be included is the fault of the line that includes it.
            place = self._place_of(error, name)
            found = (
                one if one.place.line or not place.line else replace(one, place=place)
                for one in error.findings
            )
            raise InputError(found) from error
        except jinja2.TemplateSyntaxError as error:
            place = Place(Path(error.filename) if error.filename else self.path(name), error.lineno)
            raise fault(say("template-fault", reason=error.message), place) from error
        except (TooMuchWorkError, RecursionError, MemoryError) as error:
            raise fault(say("template-too-much-work"), self._place_of(error, name)) from error
        except jinja2.TemplateNotFound as error:
            raise fault(say("template-missing", name=error.name), self._place_of(error, name)) from error
        except Exception as error:  # A template is the designer's program, and can fail in any way.
            raise fault(say("template-fault", reason=str(error)), self._place_of(error, name)) from error

    def _load(self, name: str) -> tuple[str, str, Callable[[], bool]] | None:
        path = self.path(name)
        if not path.is_file():
            return None
        self._loaded.add(str(path))
        text, _ = decode(read_limited(path, Place(path), _LARGEST), path)
        return text.removeprefix("\ufeff"), str(path), lambda: True

    def _place_of(self, error: BaseException, name: str) -> Place:
        for frame, line in reversed(list(traceback.walk_tb(error.__traceback__))):
            if frame.f_code.co_filename in self._loaded:
                return Place(Path(frame.f_code.co_filename), line)
        return Place(self.path(name))
