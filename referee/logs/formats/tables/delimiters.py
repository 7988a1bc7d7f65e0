"""Tells a CSV or TSV file from other text, by its row of column names."""

from collections.abc import Sequence
from statistics import median_high
from typing import NamedTuple

from referee.logs.formats.books.delimited import read_rows
from referee.logs.formats.books.rows import MAX_COLUMNS
from referee.logs.formats.tables.columns import Columns
from referee.logs.formats.tables.meanings import Meanings
from referee.logs.notation.headers import split_header
from referee.logs.parsing import MAX_LINE

DELIMITERS = ",;\t|"
TALLEST_HEADER = 12  # lines, since a title may hold line breaks


class Dialect(NamedTuple):
    delimiter: str
    width: int  # the header's, in cells


def find_dialect(lines: Sequence[str], meanings: Meanings) -> Dialect | None:
    """The delimiter that makes one of these lines a header."""
    in_text = False  # after a `players:` line, a name or a note may look like column names
    for at, line in enumerate(lines):
        key, _ = split_header(line) or ("", "")
        in_text = in_text or key == "players"
        if _is_comment(line) or (in_text and ('"' in line or "#" in line)):
            continue
        top = [text[:MAX_LINE] for text in lines[at : at + TALLEST_HEADER]]
        for delimiter in DELIMITERS:
            if delimiter in line and (width := _header_width(top, delimiter, key, meanings)):
                return Dialect(delimiter, width)
    return None


def likely_dialect(lines: Sequence[str]) -> Dialect | None:
    """For a file with no header that we know: the delimiter that most of its lines have most."""
    if any((split_header(line) or ("",))[0] == "players" for line in lines) or len(lines) < 2:
        return None

    def frequency(delimiter: str) -> tuple[int, int]:
        return median_high(line.count(delimiter) for line in lines), lines[0].count(delimiter)

    return Dialect(max("\t" + DELIMITERS, key=frequency), MAX_COLUMNS)


def _is_comment(line: str) -> bool:
    """A header may start with a column titled `#`."""
    text = line.lstrip()
    return text.startswith("#") and text[1:2] not in DELIMITERS


def _header_width(lines: Sequence[str], delimiter: str, key: str, meanings: Meanings) -> int:
    """0 if the lines start with no header. `key` is the first line's, read as a text log's."""
    rows = (row.cells for row in read_rows(lines, delimiter, 0))
    first, second = next(rows), next(rows, ())
    if key and first[0].partition(":")[2].strip():
        return 0
    columns = Columns(first, meanings)
    if columns.with_row_below(second):
        return max(len(first), len(second))
    return len(first) if columns.is_header else 0
