"""Writes logs in any format, and tables as CSV or xlsx, in which text stays text."""

import codecs
import csv
import itertools
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import chain
from typing import IO, Any

import msgspec

from referee.core.names import CONTROL
from referee.logs.formats.books.rows import MAX_ROWS
from referee.logs.formats.json_log import write_json
from referee.logs.formats.text import write_text
from referee.logs.model import Log
from referee.logs.notation.headers import write_headers, written_name
from referee.logs.notation.moves import notation
from referee.logs.parsing import QUOTED
from referee.wire.game import ServedGame

SHEETS = ("csv", "tsv", "xlsx")
FORMATS = ("json", "jsonl", "txt", *SHEETS)
COLUMN_WIDTH, NOTE_WIDTH = 18, 160

Rows = Sequence[Sequence[Any]]

# A spreadsheet may split on a separator that we did not write with, and drop the quotes after it.
_FORMULA = re.compile(r'^(?=\s*+[=+@-])|(?<=[,;])(?=[\s"]*+[=+@-])')
# XlsxWriter takes `<r>...</r>` for its own markup, and escapes only half of `_x0041_x0042_`.
_MISREAD = re.compile(r"^<r>.*</r>$|(?:_x[0-9A-Fa-f]{4}){2}_")


def write_logs(logs: Iterable[Log], out: IO[bytes], suffix: str) -> None:
    readable = ((log, log.game) for log in logs if log.game)
    if suffix in SHEETS:
        blocks = _move_rows(readable)
        if suffix != "xlsx":
            blocks = ([[_escaped(cell) for cell in row] for row in rows] for rows in blocks)
        write_table("Moves", ("match", "player", "move"), blocks, out, suffix)
    elif suffix == "json":
        _write_json_list((write_json(log, game) for log, game in readable), out)
    else:
        for count, (log, game) in enumerate(readable):
            if suffix == "jsonl":
                out.write(msgspec.json.encode(write_json(log, game)) + b"\n")
            else:
                out.write(b"\n" * bool(count) + write_text(log, game).encode())


def write_table(
    title: str,
    header: Sequence[str],
    blocks: Iterable[Rows],
    out: IO[bytes],
    suffix: str,
    notes: Mapping[str, Rows] | None = None,
) -> None:
    """A block of rows is never split between two sheets. `notes` are more sheets, for xlsx only."""
    if suffix == "xlsx":
        _write_workbook(title, header, blocks, notes or {}, out)
        return
    # Excel takes a file for UTF-8 only if it has a BOM.
    writer = csv.writer(
        codecs.getwriter("utf-8-sig")(out), "excel-tab" if suffix == "tsv" else "excel"
    )
    writer.writerow(header)
    for rows in blocks:
        writer.writerows([_guarded(cell) for cell in row] for row in rows)


def _write_json_list(logs: Iterator[Any], out: IO[bytes]) -> None:
    """Write a list of logs, but a single log without brackets, so that `replay` takes the file."""
    first, second = next(logs, None), next(logs, None)
    if first is not None and second is None:
        out.write(_in_lines(first) + b"\n")
        return
    out.write(b"[")
    for count, log in enumerate(chain(filter(None, (first, second)), logs)):
        out.write(b",\n" * bool(count) + _in_lines(log))
    out.write(b"]\n")


def _in_lines(log: Any) -> bytes:
    """Encode a log with each member, and each move, on a line of its own."""

    def line(value: Any) -> bytes:
        return msgspec.json.format(msgspec.json.encode(value), indent=0)

    def member(name: str, value: Any) -> bytes:
        if name == "moves":
            return b'"moves": [\n  ' + b",\n  ".join(map(line, value)) + b"]"
        return line(name) + b": " + line(value)

    members = [member(name, value) for name, value in log.items()]
    return b"{\n " + b",\n ".join(members) + b"\n}"


def _move_rows(logs: Iterable[tuple[Log, ServedGame]]) -> Iterator[Rows]:
    """Yield each log's rows. Its header lines carry all that is not a move, so nothing is lost."""
    for log, game in logs:
        match = log.id if log.id and log.id == written_name(log.id) else ""
        write = notation(game).write
        rows = [("", header) for header in write_headers(log, game)]
        rows += [(written_name(move.player), write(move)) for move in log.moves]
        yield [(match or "-", *row) for row in rows]


def _write_workbook(
    title: str,
    header: Sequence[str],
    blocks: Iterable[Rows],
    notes: Mapping[str, Rows],
    out: IO[bytes],
) -> None:
    with new_workbook(out, streamed=not isinstance(blocks, Sequence)) as book:
        titles = chain([title], (f"{title}{number}" for number in itertools.count(1)))
        sheet, used = _headed_sheet(book, next(titles), header), 1
        for rows in blocks:
            if used + len(rows) > MAX_ROWS:
                sheet, used = _headed_sheet(book, next(titles), header), 1
            write_rows(sheet, used, rows)
            used += len(rows)
        for name, rows in notes.items():
            sheet = book.add_worksheet(name)
            sheet.set_column(0, 0, COLUMN_WIDTH)
            sheet.set_column(1, 1, NOTE_WIDTH)
            write_rows(sheet, 0, rows)


@contextmanager
def new_workbook(out: IO[bytes], *, streamed: bool = False) -> Iterator[Any]:
    """Open an XlsxWriter workbook. Only a streamed one uses temporary files in place of memory."""
    from xlsxwriter import Workbook  # XlsxWriter is slow to import.
    from xlsxwriter.exceptions import FileCreateError

    book = Workbook(out, {"constant_memory" if streamed else "in_memory": True})
    yield book
    try:
        book.close()
    except FileCreateError as error:
        raise error.args[0] from None  # This is the OSError that XlsxWriter wrapped.


def write_rows(sheet: Any, first: int, rows: Iterable[Sequence[Any]]) -> None:
    """Write text as text, though XlsxWriter's `write` would make formulas and links of it."""
    for number, row in enumerate(rows, first):
        for column, value in enumerate(row):
            if not isinstance(value, str):
                sheet.write(number, column, value)
            elif value:
                _write_text(sheet, number, column, CONTROL.sub(" ", value))


def _write_text(sheet: Any, row: int, column: int, text: str) -> None:
    if _MISREAD.search(text):
        # XlsxWriter does not misread text that is split into single characters.
        sheet.write_rich_string(row, column, *text)
    else:
        sheet.write_string(row, column, text)


def _headed_sheet(book: Any, title: str, header: Sequence[str]) -> Any:
    sheet = book.add_worksheet(title)
    sheet.freeze_panes(1, 0)
    sheet.set_column(0, len(header) - 1, COLUMN_WIDTH)
    write_rows(sheet, 0, [header])
    return sheet


def _escaped(cell: str) -> str:
    """Hide a formula in quoted text behind JSON escapes, which read back as the same text."""
    if not _FORMULA.search(cell):
        return cell
    escapes = {ord(sign): f"\\u{ord(sign):04x}" for sign in ",;=+@-"}
    return re.sub(QUOTED, lambda found: found[0].translate(escapes), cell)


def _guarded(cell: Any) -> Any:
    """Put an apostrophe before text that a spreadsheet would run as a formula."""
    if not isinstance(cell, str) or cell == "-":
        return cell
    return _FORMULA.sub("'", CONTROL.sub(" ", cell))
