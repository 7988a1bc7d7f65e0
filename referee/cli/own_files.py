"""Recognises the files that the commands wrote, and that nobody has changed since.

A page has a seal. Any other file is read and written again, and must come out the same.
"""

import csv
import io
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from decimal import Decimal
from enum import Enum, auto
from functools import partial
from pathlib import Path
from typing import IO
from zipfile import ZipFile

from referee.cli.sources import read_paths
from referee.core.refusal import Refusal
from referee.games import GAMES
from referee.language import CODES, load
from referee.logs.formats.books.workbook import Book
from referee.logs.formats.reading import Reading
from referee.logs.formats.text import write_text
from referee.logs.formats.writing import SHEETS, write_logs, write_table
from referee.logs.model import Log
from referee.logs.parsing import Unreadable
from referee.tournament.reports.seating_files import is_seating
from referee.tournament.reports.standings_sheet import is_standings
from referee.tournament.reports.templating import is_our_page, is_seal_intact
from referee.wire.limits import LOCAL

# How a file begins in each format that we write. The group's name is the format.
_OPENING = re.compile(
    rb'(?P<xlsx>PK\x03\x04)|(?P<txt>game: )|(?P<jsonl>\{")|(?P<json>\{\n|\[)'
    rb"|\xef\xbb\xbf\w+(?:(?P<csv>,)|(?P<tsv>\t))"
)
# These parts of a workbook hold its cells, and the time at which it was written.
_CELLS_AND_TIME = ("xl/worksheets/", "xl/sharedStrings.xml", "docProps/core.xml")
_NEGATIVE = re.compile(r"-\d+(?:\.\d+)?")

Rows = list[Sequence[str]]
Writer = Callable[[IO[bytes]], None]


class Holds(Enum):
    NO_GAMES = auto()  # standings, a page, an unfilled template, or nothing at all
    SEATING = auto()
    LOGS = auto()


def own_content(path: Path) -> Holds | None:
    """What the file holds, if it is empty or exactly as a command wrote it."""
    with path.open("rb") as file:
        head = file.read(512)
    opening = _OPENING.match(head)
    if head.strip() and not (opening or is_our_page(head)):
        return None
    data = path.read_bytes()
    if not (opening and opening.lastgroup):
        return Holds.NO_GAMES if is_seal_intact(data) or not data.strip() else None
    suffix = opening.lastgroup
    with suppress(Unreadable, Refusal, UnicodeDecodeError, csv.Error):
        for content, write in _ways_to_write(path, data, suffix):
            write(again := io.BytesIO())
            if _are_same(data, again.getvalue(), suffix):
                return content
    return None


def held_logs(path: Path) -> Counter[int]:
    """A fingerprint of each log in the file, which is the same in any format."""
    return Counter(hash(write_text(log, log.game)) for log in _logs_in(path) if log.game)


def _ways_to_write(path: Path, data: bytes, suffix: str) -> Iterator[tuple[Holds, Writer]]:
    """Each way in which a command may have written the file."""
    from referee.logs.formats.template import write_template  # XlsxWriter is slow to import

    if suffix in SHEETS and (sheets := _sheets(data, suffix)):
        (title, rows), *notes = sheets.items()
        if rows and (is_standings(rows) or is_seating(rows)):
            content = Holds.NO_GAMES if is_standings(rows) else Holds.SEATING
            yield content, partial(_write_again, title, rows, dict(notes), suffix)
    yield Holds.LOGS, partial(write_logs, _logs_in(path), suffix=suffix)
    for game in GAMES.values() if suffix in SHEETS else ():
        for code in CODES:
            yield (
                Holds.NO_GAMES,
                partial(write_template, game, suffix=suffix, language=load(code)),
            )


def _write_again(
    title: str, rows: Rows, notes: dict[str, Rows], suffix: str, out: IO[bytes]
) -> None:
    # As text, a negative number would be guarded like a formula.
    body = [[Decimal(cell) if _NEGATIVE.fullmatch(cell) else cell for cell in row] for row in rows]
    write_table(title, rows[0], [body[1:]], out, suffix, notes)


def _logs_in(path: Path) -> Iterator[Log]:
    for log in read_paths([path], Reading(None, LOCAL)):
        if isinstance(log, Log) and not (log.unreadable or log.unreadable_entry):
            yield log


def _sheets(data: bytes, suffix: str) -> dict[str, Rows]:
    """The rows of each sheet, by its title."""
    if suffix == "xlsx":
        book = Book(io.BytesIO(data), LOCAL)
        return {title: [row.cells for row in book.rows(title)] for title in book.titles}
    lines = io.StringIO(data.decode("utf-8-sig"), newline="")
    return {"": list(csv.reader(lines, "excel-tab" if suffix == "tsv" else "excel"))}


def _are_same(one: bytes, other: bytes, suffix: str) -> bool:
    if suffix != "xlsx":
        return one == other
    return _frame(one) == _frame(other) and _sheets(one, suffix) == _sheets(other, suffix)


def _frame(workbook: bytes) -> dict[str, int]:
    """The checksums of a workbook's other parts. Any program that saves it changes these."""
    parts = ZipFile(io.BytesIO(workbook)).infolist()
    return {
        part.filename: part.CRC for part in parts if not part.filename.startswith(_CELLS_AND_TIME)
    }
