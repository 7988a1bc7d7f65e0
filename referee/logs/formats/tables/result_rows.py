"""What the layouts of results share: totals, byes, and a table that was entered twice."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence

from msgspec import field
from msgspec.structs import replace

from referee.core.names import MAX_NAME, name_key
from referee.logs import messages as say
from referee.logs.formats.books.rows import Row, cell_name
from referee.logs.formats.tables.keys import TABLE_KEYS, Values
from referee.logs.formats.tables.layout import Group, Header, Layout, Sheet
from referee.logs.formats.tables.results import Seat, read_results
from referee.logs.model import FileWarning, Log
from referee.logs.notation.scores import is_bye
from referee.logs.notation.words import cut


class Results(Group):
    seats: list[Seat] = field(default_factory=list)
    # The index in `seats` at which each run of adjacent rows starts.
    blocks: list[int] = field(default_factory=list)


class ResultRows(Layout[Results]):
    group_type = Results

    def __init__(self, header: Header, sheet: Sheet) -> None:
        super().__init__(header, sheet)
        self._unread = self.columns.unread
        self._unread_with_numbers: set[int] = set()

    def groups(self) -> list[Results]:
        return [game for group in super().groups() for game in self._games_in(group)]

    def warnings(self) -> Iterator[FileWarning]:
        for index in sorted(self._unread_with_numbers):
            text, cell = cut(self.columns.cells[index]), cell_name(index, self.header.number)
            yield self._warning(say.COLUMN_NOT_READ(title=text, cell=cell), self.header.number)
        yield from super().warnings()

    @abstractmethod
    def _seats_in(self, row: Row, values: Values) -> list[Seat]: ...

    @abstractmethod
    def _add_seats(self, row: Row, seats: list[Seat]) -> Results: ...

    @abstractmethod
    def _is_total(self, cells: Sequence[str], values: Values) -> bool: ...

    def _games_in(self, group: Results) -> list[Results]:
        """A table that was entered twice is two logs."""
        games = split_games(group.seats)
        has_table = any(map(group.keys.get, TABLE_KEYS))
        if has_table and len(games) > 1 and min(map(len, games)) > 1:
            return [replace(group, seats=seats, line=seats[0].row, blocks=[]) for seats in games]
        return [group]

    def _take_row(self, row: Row, values: Values) -> None:
        if not self._is_total(row.cells, values):
            super()._take_row(row, values)
        elif self._groups:
            self._groups[-1].notes[:] = [say.TOTALS_ROW(row=row.number)]

    def _add(self, row: Row, values: Values, *, is_faulty: bool) -> Results | None:
        seats = self._seats_in(row, values)
        if not (is_faulty or any(seat.values for seat in seats)):
            return None
        for index in self._unread:
            if index < len(row.cells) and row.cells[index].lstrip("-+")[:1].isdigit():
                self._unread_with_numbers.add(index)
        tables = [self.keys.from_cells.get(key, "") for key in TABLE_KEYS]
        if is_bye(values.get("score", "")) or any(map(is_bye, tables)):
            return self._add_byes(row, seats)
        return self._add_seats(row, seats)

    def _add_byes(self, row: Row, seats: list[Seat]) -> Results | None:
        group = None
        for seat in seats:
            group = self._new_group(self.keys.current() | {"match": "", "table": "bye"}, row.number)
            group.seats.append(seat._replace(values={"score": "bye"} | seat.values))
        return group

    def _filled(self, log: Log, group: Results) -> Log:
        return read_results(log, group.seats, self.columns, self.sheet.defaults)


def split_games(seats: Sequence[Seat]) -> list[list[Seat]]:
    """Split the seats into games: a repeated name starts the next."""
    games: list[list[Seat]] = [[]]
    seen: set[str] = set()
    for seat in seats:
        key = name_key(seat.name[: 2 * MAX_NAME])
        if key and key in seen:
            games.append([])
            seen.clear()
        games[-1].append(seat)
        seen.add(key)
    return games
