"""Reads the cells of an xls file as text, through xlrd."""

import io
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from itertools import accumulate, takewhile
from struct import Struct, error, unpack_from
from typing import IO, Any, NamedTuple

import xlrd
from xlrd.biffh import XL_CONTINUE, XL_EOF, XL_SST, XL_WORKSHEET
from xlrd.compdoc import CompDoc, CompDocError

from referee.logs import messages as say
from referee.logs.formats.books.rows import MAX_COLUMNS, Comments, Merge, Merges, as_error, row_mark
from referee.logs.formats.books.stored import ROW_BYTES, Budget, StoredBook
from referee.logs.formats.books.values import (
    BUILT_IN_FORMATS,
    as_text,
    is_duration,
    serial_as_text,
    temporal,
)
from referee.logs.parsing import Unreadable

MAGIC = b"\xd0\xcf\x11\xe0"

_COPIES = 3  # The file, its workbook stream and that stream's texts are all held at once.
_CELL_BYTES = 40  # A filled cell takes this much room in its row while its sheet is read.
_ENTRY_BYTES, _LINKS_AT = 128, 68  # These are a directory entry's size and the offset of its links.

_RECORD_HEAD = Struct("<HH")  # A record begins with its kind and its size.
_TEXT_HEAD = Struct("<HB")  # A text begins with its length and its flags.
_SHORT, _LONG = Struct("<H"), Struct("<I")
_COUNT_AT, _TEXTS_AT = 4, 8  # These are offsets in the first record of the shared texts.
_WIDE, _HAS_PHONETICS, _HAS_FONTS = 1, 4, 8  # These are the bits of a text's flags.


def read_xls(stream: IO[bytes], budget: Budget) -> StoredBook:
    """Raises Unreadable, or nearly anything for a damaged file."""
    budget.spend(_COPIES * stream.seek(0, io.SEEK_END))
    stream.seek(0)
    source = _open(with_true_text_count(_workbook_stream(stream.read())))
    styles = [_style(source, xf) for xf in source.xf_list]
    book = StoredBook(budget)
    for index in range(source.nsheets):
        budget.check_time()
        sheet = _SparseSheet(source, index, styles, budget)
        book.add_sheet(sheet.name, is_hidden=bool(sheet.visibility))
        sheet.add_rows_to(book)
        book.add_comments(sheet.name, sheet.comments.in_order())
    return book


def _workbook_stream(content: bytes) -> bytes:
    file = _CompoundFile(content, logfile=_Silence())
    if any(entry.name.lower() == "encryptedpackage" for entry in file.dirlist):
        raise Unreadable(say.PASSWORD())
    for name in ("Workbook", "Book"):  # "Book" is the form before 1997. Some files have both.
        memory, start, size = file.locate_named_stream(name)
        if memory:
            return bytes(memory[start : start + size])
    raise Unreadable(say.OTHER_FORMAT(what=say.OFFICE_FILE()))


def _open(workbook_stream: bytes) -> xlrd.Book:
    """Read what the sheets share, and none of the sheets."""
    try:
        return xlrd.book.open_workbook_xls(
            file_contents=workbook_stream,
            logfile=_Silence(),
            formatting_info=True,
            on_demand=True,
            ragged_rows=True,
        )
    except xlrd.XLRDError as error:
        if "encrypted" in str(error):  # Excel also encrypts a file to protect its structure.
            raise Unreadable(say.PASSWORD()) from None
        raise


class _CellFormat(NamedTuple):
    is_struck: bool = False
    is_temporal: bool = False
    is_duration: bool = False


def _style(source: xlrd.Book, xf: xlrd.formatting.XF) -> _CellFormat:
    fonts = source.font_list
    is_struck = xf.font_index < len(fonts) and bool(fonts[xf.font_index].struck_out)
    number_format = source.format_map.get(xf.format_key)
    if code := number_format and number_format.format_str:
        return _CellFormat(is_struck, bool(temporal(code)), is_duration(code))
    return _CellFormat(is_struck, xf.format_key in BUILT_IN_FORMATS)


class _SparseSheet(xlrd.sheet.Sheet):  # type: ignore[misc]
    """Keeps only the filled cells. xlrd's own sheet pads each row up to its last cell."""

    def __init__(
        self, source: xlrd.Book, index: int, styles: list[_CellFormat], budget: Budget
    ) -> None:
        self.comments = Comments()
        self._styles = styles
        self._budget = budget
        # The texts are kept by row and then by column.
        self._texts: defaultdict[int, dict[int, str]] = defaultdict(dict)
        # Each row has a list of its struck-out columns.
        self._struck: defaultdict[int, list[int]] = defaultdict(list)
        # This follows xlrd's Book.get_sheet, which cannot be given a class of sheet.
        source._position = source._sh_abs_posn[index]
        source.getbof(XL_WORKSHEET)
        super().__init__(source, source._position, source._sheet_names[index], index)
        self.put_cell = self._keep
        self.read(source)

    def add_rows_to(self, book: StoredBook) -> None:
        merges = Merges(
            Merge(top + 1, left + 1, bottom, right)
            for top, bottom, left, right in self.merged_cells
        )
        for row in sorted(self._texts):
            texts = self._texts.pop(row)
            shown = {at: text for at, text in texts.items() if not merges.hides(row + 1, at + 1)}
            if shown:
                cells = [shown.get(column, "") for column in range(max(shown) + 1)]
                is_struck = not shown.keys().isdisjoint(self._struck.get(row, ()))
                mark = row_mark(is_hidden=self._is_hidden(row), is_struck=is_struck)
                book.add_row(self.name, row + 1, cells, mark)

    def handle_note(self, *record: Any) -> None:
        """xlrd calls this for each comment, and would keep them all."""
        self._budget.check_time()
        super().handle_note(*record)
        if self.cell_note_map:
            (row, column), note = self.cell_note_map.popitem()
            self.comments.add([(row + 1, column)], note.text)

    def _is_hidden(self, row: int) -> bool:
        info = self.rowinfo_map.get(row)
        return info is not None and bool(info.hidden or not info.height)

    def _keep(self, row: int, column: int, kind: int | None, value: Any, style_index: int) -> None:
        """xlrd calls this for each cell. The kind of a number is None."""
        if value == "" or column >= MAX_COLUMNS:
            return
        style = self._styles[style_index] if 0 <= style_index < len(self._styles) else _CellFormat()
        if text := self._text(kind, value, style):
            self._budget.spend(_CELL_BYTES if row in self._texts else ROW_BYTES)
            # A text that is kept unchanged was charged to the budget with the file.
            if kind != xlrd.XL_CELL_TEXT or text is not value:
                self._budget.spend_on(text)
            self._texts[row][column] = text
            if style.is_struck:
                self._struck[row].append(column)

    def _text(self, kind: int | None, value: Any, style: _CellFormat) -> str:
        match kind:
            case xlrd.XL_CELL_TEXT:
                return as_text(value)
            case xlrd.XL_CELL_ERROR:
                return as_error(xlrd.error_text_from_code.get(value, ""))
            case xlrd.XL_CELL_BOOLEAN:
                return as_text(bool(value))
        if not style.is_temporal:
            return as_text(float(value))
        is_time = style.is_duration or 0 <= value < 1
        from_1904 = bool(self.book.datemode)
        return serial_as_text(value, "time" if is_time else "datetime", from_1904=from_1904)


class _CompoundFile(CompDoc):  # type: ignore[misc]
    """The container of an xls file. Refuses the loops that xlrd would follow for ever."""

    def _get_stream(
        self,
        memory: bytes,
        base: int,
        successors: list[int],
        sector_size: int,
        first: int,
        *more: Any,
        **options: Any,
    ) -> bytes:
        _check_chain(first, successors)
        data: bytes = super()._get_stream(
            memory, base, successors, sector_size, first, *more, **options
        )
        if options.get("name") == "directory":
            _check_tree(data)
        return data


def _check_chain(sector: int, successors: list[int]) -> None:
    for _ in range(len(successors) + 1):
        if not 0 <= sector < len(successors):
            return
        sector = successors[sector]
    raise CompDocError("its sectors form a loop")


def _check_tree(directory: bytes) -> None:
    seen: set[int] = set()
    pending = [0]
    while pending:
        entry = pending.pop()
        if entry in seen:
            raise CompDocError("its directory forms a loop")
        seen.add(entry)
        links = unpack_from("<3i", directory, entry * _ENTRY_BYTES + _LINKS_AT)
        pending += [link for link in links if link > 0]


class _Silence(io.TextIOBase):
    """Takes xlrd's warnings, which would go to standard output."""

    def write(self, text: str) -> int:
        return len(text)


class _XlsRecord(NamedTuple):
    kind: int
    start: int  # The record's content starts here, after its head.
    end: int


def with_true_text_count(stream: bytes) -> bytes:
    """Correct the number of shared texts that a workbook stream declares.

    Some programs write a wrong number. Spreadsheet programs ignore it, but xlrd trusts it.
    """
    records = _shared_records(stream)
    first = next((record for record in records if record.kind == XL_SST), None)
    if first is None:
        return stream
    table = [first, *takewhile(lambda record: record.kind == XL_CONTINUE, records)]
    content = memoryview(stream)
    count = _count_texts([content[record.start : record.end] for record in table])
    before, after = content[: first.start + _COUNT_AT], content[first.start + _TEXTS_AT :]
    return b"".join([before, _LONG.pack(count), after])


def _shared_records(stream: bytes) -> Iterator[_XlsRecord]:
    """The records that come before the first sheet."""
    end = kind = 0
    while kind != XL_EOF and (start := end + _RECORD_HEAD.size) <= len(stream):
        kind, size = _RECORD_HEAD.unpack_from(stream, end)
        yield _XlsRecord(kind, start, end := start + size)


def _count_texts(records: list[memoryview]) -> int:
    """Count only whole texts, so that a cell which refers to a lost one is still damage."""
    table, ends = b"".join(records), list(accumulate(map(len, records)))
    count, at = 0, _TEXTS_AT
    with suppress(error, IndexError):  # Either error means that the table has run out.
        while (at := _end_of_text(table, ends, at)) <= len(table):
            count += 1
    return count


def _end_of_text(table: bytes, record_ends: list[int], at: int) -> int:
    length, flags = _TEXT_HEAD.unpack_from(table, at)
    at, trailer = at + _TEXT_HEAD.size, 0
    if flags & _HAS_FONTS:
        trailer += 4 * _SHORT.unpack_from(table, at)[0]
        at += _SHORT.size
    if flags & _HAS_PHONETICS:
        trailer += _LONG.unpack_from(table, at)[0]
        at += _LONG.size
    while True:
        width, end = 2 if flags & _WIDE else 1, record_ends[bisect_left(record_ends, at)]
        if at + length * width <= end:
            return int(at + length * width + trailer)
        # The text goes on in the next record, which begins with new flags.
        length, flags, at = length - (end - at) // width, table[end], end + 1
