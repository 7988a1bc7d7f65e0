"""The cells of an ods or xls file as text, read by calamine in a child process.

calamine holds a sheet as a full rectangle, so one stray cell can take gigabytes. It also gives
an error cell as a blank, which an `Overlay` puts right.
"""

import faulthandler
import io
import os
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from referee.isolation import CAN_FORK, Crashed, OutOfTime, isolated
from referee.logs import messages as say
from referee.logs.formats.books.rows import MAX_COLUMNS, Overlay, Row, bounded_row
from referee.logs.formats.books.values import as_text
from referee.logs.formats.books.xlsx import MAX_ROWS
from referee.logs.notation.words import Unreadable
from referee.wire.limits import MIB, Limits

Cells = dict[int, list[str]]  # by the number of their row
Sheets = list[tuple[str, bool, Cells, dict[int, str]]]  # title, is hidden, cells, rows' marks

_REFUSALS = {
    message.phrase.key: message
    for message in (
        say.PASSWORD(),
        say.OTHER_FORMAT(what=say.OFFICE_FILE()),
        say.ROW_TOO_FAR(most=MAX_ROWS),
        say.BOOK_TOO_DEEP(),
        say.ENDLESS_TAG(),
        say.DOCTYPE(),
    )
}


class CalamineBook:
    def __init__(self, content: bytes, scan: Callable[[], list[Overlay]], limits: Limits) -> None:
        read = partial(_read_or_refuse, content, scan)
        try:
            found = isolated(read, seconds=limits.job_seconds, memory=limits.job_bytes)
        except (MemoryError, OutOfTime):
            most = limits.job_bytes // MIB
            raise Unreadable(say.BOOK_TOO_LARGE(most=most, seconds=limits.job_seconds)) from None
        except Crashed as error:
            raise ValueError(error.args[0]) from None
        if isinstance(found, Exception):
            raise found
        if isinstance(found, str):
            raise Unreadable(_REFUSALS[found])
        self.sheets: dict[str, tuple[Cells, dict[int, str]]] = {}
        self.hidden = {title for title, is_hidden, _, _ in found if is_hidden}
        for title, _, cells, marks in found:
            if title in self.sheets:  # calamine gives the cells of the last for both
                raise Unreadable(say.SAME_TITLE())
            self.sheets[title] = cells, marks

    def rows(self, title: str) -> Iterator[Row]:
        cells, marks = self.sheets[title]
        return (
            bounded_row(number, cells[number], marks.get(number, "")) for number in sorted(cells)
        )


def _read_or_refuse(content: bytes, scan: Callable[[], list[Overlay]]) -> Sheets | str | Exception:
    """A message cannot be pickled, so its key stands for it."""
    if CAN_FORK:  # a panic or a failed allocation is reported as a refusal, not printed
        os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
        faulthandler.disable()
    try:
        return _read(content, scan())
    except Unreadable as error:
        return error.message.phrase.key
    except MemoryError:
        raise
    except Exception as error:
        return ValueError(str(error))


def _read(content: bytes, overlays: list[Overlay]) -> Sheets:
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    book = CalamineWorkbook.from_filelike(io.BytesIO(content))
    return [
        (
            sheet.name,
            sheet.visible != SheetVisibleEnum.Visible,
            _cells(book.get_sheet_by_name(sheet.name).to_python(skip_empty_area=False), overlay),
            overlay.marks,
        )
        for sheet, overlay in zip(book.sheets_metadata, overlays, strict=True)
        if sheet.typ == SheetTypeEnum.WorkSheet
    ]


def _cells(values: list[list[Any]], overlay: Overlay) -> Cells:
    rows = {
        number: [as_text(value) for value in row[:MAX_COLUMNS]]
        for number, row in enumerate(values, 1)
        if row.count("") < len(row)
    }
    for number, faults in overlay.faults.items():
        cells = dict(enumerate(rows.get(number, ()))) | faults
        rows[number] = [cells.get(at, "") for at in range(min(max(cells) + 1, MAX_COLUMNS))]
    for row in rows.values():
        while row and not row[-1]:
            row.pop()
    return rows
