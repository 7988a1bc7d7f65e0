"""The cells of an xlsx file as text, streamed in constant memory.

openpyxl keeps something of each row and style that it reads: a large tournament takes it hundreds
of megabytes, and a hostile file far more.
"""

import posixpath
import re
from collections.abc import Iterator
from datetime import datetime
from itertools import count
from zipfile import ZipFile

from referee.logs import messages as say
from referee.logs.formats.books.rows import (
    HIDDEN,
    MAX_COLUMNS,
    STRUCK,
    UNCALCULATED,
    Row,
    as_error,
    bounded_row,
)
from referee.logs.formats.books.values import as_text
from referee.logs.formats.books.xlsx_styles import Styles, is_on
from referee.logs.formats.books.zipped import MAX_DEPTH, Attributes, Parts
from referee.logs.notation.words import MAX_LINE, Unreadable

MAX_ROWS = 1_048_576  # in a sheet, as in Excel
MAX_ENTRIES = 5000  # sheets, or links between parts
MAX_INDEX = 2 * 2**20  # bytes in a part that lists them

_ESCAPES = re.compile(r"(?:_x[0-9A-Fa-f]{4}_)+")


class Workbook:
    """Raises Unreadable, or whatever zipfile and expat raise for a damaged file."""

    def __init__(self, archive: ZipFile) -> None:
        self._parts = Parts(archive)
        [book] = [path for kind, path in self._links("").values() if kind == "officeDocument"]
        links = self._links(book)
        self.sheets: dict[str, str] = {}  # each one's part, by its title
        self.hidden: set[str] = set()
        for sheet in self._elements(book, "sheet"):
            [(kind, part)] = [links[it] for name, it in sheet.items() if name.endswith(":id")]
            if kind != "chartsheet":
                title = self._unused(_unescaped(sheet["name"]).strip())
                self.sheets[title] = part
                if sheet.get("state", "visible") != "visible":
                    self.hidden.add(title)
        if len({part.lower() for part in self.sheets.values()}) < len(self.sheets):
            raise Unreadable(say.SAME_SHEET())

        parts = dict(links.values())
        self.is_stale = self._is_set(book, "calcPr", "fullCalcOnLoad")
        self.styles = Styles(
            self._parts.elements(parts["styles"])
            if parts.get("styles", "?") in self._parts
            else (),
            from_1904=self._is_set(book, "workbookPr", "date1904"),
        )
        self.strings: list[str] = []
        self.struck_strings: set[int] = set()
        if "sharedStrings" in parts:
            for index, [text], _, mark in self._records(parts["sharedStrings"]):
                self.strings.append(text)
                if mark:
                    self.struck_strings.add(index)

    def rows(self, title: str) -> Iterator[Row]:
        """The rows that the sheet has, whatever size it declares."""
        return self._records(self.sheets[title])

    def _records(self, part: str) -> Iterator[Row]:
        cells = _Cells(self)
        for _ in self._parts.parse(part, cells.start, cells.end, cells.add_text):
            yield from cells.done
            cells.done.clear()

    def _unused(self, title: str) -> str:
        """A second sheet of one name is numbered, as a copy would be."""
        if title not in self.sheets:
            return title
        return next(it for n in count(2) if (it := f"{title} ({n})") not in self.sheets)

    def _links(self, part: str) -> dict[str, tuple[str, str]]:
        """The kind and path of each part that this one refers to, by its id."""
        folder, name = posixpath.split(part)
        index = posixpath.join(folder, "_rels", f"{name}.rels")
        return {
            it["Id"]: (
                it["Type"].rpartition("/")[2],
                posixpath.normpath(posixpath.join("/", folder, it["Target"].replace("\\", "/")))[
                    1:
                ],
            )
            for it in self._elements(index, "Relationship")
        }

    def _is_set(self, part: str, tag: str, flag: str) -> bool:
        return any(is_on(it.get(flag)) for it in self._elements(part, tag))

    def _elements(self, part: str, tag: str) -> list[Attributes]:
        if self._parts.size(part) > MAX_INDEX:
            raise Unreadable(say.TOO_MANY_PARTS())
        found = [attributes for path, attributes in self._parts.elements(part) if path[-1] == tag]
        if len(found) > MAX_ENTRIES:
            raise Unreadable(say.TOO_MANY_PARTS())
        return found


class _Cells:
    """Turns a sheet's XML into rows, or that of the shared strings into a row for each."""

    def __init__(self, book: Workbook) -> None:
        self.done: list[Row] = []
        self._book = book
        self._cells: list[str] = []
        self._cell: Attributes = {}
        self._row = self._column = self._depth = 0
        self._text = self._mark = ""
        self._run = ""  # of the element being read: a text has one for each change of font
        self._in_value = self._in_phonetics = self._has_value = self._has_formula = False

    def start(self, tag: str, attributes: Attributes) -> None:
        self._depth += 1
        if self._depth > MAX_DEPTH:
            raise Unreadable(say.BOOK_TOO_DEEP())
        match tag.rpartition(":")[2]:
            case "c":
                letters = attributes.get("r", "").rstrip("0123456789")
                self._column = _column_number(letters) if letters else self._column + 1
                self._cell, self._text = attributes, ""
                self._has_value = self._has_formula = False
            case "v":
                self._in_value, self._has_value = not self._text, True
            case "t":
                self._in_value, self._has_value = not self._in_phonetics, True
            case "is":  # it replaces a value beside it
                self._text, self._cell["t"] = "", "inlineStr"
            case "row":
                self._start_row(attributes)
            case "f":
                self._has_formula = True
            case "si":
                self._text = self._mark = ""
            case "strike" if is_on(attributes.get("val", "1")):
                self._mark = self._mark or STRUCK
            case "rPh":
                self._in_phonetics = True

    def add_text(self, text: str) -> None:
        if self._in_value and len(self._text) + len(self._run) <= MAX_LINE:
            self._run += text

    def end(self, tag: str) -> None:
        self._depth -= 1
        self._in_value = False
        match tag.rpartition(":")[2]:
            case "v" | "t":
                self._text += _unescaped(self._run)
                self._run = ""
            case "is":  # a common tag, which need not try every case
                pass
            case "c" if not (self._text or self._has_formula or self._cell.get("t") == "e"):
                pass
            case "c" if self._column <= MAX_COLUMNS and (value := self._value()):
                if self._column <= len(self._cells):
                    raise Unreadable(say.CELLS_OUT_OF_ORDER(row=self._row))
                self._cells += [""] * (self._column - 1 - len(self._cells))
                self._cells.append(value)
                if self._cell.get("s") in self._book.styles.struck:
                    self._mark = self._mark or STRUCK
            case "row" if self._cells:
                self.done.append(bounded_row(self._row, self._cells, self._mark))
            case "si":
                self.done.append(Row(self._row, [self._text.strip()], None, self._mark))
                self._row += 1
                if self._row > 2 * MAX_ROWS:
                    raise Unreadable(say.TOO_MANY_TEXTS())
            case "rPh":
                self._in_phonetics = False

    def _start_row(self, row: Attributes) -> None:
        self._row = int(row.get("r") or self._row + 1)
        if not 1 <= self._row <= MAX_ROWS:
            raise Unreadable(say.ROW_TOO_FAR(most=MAX_ROWS))
        self._cells, self._column, self._mark = [], 0, ""
        if is_on(row.get("hidden")) or (row.get("ht") and float(row["ht"]) == 0):
            self._mark = HIDDEN
        elif row.get("s") in self._book.styles.struck:
            self._mark = STRUCK

    def _value(self) -> str:
        text, kind, book = self._text, self._cell.get("t", "n"), self._book
        style = self._cell.get("s", "0")
        if self._has_formula:
            is_saved = text or (self._has_value and kind in ("str", "inlineStr"))
            # Libraries that cannot calculate save a 0, and ask for a calculation on loading.
            if not is_saved or (book.is_stale and text in ("0", "0.0")):
                return UNCALCULATED
        match kind:
            case "n" if text.isdigit() and len(text) < 16 and style not in book.styles.temporal:
                return text  # a shortcut for nearly every number
            case "e":
                return as_error(text)
            case "s":
                if not 0 <= (index := int(text)) < len(book.strings):
                    raise Unreadable(say.NO_SUCH_TEXT(row=self._row))
                if index in book.struck_strings:
                    self._mark = self._mark or STRUCK
                return book.strings[index]
            case "b":
                return as_text(text not in ("0", "false"))
            case "n" | "d":
                return self._number(text, kind, style)
        return text.strip()

    def _number(self, text: str, kind: str, style: str) -> str:
        try:
            if kind == "d":
                return as_text(datetime.fromisoformat(text).replace(tzinfo=None))
            return self._book.styles.shown(float(text), style)
        except (ValueError, OverflowError):  # a time with no date, or text that is not marked so
            return text.strip()


def _column_number(letters: str) -> int:
    number = 0
    for letter in letters[:4]:
        number = 26 * number + ord(letter) - ord("A") + 1
    return number


def _unescaped(text: str) -> str:
    """Excel may write any UTF-16 code unit in the form _x000D_."""
    return _ESCAPES.sub(_decoded, text) if "_x" in text else text


def _decoded(escapes: re.Match[str]) -> str:
    return bytes.fromhex(re.sub("[_x]", "", escapes[0])).decode("utf-16-be", "replace")
