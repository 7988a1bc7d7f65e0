"""The layout in which each row is one player's result."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise

from msgspec import Struct
from msgspec.structs import replace

from referee.core.phrases import Message
from referee.logs import messages as say
from referee.logs.concerns import Concern, Kind, Offer
from referee.logs.formats.books.rows import Row
from referee.logs.formats.tables.keys import KEYS, PLACE_KEYS, TABLE_KEYS, Values, values_in
from referee.logs.formats.tables.layout import PLAYER_TITLES, Header, Sheet
from referee.logs.formats.tables.meanings import GAP, MAX_TEXT, NOTHING, tidy
from referee.logs.formats.tables.result_rows import ResultGroup, ResultRows, split_games
from referee.logs.formats.tables.results import SeatCells
from referee.logs.parsing import as_whole
from referee.logs.vocabulary import is_surely_total, total_word

MEAN_TOLERANCE = 0.051  # A mean may be shown to one decimal place.


class RunningSum(Struct):
    """The scores so far that a row of totals may add up."""

    total: int = 0
    count: int = 0

    def is_shown_in(self, cell: str) -> bool:
        """Whether a cell shows the sum or the mean of two scores or more."""
        try:
            number = float(cell[:MAX_TEXT].replace(",", "."))
        except ValueError:
            return False
        if self.count < 2:
            return False
        return number == self.total or abs(number - self.total / self.count) < MEAN_TOLERANCE


class PlayerRows(ResultRows):
    def __init__(self, header: Header, sheet: Sheet) -> None:
        super().__init__(header, sheet)
        self._sums: dict[object, RunningSum] = defaultdict(RunningSum)

    def concerns(self) -> Iterator[Concern]:
        yield from super().concerns()
        if self.columns.has_table or "table" in self.keys.from_headings:
            return
        titled = {title.column for title in self.columns.titles if title.words}
        has_only_results = titled.isdisjoint({"", NOTHING, "rank", "winner", *PLACE_KEYS})
        repeats_a_name = any(len(split_games(group.seats)) > 1 for group in self._groups)
        if repeats_a_name or not has_only_results:
            titles = ", ".join(map(tidy, self.columns.cells))
            yield self.sheet.concern(*self._what_parts_games(), self.header.number, subject=titles)

    def _what_parts_games(self) -> tuple[Kind, Message]:
        """How the rows were sorted into games, for want of a column of tables."""
        keys = [key for key in PLACE_KEYS if key in self.columns.at]
        if not keys:
            return Kind.NO_TABLE, say.NO_TABLE()
        return (
            (Kind.BY_DATE, say.BY_DATE()) if keys == ["date"] else (Kind.BY_ROUND, say.BY_ROUND())
        )

    def _games_in(self, group: ResultGroup) -> list[ResultGroup]:
        """Runs of rows that stand apart count as one game, until the director says otherwise."""
        games = super()._games_in(group)
        bounds = pairwise([*group.blocks, len(group.seats)])
        blocks = [group.seats[start:end] for start, end in bounds]
        if len(games) > 1 or len(blocks) < 2 or min(map(len, blocks)) < 2:
            return games
        if self.sheet.meanings.of_column(GAP) == "table":
            return [_part_of(group, number, block) for number, block in enumerate(blocks, 1)]
        message = say.BLOCKS_JOINED(rows=[block[0].row for block in blocks])
        offers = (Offer({GAP: "table"}),)
        group.concerns.append(Concern(Kind.BLOCKS, message, group.line, offers=offers))
        return games

    def _is_surely_data(self, values: Values) -> bool:
        return self._is_overfull(values)

    def _take_data(self, row: Row, values: Values) -> None:
        if not (self._is_overfull(values) and PLAYER_TITLES.isdisjoint(row.cells)):
            super()._take_data(row, values)

    def _is_overfull(self, values: Values) -> bool:
        """Whether the row only adds to a group that has far too many players already."""
        is_full = self._current is not None and self._current.is_overfull
        return is_full and not self.keys.are_changed_by(values)

    def _seats_in(self, row: Row, values: Values) -> list[SeatCells]:
        return [SeatCells(row.number, values, self.columns.at, self._unread_cells(row))]

    def _add_seats(self, row: Row, seats: list[SeatCells]) -> ResultGroup:
        [seat] = seats
        above = self._current.seats if self._current else []
        # After a gap, a row that names no table may be of one whose number was forgotten.
        is_adjacent = above and (above[-1].row == row.number - 1 or self._names_its_table(row))
        group = self._group_of(row)
        if not group.is_overfull:
            if not is_adjacent:
                group.blocks.append(len(group.seats))
            group.seats.append(seat)
        if (score := as_whole(seat.values.get("score", ""))) is not None:
            for running in self._running_sums():
                running.total += score
                running.count += 1
        return group

    def _names_its_table(self, row: Row) -> bool:
        return not values_in(row.cells, self.columns.at).keys().isdisjoint(TABLE_KEYS)

    def _is_total(self, cells: Sequence[str], values: Values) -> bool:
        label = values.get("player") or next(filter(None, cells))
        if total_word(label):
            return is_surely_total(label) or self._adds_up(values)
        if "player" in values:
            return False
        if values.keys().isdisjoint(PLACE_KEYS):
            return self._adds_up(values)
        # A nameless row that names a table is a result, unless it is an unplayed table whose
        # formula shows 0.
        shows_only_zero = values.get("score") == "0" and values.keys() <= {"score", *KEYS}
        return shows_only_zero and self.keys.are_changed_by(values)

    def _adds_up(self, values: Values) -> bool:
        return any(running.is_shown_in(values.get("score", "")) for running in self._running_sums())

    def _running_sums(self) -> list[RunningSum]:
        """What a total may add up: the last game, its round, or the whole table."""
        round_name = self.keys.from_cells.get("round") or self.keys.from_headings.get("round")
        scopes = (("game", len(self._groups)), ("round", round_name), "all")
        return [self._sums[scope] for scope in scopes]


def _part_of(group: ResultGroup, number: int, seats: list[SeatCells]) -> ResultGroup:
    """The second block of table 1 is table 1/2. With no tables, it is table 2."""
    table = group.keys.get("table")
    if table and number == 1:
        return replace(group, seats=seats)
    name = f"{table}/{number}" if table else str(number)
    return replace(group, keys=group.keys | {"table": name}, seats=seats, line=seats[0].row)
