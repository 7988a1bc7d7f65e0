"""Reads the rows of a CSV or TSV file."""

import csv
import re
from collections import deque
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from referee.logs import messages as say
from referee.logs.formats.books.rows import Row
from referee.logs.parsing import MAX_LINE

TALLEST_CELL = 30  # A quoted cell may span this many lines.
MOST_UNCLOSED = 1000  # After this many quotes that never closed, we stop looking ahead.


class _TallRow(NamedTuple):
    cells: list[str]
    more_lines: int  # These follow the row's first line.


_FORMULA_GUARD = re.compile(r"""(?:^|(?<=[,;]))'(?=[\s"]{0,8}[=+@-])""")


def read_rows(lines: Iterable[str], delimiter: str, width: int) -> Iterator[Row]:
    """Read line by line, so that a stray quote spoils one row and not the rest of the file."""
    source, ahead = iter(lines), deque[str]()
    number = unclosed = 0
    while line := ahead.popleft() if ahead else next(source, ""):
        number += 1
        first, fault = number, None
        if len(line) > MAX_LINE:
            line, fault = line[:MAX_LINE], say.LINE_TOO_LONG(most=MAX_LINE)
        cells = _split([line], delimiter) if '"' in line else line.split(delimiter)
        if cells is None:
            if unclosed < MOST_UNCLOSED:
                ahead.extend(islice(source, TALLEST_CELL - len(ahead)))
            if tall := _take_tall_row(line, ahead, delimiter):
                cells = tall.cells
                number += tall.more_lines
            else:
                cells = line.split(delimiter)
                unclosed += 1
                fault = fault or say.OPEN_QUOTE()
        cells = list(map(str.strip, cells))
        if not fault and any(cells[width:]):
            fault = say.TOO_MANY_CELLS(most=width, count=len(cells), delimiter=repr(delimiter))
        yield Row(first, cells, fault)


def _split(lines: list[str], delimiter: str, *, strict: bool = False) -> list[str] | None:
    """Split one row into cells. Return None if a quoted cell is still open at the end."""
    reader = csv.reader([*lines, ""], delimiter=delimiter, skipinitialspace=True, strict=strict)
    try:
        cells = next(reader)
    except csv.Error:
        return None
    return cells if reader.line_num == len(lines) else None


def _take_tall_row(line: str, ahead: deque[str], delimiter: str) -> _TallRow | None:
    """Read a row with line ends in a cell. If its quote closes, take its lines from `ahead`."""
    more = list(ahead)
    for taken in range(1, len(more) + 1):
        if '"' in more[taken - 1]:
            if cells := _split([line, *more[:taken]], delimiter, strict=True):
                for _ in range(taken):
                    ahead.popleft()
                return _TallRow(cells, taken)
            if more[taken - 1].count('"') == 1:
                break
    return None


def as_typed(cell: str) -> str:
    """Remove the apostrophes that keep a spreadsheet from taking text for a formula."""
    return _FORMULA_GUARD.sub("", cell) if "'" in cell else cell
