"""The layout in which each row is a game, with its names by place: `Winner` and `Loser`."""

from collections.abc import Iterator, Sequence

from referee.logs import messages as say
from referee.logs.concerns import Concern, Kind
from referee.logs.formats.books.rows import Row, cell_name
from referee.logs.formats.tables.keys import Values
from referee.logs.formats.tables.meanings import MAX_TEXT, tidy
from referee.logs.formats.tables.result_rows import ResultGroup
from referee.logs.formats.tables.results import SeatCells
from referee.logs.formats.tables.table_rows import TableRows
from referee.logs.parsing import Unreadable, expected
from referee.logs.vocabulary import BETWEEN_NAMES, may_be_a_seat


class PlaceRows(TableRows):
    def concerns(self) -> Iterator[Concern]:
        yield from super().concerns()
        seats = self.columns.seats.values()
        titles = [tidy(self.columns.cells[seat["player"]]) for seat in seats]
        has_scores = "score" in self.columns.at or all("score" in seat for seat in seats)
        may_be_a_podium = len(self._groups) == 1 and not self._groups[0].keys.keys() - {"game"}
        if not has_scores and (may_be_a_podium or all(map(may_be_a_seat, titles))):
            message = say.BY_PLACE(titles=[f"`{title}`" for title in titles])
            yield self.sheet.concern(Kind.BY_PLACE, message, self.header.number, ", ".join(titles))

    def _seats_in(self, row: Row, values: Values) -> list[SeatCells]:
        seats = super()._seats_in(row, values)
        if len(seats) > 1:  # A lone winner would pass for a bye.
            for seat in seats:
                seat.values["rank"] = self.columns.titles[seat.places["player"]].number
        return seats

    def _add_seats(self, row: Row, seats: list[SeatCells]) -> ResultGroup:
        group = super()._add_seats(row, seats)
        for seat in seats:
            if seat.name and not _is_one_name(seat.name[:MAX_TEXT], seats):
                cell = cell_name(seat.places["player"], row.number)
                problem = expected(say.A_PLAYERS_NAME(), seat.name).message
                fault = Unreadable(say.IN_CELL(cell=cell, problem=problem), cell)
                group.problem = group.problem or fault.at(row.number)
        return group


def _is_one_name(name: str, seats: Sequence[SeatCells]) -> bool:
    """Two who share a place may be in one cell. `Nowak, Anna` is one if all are written so."""
    has_odd_comma = "," in name and not all("," in seat.name for seat in seats)
    return any(map(str.isalpha, name)) and not (has_odd_comma or BETWEEN_NAMES.search(name))
