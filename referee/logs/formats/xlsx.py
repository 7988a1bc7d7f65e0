"""The cells of an xlsx file as text, streamed in constant memory.

openpyxl, which writes our workbooks, keeps something of each row and style that it reads: a large
tournament took it hundreds of megabytes, and a hostile file far more.
"""

import posixpath
import re
from collections.abc import Callable, Iterator
from xml.parsers import expat
from zipfile import ZipFile

from referee.logs import messages as say
from referee.logs.formats.rows import MAX_COLUMNS, Row, held
from referee.logs.notation.words import MAX_LINE, Unreadable

MAX_ROWS = 1_048_576  # in a sheet, as in Excel
MAX_ENTRIES = 5000  # sheets, or links between parts
MAX_DEPTH = 32
CHUNK = 64 * 1024

Attributes = dict[str, str]
_ESCAPE = re.compile(r"_x(00[0-9A-Fa-f]{2})_")


class Workbook:
    """Raises Unreadable, or whatever zipfile and expat raise for a damaged file."""

    def __init__(self, archive: ZipFile) -> None:
        self._archive = archive
        [book] = [path for kind, path in self._links("").values() if kind == "officeDocument"]
        links = self._links(book)
        self.sheets: dict[str, str] = {}  # each one's part, by its title
        for sheet in self._elements(book, "sheet"):
            [link] = [value for name, value in sheet.items() if name.endswith(":id")]
            self.sheets[sheet["name"]] = links[link][1]
        self._strings: list[str] = []
        for part in [path for kind, path in links.values() if kind == "sharedStrings"][:1]:
            self._strings = [text for _, [text], _, _ in self._records(part)]
        if len(set(self.sheets.values())) < len(self.sheets):
            raise Unreadable(say.SAME_SHEET())

    def rows(self, title: str) -> Iterator[Row]:
        """The rows that the sheet has, whatever size it declares."""
        return self._records(self.sheets[title])

    def _records(self, part: str) -> Iterator[Row]:
        cells = _Cells(self._strings)
        for _ in self._parse(part, cells.start, cells.end, cells.add_text):
            yield from cells.done
            cells.done.clear()

    def _links(self, part: str) -> dict[str, tuple[str, str]]:
        """The kind and path of each part that this one refers to, by its id."""
        folder, name = posixpath.split(part)
        return {
            it["Id"]: (
                it["Type"].rpartition("/")[2],
                posixpath.normpath(posixpath.join("/", folder, it["Target"]))[1:],
            )
            for it in self._elements(
                posixpath.join(folder, "_rels", f"{name}.rels"), "Relationship"
            )
        }

    def _elements(self, part: str, wanted: str) -> list[Attributes]:
        found: list[Attributes] = []

        def start(tag: str, attributes: Attributes) -> None:
            if tag.rpartition(":")[2] == wanted:
                found.append(attributes)

        for chunks, _ in enumerate(self._parse(part, start)):
            if len(found) > MAX_ENTRIES or chunks > 32:
                raise Unreadable(say.TOO_MANY_PARTS())
        return found

    def _parse(
        self,
        part: str,
        start: Callable[[str, Attributes], None],
        end: Callable[[str], None] | None = None,
        text: Callable[[str], None] | None = None,
    ) -> Iterator[None]:
        """Pauses after each chunk."""
        parser = expat.ParserCreate(intern=None)
        parser.buffer_text = True
        parser.StartDoctypeDeclHandler = _refuse_doctype
        parser.StartElementHandler, parser.EndElementHandler = start, end
        parser.CharacterDataHandler = text
        with self._archive.open(part) as xml:
            while chunk := xml.read(CHUNK):
                parser.Parse(chunk)
                if xml.tell() - parser.CurrentByteIndex > 16 * CHUNK:  # or expat would hold it all
                    raise Unreadable(say.ENDLESS_TAG())
                yield
        parser.Parse(b"", True)
        yield


class _Cells:
    """Turns a sheet's XML into rows, or that of the shared strings into a row for each."""

    def __init__(self, strings: list[str]) -> None:
        self.done: list[Row] = []
        self._strings = strings
        self._cells: list[str] = []
        self._row = self._column = self._depth = 0
        self._kind = self._text = ""
        self._in_value = self._in_phonetics = False

    def start(self, tag: str, attributes: Attributes) -> None:
        self._depth += 1
        if self._depth > MAX_DEPTH:
            raise Unreadable(say.BOOK_TOO_DEEP())
        match tag.rpartition(":")[2]:
            case "v" | "t":
                self._in_value = not self._in_phonetics
            case "c":
                letters = attributes.get("r", "").rstrip("0123456789")
                self._column = _column_number(letters) if letters else self._column + 1
                self._kind, self._text = attributes.get("t", ""), ""
            case "row":
                self._row = int(attributes.get("r") or self._row + 1)
                self._cells, self._column = [], 0
                if not 1 <= self._row <= MAX_ROWS:
                    raise Unreadable(say.ROW_TOO_FAR(most=MAX_ROWS))
            case "si":
                self._text = ""
            case "rPh":
                self._in_phonetics = True

    def add_text(self, text: str) -> None:
        if self._in_value and len(self._text) <= MAX_LINE:
            self._text += text

    def end(self, tag: str) -> None:
        self._depth -= 1
        self._in_value = False
        match tag.rpartition(":")[2]:
            case "c" if self._text and self._column <= MAX_COLUMNS:
                if self._column <= len(self._cells):
                    raise Unreadable(say.CELLS_OUT_OF_ORDER(row=self._row))
                self._cells += [""] * (self._column - 1 - len(self._cells))
                self._cells.append(self._value())
            case "row" if self._cells:
                self.done.append(held(self._row, self._cells))
            case "si":
                self.done.append((0, [_unescaped(self._text)], None, ""))
                self._row += 1
                if self._row > 2 * MAX_ROWS:
                    raise Unreadable(say.TOO_MANY_TEXTS())
            case "rPh":
                self._in_phonetics = False

    def _value(self) -> str:
        if self._kind == "s":
            return self._strings[abs(int(self._text))]
        if self._kind == "b":
            return "FALSE" if self._text == "0" else "TRUE"
        return _unescaped(self._text)


def _column_number(letters: str) -> int:
    number = 0
    for letter in letters[:4]:
        number = 26 * number + ord(letter) - ord("A") + 1
    return number


def _unescaped(text: str) -> str:
    """Excel writes a carriage return as _x000D_."""
    return (
        _ESCAPE.sub(lambda found: chr(int(found[1], 16)), text) if "_x" in text else text
    ).strip()


def _refuse_doctype(*_: object) -> None:
    raise Unreadable(say.DOCTYPE())
