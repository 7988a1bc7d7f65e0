"""Finds a sheet's first header, and reads the rows above it."""

from collections.abc import Iterator
from itertools import pairwise

from referee.logs import messages as say
from referee.logs.concerns import Concern, Kind
from referee.logs.formats.books.rows import MAX_COLUMNS, Row
from referee.logs.formats.tables.columns import Columns
from referee.logs.formats.tables.keys import KEYS, game_line, has_remark, heading
from referee.logs.formats.tables.layout import Header, Sheet
from referee.logs.formats.tables.meanings import tidy
from referee.logs.formats.tables.name_lists import is_crosstable
from referee.logs.formats.tables.score_pads import find_pad
from referee.logs.formats.tables.strange_headers import missing_column
from referee.logs.notation.headers import split_header
from referee.logs.notation.script import Line
from referee.logs.parsing import Unreadable, as_whole
from referee.logs.vocabulary import may_void

MAX_TITLE_ROWS = 100
MAX_DEFAULTS = 4096  # Every log reads the header lines above its table, so their length is limited.


class Preamble:
    """Takes the rows up to the header, and tells the sheet what they say of its logs."""

    def __init__(self, rows: Iterator[Row], sheet: Sheet, known: Header | None = None) -> None:
        """`known` is the header, if that has been found already."""
        self._sheet, self._known = sheet, known
        self.rows: list[Row] = []  # the filled ones
        self._above: list[Header] = []  # These are the same rows, each read as a header.
        self.header = self._find_header(rows)
        self.pad = None if self.header else find_pad(self._above)
        attempts = [] if self.header or self.pad else filter(_resembles_a_header, self._above)
        self.attempt = next(iter(attempts), None)  # a header that lacks a column that we need
        sheet.is_unread = bool(self._above) and not (self.header or self.attempt)

    def concerns(self) -> list[Concern]:
        """The concerns about rows that look like results, and are not counted."""
        if self.header:
            columns = self.header.columns
            stray = [row for row in self._above if _is_result_under(columns, row.columns)]
            return list(map(self._about_stray_row, stray))
        if self.pad:
            return [self.pad.question(self._sheet)]
        if crosstable := next((row for row in self._above if self._is_crosstable(row)), None):
            return [self._sheet.concern(Kind.NO_TITLES, say.NO_TITLES(), crosstable.number)]
        stray = [row for row in self._above if _has_name_and_score(row.columns)]
        is_cut_short = bool(self.rows) and self._is_past_titles(self.rows[-1])
        if concern := missing_column(self._above, self._sheet, is_cut_short=is_cut_short):
            return [concern]
        if len(stray) > 1 and not self.attempt:
            return [self._sheet.concern(Kind.NO_TITLES, say.NO_TITLES(), stray[0].number)]
        return []

    def _is_crosstable(self, header: Header) -> bool:
        below = [row.cells for row in self.rows if row.number > header.number]
        return is_crosstable(header.columns.cells, below)

    def _about_stray_row(self, row: Header) -> Concern:
        cells = ", ".join(map(tidy, row.columns.cells))
        return self._sheet.concern(Kind.ABOVE_TITLES, say.ABOVE_TITLES(), row.number, subject=cells)

    def _find_header(self, rows: Iterator[Row]) -> Header | None:
        earlier = ""
        for row in rows:
            if not any(row.cells):
                continue
            if self._known and row.number == self._known.number and row.cells[1:]:
                return self._known
            candidate = Header(row.number, self._columns_of(row))
            if candidate.columns.is_header:
                if candidate.columns.cells != row.cells[:MAX_COLUMNS]:
                    self._sheet.heading = earlier  # the row above was the header's upper half
                return candidate
            self.rows.append(row)
            self._above.append(candidate)
            earlier = self._sheet.heading
            self._take_title(row)
            if self._is_past_titles(row):
                break
        return None

    def _is_past_titles(self, row: Row) -> bool:
        return row.number > self.rows[0].number + MAX_TITLE_ROWS

    def _columns_of(self, row: Row) -> Columns:
        """The row as a header, together with the row above if both make a better one."""
        alone = Columns(row.cells, self._sheet.meanings)
        if not self._above or self._above[-1].number != row.number - 1:
            return alone
        both = self._above[-1].columns.with_row_below(row.cells)
        if both and (not alone.is_header or both.numbered or both.at.keys() > alone.at.keys()):
            return both
        return alone

    def _take_title(self, row: Row) -> None:
        sheet, text = self._sheet, game_line(row.cells) or " ".join(filter(None, row.cells))
        key, value = split_header(text) or ("", "")
        if key in KEYS:
            sheet.keys[key] = value
        elif key:
            sheet.defaults.append(Line(row.number, "", text))
            if sum(len(line.text) for line in sheet.defaults) > MAX_DEFAULTS:
                raise Unreadable(say.TOO_MANY_DEFAULTS(most=MAX_DEFAULTS)).at(row.number)
        elif named := heading(row.cells, among_remarks=True):
            sheet.keys |= named
            if has_remark(row.cells):
                sheet.first_heading = row
                if may_void(tidy(text)):
                    sheet.note_line(row)
        else:
            sheet.heading = tidy(f"{sheet.heading} {text}")


def _resembles_a_header(row: Header) -> bool:
    key, _ = split_header(" ".join(filter(None, row.columns.cells))) or ("", "")
    return key == "players" or len(row.columns.at.keys() - {"date", "rank", "winner"}) > 1


def _has_name_and_score(row: Columns) -> bool:
    filled = [cell for cell in row.cells if cell]
    return any(name[0].isalpha() and _is_result(name, score) for name, score in pairwise(filled))


def _is_result_under(header: Columns, row: Columns) -> bool:
    cells = dict(enumerate(row.cells))
    name, score = (cells.get(header.at.get(column, -1), "") for column in ("player", "score"))
    return _is_result(name, score) and not (heading(row.cells) or game_line(row.cells))


def _is_result(name: str, score: str) -> bool:
    """Whether two cells are a name and a score. A label such as `Players:` is no name."""
    return bool(name) and not name.endswith(":") and as_whole(score) is not None
