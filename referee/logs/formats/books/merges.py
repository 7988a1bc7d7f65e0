"""Which cells lie under a merged cell. They may keep values, which no spreadsheet shows."""

from collections.abc import Iterable
from typing import NamedTuple

from referee.logs.formats.books.rows import MAX_COLUMNS


class Merge(NamedTuple):
    """The first and last row and column of a merged cell, counted from 1."""

    top: int
    left: int
    bottom: int
    right: int


class Merges:
    """Ask about rows from the top down: then no question has to search all the merged cells."""

    def __init__(self, merges: Iterable[Merge]) -> None:
        self._below = sorted(merges, reverse=True)
        self._latest: dict[int, Merge] = {}  # by column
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
