"""The layout in which each row is one player's whole event, with the rounds across."""

from collections.abc import Iterator, Sequence

from referee.logs.formats.books.rows import Row, cell_name
from referee.logs.formats.tables.columns import Places
from referee.logs.formats.tables.keys import TABLE_KEYS, Values, values_in
from referee.logs.formats.tables.layout import Header, Sheet
from referee.logs.formats.tables.result_rows import ResultGroup, ResultRows
from referee.logs.formats.tables.results import SeatCells
from referee.logs.vocabulary import is_bye, is_surely_total


class RoundRows(ResultRows):
    """Each round of a row is taken as if it were a row of its own."""

    def __init__(self, header: Header, sheet: Sheet) -> None:
        super().__init__(header, sheet)
        self.keys.from_cells |= {"round": "", "table": ""}
        self._round = ""  # the number of the round whose cells are being taken

    def _take_data(self, row: Row, values: Values) -> None:
        for number, own in self._rounds_in(row):
            self._round = number
            super()._take_data(row, values | own)

    def _rounds_in(self, row: Row) -> Iterator[tuple[str, Values]]:
        for number, places in self.columns.rounds.items():
            own = values_in(row.cells, places)
            if not any(text != "-" for text in own.values()):
                continue  # the player sat this round out
            tables = [own.pop(key) for key in TABLE_KEYS if key in own]
            # A blank table repeats nothing here. Alone at a table, the player makes a fault.
            missing = "bye" if is_bye(own.get("score", "")) else _table_cell(row, places)
            yield number, own | {"round": number, "table": next(iter(tables), missing)}

    def _places(self) -> list[Places]:
        return [self.columns.at, self.columns.rounds[self._round]]

    def _seats_in(self, row: Row, values: Values) -> list[SeatCells]:
        places = self.columns.at | self.columns.rounds[self._round]
        return [SeatCells(row.number, values, places, self._unread_cells(row, self._round))]

    def _add_seats(self, row: Row, seats: list[SeatCells]) -> ResultGroup:
        group = self._group_of(row)
        if not group.is_overfull:
            group.seats += seats
        return group

    def _is_total(self, cells: Sequence[str], values: Values) -> bool:
        return is_surely_total(values.get("player", ""))


def _table_cell(row: Row, places: Places) -> str:
    return cell_name(next(places[key] for key in TABLE_KEYS if key in places), row.number)
