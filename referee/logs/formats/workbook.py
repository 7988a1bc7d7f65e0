"""The logs on every sheet of a workbook, which may be damaged or hostile."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import IO
from zipfile import ZipFile

from referee.core.phrases import Message
from referee.logs import messages as say
from referee.logs.formats import ole
from referee.logs.formats.calamine import CalamineBook
from referee.logs.formats.ods import ods_overlays
from referee.logs.formats.rows import Row
from referee.logs.formats.tables.sheet import Sheet, read_sheet
from referee.logs.formats.xls import xls_overlays
from referee.logs.formats.xlsx import Workbook
from referee.logs.formats.zipped import Parts
from referee.logs.model import Doubt, LazyLog, Log, standings_file, unreadable
from referee.logs.notation.words import Unreadable, cut
from referee.wire.game import ServedGame
from referee.wire.limits import Limits, too_large
from referee.wire.messages import TOO_LARGE_UNZIPPED

HELP_SHEET = "Referee help"
MAGIC = (b"PK\x03\x04", ole.MAGIC)

_ODS = b"application/vnd.oasis.opendocument.spreadsheet"


def read_workbook(stream: IO[bytes], game: ServedGame | None, limits: Limits) -> Iterator[LazyLog]:
    try:
        book = _opened(stream, limits)
    except Unreadable as error:
        yield unreadable(error.message, None)
        return
    characters = 0

    def rows(title: str) -> Iterator[Row]:
        """A text that many cells share is stored once, but counts toward the limit for each."""
        nonlocal characters
        for row in _rows(book, title):
            characters += sum(map(len, row[1]))
            if characters > limits.audit_unzipped_bytes:
                raise too_large(limits.audit_unzipped_bytes, TOO_LARGE_UNZIPPED)
            yield row

    notes: list[Message] = []
    doubts: list[Doubt] = []
    held, is_standings = None, False  # the last log carries what is said of sheets not read
    for title in [title for title in book.sheets if title != HELP_SHEET]:
        sheet = Sheet(game, limits.audit_logs, cut(title))
        hidden = Doubt(say.HIDDEN_SHEET(), sheet.name)
        if title in book.hidden:
            sheet.doubts.append(hidden)
        for lazy_log in read_sheet(rows(title), sheet):
            if held:
                yield held
            held = lazy_log
        is_standings |= sheet.is_standings
        if sheet.ignored:
            notes.append(say.SHEET_NOT_READ(sheet=repr(sheet.name)))
            doubts += [doubt for doubt in sheet.doubts if doubt is not hidden]
    if held:
        yield lambda: _noted(held(), notes, doubts)
    elif is_standings:
        yield standings_file


def _opened(stream: IO[bytes], limits: Limits) -> Workbook | CalamineBook:
    def content(size: int = -1) -> bytes:
        stream.seek(0)
        return stream.read(size)

    with _damage_as_unreadable():
        if content(len(ole.MAGIC)) == ole.MAGIC:
            whole = content()
            return CalamineBook(whole, partial(xls_overlays, whole), limits)
        archive = ZipFile(stream)
    # zipfile never gives more of a part than the size that it declares.
    if sum(part.file_size for part in archive.infolist()) > limits.audit_unzipped_bytes:
        raise too_large(limits.audit_unzipped_bytes, TOO_LARGE_UNZIPPED)
    with _damage_as_unreadable():
        if "mimetype" in archive.namelist() and archive.open("mimetype").read(len(_ODS)) == _ODS:
            return CalamineBook(content(), partial(ods_overlays, Parts(archive)), limits)
        return Workbook(archive)


def _rows(book: Workbook | CalamineBook, title: str) -> Iterator[Row]:
    with _damage_as_unreadable():
        yield from book.rows(title)


def _noted(log: Log, notes: list[Message], doubts: list[Doubt]) -> Log:
    log.notes += notes
    log.doubts += doubts
    return log


@contextmanager
def _damage_as_unreadable() -> Iterator[None]:
    try:
        yield
    except (Unreadable, MemoryError):
        raise
    except Exception as error:  # a damaged file can raise nearly anything
        reason = cut(ascii(str(error).partition("\n")[0]))
        raise Unreadable(say.DAMAGED(reason=reason)) from None
