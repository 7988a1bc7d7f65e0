"""The logs on every sheet of a workbook."""

from collections.abc import Iterator
from typing import IO

from referee.core.phrases import Message
from referee.logs import messages as say
from referee.logs.formats.books.workbook import Book
from referee.logs.formats.tables.sheet import Sheet, read_sheet
from referee.logs.model import Doubt, LazyLog, Log, standings_file, unreadable
from referee.logs.notation.words import Unreadable, cut
from referee.wire.game import ServedGame
from referee.wire.limits import Limits

HELP_SHEET = "Referee help"


def read_workbook(stream: IO[bytes], game: ServedGame | None, limits: Limits) -> Iterator[LazyLog]:
    try:
        book = Book(stream, limits)
    except Unreadable as error:
        yield unreadable(error.message, None)
        return
    notes: list[Message] = []
    doubts: list[Doubt] = []
    held, is_standings = None, False  # the last log carries what is said of sheets not read
    for title in [title for title in book.titles if title != HELP_SHEET]:
        sheet = Sheet(game, limits.audit_logs, cut(title))
        hidden = Doubt(say.HIDDEN_SHEET(), sheet.name)
        if title in book.hidden:
            sheet.doubts.append(hidden)
        for lazy_log in read_sheet(book.rows(title), sheet):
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


def _noted(log: Log, notes: list[Message], doubts: list[Doubt]) -> Log:
    log.notes += notes
    log.doubts += doubts
    return log
