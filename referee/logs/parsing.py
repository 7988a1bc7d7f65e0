"""Parses words, numbers and quoted names, as people type them.

A text's length is checked before any work is done on it: a line's against `MAX_LINE` when it is
read, and a value's by `bounded` before it is parsed. No pattern here is worse than linear.
"""

import json
import re
import unicodedata
from decimal import Decimal
from typing import Self

import msgspec

from referee.core.names import CONTROL
from referee.core.phrases import Message
from referee.logs import messages as say

MAX_LINE = 16_384
MAX_CELL = 1000  # This also limits a move, an option, and one item of a header.
MAX_WORDS = 200  # No longer text is looked up as a piece, a number, a table or the like.

QUOTED = r'"(?:[^"\\]|\\.|"")*+"|\u201c[^\u201c\u201d]*\u201d|\u201e[^\u201c\u201e]*\u201c'
_QUOTED = re.compile(QUOTED)
_BALANCED = re.compile(rf'(?:{QUOTED}|[^"])*+')
_COMMENT = re.compile(rf"{QUOTED}|(#)")
_SEPARATOR = re.compile(rf"{QUOTED}|([,;])")
_NUMBER = re.compile(r"[+-]?[0-9]{1,18}(?:\.[0-9]{0,18})?(?:e[+-]?[0-9]{1,2})?", re.IGNORECASE)
_SMALL = {str(number): number for number in range(100)}
_JOINERS = re.compile(r"[\s_\u2010-\u2015-]+")
_NEEDS_QUOTES = re.compile(r'[,;:#="\\\u201c-\u201e]|^[\d\s+@`\'{\[-]|\s$|\s\s|[^\S ]')


class Unreadable(Exception):
    """Something in a log is unknown, or has two readings."""

    def __init__(self, message: Message, cell: str | None = None) -> None:
        super().__init__(message.phrase.key)
        self.message = message
        self.cell = cell
        self.line: int | None = None
        self.entry: str | None = None

    def at(self, line: int | None, entry: str | None = None) -> Self:
        """Note where the problem stands, unless that is known already."""
        self.line = self.line or line
        self.entry = self.entry or (entry and cut(entry, 200))
        return self.with_traceback(None)


def expected(what: Message, found: object) -> Unreadable:
    if found == "":
        return Unreadable(say.EXPECTED_MORE(what=what))
    return Unreadable(say.EXPECTED(what=what, found=shown(found)))


def shown(value: object) -> str:
    """A value, in the form that a message quotes."""
    return cut(json.dumps(value[:80] if isinstance(value, str) else value, ensure_ascii=False))


def cut(text: str, most: int = 80) -> str:
    return text if len(text) <= most else text[: most - 3] + "..."


def plain(text: str) -> str:
    """Put text in lower case, with full-width letters and no-break spaces made ordinary."""
    # Normalising a run of accents takes quadratic time.
    if text.isascii() or len(text) > MAX_WORDS:
        return text.lower()
    return unicodedata.normalize("NFKC", text).casefold()


def fold(text: str) -> str:
    """Give `Polar Bear`, `polar_bear` and `polar-bear` one and the same spelling."""
    return _JOINERS.sub(" ", plain(text)).strip() if len(text) <= MAX_WORDS else text


def natural_key(text: str) -> str:
    """A key by which `table 2` sorts before `table 10`."""
    return re.sub(r"\d+", lambda number: number[0].zfill(12), text)


def is_numeric(text: str) -> bool:
    return text.lstrip("-+\u2212")[:1].isdigit()


def as_whole(text: str) -> int | None:
    """Parse a whole number, also in a spreadsheet's forms: 12.0, 1.2E+01, or a dash as minus."""
    if text in _SMALL:  # Nearly every number in a log takes this shortcut.
        return _SMALL[text]
    if len(text) > MAX_WORDS:
        return None
    text = plain(text).strip().replace("\u2212", "-").replace("\u2013", "-")
    if not _NUMBER.fullmatch(text):
        return None
    number = Decimal(text)
    return int(number) if number == int(number) else None


def whole(value: object, what: Message, least: int, most: int) -> int:
    """Parse a whole number within these bounds, or raise Unreadable that `what` was expected."""
    number = as_whole(str(value))
    if number is None or not least <= number <= most:
        raise expected(say.WITHIN(what=what, least=least, most=most), value)
    return number


def bounded(text: str, what: Message, most: int) -> str:
    if len(text) > most:
        raise expected(say.SHORTER(what=what, most=most), text)
    return text


def balanced(text: str) -> str:
    """Mask a quote that never closes, and all quotes after it, before a search for quoted text.

    Otherwise the search would run to the end of the line from each of those quotes.
    """
    if '"' not in text or not (found := _BALANCED.match(text)):
        return text
    return text[: found.end()] + text[found.end() :].replace('"', "'")


def uncommented(text: str) -> str:
    if "#" in text:
        for found in _COMMENT.finditer(balanced(text)):
            if found[1]:
                return text[: found.start()].rstrip()
    return text


def split_list(text: str, separators: str = ",;") -> list[str]:
    """Split a list at the separators that are not in quotes, and drop the empty items."""
    marks = _SEPARATOR.finditer(balanced(text))
    cuts = [mark.start() for mark in marks if mark[1] and mark[1] in separators]
    items = [text[start + 1 : end] for start, end in zip([-1, *cuts], [*cuts, None], strict=True)]
    return [item.strip() for item in items if item.strip()]


def unquoted(text: str) -> str:
    """Remove the quotes around a text. Within double quotes, a backslash escapes as in JSON."""
    if not _QUOTED.fullmatch(text):
        return text
    try:
        return msgspec.json.decode(text, type=str)
    except msgspec.DecodeError:
        return text[1:-1].replace('""', '"')


def quoted(text: str, *, always: bool = False) -> str:
    """Quote a text if we would otherwise misread it, or a spreadsheet take it for a formula."""
    if CONTROL.search(text):
        return json.dumps(text)
    if always or not text or _NEEDS_QUOTES.search(text):
        return json.dumps(text, ensure_ascii=False)
    return text
