"""What every layout does with the rows under its header: it sorts them by their game."""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Generic, NamedTuple, TypeVar

from msgspec import Struct

from referee.core.phrases import Message
from referee.games import GAMES
from referee.logs import harmless
from referee.logs import messages as say
from referee.logs.concerns import Concern, Kind, Offer, Source
from referee.logs.formats.books.rows import HIDDEN, MAX_COLUMNS, STRUCK, Row, cell_fault, cell_name
from referee.logs.formats.tables import meanings as means
from referee.logs.formats.tables.columns import Columns, Places
from referee.logs.formats.tables.keys import (
    KEYS,
    PLACE_KEYS,
    ROUND_KEYS,
    TABLE_KEYS,
    Keys,
    Values,
    group_key,
    has_remark,
    heading,
    identity,
    name_log,
    values_in,
)
from referee.logs.formats.tables.meanings import NO_MEANINGS, Meanings, cell_setting, tidy
from referee.logs.formats.tables.titles import read_title
from referee.logs.model import Log, game_named
from referee.logs.notation.script import Line
from referee.logs.parsing import Unreadable, as_whole
from referee.wire.game import ServedGame
from referee.wire.limits import too_many

MOST_LISTED = 20  # rows in one warning
MOST_LINES = 1000  # of text on one sheet that are shown to the director
PLAYER_TITLES = frozenset({"player", "Player", "PLAYER"})  # These occur only in a header.

_ABOUT_MARKS = {
    HIDDEN: (Kind.HIDDEN_ROWS, say.HIDDEN_ROWS),
    STRUCK: (Kind.STRUCK_ROWS, say.STRUCK_ROWS),
}


class Sheet(Struct):
    """What holds for all the logs on one sheet."""

    game: ServedGame | None
    most_logs: int
    name: str | None = None
    meanings: Meanings = NO_MEANINGS
    heading: str = ""  # This is the last heading that was not understood.
    title: str | None = None  # This heading stood above the first header.
    lines: dict[str, set[int]] = {}  # the numbers of the rows of text that are not counted
    headings: set[str] = set()  # the texts that stand over results
    first_heading: Row | None = None  # It names the first round or table, and has a remark.
    totals: dict[str, int] = {}  # each player's scores so far, by the key of the name
    most_seats: int = 2  # in any game so far
    keys: Values = {}  # from the tab's name, and from the lines above the table
    defaults: list[Line] = []  # the other header lines there
    is_unread: bool = False  # The sheet has cells, but no table of logs.
    is_standings: bool = False
    has_table: bool = False
    left: int = 0  # A block that stands beside another starts at this column.

    def concern(
        self,
        kind: Kind,
        message: Message,
        line: int | None = None,
        subject: str = "",
        offers: tuple[Offer, ...] = (),
    ) -> Concern:
        return Concern(kind, message, line, Source(None, self.name), subject.casefold(), offers)

    def note_line(self, row: Row) -> str:
        """Keeps a row of text, to show it to the director. Returns its text."""
        text = tidy(" ".join(filter(None, row.cells)))
        if len(self.lines) < MOST_LINES:
            self.lines.setdefault(text, set()).add(row.number)
        return text

    def note_first_heading(self, named: Values) -> None:
        """A heading such as `Table 1 (for fun)` proves to be no title once `Table 2` follows."""
        first = self.first_heading
        if first and named.keys() & heading(first.cells, among_remarks=True):
            self.note_line(first)

    def line_concerns(self) -> Iterator[Concern]:
        """A title is harmless, unless it turns out to be the first of several headings."""
        title = self.title or ""
        lines = ({title: {1}} if title in self.headings and len(self.headings) > 1 else {}) | {
            text: numbers for text, numbers in self.lines.items() if text != title
        }
        for text, numbers in lines.items():
            offers: tuple[Offer, ...] = ()
            if text in self.headings:
                left_out = {cell_setting(means.HEADING, text): means.UNCOUNTED}
                apart = Offer({means.HEADING: means.GROUP})
                offers = (apart, Offer(left_out, say.HEADED_UNCOUNTED(text=text)))
            are_all_explained = offers and self.meanings.of_column(means.HEADING)
            if not (are_all_explained or self.meanings.of_label(means.HEADING, text)):
                message = say.A_TEXT_LINE(text=text)
                for number in sorted(numbers)[:MOST_LINES]:
                    yield self.concern(Kind.HEADING, message, number, text, offers)

    def column_concerns(self, header: "Header", texts: dict[int, harmless.Texts]) -> list[Concern]:
        """Shows the unread columns of a roster or of moves, given their texts by index."""
        titles = {index: header.columns.name_of(index) for index in texts}
        return [
            self.concern(
                Kind.COLUMN, harmless.shown_column(title, texts[index]), header.number, title
            )
            for index, title in titles.items()
            if any(texts[index]) and not harmless.is_harmless(title, texts[index])
        ]


class Header(NamedTuple):
    number: int  # of its row
    columns: Columns


class Group(Struct):
    """The rows of one log. They need not be together, so a sheet is kept whole until its end."""

    keys: Values
    line: int
    game: str | None = None  # The director has said that a cell or heading stands for this game.
    shows_date: bool = True  # The log's id needs the date to differ from the others.
    notes: list[Message] = []
    concerns: list[Concern] = []
    problem: Unreadable | None = None


G = TypeVar("G", bound=Group)


class Layout(ABC, Generic[G]):
    group_type: type[G]

    def __init__(self, header: Header, sheet: Sheet) -> None:
        self.header, self.columns, self.sheet = header, header.columns, sheet
        self.keys = Keys(self.columns.at, sheet.keys)
        self._game_above = sheet.keys.get("game")
        self._groups: list[G] = []
        self._by_identity: dict[object, G] = {}
        self._current: G | None = None  # the group of the row above, until a key changes
        self._marked_rows: dict[str, list[int]] = defaultdict(list)
        self._explained = [  # the columns in which the director gave a meaning to some text
            index
            for index in range(MAX_COLUMNS if sheet.meanings.has_cells else 0)
            if sheet.meanings.knows_cells_of(self.columns.name_of(index))
            and not self.columns.is_numbered(index)
        ]
        self._text_above: tuple[str, Sequence[str]] | None = None  # a line, and its cells
        sheet.title = sheet.heading if sheet.title is None else sheet.title
        self._take_heading(sheet.heading)

    def take(self, rows: Iterator[Row]) -> Header | None:
        """Takes rows up to the header of another table, and returns that header."""
        places = list(self.columns.at.items())
        held: tuple[Row, Values] | None = None  # It may be the upper half of a header.
        for row in rows:
            cells = row.cells
            values = {name: cells[at] for name, at in places if at < len(cells) and cells[at]}
            joint = self._joint_header(held[0], row) if held else None
            if held and not joint:
                self._take_row(*held)
            held = None
            if self._is_surely_data(values) and PLAYER_TITLES.isdisjoint(cells):
                self._take_data(row, values)
            elif columns := joint or self._header_in(cells):
                if not self._goes_on_under(columns):
                    return Header(row.number, columns)
            elif any(cells) and self.columns.numbered and not any(map(str.isdecimal, cells)):
                held = row, values
            elif any(cells):
                self._take_row(row, values)
        if held:
            self._take_row(*held)
        return None

    def groups(self) -> list[G]:
        """A group of rows for each log."""
        dates: dict[object, set[str]] = defaultdict(set)
        for group in self._groups:
            dates[_key_without_date(group.keys)].add(group.keys.get("date", ""))
        for group in self._groups:
            group.shows_date = len(dates[_key_without_date(group.keys)]) > 1
        return self._groups

    def concerns(self) -> Iterator[Concern]:
        """The concerns about the table as a whole."""
        for mark, rows in self._marked_rows.items():
            kind, phrase = _ABOUT_MARKS[mark]
            message = phrase(count=len(rows), rows=rows[:MOST_LISTED])
            offer = Offer({cell_setting(means.ROW, mark): means.UNCOUNTED})
            yield self.sheet.concern(kind, message, rows[0], offers=(offer,))

    def read(self, group: G) -> Log:
        keys = dict(group.keys)
        if as_whole(keys.get("game", "")) is not None:  # the column numbers the games
            keys["match"] = keys.pop("game")
        log = Log(
            sheet=self.sheet.name,
            line=group.line,
            notes=list(group.notes),
            concerns=list(group.concerns),
            unreadable=group.problem,
        )
        with log.reading():
            name_log(log, keys, shows_date=group.shows_date)
            # A line below the rows names their game only if nothing else does.
            below = None if self.sheet.game else self.sheet.keys.get("game")
            named = group.game or keys.get("game") or self._game_above or below
            log.game = game_named(named) if named else self.sheet.game
        return self._filled(log, group)

    # What each layout decides

    @abstractmethod
    def _add(self, row: Row, values: Values, *, is_faulty: bool) -> G | None:
        """Adds a row to its group, and returns that. None if the row holds nothing."""

    @abstractmethod
    def _filled(self, log: Log, group: G) -> Log:
        """The log, with what its rows hold."""

    def _is_surely_data(self, values: Values) -> bool:
        """A quick test, which spares most rows the slower ones for a header or a heading."""
        return False

    def _heading_in(self, cells: Sequence[str], values: Values) -> Values:
        has_no_result = len(values) < 2 and values.keys() <= set(KEYS)
        return heading(cells, among_remarks=has_no_result)

    def _take_row(self, row: Row, values: Values) -> None:
        if named := self._heading_in(row.cells, values):
            self.keys.follow_heading(named)
            self._current = None
            self._end_heading()
            self.sheet.note_first_heading(named)
            if has_remark(row.cells):
                self.sheet.note_line(row)
            return
        if self._is_only_text(row):
            self._text_above = self.sheet.note_line(row), row.cells
        if text := _as_heading(row.cells, values):
            self._take_heading(text)
        self._take_data(row, values)

    def _take_data(self, row: Row, values: Values) -> None:
        problem = Unreadable(row.fault) if row.fault else self._mark_error_cell(row, values)
        if self.keys.take_from(values):
            self._current = None
        meant = self._meanings_in(row)
        if means.UNCOUNTED in meant:
            return
        if not (group := self._add(row, values, is_faulty=bool(problem))):
            return
        if self._text_above or not self._has_rows_under_heading:
            self._begin_rows()
        if meant:
            group.game = next(filter(GAMES.__contains__, meant), group.game)
        if problem:
            group.problem = group.problem or problem.at(row.number)
        if row.mark:
            self._marked_rows[row.mark].append(row.number)

    # What all layouts share

    def _take_heading(self, text: str) -> None:
        """Starts a heading that we do not understand. The director may have said what it means."""
        self.sheet.heading = text
        self._has_rows_under_heading = self._heading_is_over_others = False
        self._heading_meaning = self.sheet.meanings.of_label(means.HEADING, text)
        if self.sheet.meanings.of_column(means.HEADING) == means.GROUP:
            self.keys.from_headings[group_key("")] = text
            self._current = None
        if self._heading_meaning in GAMES:
            self.keys.follow_heading({"game": self._heading_meaning})
            self._current = None

    def _begin_rows(self) -> None:
        """The first result under a line of text shows whether that is a heading, or its keys."""
        keys = {"", *self.keys.from_cells.values()}
        if self._text_above and keys.issuperset(self._text_above[1]):
            self.sheet.lines.pop(self._text_above[0], None)
        if self.sheet.heading not in keys:
            self.sheet.headings.add(self.sheet.heading)
        self._text_above, self._has_rows_under_heading = None, True

    def _is_only_text(self, row: Row) -> bool:
        """Whether a row has new words, and nothing in the columns of names and results."""
        if any(not self._is_key(name) for name in self._read_cells(row)):
            return False
        keys = self.keys.from_cells.values()
        return any(
            any(map(str.isalpha, cell[: means.MAX_TEXT]))
            and cell not in keys
            and not heading([cell])
            for cell in row.cells
        )

    def _is_key(self, column: str) -> bool:
        return column in self.keys.from_cells or column in KEYS

    def _read_cells(self, row: Row) -> Values:
        """The filled cells that are read. Of several seats' or rounds', the last stands for all."""
        sets = (self.columns.at, *self.columns.numbered.values())
        return {
            name: text for places in sets for name, text in values_in(row.cells, places).items()
        }

    def _end_heading(self) -> None:
        """A known heading ends the current unknown one, unless that has no rows yet."""
        if self._has_rows_under_heading and not self._heading_is_over_others:
            self._take_heading("")
        else:
            self._heading_is_over_others = True

    def _meanings_in(self, row: Row) -> list[str]:
        """The meanings that the director gave to the row's heading, mark and unnumbered cells."""
        if not self.sheet.meanings.has_cells:
            return []
        meant = [self._heading_meaning, self.sheet.meanings.of_cell(means.ROW, row.mark)]
        keys = {self.columns.at.get(key): text for key, text in self.keys.from_cells.items()}
        for index in self._explained:
            text = keys.get(index) or "".join(row.cells[index : index + 1])
            meant.append(self.sheet.meanings.of_cell(self.columns.name_of(index), text))
        return list(filter(None, meant))

    def _places(self) -> list[Places]:
        """Where the cells are that this layout reads from a row."""
        return [self.columns.at, *self.columns.seats.values()]

    def _header_in(self, cells: Sequence[str]) -> Columns | None:
        """The columns that a row names, if it is a header and no result."""
        if cells == self.columns.cells:
            return self.columns
        meanings = self.sheet.meanings
        if not any(
            read_title(cell, meanings).names_players for cell in cells if not cell.isdecimal()
        ):
            return None
        # A player may be called Name or Score, but then the row has a number or a move too.
        is_result = PLAYER_TITLES.isdisjoint(cells) and any(
            cell.rstrip(".").isdecimal() for cell in cells
        )
        columns = Columns(cells, meanings)
        return columns if columns.is_header and not is_result else None

    def _joint_header(self, upper: Row, lower: Row) -> Columns | None:
        """The header of two rows, if it takes both to tell the seats or the rounds apart."""
        meanings = self.sheet.meanings
        both = Columns(upper.cells, meanings).with_row_below(lower.cells)
        is_joint = both and both.numbered and not Columns(lower.cells, meanings).numbered
        return both if is_joint else None

    def _goes_on_under(self, header: Columns) -> bool:
        """A repeated header starts a new game only where no column names the tables."""
        own = self.columns
        return own.has_table and list(map(tidy, header.cells)) == list(map(tidy, own.cells))

    def _mark_error_cell(self, row: Row, values: Values) -> Unreadable | None:
        """Finds a cell such as #N/A. If it is a key, its row gets a key that no other row has."""
        joined = "".join(row.cells)
        if "#" not in joined and "Err:" not in joined:
            return None
        for places in self._places():
            for name, index in places.items():
                if index < len(row.cells) and (fault := cell_fault(row.cells[index])):
                    cell = cell_name(index, row.number)
                    if name in PLACE_KEYS:
                        values[name] = cell
                    return Unreadable(say.IN_CELL(cell=cell, problem=fault), cell)
        return None

    def _group_of(self, row: Row, *, fresh: bool = False) -> G:
        """The group with the current keys. With `fresh`, a new one takes its place."""
        if self._current and not fresh:
            return self._current
        keys = self.keys.current()
        known_as = identity(keys)
        if fresh or known_as not in self._by_identity:
            self._by_identity[known_as] = self._new_group(keys, row.number)
        self._current = self._by_identity[known_as]
        return self._current

    def _new_group(self, keys: Values, line: int) -> G:
        if len(self._groups) == self.sheet.most_logs:
            raise too_many(self.sheet.most_logs, "logs")
        self._groups.append(self.group_type(keys, line))
        return self._groups[-1]


def _key_without_date(keys: Values) -> object:
    """Logs with the same value need their dates in their ids, if those differ."""
    has_round, has_table = (any(map(keys.get, names)) for names in (ROUND_KEYS, TABLE_KEYS))
    return identity(keys | {"date": ""}) if has_round and has_table else None


def _as_heading(cells: Sequence[str], values: Values) -> str:
    """The text of a row that has one cell of words and no result, or else blank."""
    filled = [cell for cell in cells if cell]
    if len(filled) != 1 or not values.keys() <= set(KEYS):
        return ""
    return tidy(filled[0]) if any(map(str.isalpha, filled[0][: means.MAX_TEXT])) else ""
