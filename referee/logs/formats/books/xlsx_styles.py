"""What an xlsx file's styles say of a cell: that it is struck out, or a date or a time."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime, timedelta
from itertools import islice

from referee.logs.formats.books.values import as_text
from referee.logs.formats.books.zipped import Attributes

MAX_ELEMENTS = 500_000  # ample for the 65,490 styles that Excel allows; any more are not read

_BUILT_IN = {
    **dict.fromkeys([*range(14, 18), *range(27, 32), 36, *range(50, 59)], "date"),
    **dict.fromkeys([*range(18, 22), *range(32, 36), 45, 46, 47], "time"),
    22: "datetime",
}
_LITERAL = re.compile(r'"[^"]*"|[\\_*].|\[(?![hms]+\])[^\]]*\]')


class Styles:
    """A style is known by its number, as the text that a cell's attribute has."""

    def __init__(self, elements: Iterable[tuple[list[str], Attributes]], from_1904: bool) -> None:
        self.struck: set[str] = set()
        self.temporal: dict[str, str] = {}  # "date", "time" or "datetime"
        self._from_1904 = from_1904
        kinds = {str(number): kind for number, kind in _BUILT_IN.items()}
        struck_fonts, font, style = set(), -1, -1
        for path, it in islice(elements, MAX_ELEMENTS):
            match path[1:]:
                case ["numFmts", "numFmt"]:
                    kinds[it.get("numFmtId", "")] = _kind(it.get("formatCode", ""))
                case ["fonts", "font"]:
                    font += 1
                case ["fonts", "font", "strike"] if is_on(it.get("val", "1")):
                    struck_fonts.add(str(font))
                case ["cellXfs", "xf"]:
                    style += 1
                    if it.get("fontId") in struck_fonts:
                        self.struck.add(str(style))
                    if kind := kinds.get(it.get("numFmtId", "0")):
                        self.temporal[str(style)] = kind

    def shown(self, number: float, style: str) -> str:
        kind = self.temporal.get(style)
        with suppress(OverflowError, ValueError):  # no calendar has it, so it stays a number
            if kind == "time":
                return as_text(timedelta(number))
            if kind and number >= 0:
                # Excel takes 1900 for a leap year.
                epoch = (1904, 1, 1) if self._from_1904 else (1899, 12, 31 if number < 60 else 30)
                text = as_text(datetime(*epoch) + timedelta(number))
                return text.partition(" ")[0] if kind == "date" else text
        return as_text(number)


def is_on(flag: str | None) -> bool:
    return flag in ("1", "true")


def _kind(code: str) -> str:
    letters = set(_LITERAL.sub("", code[:255].lower()))
    has_time = bool(letters & {"h", "s"})
    has_date = bool(letters & {"d", "y"}) or ("m" in letters and not has_time)
    return "date" * has_date + "time" * has_time
