"""What a sheet says of one game that its reader did not understand, for an event to ask about."""

from msgspec import Struct


class SpareColumn(Struct, frozen=True):
    title: str  # as the event's `[columns]` would name it
    cell: str = ""  # of its title, as in F1; blank for a heading, a tab or a file
    sounds_like_results: bool = False
    is_numbered: bool = False  # it belongs to one seat or one round


class Table(Struct, frozen=True, eq=False):
    """What the games under one header share."""

    line: int
    spare: list[SpareColumn]
    titles: dict[str, str]  # of the columns that are read, by their meaning
    has_row_for_each_game: bool
    has_rounds_across: bool


class SpareCells(Struct, frozen=True):
    """One player's."""

    line: int
    player: str
    score: str  # as written
    cells: dict[str, str]  # the filled ones, by title


class Leftovers(Struct, frozen=True):
    table: Table
    seats: list[SpareCells]
    named_game: str  # as its rows, or a line above them, name it
    game_is_assumed: bool  # its own rows do not name it

    @property
    def may_hold_results(self) -> bool:
        titles = [column.title for column in self.table.spare if column.sounds_like_results]
        return any(is_numeric(seat.cells.get(it, "")) for seat in self.seats for it in titles)


def is_numeric(cell: str) -> bool:
    return cell.lstrip("-+\u2212")[:1].isdigit()
