"""The layout in which each row is one player's result."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from msgspec.structs import replace

from referee.core.phrases import Message
from referee.logs import messages as say
from referee.logs.concerns import Concern, Kind, Offer
from referee.logs.formats.books.rows import Row
from referee.logs.formats.tables.keys import KEYS, PLACE_KEYS, TABLE_KEYS, Values, values_in
from referee.logs.formats.tables.layout import PLAYER_TITLES
from referee.logs.formats.tables.meanings import GAP, NOTHING, tidy
from referee.logs.formats.tables.result_rows import ResultGroup, ResultRows, split_games
from referee.logs.formats.tables.results import SeatCells
from referee.logs.vocabulary import is_surely_total, total_word


class PlayerRows(ResultRows):
    def concerns(self) -> Iterator[Concern]:
        yield from super().concerns()
        if self.columns.has_table or "table" in self.keys.from_headings:
            return
        titled = {title.column for title in self.columns.titles if title.words}
        has_only_results = titled.isdisjoint({"", NOTHING, "rank", "winner", *PLACE_KEYS})
        repeats_a_name = any(len(split_games(group.seats)) > 1 for group in self._groups)
        # With no headings, two lists side by side may also be the two sides of several duels.
        has_heading = "round" in self.keys.from_headings or self.sheet.heading != self.sheet.title
        may_be_a_side = self.sheet.left and not has_heading
        if repeats_a_name or may_be_a_side or not has_only_results:
            titles = ", ".join(map(tidy, self.columns.cells[self.sheet.left :]))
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
        return group

    def _names_its_table(self, row: Row) -> bool:
        return not values_in(row.cells, self.columns.at).keys().isdisjoint(TABLE_KEYS)

    def _is_total(self, cells: Sequence[str], values: Values) -> bool:
        label = values.get("player") or next(filter(None, cells))
        if total_word(label):
            return is_surely_total(label) or self._adds_up(
                values.get("score", ""), self.columns.at.get("score")
            )
        if "player" in values:
            return False
        if values.keys().isdisjoint(PLACE_KEYS):
            return self._adds_up(values.get("score", ""), self.columns.at.get("score"))
        # A nameless row that names a table is a result, unless it is an unplayed table whose
        # formula shows 0.
        shows_only_zero = values.get("score") == "0" and values.keys() <= {"score", *KEYS}
        return shows_only_zero and self.keys.are_changed_by(values)


def _part_of(group: ResultGroup, number: int, seats: list[SeatCells]) -> ResultGroup:
    """The second block of table 1 is table 1/2. With no tables, it is table 2."""
    table = group.keys.get("table")
    if table and number == 1:
        return replace(group, seats=seats)
    name = f"{table}/{number}" if table else str(number)
    return replace(group, keys=group.keys | {"table": name}, seats=seats, line=seats[0].row)
