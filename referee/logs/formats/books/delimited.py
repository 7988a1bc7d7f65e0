"""The rows of a CSV or TSV file."""

import csv
from collections import deque
from collections.abc import Iterable, Iterator
from itertools import islice

from referee.logs import messages as say
from referee.logs.formats.books.rows import Row
from referee.logs.notation.words import MAX_LINE

TALLEST_CELL = 30  # lines
MOST_UNCLOSED = 1000  # after so many quotes that never closed, we stop looking ahead


def read_rows(lines: Iterable[str], delimiter: str, width: int) -> Iterator[Row]:
    """Line by line, so that a stray quote spoils one row and not the rest of the file."""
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
            cells, taken = _split_tall(line, ahead, delimiter)
            number, unclosed = number + taken, unclosed + (not taken)
            fault = fault or (None if taken else say.OPEN_QUOTE())
        cells = list(map(str.strip, cells))
        if len(cells) > width and any(cells[width:]):
            fault = fault or say.TOO_MANY_CELLS(
                most=width, count=len(cells), delimiter=repr(delimiter)
            )
        yield Row(first, cells, fault)


def _split(lines: list[str], delimiter: str, *, strict: bool = False) -> list[str] | None:
    """None if a quoted cell is still open at the end."""
    reader = csv.reader([*lines, ""], delimiter=delimiter, skipinitialspace=True, strict=strict)
    try:
        cells = next(reader)
    except csv.Error:
        return None
    return cells if reader.line_num == len(lines) else None


def _split_tall(line: str, ahead: deque[str], delimiter: str) -> tuple[list[str], int]:
    """A row with line ends within a cell, and how many more lines it took."""
    more = list(ahead)
    for taken in range(1, len(more) + 1):
        if '"' in more[taken - 1]:
            if cells := _split([line, *more[:taken]], delimiter, strict=True):
                for _ in range(taken):
                    ahead.popleft()
                return cells, taken
            if more[taken - 1].count('"') == 1:
                break
    return line.split(delimiter), 0
