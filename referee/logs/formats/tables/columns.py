"""Which column holds what, from a header of one row or two."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import zip_longest

from referee.logs.formats.books.rows import MAX_COLUMNS
from referee.logs.formats.tables.keys import KEYS, ROUND_KEYS, TABLE_KEYS
from referee.logs.formats.tables.labels import heading
from referee.logs.formats.tables.titles import MAX_TITLE, title
from referee.logs.formats.tables.vocabulary import FIRST_NAMES, LAST_NAMES

STANDINGS = frozenset({"rank", "played", "wins", "points"})  # titles in what `check` writes

Places = dict[str, int]  # the index of each column, by its name


class Columns:
    """What a row of cells would mean, if it were the header."""

    def __init__(self, cells: Sequence[str]) -> None:
        self.cells = cells[:MAX_COLUMNS]
        self.titles = [title(cell) for cell in self.cells]
        self.repeated = ""  # a column that two cells name in the same words
        by_seat: dict[str, list[int]] = defaultdict(list)
        for index, it in enumerate(self.titles):
            if it.column:
                by_seat[it.seat].append(index)
        self.at = self._choose(by_seat.pop("", []))
        # A web form has one row for each table, and a set of columns for each seat.
        self.seats = self._choose_seats(list(by_seat.values()))
        if self.seats:
            self.at = {name: at for name, at in self.at.items() if name in (*KEYS, "winner")}
        self.has_table = not self.at.keys().isdisjoint(TABLE_KEYS)
        self._adjust_to_neighbours()

    def words(self, column: str) -> str:
        """What the sheet calls a column."""
        return self.titles[self.at[column]].words if column in self.at else ""

    @property
    def is_header(self) -> bool:
        names = self.at.keys() | (self.seats[0] if self.seats else ())
        evidence = names - {"player", "first name", *KEYS}
        is_seeding_list = evidence == {"rank"} and not self.has_table and not self.seats
        return "player" in names and bool(evidence) and not is_seeding_list

    @property
    def is_standings(self) -> bool:
        return {it.words for it in self.titles} >= STANDINGS and not self.has_table

    @property
    def unread(self) -> list[int]:
        """The columns that are not read, though their titles suggest results."""
        read = {index for places in (self.at, *self.seats) for index in places.values()}
        return [
            at for at, it in enumerate(self.titles) if at not in read and it.sounds_like_results
        ]

    def with_row_below(self, below: Sequence[str]) -> "Columns | None":
        """The header of both rows, if the lower goes on with this one. It holds no data then."""
        if heading(self.cells) or heading(below):
            return None
        cells, spanning, is_understood = [], "", False
        for upper, lower in zip_longest(self.cells, below[:MAX_COLUMNS], fillvalue=""):
            spanning = upper[:MAX_TITLE] or spanning  # a merged cell is saved in its first column
            known = _joint_title(spanning, lower)
            if not known and _is_data_under(upper, lower):
                return None
            cells.append(known or upper or lower)
            is_understood = is_understood or bool(known)
        both = Columns(cells)
        return both if is_understood and both.is_header else None

    def _choose(self, indexes: list[int]) -> Places:
        """The best title for each column, from left to right. Notes a tie in `repeated`."""
        best: Places = {}
        for index in sorted(indexes, key=self.titles.__getitem__):
            column, order = self.titles[index].column, self.titles[index].order
            chosen = best.setdefault(column, index)
            if chosen != index and self.titles[chosen].order == order and column != "date":
                self.repeated = column
        return {column: best[column] for column in sorted(best, key=best.__getitem__)}

    def _choose_seats(self, numbered: list[list[int]]) -> list[Places]:
        seats = [
            indexes
            for indexes in numbered
            if any(self.titles[index].column == "player" for index in indexes)
        ]
        chosen = list(map(self._choose, seats)) if len(seats) > 1 else []
        return [] if "player" in self.at and "score" in self.at else chosen

    def _adjust_to_neighbours(self) -> None:
        """Some titles mean another thing beside others."""
        if "score" in self.at and self.words("move") == "moves":  # then it is how many there were
            del self.at["move"]
        if self.has_table and not self.at.keys().isdisjoint(ROUND_KEYS):
            self.at.pop("date", None)
        first_names = [index for index, it in enumerate(self.titles) if it.words in FIRST_NAMES]
        if first_names and self.words("player") in LAST_NAMES:
            self.at["first name"] = first_names[0]


def _joint_title(upper: str, lower: str) -> str:
    """The title that the lower cell gives, with the upper one or alone. Blank if it gives none."""
    above = title(upper)
    if not lower or (above.column and not above.seat and lower.isdecimal()):
        return ""  # a number under `player` or `score` is data
    readings = (f"{upper} {lower[:MAX_TITLE]}", lower)
    return next((reading for reading in readings if title(reading).column), "")


def _is_data_under(upper: str, lower: str) -> bool:
    return bool(lower and title(upper).column) and not lower.startswith("(")
