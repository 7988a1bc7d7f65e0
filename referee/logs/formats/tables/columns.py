"""Which column holds what, from a header of one row or two."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import zip_longest

from referee.logs.formats.books.rows import MAX_COLUMNS
from referee.logs.formats.tables.labels import heading
from referee.logs.formats.tables.titles import FIRST_NAMES, LAST_NAMES, Title, title

MAX_TITLE_ROWS = 100
KEYS = ("game", "date", "round", "heat", "match", "table")  # these separate one log from another
STANDINGS = frozenset({"rank", "played", "wins", "points"})  # titles in what `check` writes

Places = dict[str, int]  # the index of each column, by its name


class Columns:
    """What a row of cells would mean, if it were the header."""

    def __init__(self, cells: Sequence[str]) -> None:
        self.cells = cells[:MAX_COLUMNS]
        self.titles = [title(cell) for cell in self.cells]
        self.repeated = ""  # a column that two cells name in the same words
        by_seat: dict[str, list[tuple[Title, int]]] = defaultdict(list)
        for index, it in enumerate(self.titles):
            if it.column:
                by_seat[it.seat].append((it, index))
        self.at = self._best(by_seat.pop("", []))
        # A web form has one row for each table, and a set of columns for each seat.
        numbered = [
            seat for seat in by_seat.values() if any(it.column == "player" for it, _ in seat)
        ]
        self.seats = list(map(self._best, numbered)) if len(numbered) > 1 else []
        if self.seats and "player" in self.at and "score" in self.at:
            self.seats = []
        if self.seats:
            self.at = {name: it for name, it in self.at.items() if name in (*KEYS, "winner")}
        self.has_table = "table" in self.at or "match" in self.at
        if "score" in self.at and self.words("move") == "moves":  # then it is how many there were
            del self.at["move"]
        if self.has_table and ("round" in self.at or "heat" in self.at):
            self.at.pop("date", None)
        first_names = [index for index, it in enumerate(self.titles) if it.words in FIRST_NAMES]
        if first_names and self.words("player") in LAST_NAMES:
            self.at["first name"] = first_names[0]

    def words(self, column: str) -> str:
        """What the sheet calls a column."""
        return self.titles[self.at[column]].words if column in self.at else ""

    @property
    def is_header(self) -> bool:
        names = self.at.keys() | (self.seats[0] if self.seats else ())
        evidence = names - {"player", "first name", *KEYS}
        roster = evidence == {"rank"} and not self.has_table and not self.seats
        return "player" in names and bool(evidence) and not roster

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
        cells, spanning, understood = [], "", False
        for upper, lower in zip_longest(self.cells, below[:MAX_COLUMNS], fillvalue=""):
            spanning = upper[:80] or spanning  # a merged cell is saved in its first column
            readings = [f"{spanning} {lower[:80]}", lower] if lower else []
            if title(spanning).column and not title(spanning).seat and lower.isdecimal():
                readings = []  # a number under `player` or `score` is data
            known = next((it for it in readings if title(it).column), "")
            if lower and not known and title(upper).column and not lower.startswith("("):
                return None
            cells.append(known or upper or lower)
            understood = understood or bool(known)
        both = Columns(cells)
        return both if understood and both.is_header else None

    def _best(self, found: list[tuple[Title, int]]) -> Places:
        best: dict[str, tuple[Title, int]] = {}
        for it, index in sorted(found):
            first, _ = rival = best.setdefault(it.column, (it, index))
            if rival[1] != index and first.order == it.order and it.column != "date":
                self.repeated = it.column
        return {
            column: index for column, (_, index) in sorted(best.items(), key=lambda it: it[1][1])
        }
