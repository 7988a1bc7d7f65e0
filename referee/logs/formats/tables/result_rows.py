"""What the layouts of results share: totals, byes, and a table that was entered twice."""

from abc import abstractmethod
from collections.abc import Sequence

from msgspec import field
from msgspec.structs import replace

from referee.core.names import MAX_NAME, name_key
from referee.logs import messages as say
from referee.logs.concerns import Leftovers, TableHead, UnreadCells, UnreadColumn
from referee.logs.formats.books.rows import MAX_COLUMNS, Row, cell_name
from referee.logs.formats.tables import meanings as means
from referee.logs.formats.tables.keys import ROUND_KEYS, TABLE_KEYS, Values
from referee.logs.formats.tables.layout import Group, Header, Layout, Sheet
from referee.logs.formats.tables.results import SeatCells, read_results
from referee.logs.formats.tables.titles import Title
from referee.logs.model import Log
from referee.logs.vocabulary import is_bye
from referee.wire.parts import MAX_SEATS

# A table may have been entered more than once. One with more rows than this is refused, so the
# rest of its rows can be dropped.
MOST_SEATS = 3 * MAX_SEATS


class ResultGroup(Group):
    seats: list[SeatCells] = field(default_factory=list)
    # The index in `seats` at which each run of adjacent rows starts.
    blocks: list[int] = field(default_factory=list)

    @property
    def is_overfull(self) -> bool:
        return len(self.seats) > MOST_SEATS


class ResultRows(Layout[ResultGroup]):
    group_type = ResultGroup
    has_row_for_each_game = False

    def __init__(self, header: Header, sheet: Sheet) -> None:
        super().__init__(header, sheet)
        self._accounted_for = self.columns.accounted_for
        self._unread_names: dict[int, str] = {}  # by index, once a column is seen to be filled
        names = map(self.columns.name_of, set(range(MAX_COLUMNS)) - self._accounted_for)
        self._explained_unread = (
            set(filter(sheet.meanings.knows_cells_of, names)) if sheet.meanings.has_cells else ()
        )
        titles = {
            name: self.columns.name_of(index)
            for places in (*self.columns.numbered.values(), self.columns.at)
            for name, index in places.items()
        }
        self._head = TableHead(
            header.number, [], titles, self.has_row_for_each_game, bool(self.columns.rounds)
        )

    def groups(self) -> list[ResultGroup]:
        return [game for group in super().groups() for game in self._games_in(group)]

    @abstractmethod
    def _seats_in(self, row: Row, values: Values) -> list[SeatCells]: ...

    @abstractmethod
    def _add_seats(self, row: Row, seats: list[SeatCells]) -> ResultGroup: ...

    @abstractmethod
    def _is_total(self, cells: Sequence[str], values: Values) -> bool: ...

    def _games_in(self, group: ResultGroup) -> list[ResultGroup]:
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

    def _add(self, row: Row, values: Values, *, is_faulty: bool) -> ResultGroup | None:
        seats = self._seats_in(row, values)
        if self.sheet.meanings.has_cells:
            seats = list(filter(None, [self._as_meant(seat, seats) for seat in seats]))
        if not (seats and (is_faulty or any(seat.values for seat in seats))):
            return self._group_of(row, fresh=True) if row.fault and not seats else None
        tables = [self.keys.from_cells.get(key, "") for key in TABLE_KEYS]
        if is_bye(values.get("score", "")) or any(map(is_bye, tables)):
            return self._add_byes(row, seats)
        return self._add_seats(row, seats)

    def _unread_cells(self, row: Row, number: str = "") -> dict[str, str]:
        """The filled unread cells of the seat or round with this number, and of the whole row."""
        cells: dict[str, str] = {}
        # A lone text in a column such as `round` is no heading if the rows below take it as theirs.
        if self.sheet.heading not in ("", *self.keys.from_cells.values()):
            cells[means.HEADING] = self.sheet.heading
        for index, cell in enumerate(row.cells[:MAX_COLUMNS]):
            if cell and index not in self._accounted_for:
                name = self._unread_names.get(index) or self._list_unread(index)
                if (
                    not self.columns.is_numbered(index)
                    or self.columns.titles[index].number == number
                ):
                    cells[name] = means.tidy(f"{cells.get(name, '')} {cell}")
        return cells

    def _list_unread(self, index: int) -> str:
        """Adds a column to the table's unread ones, and returns its name."""
        name, titles = self.columns.name_of(index), self.columns.titles
        if name not in self._unread_names.values():
            title = titles[index] if index < len(titles) else Title()
            cell, is_numbered = (
                cell_name(index, self.header.number),
                self.columns.is_numbered(index),
            )
            self._head.unread.append(
                UnreadColumn(name, cell, title.sounds_like_results, is_numbered)
            )
        self._unread_names[index] = name
        return name

    def _as_meant(self, seat: SeatCells, row: Sequence[SeatCells]) -> SeatCells | None:
        """The seat as the director explains its name and cells, or None if it does not count."""
        meanings = self.sheet.meanings
        cells = {title: seat.unread.get(title, "") for title in self._explained_unread}
        cells[self._head.titles.get("score", "")] = seat.values.get("score", "")
        meant = {
            meanings.of_cell(title, text)
            for title, text in cells.items()
            # A remark on a whole game's row that names some of its players is about those alone.
            if seat.name in text or not any(other.name and other.name in text for other in row)
        }
        meant.add(meanings.of_cell(means.PLAYER, seat.name))
        if means.UNCOUNTED in meant:
            return None
        if seat.values and means.FORFEIT in meant:
            ruled = {
                name: text for name, text in seat.values.items() if name not in ("rank", "winner")
            }
            return seat._replace(values=ruled | {"score": "DNF"})
        if seat.values and means.WINNER in meant:
            return seat._replace(values=seat.values | {"winner": "x"})
        return seat

    def _add_byes(self, row: Row, seats: list[SeatCells]) -> ResultGroup | None:
        group = None
        for seat in seats:
            group = self._new_group(self.keys.current() | {"match": "", "table": "bye"}, row.number)
            group.seats.append(seat._replace(values={"score": "bye"} | seat.values))
        return group

    def _filled(self, log: Log, group: ResultGroup) -> Log:
        seats = [
            UnreadCells(seat.row, seat.name, seat.values.get("score", ""), seat.unread)
            for seat in group.seats
        ]
        is_named = group.game or (
            "game" in self.columns.at and not group.keys.get("game", "0").isdecimal()
        )
        named = group.keys.get("game", "")
        log.leftovers = Leftovers(
            self._head,
            seats,
            named_game="" if named.isdecimal() else named,
            game_is_assumed=not is_named,
        )
        log.namesakes = {seat.name: seat.short_name for seat in group.seats if seat.has_namesake}
        read_results(log, group.seats, self.columns, self.sheet.defaults)
        has_place = any(map(group.keys.get, (*ROUND_KEYS, *TABLE_KEYS)))
        log.is_unplayed = has_place and len(log.players) > 1 and _has_only_names(log)
        return log


def _has_only_names(log: Log) -> bool:
    has_result = log.scores or log.ranks or log.winners or log.boards or log.tie_breaks
    return not (log.unreadable or has_result)


def split_games(seats: Sequence[SeatCells]) -> list[list[SeatCells]]:
    """Split the seats into games: a repeated name starts the next."""
    games: list[list[SeatCells]] = [[]]
    seen: set[str] = set()
    for seat in seats:
        key = name_key(seat.name[: 2 * MAX_NAME])
        if key and key in seen:
            games.append([])
            seen.clear()
        games[-1].append(seat)
        seen.add(key)
    return games
