"""From the bytes that an editor saved to clean text."""

from __future__ import annotations

import codecs
import re
import unicodedata
from pathlib import Path

from rules.findings import Place, fault
from rules.messages import Catalog

say = Catalog(__file__)

MAX_BYTES = 32 * 1024 * 1024

# UTF-32 first: its little-endian mark begins with UTF-16's.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
    codecs.BOM_UTF8: "utf-8",
}
_LINE_END = re.compile("\r\n|[\r\x85\u2028\u2029]")
_ODD_SPACE = re.compile("[\u00a0\u2007\u2009\u202f]")
_UNSEEN = re.compile("[\ufeff\u200b\x1a]")


def read_text(path: Path) -> str:
    """The text of a user's file, the same however it was saved."""
    return tidy(decode(read_bytes(path), path)[0])


def read_bytes(path: Path) -> bytes:
    """The bytes of a user's file, or a fault that says why they cannot be had."""
    try:
        if path.is_dir():
            raise fault(say("file-is-folder"), Place(path))
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except FileNotFoundError:
        raise fault(say("file-missing"), Place(path)) from None
    except OSError as error:
        raise fault(say("file-unreadable", reason=error.strerror), Place(path)) from None
    if len(data) > MAX_BYTES:
        raise fault(say("file-too-large", megabytes=MAX_BYTES >> 20), Place(path, 1))
    return data


def decode(data: bytes, path: Path | None = None) -> tuple[str, str]:
    """The text, byte-order mark and all, and the encoding that gives the same bytes back."""
    declared = _declared_encoding(data)
    try:
        return data.decode(declared or "utf-8"), declared or "utf-8"
    except UnicodeDecodeError as error:
        if not declared and _is_windows_russian(data):
            return data.decode("cp1251"), "cp1251"
        line = data[: error.start].count(b"\n") + 1
        raise fault(say("unknown-encoding"), Place(path, line)) from None


def tidy(text: str) -> str:
    """Even out what the eye cannot tell apart. Lines keep their numbers."""
    text = unicodedata.normalize("NFC", _ODD_SPACE.sub(" ", _UNSEEN.sub("", text)))
    return "\n".join(line.rstrip(" \t") for line in _LINE_END.sub("\n", text).split("\n"))


def _declared_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return encoding
    # UTF-16 without a mark: the spaces and line ends have a zero byte, always on the same side.
    even, odd = data[:4000:2].count(0), data[1:4000:2].count(0)
    if max(even, odd) > len(data[:4000]) / 20:
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def _is_windows_russian(data: bytes) -> bool:
    """Any bytes decode as Windows-1251, so ask whether the result looks like Russian."""
    text = data.decode("cp1251", "replace")
    as_utf8 = len(re.findall(rb"[\xd0\xd1][\x80-\xbf][\xd0\xd1][\x80-\xbf]", data))
    lower, upper = len(re.findall("[а-я]", text)), len(re.findall("[А-Я]", text))
    among_latin = len(re.findall("[a-zA-Z][А-я]|[А-я][a-zA-Z]", text))
    odd = len(re.findall("[ЂЃЉЊЌЋЏђѓљњќћџЎўЈјЅѕ¤¦¬]", text))
    return "\ufffd" not in text and upper <= lower and 10 * (as_utf8 + among_latin + odd) <= lower
