"""What the layouts of results share: totals, byes, and a table that was entered twice."""

import re
from abc import abstractmethod
from collections import defaultdict
from collections.abc import Iterator, Sequence

from msgspec import Struct, field
from msgspec.structs import replace

from referee.core.names import MAX_NAME, name_key
from referee.logs import messages as say
from referee.logs.concerns import (
    Concern,
    Kind,
    Leftovers,
    Offer,
    TableHead,
    UnreadCells,
    UnreadColumn,
)
from referee.logs.formats.books.rows import MAX_COLUMNS, Row
from referee.logs.formats.tables import meanings as means
from referee.logs.formats.tables.columns import NAME_COLUMNS
from referee.logs.formats.tables.keys import ROUND_KEYS, TABLE_KEYS, Values, heading
from referee.logs.formats.tables.layout import Group, Header, Layout, Sheet
from referee.logs.formats.tables.results import SeatCells, read_results
from referee.logs.formats.tables.titles import DECREED
from referee.logs.model import Log
from referee.logs.parsing import as_whole
from referee.logs.vocabulary import BRACKETS, is_bye, is_harmless_title
from referee.wire.parts import MAX_SEATS

# A table may have been entered more than once. One with more rows than this is refused, so the
# rest of its rows can be dropped.
MOST_SEATS = 3 * MAX_SEATS
MEAN_TOLERANCE = 0.051  # A mean may be shown to one decimal place.

_PROSE = re.compile(r"[^\W\d]:|!|(?:\S+ ){5}")  # a label, an exclamation or six words


class RunningSum(Struct):
    """The scores so far that a row of totals may add up."""

    total: int = 0
    count: int = 0

    def is_shown_in(self, cell: str) -> bool:
        """Whether a cell shows the sum or the mean of two scores or more."""
        try:
            number = float(cell[: means.MAX_TEXT].replace(",", "."))
        except ValueError:
            return False
        if self.count < 2:
            return False
        return number == self.total or abs(number - self.total / self.count) < MEAN_TOLERANCE


class ResultGroup(Group):
    seats: list[SeatCells] = field(default_factory=list)
    # The index in `seats` at which each run of adjacent rows starts.
    blocks: list[int] = field(default_factory=list)
    repeats: list[SeatCells] = field(default_factory=list)  # rows that were entered again

    @property
    def is_overfull(self) -> bool:
        return len(self.seats) > MOST_SEATS


class ResultRows(Layout[ResultGroup]):
    group_type = ResultGroup
    has_row_for_each_game = False

    def __init__(self, header: Header, sheet: Sheet) -> None:
        super().__init__(header, sheet)
        self._sums: dict[object, RunningSum] = defaultdict(RunningSum)
        self._rows_of_totals = 0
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
        games = [game for group in super().groups() for game in self._games_in(group)]
        return list(self._without_totals(games))

    def concerns(self) -> Iterator[Concern]:
        yield from super().concerns()
        for index in sorted(self._accounted_for):
            title, cell = self.columns.titles[index], "".join(self.columns.cells[index : index + 1])
            if title.order != DECREED and BRACKETS.search(cell[: means.MAX_TEXT]):
                name, shown = self.columns.name_of(index), self.columns.shown_name(index)
                offers = (
                    (Offer({name: "rank"}),) if title.column == "score" and name == shown else ()
                )
                message = say.A_TITLE_REMARK(title=shown)
                yield self.sheet.concern(
                    Kind.TITLE_REMARK, message, self.header.number, name, offers
                )

    @abstractmethod
    def _seats_in(self, row: Row, values: Values) -> list[SeatCells]: ...

    @abstractmethod
    def _add_seats(self, row: Row, seats: list[SeatCells]) -> ResultGroup: ...

    @abstractmethod
    def _is_total(self, cells: Sequence[str], values: Values) -> bool: ...

    def _without_totals(self, groups: Sequence[ResultGroup]) -> Iterator[ResultGroup]:
        """Leaves out a list that is longer than any game above it, and has its players' totals."""
        sheet = self.sheet
        for group in groups:
            scores = {
                name_key(seat.name[:MAX_NAME]): as_whole(seat.values.get("score", ""))
                for seat in group.seats
            }
            if len(scores) > sheet.most_seats and scores.items() <= sheet.totals.items():
                continue
            sheet.most_seats = max(sheet.most_seats, len(scores))
            for name, score in scores.items():
                sheet.totals[name] = sheet.totals.get(name, 0) + (score or 0)
            yield group

    def _games_in(self, group: ResultGroup) -> list[ResultGroup]:
        """A table that was entered twice is two logs."""
        games = split_games(group.seats)
        has_table = any(map(group.keys.get, TABLE_KEYS))
        if has_table and len(games) > 1 and not self.has_row_for_each_game:
            group = _without_repeated_rows(group)
            games = split_games(group.seats)
        if has_table and len(games) > 1 and min(map(len, games)) > 1:
            return [replace(group, seats=seats, line=seats[0].row, blocks=[]) for seats in games]
        return [group]

    def _take_row(self, row: Row, values: Values) -> None:
        if self._is_total(row.cells, values):
            if not self._is_borne_out(row):
                self.sheet.note_line(row)
            self._rows_of_totals += 1
            if self._groups:
                self._groups[-1].notes[:] = [say.TOTALS_ROW(row=row.number)]
        elif self._is_prose(row) and not self._heading_in(row.cells, values):
            self.sheet.note_line(row)
        else:
            super()._take_row(row, values)

    def _add(self, row: Row, values: Values, *, is_faulty: bool) -> ResultGroup | None:
        seats = self._seats_in(row, values)
        if self.sheet.meanings.has_cells:
            seats = list(filter(None, [self._as_meant(seat, seats) for seat in seats]))
        if not (seats and (is_faulty or any(seat.values for seat in seats))):
            return self._group_of(row, fresh=True) if row.fault and not seats else None
        tables = [self.keys.from_cells.get(key, "") for key in TABLE_KEYS]
        if is_bye(values.get("score", "")) or any(map(is_bye, tables)):
            return self._add_byes(row, seats)
        group = self._add_seats(row, seats)
        for seat in seats:
            if (score := as_whole(seat.values.get("score", ""))) is not None:
                for running in self._running_sums(seat.places.get("score")):
                    running.total += score
                    running.count += 1
        return group

    def _is_prose(self, row: Row) -> bool:
        """Whether a row such as `Referee:, Maria Lis` has words in the columns that are read."""
        read = {
            name: text for name, text in self._read_cells(row).items() if not self._is_key(name)
        }
        if not read or any(as_whole(text) is not None for text in read.values()):
            return False
        first = next(filter(None, row.cells))[: means.MAX_TEXT]
        names = [text[: means.MAX_TEXT] for name, text in read.items() if name in NAME_COLUMNS]
        is_label = (is_harmless_title(first) or first.endswith(":")) and not heading([first])
        is_alone = len(read) == 1 and any(map(_PROSE.search, names))
        return is_label or (is_alone and self._names_no_table(row))

    def _names_no_table(self, row: Row) -> bool:
        return self._read_cells(row).keys().isdisjoint(TABLE_KEYS)

    def _is_borne_out(self, row: Row) -> bool:
        """Whether a row of totals has, under each column of scores, a sum or a mean of those."""
        sets = (self.columns.at, *self.columns.numbered.values())
        columns = [
            places["score"] for places in sets if places.get("score", MAX_COLUMNS) < len(row.cells)
        ]
        return all(
            self._adds_up(row.cells[index], index)
            for index in columns
            if row.cells[index].strip("0")
        )

    def _adds_up(self, cell: str, column: int | None) -> bool:
        return any(running.is_shown_in(cell) for running in self._running_sums(column))

    def _running_sums(self, column: int | None) -> list[RunningSum]:
        """A total may add up the last game, its round, the rows since the last total, or all."""
        round_name = self.keys.from_cells.get("round") or self.keys.from_headings.get("round")
        scopes = (("game", len(self._groups)), ("round", round_name), self._rows_of_totals, "all")
        return [self._sums[column, scope] for scope in scopes]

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
        name, columns = self.columns.name_of(index), self.columns
        if name not in self._unread_names.values():
            column = UnreadColumn(name, columns.shown_name(index), columns.is_numbered(index))
            self._head.unread.append(column)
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
            for seat in sorted(group.seats + group.repeats, key=lambda seat: seat.row)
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
        log.is_unplayed = log.is_unplayed and not self._has_untitled_numbers(group)
        return log

    def _has_untitled_numbers(self, group: ResultGroup) -> bool:
        """Such numbers may be the scores of a table that looks unplayed."""
        untitled = {
            name for index, name in self._unread_names.items() if name == means.untitled(index)
        }
        cells = (
            seat.unread[name] for seat in group.seats for name in seat.unread.keys() & untitled
        )
        return any(as_whole(cell) is not None for cell in cells)


def _without_repeated_rows(group: ResultGroup) -> ResultGroup:
    """A row that was sent twice counts once. A whole table that was is left to count as a copy."""
    first: dict[object, SeatCells] = {}
    repeats = []
    for seat in group.seats:
        results = [pair for pair in seat.values.items() if pair[0] not in NAME_COLUMNS]
        if first.setdefault((name_key(seat.name), *results), seat) is not seat:
            repeats.append(seat)
    seats = list(first.values())
    if group.is_overfull or len(repeats) >= len(seats) or len(split_games(seats)) > 1:
        return group
    rows = [seat.row for seat in group.seats if name_key(seat.name) == name_key(repeats[0].name)]
    message = say.ROW_TWICE(player=repeats[0].name, rows=rows)
    concerns = [*group.concerns, Concern(Kind.ROW_TWICE, message, repeats[0].row)]
    return replace(group, seats=seats, repeats=repeats, blocks=[], concerns=concerns)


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
