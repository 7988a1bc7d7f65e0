"""The logs on every sheet of a workbook."""

from collections.abc import Iterator
from functools import partial
from typing import IO

from referee.core.phrases import Message
from referee.logs import messages as say
from referee.logs.concerns import Concern, Kind
from referee.logs.formats.books.rows import MAX_COMMENTS, cell_name
from referee.logs.formats.books.workbook import Book
from referee.logs.formats.tables.layout import Sheet
from referee.logs.formats.tables.meanings import NO_MEANINGS, TAB, Meanings, tidy
from referee.logs.formats.tables.sheet import read_sheet
from referee.logs.model import Found, LazyLog, Log, NothingFound, StandingsFile, unreadable
from referee.logs.parsing import Unreadable, cut
from referee.wire.game import ServedGame
from referee.wire.limits import Limits

HELP_SHEET = "Referee help"
_NOT_ABOUT_WHOLE_TAB = (Kind.SUMMARY, Kind.COMMENT, Kind.HEADING)


def read_workbook(
    stream: IO[bytes], game: ServedGame | None, limits: Limits, meanings: Meanings = NO_MEANINGS
) -> Iterator[Found]:
    try:
        book = Book(stream, limits)
    except Unreadable as error:
        yield unreadable(error.message, None)
        return
    titles = [title for title in book.titles if title != HELP_SHEET]
    sheets = {
        title: Sheet(meanings.game_of(TAB, title) or game, limits.audit_logs, cut(title), meanings)
        for title in titles
    }
    last: LazyLog | None = None  # It is kept back, because its notes tell of the unread sheets.
    asked_about = set()  # the sheets that have a question of their own
    for title, sheet in sheets.items():
        for found in _read_tab(book, title, sheet):
            if isinstance(found, Concern) and found.kind not in _NOT_ABOUT_WHOLE_TAB:
                asked_about.add(sheet.name)
            if not callable(found):
                yield found
                continue
            if last:
                yield last
            last = found
    unread = [sheet.name for sheet in sheets.values() if sheet.is_unread]
    if last:
        for sheet in sheets.values():
            if sheet.is_unread and sheet.name not in asked_about:
                yield sheet.concern(
                    Kind.UNREAD_TAB, say.A_TAB(name=sheet.name), subject=sheet.name or ""
                )
        yield partial(_noted, last, [say.SHEET_NOT_READ(sheet=repr(name)) for name in unread])
    elif any(sheet.is_standings for sheet in sheets.values()):
        yield StandingsFile()
    elif unread and not any(sheet.has_table for sheet in sheets.values()):
        yield lambda: Log(line=1, sheet=unread[0], unreadable=NothingFound(say.NO_HEADER()).at(1))


def _read_tab(book: Book, title: str, sheet: Sheet) -> Iterator[Found]:
    must_warn = title in book.hidden
    for found in read_sheet(book.rows(title), sheet):
        if must_warn and not isinstance(found, Concern):
            yield sheet.concern(Kind.HIDDEN_SHEET, say.HIDDEN_SHEET())
            must_warn = False
        yield found
    try:
        comments = book.comments(title)
    except Unreadable as error:
        yield unreadable(error.message, None, sheet.name)
        return
    for comment in comments:
        text = tidy(comment.text)
        message = say.A_COMMENT(text=text, cell=cell_name(comment.column, comment.row))
        yield sheet.concern(Kind.COMMENT, message, comment.row, subject=text)
    if len(comments) == MAX_COMMENTS:
        last = comments[-1]
        message = say.MORE_COMMENTS(cell=cell_name(last.column, last.row))
        yield sheet.concern(Kind.COMMENT, message, last.row, subject=f"{title} and more")


def _noted(lazy_log: LazyLog, notes: list[Message]) -> Log:
    log = lazy_log()
    log.notes += notes
    return log
