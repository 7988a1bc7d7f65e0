"""What every kind of spreadsheet file has: rows, error cells, merged cells and comments."""

import re
from collections.abc import Iterable, Sequence
from itertools import islice
from typing import NamedTuple

from referee.core.phrases import Message
from referee.logs import messages as say
from referee.logs.parsing import MAX_LINE, Unreadable, cut


class Row(NamedTuple):
    number: int
    cells: Sequence[str]  # They have no spaces at either end.
    fault: Message | None = None  # This says why the row could not be split, or kept whole.
    mark: str = ""  # This is HIDDEN, STRUCK or empty.


HIDDEN, STRUCK = "hidden", "struck"
UNCALCULATED = "#FORMULA!"  # This stands for a formula that was saved without its value.
MAX_COLUMNS = 256
MAX_ROWS = 1_048_576  # Excel allows this many in a sheet.
MAX_COMMENTS = 100  # Only this many of a sheet's comments are kept.
MAX_COMMENT_LENGTH = 200

_SHORTENED_LENGTH = 40
_LONGEST_ERROR = 19
_ERROR = re.compile(r"#(?:N/[AD]|NV|[A-Z\xc0-\u017f][A-Z0\xc0-\u017f/_.]{1,14}[!?])|Err:\d{3}")
# Programs put these words before a thread of comments when they save it as a plain note.
_BOILERPLATE = re.compile(
    r"\A\[.{1,600}?\?linkid=870924\.?(?:\s+[^\n:]{1,40}:)?"  # Excel translates all but the link.
    r"|\A======\s+ID#\S+\n[^\n]*\n",  # Google Sheets gives an id, and then the author and date.
    re.DOTALL,
)


def row_mark(*, is_hidden: bool, is_struck: bool) -> str:
    if is_hidden:
        return HIDDEN
    return STRUCK if is_struck else ""


def bounded_row(number: int, cells: list[str], mark: str = "") -> Row:
    """Build a row. If its cells are too long in all, shorten them and give the row a fault."""
    if sum(map(len, cells)) <= MAX_LINE:
        return Row(number, cells, None, mark)
    shortened = [cell[:_SHORTENED_LENGTH] for cell in cells]
    return Row(number, shortened, say.ROW_TOO_LONG(most=MAX_LINE), mark)


def cell_fault(cell: str) -> Message | None:
    """What is wrong with a cell that shows an error such as #N/A, in any language's words."""
    if cell == UNCALCULATED:
        return say.UNCALCULATED()
    is_error = len(cell) <= _LONGEST_ERROR and _ERROR.fullmatch(cell)
    return say.ERROR_CELL(error=cell) if is_error else None


def as_error(text: str) -> str:
    """The text of a cell that its file marks as an error, in a form that `cell_fault` knows."""
    return text if cell_fault(text) else "#ERROR!"


def cell_name(column: int, row: int) -> str:
    """Name a cell as a spreadsheet does: column 2, counted from 0, and row 7 give C7."""
    letters = ""
    while column >= 0:
        letters, column = chr(ord("A") + column % 26) + letters, column // 26 - 1
    return f"{letters}{row}"


class Merge(NamedTuple):
    """The first and last row and column of a merged cell, counted from 1."""

    top: int
    left: int
    bottom: int
    right: int


class Merges:
    """Knows which cells lie under a merged cell. They may keep values that no spreadsheet shows.

    Ask about rows from the top down, so that no question has to search all the merged cells.
    """

    def __init__(self, merges: Iterable[Merge]) -> None:
        self._below = sorted(merges, reverse=True)
        self._latest: dict[int, Merge] = {}  # Each column has the last merge that reached it.
        self.last_row = max((merge.bottom for merge in self._below), default=0)

    def hides(self, row: int, column: int) -> bool:
        while self._below and self._below[-1].top <= row:
            reached = self._below.pop()
            columns = range(reached.left, min(reached.right, MAX_COLUMNS) + 1)
            self._latest.update(dict.fromkeys(columns, reached))
        merge = self._latest.get(column)
        if merge is None or not merge.top <= row <= merge.bottom:
            return False
        return row != merge.top or column != merge.left


class Comment(NamedTuple):
    row: int  # Rows are counted from 1.
    column: int  # Columns are counted from 0.
    text: str


class Comments:
    """Keeps the first comments of a sheet, in whatever order its file lists them."""

    def __init__(self) -> None:
        self._texts: dict[tuple[int, int], str] = {}

    def add(self, cells: Iterable[tuple[int, int]], text: str) -> None:
        """Give this comment to each of the cells, which are rows and columns in rising order."""
        text = cut(_BOILERPLATE.sub("", text.lstrip()).strip(), MAX_COMMENT_LENGTH)
        if not text:
            return
        for row, column in islice(cells, MAX_COMMENTS):
            if not 1 <= row <= MAX_ROWS:
                raise Unreadable(say.ROW_TOO_FAR(most=MAX_ROWS))
            if column < MAX_COLUMNS:
                self._texts[row, column] = text
            if len(self._texts) > MAX_COMMENTS:
                del self._texts[max(self._texts)]

    def in_order(self) -> list[Comment]:
        return sorted(Comment(*cell, text) for cell, text in self._texts.items())
