"""Reads the cells of an ods file as text."""

import re
from contextlib import suppress
from datetime import datetime, timedelta
from itertools import product
from typing import NamedTuple

from referee.logs import messages as say
from referee.logs.formats.books.rows import (
    MAX_COLUMNS,
    MAX_COMMENTS,
    MAX_ROWS,
    UNCALCULATED,
    Comments,
    as_error,
    cell_fault,
    row_mark,
)
from referee.logs.formats.books.stored import ROW_BYTES, Budget, StoredBook
from referee.logs.formats.books.values import as_text
from referee.logs.formats.books.zipped import Attributes, Parts
from referee.logs.parsing import MAX_LINE, Unreadable

MAX_DEPTH = 200  # Elements nest deeply where drawings are grouped within groups.
MAX_PREFIXES = 1000  # LibreOffice declares about 35 namespace prefixes.

_MANIFEST = "META-INF/manifest.xml"
_USUAL_PREFIXES = {
    "urn:oasis:names:tc:opendocument:xmlns:office:1.0": "office",
    "urn:oasis:names:tc:opendocument:xmlns:style:1.0": "style",
    "urn:oasis:names:tc:opendocument:xmlns:table:1.0": "table",
    "urn:oasis:names:tc:opendocument:xmlns:text:1.0": "text",
    "urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0": "calcext",
}
_ROW_GROUPS = {"table:table-rows", "table:table-header-rows", "table:table-row-group"}
_COLUMN_GROUPS = {"table:table-columns", "table:table-header-columns", "table:table-column-group"}
_STYLE_LISTS = {"office:styles", "office:automatic-styles"}
_CELLS = {"table:table-cell", "table:covered-table-cell"}
_COMMENT = "office:annotation"
_PARAGRAPHS = {"text:p", "text:h"}
_SPACES = {"text:s": " ", "text:tab": "\t", "text:line-break": "\n"}
_ASIDES = {"text:note", "text:ruby-text"}

# These elements are read, listed by their parent. Any other is skipped with all that it holds:
# a picture, a shape, a comment's author, a tracked change, or the saved cells of a DDE link.
_IN_TABLE = {"table:table-row", "table:table-column", *_ROW_GROUPS, *_COLUMN_GROUPS}
_CHILDREN = {
    "": {"office:document-content", "office:document-styles"},
    "office:document-styles": _STYLE_LISTS,
    "office:document-content": {"office:body", *_STYLE_LISTS},
    **{styles: {"style:style"} for styles in _STYLE_LISTS},
    "style:style": {"style:text-properties", "style:table-properties"},
    "office:body": {"office:spreadsheet"},
    "office:spreadsheet": {"table:table"},
    **dict.fromkeys(["table:table", *_ROW_GROUPS, *_COLUMN_GROUPS], _IN_TABLE),
    "table:table-row": _CELLS,
    "table:table-cell": {_COMMENT, *_PARAGRAPHS},
    "table:covered-table-cell": {_COMMENT},
    _COMMENT: {"text:list", *_PARAGRAPHS},
}

# A copy of another file's sheet has a name like 'file:///last-year.ods'#Results.
_LINKED_COPY = re.compile(r"'.*'#")
_DURATION = re.compile(
    r"(?P<minus>-)?P(?:0+Y)?(?:0+M)?(?:(?P<days>\d+)D)?"
    r"(?:T(?:(?P<hours>\d+)H)?(?:(?P<minutes>\d+)M)?(?:(?P<seconds>[\d.]+)S)?)?"
)


def is_open_document(parts: Parts) -> bool:
    """Tell an ods file by its content, since some programs leave out the part naming its type."""
    return "_rels/.rels" not in parts and ("content.xml" in parts or "encrypted-package" in parts)


def read_ods(parts: Parts, budget: Budget) -> StoredBook:
    """Raises Unreadable, or whatever zipfile and expat raise for a damaged file."""
    if _is_encrypted(parts, budget):
        raise Unreadable(say.PASSWORD())
    reader = _OdsReader(budget)
    for part in ("styles.xml", "content.xml"):
        if part in parts:
            for _ in parts.parse(part, reader.start, reader.end, reader.add_text):
                budget.check_time()
    if not reader.is_spreadsheet:
        raise Unreadable(say.OTHER_FORMAT(what=say.OFFICE_FILE()))
    return reader.book


def _is_encrypted(parts: Parts, budget: Budget) -> bool:
    if _MANIFEST in parts:
        for element in parts.elements(_MANIFEST):
            budget.check_time()
            if element.path[-1] == "encryption-data":
                return True
    return "content.xml" not in parts


class _Prefixes:
    """Gives each name the usual prefix of its namespace, whichever prefix the file has chosen.

    expat can resolve namespaces, but copies the whole URI into every name, however long it is.
    """

    def __init__(self) -> None:
        # Each open element has the prefixes that hold in it.
        self._scopes: list[dict[str, str]] = [{}]

    def enter(self, tag: str, attributes: Attributes) -> tuple[str, Attributes]:
        scope = self._scopes[-1]
        declared = {
            name.partition(":")[2]: _USUAL_PREFIXES.get(value, "other")
            for name, value in attributes.items()
            if name.startswith("xmlns")
        }
        if declared and len(scope := scope | declared) > MAX_PREFIXES:
            raise Unreadable(say.TOO_MANY_PARTS())
        self._scopes.append(scope)
        return self._usual(tag), {self._usual(name): value for name, value in attributes.items()}

    def leave(self) -> None:
        self._scopes.pop()

    def _usual(self, name: str) -> str:
        prefix, _, local = name.rpartition(":")
        return f"{self._scopes[-1].get(prefix, prefix)}:{local}"


class _StyleKey(NamedTuple):
    family: str
    name: str | None


class _OdsStyles:
    """Records which styles strike out text, and which hide a sheet."""

    def __init__(self) -> None:
        self.hiding: set[str | None] = set()
        self._struck: dict[_StyleKey, bool] = {}
        self._parents: dict[_StyleKey, _StyleKey] = {}
        self._style = _StyleKey("", None)  # This style is being read.

    def read(self, tag: str, attributes: Attributes) -> None:
        if tag == "style:style":
            family = attributes.get("style:family", "table-cell")
            self._style = _StyleKey(family, attributes.get("style:name", "?"))
            self._parents[self._style] = _StyleKey(
                family, attributes.get("style:parent-style-name")
            )
            self._struck.pop(self._style, None)
        elif line := attributes.get("style:text-line-through-style"):
            self._struck[self._style] = line != "none"
        elif attributes.get("table:display") == "false":
            self.hiding.add(self._style.name)

    def is_struck(self, name: str | None, family: str = "table-cell") -> bool:
        """Ask only once all styles are read, because a style may come before its parent."""
        style, heirs = _StyleKey(family, name), []
        while style not in self._struck and style in self._parents:
            heirs.append(style)
            style = self._parents.pop(style)  # Each link is followed once, so a loop ends.
        is_struck = self._struck.get(style, False)
        self._struck |= dict.fromkeys(heirs, is_struck)
        return is_struck


class _SheetBuilder:
    """Gathers one sheet's cells into rows."""

    def __init__(self, title: str, book: StoredBook, styles: _OdsStyles) -> None:
        self._title = title
        self._book = book
        self._styles = styles
        self._comments = Comments()
        self._struck_columns: list[bool] = []
        self._number = 1  # This is the number of the row being read.
        self.start_row({})

    def add_column(self, column: Attributes) -> None:
        count = min(_repeats(column, "columns"), MAX_COLUMNS - len(self._struck_columns))
        is_struck = self._styles.is_struck(column.get("table:default-cell-style-name"))
        self._struck_columns += [is_struck] * count

    def start_row(self, row: Attributes) -> None:
        self._row = row
        self._cells: list[str] = []
        self._column = 0
        self._is_struck = False

    def add_span(self, span: Attributes) -> None:
        self._is_struck |= self._styles.is_struck(span.get("text:style-name"), "text")

    def add_comment(self, cell: Attributes, text: str) -> None:
        """Call this before the cell is added. A repeated cell or row repeats its comment."""
        rows = range(self._number, self._number + _repeats(self._row, "rows"))
        columns = range(self._column, min(self._column + _repeats(cell, "columns"), MAX_COLUMNS))
        self._comments.add(product(rows[:MAX_COMMENTS], columns), text)

    def add_cell(self, cell: Attributes, text: str) -> None:
        first = self._column
        self._column = min(first + _repeats(cell, "columns"), MAX_COLUMNS)
        if not text or first == MAX_COLUMNS:
            return
        self._cells += [""] * (first - len(self._cells))
        self._cells += [text] * (self._column - first)
        if style := cell.get("table:style-name", self._row.get("table:default-cell-style-name")):
            self._is_struck |= self._styles.is_struck(style)
        else:
            self._is_struck |= any(self._struck_columns[first : self._column])

    def end_row(self) -> None:
        times = _repeats(self._row, "rows")
        if self._cells:
            if self._number + times - 1 > MAX_ROWS:
                raise Unreadable(say.ROW_TOO_FAR(most=MAX_ROWS))
            is_hidden = self._row.get("table:visibility", "visible") != "visible"
            mark = row_mark(is_hidden=is_hidden, is_struck=self._is_struck)
            self._book.add_row(self._title, self._number, self._cells, mark, times)
        self._number += times

    def end(self) -> None:
        self._book.add_comments(self._title, self._comments.in_order())


class _OdsReader:
    """Takes expat's events, and fills a book."""

    def __init__(self, budget: Budget) -> None:
        self.book = StoredBook(budget)
        self.is_spreadsheet = False
        self._budget = budget
        self._prefixes = _Prefixes()
        self._styles = _OdsStyles()
        self._sheet = _SheetBuilder("", self.book, self._styles)
        self._path = [""]  # These elements are open, and are being read.
        self._skipped = 0  # This many skipped elements are open within those of the path.
        self._cell: Attributes = {}
        self._text: str | None = None  # This is None until the cell or comment has a paragraph.
        self._cell_text: str | None = None  # The cell's text waits here while its comment is read.

    def start(self, tag: str, attributes: Attributes) -> None:
        if len(self._path) + self._skipped > MAX_DEPTH:
            raise Unreadable(say.BOOK_TOO_DEEP())
        tag, attributes = self._prefixes.enter(tag, attributes)
        if self._skipped or not self._is_read(tag, attributes):
            self._skipped += 1
            return
        self._path.append(tag)
        if tag in _CELLS:
            self._cell, self._text = attributes, None
        elif tag == _COMMENT:
            self._cell_text, self._text = self._text, None
        elif tag.startswith("text:"):
            self._start_text(tag, attributes)
        else:
            self._start_structure(tag, attributes)

    def add_text(self, text: str) -> None:
        if self._skipped or self._text is None or not self._path[-1].startswith("text:"):
            return
        if len(self._text) <= MAX_LINE:
            self._text += text

    def end(self, _: str) -> None:
        self._prefixes.leave()
        if self._skipped:
            self._skipped -= 1
            return
        tag = self._path.pop()
        if tag == "table:table-cell":
            text = _error_text(self._cell, self._text) or _value(self._cell, self._text or "")
            if text:
                self._budget.spend_on(text)
            self._sheet.add_cell(self._cell, text)
        elif tag == "table:covered-table-cell":  # A merged cell hides this one's content.
            self._sheet.add_cell(self._cell, "")
        elif tag == _COMMENT:
            self._sheet.add_comment(self._cell, self._text or "")
            self._text = self._cell_text
        elif tag == "table:table-row":
            self._sheet.end_row()
        elif tag == "table:table":
            self._sheet.end()

    def _is_read(self, tag: str, attributes: Attributes) -> bool:
        parent = self._path[-1]
        if parent.startswith("text:"):
            return tag.startswith("text:") and tag not in _ASIDES
        if tag == "table:table" and _LINKED_COPY.match(attributes.get("table:name", "")):
            return False
        return tag in _CHILDREN.get(parent, ())

    def _start_text(self, tag: str, attributes: Attributes) -> None:
        if tag in _PARAGRAPHS:
            self.add_text("\n")
            self._text = self._text or ""
        elif tag in _SPACES:
            self.add_text(_SPACES[tag] * min(int(attributes.get("text:c", 1)), MAX_LINE))
        elif tag == "text:span" and _COMMENT not in self._path:
            self._sheet.add_span(attributes)

    def _start_structure(self, tag: str, attributes: Attributes) -> None:
        match tag:
            case "table:table-row":
                self._sheet.start_row(attributes)
            case "table:table-column":
                self._sheet.add_column(attributes)
            case "table:table":
                title = attributes.get("table:name", f"Sheet{len(self.book.sheets) + 1}")
                is_hidden = attributes.get("table:style-name") in self._styles.hiding
                self.book.add_sheet(title, is_hidden=is_hidden)
                self._sheet = _SheetBuilder(title, self.book, self._styles)
            case "office:spreadsheet":
                self.is_spreadsheet = True
            case "style:style" | "style:text-properties" | "style:table-properties":
                self._budget.spend(2 * ROW_BYTES + sum(map(len, attributes.values())))
                self._styles.read(tag, attributes)


def _error_text(cell: Attributes, shown: str | None) -> str | None:
    """A cell's error text, UNCALCULATED or None. `shown` is None if the cell has no paragraph."""
    text = (shown or "").strip()
    if "error" in (cell.get("office:value-type"), cell.get("calcext:value-type")):
        return as_error(text)
    if "table:formula" not in cell:
        return None
    if shown is None and not any(name.endswith("value") for name in cell):
        return UNCALCULATED
    return text if cell_fault(text) else None  # Some programs save an error's value as 0.


def _value(cell: Attributes, shown: str) -> str:
    """A cell's number, date, time or truth value as text, or else the text that the cell shows."""
    if cell.get("office:value-type") != "string":
        with suppress(ValueError, OverflowError):
            if number := cell.get("office:value"):
                return as_text(float(number))
            if date := cell.get("office:date-value"):
                return as_text(datetime.fromisoformat(date).replace(tzinfo=None))
            if time := cell.get("office:time-value"):
                return as_text(_duration(time))
            if truth := cell.get("office:boolean-value"):
                return as_text(truth.lower() not in ("false", "0"))
    return cell.get("office:string-value", shown).strip()


def _duration(text: str) -> timedelta:
    """Parse a duration in the form of ISO 8601, such as PT18H30M00S."""
    found = _DURATION.fullmatch(text)
    if not found:
        raise ValueError(text)
    units = ("days", "hours", "minutes", "seconds")
    length = timedelta(**{unit: float(found[unit] or 0) for unit in units})
    return -length if found["minus"] else length


def _repeats(element: Attributes, what: str) -> int:
    return max(1, int(element.get(f"table:number-{what}-repeated", 1)))
