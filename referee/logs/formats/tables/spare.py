"""The columns of a table that are not read, and what their cells hold."""

from referee.logs.formats.books.rows import MAX_COLUMNS, Row, cell_name
from referee.logs.formats.tables.columns import Columns
from referee.logs.formats.tables.meanings import tidy
from referee.logs.formats.tables.titles import Title
from referee.logs.leftovers import SpareColumn


class SpareColumns:
    """A column is listed once it is seen to be filled."""

    def __init__(self, columns: Columns, header_row: int) -> None:
        self._columns, self._header_row = columns, header_row
        self._accounted_for = columns.accounted_for
        self._names: dict[int, str] = {}
        self.listed: list[SpareColumn] = []

    def cells_in(self, row: Row) -> dict[str, dict[str, str]]:
        """The filled ones by title, for each seat or round. Those for all of them are under ''."""
        found: dict[str, dict[str, str]] = {"": {}}
        for index, cell in enumerate(row.cells[:MAX_COLUMNS]):
            if cell and index not in self._accounted_for:
                number = self._title(index).number if self._columns.is_numbered(index) else ""
                own = found.setdefault(number, {})
                name = self._names.get(index) or self._list(index)
                own[name] = tidy(f"{own[name]} {cell}" if name in own else cell)
        return found

    def _title(self, index: int) -> Title:
        titles = self._columns.titles
        return titles[index] if index < len(titles) else Title()

    def _list(self, index: int) -> str:
        name = self._columns.name_of(index)
        if name not in self._names.values():
            cell = cell_name(index, self._header_row)
            sounds_like_results = self._title(index).sounds_like_results
            is_numbered = self._columns.is_numbered(index)
            self.listed.append(SpareColumn(name, cell, sounds_like_results, is_numbered))
        self._names[index] = name
        return name
