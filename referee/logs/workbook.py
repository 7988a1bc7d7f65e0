"""The sheets of an xlsx file, which may be hostile."""

import warnings
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from typing import IO, Any
from xml.parsers import expat

from referee.logs.columns import MAX_COLUMNS, Row
from referee.logs.log import Draft, Log, unreadable
from referee.logs.sheet import Sheet, read_sheet
from referee.logs.words import MAX_LINE, Unreadable, cut
from referee.wire import messages as say
from referee.wire.game import Box
from referee.wire.limits import Limits, too_large

HELP_SHEET = "Referee help"
MAX_ROWS = 1_048_576  # in a sheet, as in Excel
MAX_PARTS = 5000
BYTES_A_RECORD = 64  # a workbook may hold a row or a string for every so many bytes of its limit
MAX_IN_RECORD = 50_000  # elements in one row or string
MAX_OTHER = 200_000  # elements that are in neither: styles and the like

warnings.filterwarnings("ignore", module="openpyxl")  # of features that it drops and we do not use


def read_workbook(stream: IO[bytes], game: Box | None, limits: Limits) -> Iterator[Draft]:
    import openpyxl  # slow to import, and most runs need none

    unzipped = limits.audit_unzipped_bytes
    try:
        with zipfile.ZipFile(stream) as archive:
            size = sum(part.file_size for part in archive.infolist())
            if size <= unzipped:
                _Census(unzipped // BYTES_A_RECORD).take(archive)
                book = openpyxl.load_workbook(
                    stream, read_only=True, data_only=True, keep_links=False
                )
    except Exception as error:  # a damaged file can raise nearly anything
        yield unreadable(_complaint(error), None)
        return
    if size > unzipped:
        raise too_large(unzipped, say.TOO_LARGE_UNZIPPED)
    notes: list[str] = []
    held = None  # the last log carries the notes on sheets that were not read
    budget = _Budget(unzipped // 2)
    for cells in book.worksheets:
        sheet = Sheet(game, limits.audit_logs, cells.title)
        for draft in read_sheet(_rows(cells, budget), sheet) if sheet.name != HELP_SHEET else ():
            if held:
                yield held
            held = draft
        if sheet.ignored:
            notes.append(f"Sheet {sheet.name!r} has no table of logs, and was not read.")
    if held:
        yield lambda: _noted(held(), notes)


class _Budget:
    """Cells, the blank ones before each filled one included, that may still be read."""

    def __init__(self, cells: int) -> None:
        self.cells = cells

    def spend(self, cells: int) -> None:
        self.cells -= cells
        if self.cells < 0:
            raise Unreadable("The workbook has too many cells, or cells too far apart.")


class _Census:
    """Counts elements without keeping them. openpyxl keeps them, at many times their size."""

    def __init__(self, records: int) -> None:
        self.records, self.others = records, MAX_OTHER
        self.depth = self.in_record = 0

    def take(self, archive: zipfile.ZipFile) -> None:
        if len(archive.infolist()) > MAX_PARTS:
            raise Unreadable(f"The workbook has more than {MAX_PARTS} parts.")
        for part in archive.infolist():
            parser = expat.ParserCreate()
            parser.StartDoctypeDeclHandler = self._doctype
            parser.StartElementHandler, parser.EndElementHandler = self._start, self._end
            self.depth = 0
            with archive.open(part) as xml, suppress(expat.ExpatError):  # pictures are no XML
                while chunk := xml.read(1 << 20):
                    parser.Parse(chunk)

    def _doctype(self, *_: object) -> None:
        raise Unreadable("The workbook declares a document type, which no spreadsheet does.")

    def _start(self, tag: str, _: object) -> None:
        if self.depth:
            self.depth += 1
            self.in_record += 1
        elif tag.rpartition(":")[2] in ("row", "si"):
            self.depth, self.in_record = 1, 0
            self.records -= 1
        elif tag != "c":  # the order of calculation has one of these for each formula
            self.others -= 1
        else:
            self.records -= 1
        if self.records < 0 or self.others < 0 or self.in_record > MAX_IN_RECORD:
            raise Unreadable("The workbook has too many rows, cells or styles.")

    def _end(self, _: str) -> None:
        if self.depth:
            self.depth -= 1


def _rows(sheet: Any, budget: _Budget) -> Iterator[Row]:
    sheet.reset_dimensions()  # the size that a sheet declares may be anything
    try:
        for number, values in enumerate(sheet.iter_rows(values_only=True), 1):
            budget.spend(len(values) + 8)
            if number > MAX_ROWS:
                raise Unreadable(f"The sheet has a row beyond {MAX_ROWS}.")
            if values:
                yield number, [_text(value) for value in values[:MAX_COLUMNS]], ""
    except Exception as error:
        raise Unreadable(_complaint(error)) from None


def _text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return "" if value is None else str(value)[: MAX_LINE + 1].strip()


def _noted(log: Log, notes: list[str]) -> Log:
    log.notes += notes
    return log


def _complaint(error: Exception) -> str:
    if isinstance(error, Unreadable):
        return error.detail
    reason = cut(ascii(str(error).partition("\n")[0]))
    return f"Expected an xlsx workbook, but this is damaged or another kind of zip file: {reason}."
