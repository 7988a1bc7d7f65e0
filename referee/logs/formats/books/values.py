"""Turns a workbook's values into text, in the same way for every format.

Excel keeps dates and times as numbers of days. Only a cell's format tells them from other numbers.
"""

import re
from contextlib import suppress
from datetime import datetime, timedelta
from typing import Literal

Temporal = Literal["date", "time", "datetime"]

BUILT_IN_FORMATS: dict[int, Temporal] = {  # A file may use these formats without defining them.
    **dict.fromkeys([*range(14, 18), *range(27, 32), 36, *range(50, 59)], "date"),
    **dict.fromkeys([*range(18, 22), *range(32, 36), 45, 46, 47], "time"),
    22: "datetime",
}

_LONGEST_CODE = 255
_LITERAL = re.compile(r'"[^"]*"|[\\_*].|\[(?![hms]+\])[^\]]*\]')
_ELAPSED = re.compile(r"\[[hms]+\]", re.IGNORECASE)
_FALSE_LEAP_DAY = 60  # Excel counts a 29 February 1900, which never was.


def as_text(value: object) -> str:
    """Numbers have the 15 digits that a spreadsheet shows. Dates and times are in ISO form."""
    match value:
        case bool():
            return str(value).upper()
        case float():
            return f"{value:z.15g}"
        case datetime():
            value += timedelta(seconds=0.5)  # A fraction of a day is seldom a whole second.
            return value.isoformat(" ", "seconds").removesuffix(" 00:00:00")
        case timedelta():
            minutes, seconds = divmod(round(abs(value.total_seconds())), 60)
            hours, minutes = divmod(minutes, 60)
            sign = "-" if value.days < 0 else ""
            return f"{sign}{hours:02}:{minutes:02}:{seconds:02}"
    return str(value).strip()


def temporal(code: str) -> Temporal | None:
    """Tell whether a format such as `dd.mm.yyyy` shows a date, a time, both or neither."""
    letters = set(_LITERAL.sub("", code[:_LONGEST_CODE].lower()))
    has_day = bool(letters & {"d", "y"})
    if letters & {"h", "s"}:
        return "datetime" if has_day else "time"
    return "date" if has_day or "m" in letters else None


def is_duration(code: str) -> bool:
    """Whether the format counts on past a day, as `[h]:mm` does."""
    return bool(_ELAPSED.search(code[:_LONGEST_CODE]))


def serial_as_text(number: float, kind: Temporal | None, *, from_1904: bool) -> str:
    with suppress(OverflowError, ValueError):  # A date beyond the calendar stays a number.
        if kind == "time":
            return as_text(timedelta(days=number))
        if kind and number >= 0:
            text = as_text(_day_zero(number, from_1904) + timedelta(days=number))
            return text.partition(" ")[0] if kind == "date" else text
    return as_text(number)


def _day_zero(number: float, from_1904: bool) -> datetime:
    if from_1904:
        return datetime(1904, 1, 1)
    return datetime(1899, 12, 31 if number < _FALSE_LEAP_DAY else 30)
