"""Streams the cells of an xlsx file as text, in constant memory.

openpyxl keeps something of each row and style that it reads, so it needs hundreds of megabytes for
a large tournament, and far more for a hostile file.
"""

import posixpath
import re
from collections.abc import Iterable, Iterator
from datetime import datetime
from functools import lru_cache
from itertools import count, islice
from typing import NamedTuple
from zipfile import ZipFile

from referee.logs import messages as say
from referee.logs.formats.books.rows import (
    HIDDEN,
    MAX_COLUMNS,
    MAX_ROWS,
    STRUCK,
    UNCALCULATED,
    Comment,
    Comments,
    Merge,
    Merges,
    Row,
    as_error,
    bounded_row,
)
from referee.logs.formats.books.values import (
    BUILT_IN_FORMATS,
    Temporal,
    as_text,
    serial_as_text,
    temporal,
)
from referee.logs.formats.books.zipped import MAX_DEPTH, Attributes, Element, Parts
from referee.logs.parsing import MAX_LINE, Unreadable

MAX_ENTRIES = 5000  # A workbook may have this many sheets, or links between parts.
MAX_INDEX = 2 * 2**20  # A part that lists sheets or links may have this many bytes.
MAX_MERGES = 500_000  # A sheet may have this many merged cells.
MAX_TEXTS = 2 * MAX_ROWS  # A workbook may have this many shared strings.

_COMMENT_KINDS = ("comments", "threadedComment")
_COMMENT_READ = 2000  # This many characters hold any boilerplate, and all that is kept after it.
_EXACT_DIGITS = 15  # A spreadsheet rounds a longer number.
_MERGE_TAG_BYTES = 400
_MERGE = re.compile(
    rb"<(?:[^\s<>:]{1,100}:)?mergeCell(?:\s[^<>]{0,200})?\sref\s*=\s*[\"']"
    rb"(?P<left>[A-Z]{1,3})(?P<top>\d{1,7}):(?P<right>[A-Z]{1,3})(?P<bottom>\d{1,7})[\"']"
)
_CELL_NAME = re.compile(r"(?P<column>[A-Z]{1,3})(?P<row>\d{1,7})\b")
_ESCAPES = re.compile(r"(?:_x[0-9A-Fa-f]{4}_)+")

MAX_STYLE_ELEMENTS = 500_000  # Excel allows 65,490 styles, so this is ample. Any more are not read.


class _Link(NamedTuple):
    kind: str  # Examples are "worksheet" and "styles".
    part: str


class XlsxBook:
    """Raises Unreadable, or whatever zipfile and expat raise for a damaged file."""

    def __init__(self, archive: ZipFile) -> None:
        self._parts = Parts(archive)
        [book] = [link.part for link in self._links("").values() if link.kind == "officeDocument"]
        links = self._links(book)
        self.sheets: dict[str, str] = {}  # This maps each sheet's title to its part.
        self.hidden: set[str] = set()
        self._owners: dict[str, str] = {}  # This maps each part of comments to its sheet's title.
        self._list_sheets(book, links)

        # Some programs link to a part that they had no need to write.
        parts = {link.kind: link.part for link in links.values() if link.part in self._parts}
        self.is_stale = self._is_set(book, "calcPr", "fullCalcOnLoad")
        self.styles = _XlsxStyles(
            self._parts.elements(parts["styles"]) if "styles" in parts else (),
            from_1904=self._is_set(book, "workbookPr", "date1904"),
        )
        self.strings: list[str] = []
        self.struck_strings: set[int] = set()
        if "sharedStrings" in parts:
            self._read_strings(parts["sharedStrings"])

    def rows(self, title: str) -> Iterator[Row]:
        """Yield the rows that the sheet has, whatever size the sheet declares."""
        part = self.sheets[title]
        merges = list(islice(_merges(self._parts.chunks(part)), MAX_MERGES + 1))
        if len(merges) > MAX_MERGES:
            raise Unreadable(say.TOO_MANY_PARTS())
        yield from self._records(part, Merges(merges))

    def comments(self, title: str) -> list[Comment]:
        """Excel saves a thread twice. It is read last, to replace the note that stands for it."""
        parts = self._comment_parts(self.sheets[title])
        reader = _CommentReader()
        for part in filter(None, map(parts.get, _COMMENT_KINDS)):
            # A part that many sheets shared would be parsed once for each of them.
            if self._owners.setdefault(part.lower(), title) != title:
                raise Unreadable(say.SAME_SHEET())
            for _ in self._parts.parse(part, reader.start, reader.end, reader.add_text):
                pass
        return reader.comments.in_order()

    def _comment_parts(self, sheet: str) -> dict[str, str]:
        """A sheet's links are streamed, since it may have a hyperlink in every row."""
        index = _index_of(sheet)
        elements = self._parts.elements(index) if index in self._parts else ()
        links = (_link(sheet, link) for path, link in elements if path[-1] == "Relationship")
        return {
            kind: part for kind, part in links if kind in _COMMENT_KINDS and part in self._parts
        }

    def _list_sheets(self, book: str, links: dict[str, _Link]) -> None:
        for sheet in self._elements(book, "sheet"):
            [link] = [links[value] for name, value in sheet.items() if name.endswith(":id")]
            if link.kind != "chartsheet":
                title = self._unused_title(_unescaped(sheet["name"]).strip())
                self.sheets[title] = link.part
                if sheet.get("state", "visible") != "visible":
                    self.hidden.add(title)
        if len({part.lower() for part in self.sheets.values()}) < len(self.sheets):
            raise Unreadable(say.SAME_SHEET())

    def _read_strings(self, part: str) -> None:
        for record in self._records(part, Merges(())):
            [text] = record.cells
            self.strings.append(text)
            if record.mark:
                self.struck_strings.add(record.number)

    def _records(self, part: str, merges: Merges) -> Iterator[Row]:
        cells = _RowBuilder(self, merges)
        for _ in self._parts.parse(part, cells.start, cells.end, cells.add_text):
            yield from cells.done
            cells.done.clear()

    def _unused_title(self, title: str) -> str:
        """A second sheet of one name is numbered, as a copy would be."""
        if title not in self.sheets:
            return title
        numbered = (f"{title} ({number})" for number in count(2))
        return next(name for name in numbered if name not in self.sheets)

    def _links(self, part: str) -> dict[str, _Link]:
        """The parts that this part refers to, by the ids of the links."""
        links = self._elements(_index_of(part), "Relationship")
        return {link["Id"]: _link(part, link) for link in links}

    def _is_set(self, part: str, tag: str, flag: str) -> bool:
        return any(_is_on(element.get(flag)) for element in self._elements(part, tag))

    def _elements(self, part: str, tag: str) -> list[Attributes]:
        if self._parts.size(part) > MAX_INDEX:
            raise Unreadable(say.TOO_MANY_PARTS())
        found = [attributes for path, attributes in self._parts.elements(part) if path[-1] == tag]
        if len(found) > MAX_ENTRIES:
            raise Unreadable(say.TOO_MANY_PARTS())
        return found


def _index_of(part: str) -> str:
    """The part that lists this part's links."""
    folder, name = posixpath.split(part)
    return posixpath.join(folder, "_rels", f"{name}.rels")


def _link(source: str, link: Attributes) -> _Link:
    path = posixpath.join("/", posixpath.dirname(source), link["Target"].replace("\\", "/"))
    return _Link(link["Type"].rpartition("/")[2], posixpath.normpath(path).removeprefix("/"))


class _CommentReader:
    """Gathers a sheet's notes and threads. Each reply in a thread adds a line to its comment."""

    def __init__(self) -> None:
        self.comments = Comments()
        self._path: list[str] = []
        self._cell = (0, 0)
        self._text = ""

    def start(self, tag: str, attributes: Attributes) -> None:
        self._path.append(tag.rpartition(":")[2])
        if len(self._path) > MAX_DEPTH:
            raise Unreadable(say.BOOK_TOO_DEEP())
        if self._path[-1] in ("comment", "threadedComment"):
            if not (name := _CELL_NAME.match(attributes["ref"])):
                raise ValueError(attributes["ref"])
            cell = int(name["row"]), _column_number(name["column"]) - 1
            is_reply = "parentId" in attributes and cell == self._cell
            self._cell = cell
            self._text = self._text[:_COMMENT_READ] + "\n" if is_reply else ""

    def add_text(self, text: str) -> None:
        match self._path[-2:]:
            case ["text" | "r", "t"] | ["threadedComment", "text"]:
                self._text = (self._text + text).lstrip()[:_COMMENT_READ]

    def end(self, _: str) -> None:
        if self._path.pop() in ("comment", "threadedComment"):
            self.comments.add([self._cell], _unescaped(self._text))


class _RowBuilder:
    """Turns a sheet's XML into rows. Given the shared strings, it makes a row of each string."""

    def __init__(self, book: XlsxBook, merges: Merges) -> None:
        self.done: list[Row] = []
        self._book = book
        self._merges = merges
        self._cells: list[str] = []
        self._cell: Attributes = {}
        self._row = self._column = self._depth = 0
        self._text = self._mark = ""
        self._run = ""  # This piece of text is being read. Each change of font starts another.
        self._has_strike = False  # This is true if any piece of the text is struck out.
        self._in_value = self._in_phonetics = self._has_value = self._has_formula = False

    def start(self, tag: str, attributes: Attributes) -> None:
        self._depth += 1
        if self._depth > MAX_DEPTH:
            raise Unreadable(say.BOOK_TOO_DEEP())
        # Testing for a colon first saves time.
        name = tag.rpartition(":")[2] if ":" in tag else tag
        match name:
            case "c":
                letters = attributes.get("r", "").rstrip("0123456789")
                self._column = _column_number(letters) if letters else self._column + 1
                self._cell, self._text = attributes, ""
                self._has_value = self._has_formula = self._has_strike = False
            case "v":
                self._in_value, self._has_value = not self._text, True
            case "t":
                self._in_value, self._has_value = not self._in_phonetics, True
            case "is":  # An inline string overrides any other value of its cell.
                self._text, self._cell["t"] = "", "inlineStr"
            case "row":
                self._start_row(attributes)
            case _:
                self._start_rare(name, attributes)

    def add_text(self, text: str) -> None:
        if self._in_value and len(self._text) + len(self._run) <= MAX_LINE:
            self._run += text

    def end(self, tag: str) -> None:
        self._depth -= 1
        self._in_value = False
        match tag.rpartition(":")[2] if ":" in tag else tag:
            case "v" | "t":
                self._text += _unescaped(self._run)
                self._run = ""
            case "c":
                if self._text or self._has_formula or self._cell.get("t") == "e":
                    self._add_cell()
            case "row" if self._cells:
                self.done.append(bounded_row(self._row, self._cells, self._mark))
            case "si":
                self._add_shared_string()
            case "rPh":
                self._in_phonetics = False

    def _start_rare(self, name: str, attributes: Attributes) -> None:
        match name:
            case "f":
                self._has_formula = True
            case "si":
                self._text, self._has_strike = "", False
            case "strike" if _is_on(attributes.get("val", "1")):
                self._has_strike = True
            case "rPh":
                self._in_phonetics = True

    def _add_cell(self) -> None:
        column, cells = self._column, self._cells
        may_be_covered = self._row <= self._merges.last_row  # This test spares most cells a call.
        if column > MAX_COLUMNS or (may_be_covered and self._merges.hides(self._row, column)):
            return
        value = UNCALCULATED if self._has_formula and self._is_uncalculated() else self._value()
        if not value:
            return
        if gap := column - 1 - len(cells):
            if gap < 0:
                raise Unreadable(say.CELLS_OUT_OF_ORDER(row=self._row))
            cells += [""] * gap
        cells.append(value)
        if self._has_strike or self._cell.get("s") in self._book.styles.struck:
            self._mark = self._mark or STRUCK

    def _add_shared_string(self) -> None:
        mark = STRUCK if self._has_strike else ""
        self.done.append(Row(self._row, [self._text.strip()], None, mark))
        self._row += 1
        if self._row > MAX_TEXTS:
            raise Unreadable(say.TOO_MANY_TEXTS())

    def _start_row(self, row: Attributes) -> None:
        self._row = int(row.get("r") or self._row + 1)
        if not 1 <= self._row <= MAX_ROWS:
            raise Unreadable(say.ROW_TOO_FAR(most=MAX_ROWS))
        self._cells, self._column, self._mark = [], 0, ""
        if _is_on(row.get("hidden")) or (row.get("ht") and float(row["ht"]) == 0):
            self._mark = HIDDEN
        elif row.get("s") in self._book.styles.struck:
            self._mark = STRUCK

    def _is_uncalculated(self) -> bool:
        if not self._text:
            is_empty_text = self._has_value and self._cell.get("t") in ("str", "inlineStr")
            return not is_empty_text
        # Libraries that cannot calculate save a 0, and ask for a calculation on loading.
        return self._book.is_stale and self._text in ("0", "0.0")

    def _value(self) -> str:
        text, kind, book = self._text, self._cell.get("t", "n"), self._book
        style = self._cell.get("s", "0")
        match kind:
            # Nearly every number takes this quick way.
            case "n" if text.isdigit() and style not in book.styles.temporal:
                return text if len(text) <= _EXACT_DIGITS else self._number(text, kind, style)
            case "e":
                return as_error(text)
            case "s":
                if not 0 <= (index := int(text)) < len(book.strings):
                    raise Unreadable(say.NO_SUCH_TEXT(row=self._row))
                self._has_strike = index in book.struck_strings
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
        except (ValueError, OverflowError):  # The cell has a time with no date, or unmarked text.
            return text.strip()


def _merges(chunks: Iterator[bytes]) -> Iterator[Merge]:
    """Find the merged cells, which a sheet lists last. Searching its bytes saves a second parse."""
    rest = b""
    for chunk in chunks:
        xml, end = rest + chunk, 0
        if b"mergeCell" in xml:
            for found in _MERGE.finditer(xml):
                left = _column_number(found["left"].decode())
                right = _column_number(found["right"].decode())
                yield Merge(int(found["top"]), left, int(found["bottom"]), right)
                end = found.end()
        rest = xml[end:][-_MERGE_TAG_BYTES:]  # A tag may go on in the next chunk.


@lru_cache(maxsize=MAX_COLUMNS)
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


class _XlsxStyles:
    """Records which styles strike a cell out, and which show a date or a time.

    A style is known by its number, which is kept as text because a cell's attribute is text.
    """

    def __init__(self, elements: Iterable[Element], from_1904: bool) -> None:
        self.struck: set[str] = set()
        self.temporal: dict[str, Temporal] = {}
        self._from_1904 = from_1904
        kinds: dict[str, Temporal | None] = {
            str(key): kind for key, kind in BUILT_IN_FORMATS.items()
        }
        struck_fonts = set()
        font = style = -1
        for path, attributes in islice(elements, MAX_STYLE_ELEMENTS):
            match path[1:]:
                case ["numFmts", "numFmt"]:
                    code = attributes.get("formatCode", "")
                    kinds[attributes.get("numFmtId", "")] = temporal(code)
                case ["fonts", "font"]:
                    font += 1
                case ["fonts", "font", "strike"] if _is_on(attributes.get("val", "1")):
                    struck_fonts.add(str(font))
                case ["cellXfs", "xf"]:
                    style += 1
                    if attributes.get("fontId") in struck_fonts:
                        self.struck.add(str(style))
                    if kind := kinds.get(attributes.get("numFmtId", "0")):
                        self.temporal[str(style)] = kind

    def shown(self, number: float, style: str) -> str:
        return serial_as_text(number, self.temporal.get(style), from_1904=self._from_1904)


def _is_on(flag: str | None) -> bool:
    return flag in ("1", "true")
