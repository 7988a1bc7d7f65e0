"""The rows of a CSV or TSV file."""

import csv
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice

from referee.logs import messages as say
from referee.logs.formats.rows import Row
from referee.logs.formats.tables.columns import Columns
from referee.logs.notation.headers import split_header
from referee.logs.notation.words import MAX_LINE

DELIMITERS = ",;\t|"
TALLEST_CELL = 30  # lines
TALLEST_HEADER = 12
MOST_UNCLOSED = 1000  # after so many quotes that never closed, we stop looking ahead


def find_delimiter(lines: Sequence[str]) -> tuple[str, int] | None:
    """The delimiter that makes one of these lines a header, and that header's width."""
    in_text = False  # after a `players:` line, a name or a note may look like column names
    for at, line in enumerate(lines):
        key, _ = split_header(line) or ("", "")
        in_text = in_text or key == "players"
        if line.lstrip().startswith("#") and line.lstrip()[1:2] not in DELIMITERS:
            continue
        for delimiter in DELIMITERS:
            if delimiter in line and not (in_text and ('"' in line or "#" in line)):
                top = [it[:MAX_LINE] for it in lines[at : at + TALLEST_HEADER]]
                first, second = (
                    row[1]
                    for row in islice(chain(read_rows(top, delimiter, 0), [(0, [], None, "")]), 2)
                )
                columns = Columns(first)
                both = columns.with_row_below(second)
                if (both or columns.is_header) and not (key and first[0].partition(":")[2].strip()):
                    return delimiter, max(len(first), len(second) if both else 0)
    return None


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
        yield first, cells, fault, ""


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
