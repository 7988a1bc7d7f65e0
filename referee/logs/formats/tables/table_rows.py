"""The layout in which each row is a whole table, as a web form exports it."""

import re
from collections.abc import Sequence

from referee.logs.formats.books.rows import Row
from referee.logs.formats.tables.keys import TABLE_KEYS, Values, heading, values_in
from referee.logs.formats.tables.result_rows import ResultGroup, ResultRows
from referee.logs.formats.tables.results import SeatCells
from referee.logs.formats.tables.titles import read_title
from referee.logs.vocabulary import is_surely_total

_SCORE = r"([-\u2212]?[0-9]{1,4})"
_BETWEEN_SCORES = r" ?[-\u2013\u2014:/] ?"


class TableRows(ResultRows):
    has_row_for_each_game = True

    def _seats_in(self, row: Row, values: Values) -> list[SeatCells]:
        seats = []
        for position, (number, places) in enumerate(self.columns.seats.items(), 1):
            own = values_in(row.cells, places)
            if _is_empty(own):
                continue
            if winner := values.get("winner"):
                own["winner"] = _winner_for(position, winner)
            unread = self._unread_cells(row, number)
            seats.append(SeatCells(row.number, own, self.columns.at | places, unread))
        if (joint := values.get("score", "-")) != "-":
            for seat, score in zip(seats, _scores_in(joint, len(seats)), strict=False):
                seat.values["score"] = score
        return seats

    def _add_seats(self, row: Row, seats: list[SeatCells]) -> ResultGroup:
        group = self._group_of(row, fresh=True)
        group.seats += seats
        self.keys.forget(*TABLE_KEYS)  # A blank table in the next row must not repeat this one.
        return group

    def _is_total(self, cells: Sequence[str], values: Values) -> bool:
        return is_surely_total(next(filter(None, cells)))

    def _heading_in(self, cells: Sequence[str], values: Values) -> Values:
        return heading(cells)  # the seats' cells are results, and no remarks beside a heading


def _is_empty(seat: Values) -> bool:
    return seat.get("player", "-") == "-" and seat.get("score", "-") in ("-", "0")


def _scores_in(cell: str, seats: int) -> list[str]:
    """Splits `18-12` into scores. Other text goes whole to the first seat, which reports it."""
    found = re.fullmatch(_BETWEEN_SCORES.join([_SCORE] * seats), cell)
    return list(found.groups()) if found else [cell]


def _winner_for(seat: int, winner: str) -> str:
    """Turns a winner's seat number into this seat's mark, `x` or `-`. A name is left as it is."""
    named_seat = winner if winner.isdecimal() else read_title(winner).number
    if not named_seat:
        return winner
    return "x" if named_seat == str(seat) else "-"
