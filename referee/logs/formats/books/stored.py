"""Holds a workbook that is read whole when it is opened, within limits on memory and time."""

from collections.abc import Iterator
from sys import getsizeof
from time import process_time
from typing import NamedTuple

from referee.logs import messages as say
from referee.logs.formats.books.rows import Comment, Row, bounded_row
from referee.logs.parsing import Unreadable
from referee.wire.limits import MIB, Limits

# Python takes roughly this many bytes to hold a sheet, a row and a cell.
SHEET_BYTES = 4096
ROW_BYTES = 250
CELL_BYTES = 8  # The cell's text is counted apart.


class Budget:
    """Refuses a workbook once reading it has taken a job's memory or processor time."""

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._bytes_left = limits.job_bytes
        self._deadline = process_time() + limits.job_seconds

    def spend(self, size: int) -> None:
        self._bytes_left -= size
        if self._bytes_left < 0:
            raise self._refusal()

    def spend_on(self, text: str) -> None:
        self.spend(getsizeof(text))

    def check_time(self) -> None:
        if process_time() > self._deadline:
            raise self._refusal()

    def _refusal(self) -> Unreadable:
        most, seconds = self._limits.job_bytes // MIB, self._limits.job_seconds
        return Unreadable(say.BOOK_TOO_LARGE(most=most, seconds=seconds))


class StoredBook:
    def __init__(self, budget: Budget) -> None:
        self.sheets: dict[str, list[_RepeatedRow]] = {}
        self.hidden: set[str] = set()
        self._comments: dict[str, list[Comment]] = {}
        self._budget = budget

    def add_sheet(self, title: str, *, is_hidden: bool) -> None:
        if title in self.sheets:
            raise Unreadable(say.SAME_TITLE())
        self._budget.spend(SHEET_BYTES + getsizeof(title))
        self.sheets[title] = []
        if is_hidden:
            self.hidden.add(title)

    def add_row(self, title: str, number: int, cells: list[str], mark: str, times: int = 1) -> None:
        """A repeated row is stored once, but the budget pays for each copy, as each is judged."""
        self._budget.spend(times * (ROW_BYTES + CELL_BYTES * len(cells)))
        self.sheets[title].append(_RepeatedRow(number, times, tuple(cells), mark))

    def add_comments(self, title: str, comments: list[Comment]) -> None:
        self._budget.spend(sum(ROW_BYTES + getsizeof(comment.text) for comment in comments))
        self._comments[title] = comments

    def comments(self, title: str) -> list[Comment]:
        return self._comments[title].copy()

    def rows(self, title: str) -> Iterator[Row]:
        for repeated in self.sheets[title]:
            for number in range(repeated.first, repeated.first + repeated.length):
                yield bounded_row(number, list(repeated.cells), repeated.mark)


class _RepeatedRow(NamedTuple):
    first: int
    length: int
    cells: tuple[str, ...]  # A list would take more memory.
    mark: str
