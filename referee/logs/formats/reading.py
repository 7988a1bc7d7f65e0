"""Reads files into logs. A file's encoding and format are detected from its content."""

import io
import re
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager
from itertools import islice
from typing import IO, Protocol, TextIO

import chardet
from msgspec import Struct
from msgspec.structs import replace

from referee.core.refusal import Refusal
from referee.logs import messages as say
from referee.logs.concerns import Concern, Kind, Source
from referee.logs.formats.books.delimited import read_rows
from referee.logs.formats.books.workbook import MAGIC, foreign_format
from referee.logs.formats.json_stream import read_json
from referee.logs.formats.sheets import read_workbook
from referee.logs.formats.tables.delimiters import Dialect, find_dialect, likely_dialect
from referee.logs.formats.tables.layout import Sheet
from referee.logs.formats.tables.meanings import FILE, NO_MEANINGS, Meanings
from referee.logs.formats.tables.preamble import MAX_TITLE_ROWS
from referee.logs.formats.tables.sheet import read_sheet
from referee.logs.formats.text import read_text
from referee.logs.model import (
    Content,
    Found,
    LazyLog,
    Log,
    NameList,
    NothingFound,
    StandingsFile,
    unreadable,
)
from referee.logs.parsing import MAX_CELL, cut
from referee.wire.game import ServedGame
from referee.wire.limits import Limits, too_many

_OPENS_JSON = re.compile(r'\A\s*(?:\{|\[\s*[{\]])|^[ \t]*\[?\{[ \t]*(?:"\w|$)', re.MULTILINE)
_ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")


class Reading(Struct, frozen=True):
    """What the caller knows of the files."""

    game: ServedGame | None  # of the logs that name none
    limits: Limits
    code_page: str | None = None  # of a file that is not Unicode
    meanings: Meanings = NO_MEANINGS


class InputFile(Protocol):
    """An upload, or a file that a command was given."""

    @property
    def name(self) -> str | None: ...

    @property
    def code_page(self) -> str | None: ...

    def open(self) -> AbstractContextManager[IO[bytes]]: ...


def read_files(
    files: Iterable[InputFile], reading: Reading, *, is_one_file: bool, all_or_nothing: bool = False
) -> Iterator[Content]:
    """Each file's logs, rosters and concerns. Our own standings are passed over among other files.

    A file that is over a limit becomes an unreadable log. With `all_or_nothing` it raises a Refusal
    instead, and so does one log too many, before any log is read.
    """
    found: Iterable[tuple[str | None, Found]] = (
        (file.name, item) for file in files for item in _found_in(file, reading, all_or_nothing)
    )
    if all_or_nothing:
        found = list(_at_most(reading.limits.audit_logs, found))
    for name, item in found:
        if not isinstance(item, StandingsFile):
            yield _read(item, name)
        elif is_one_file:
            yield _read(item.as_log, name)


def find_logs(
    stream: IO[bytes], game: ServedGame | None, limits: Limits, code_page: str | None = None
) -> Iterator[LazyLog]:
    """For a caller that wants only logs. A roster or standings make an unreadable one."""
    for found in _found_in_stream(stream, Reading(game, limits, code_page)):
        if isinstance(found, NameList | StandingsFile):
            yield found.as_log
        elif not isinstance(found, Concern):
            yield found


def _found_in(file: InputFile, reading: Reading, may_refuse: bool) -> Iterator[Found]:
    game = reading.meanings.game_of(FILE, Source(file.name).base_name) or reading.game
    reading = replace(reading, game=game, code_page=file.code_page or reading.code_page)
    try:
        with file.open() as stream:
            yield from _found_in_stream(stream, reading)
    except (OSError, Refusal) as error:
        if may_refuse:
            raise
        if isinstance(error, Refusal):
            yield unreadable(error.problem["detail"], None)
        else:
            yield unreadable(say.UNOPENED(reason=error.strerror or str(error)), None)


def _found_in_stream(stream: IO[bytes], reading: Reading) -> Iterator[Found]:
    """A file that holds nothing gets an unreadable log that says so."""
    is_empty = True
    for found in _contents(stream, reading):
        is_empty = is_empty and isinstance(found, Concern)
        yield found
    if is_empty:
        yield lambda: Log(line=1, unreadable=NothingFound().at(1))


def _at_most(
    most: int, found: Iterable[tuple[str | None, Found]]
) -> Iterator[tuple[str | None, Found]]:
    logs = 0
    for name, item in found:
        logs += not isinstance(item, Concern)
        if logs > most:
            raise too_many(most, "logs")
        yield name, item


def _read(found: LazyLog | Concern | NameList, file: str | None) -> Content:
    """Reads what was found, and gives it the name of its file."""
    file = file and cut(file, MAX_CELL).encode(errors="replace").decode()
    if isinstance(found, Concern | NameList):
        return replace(found, source=found.source._replace(file=file))
    log = found()
    log.file = file
    log.concerns = [replace(concern, source=log.source) for concern in log.concerns]
    return log


def _contents(stream: IO[bytes], reading: Reading) -> Iterator[Found]:
    head = stream.read(4096)
    stream.seek(0)
    if head.startswith(MAGIC):
        yield from read_workbook(stream, reading.game, reading.limits, reading.meanings)
        return
    if refusal := foreign_format(head):
        yield unreadable(refusal, None)
        return
    encoding = _encoding(stream)
    if encoding == "Windows-1252":
        encoding = reading.code_page or encoding
        if not reading.code_page:
            yield Concern(Kind.CODE_PAGE, say.CODE_PAGE())
    text = io.TextIOWrapper(stream, encoding, "replace")
    try:
        yield from _contents_of_text(text, reading)
    finally:
        if not stream.closed:
            text.detach()  # the caller closes its own stream


def _contents_of_text(text: TextIO, reading: Reading) -> Iterator[Found]:
    opening = text.read(256 * 1024)
    text.seek(0)
    lines = list(islice(filter(str.strip, io.StringIO(opening)), MAX_TITLE_ROWS))
    sheet = Sheet(reading.game, reading.limits.audit_logs, meanings=reading.meanings)
    if _OPENS_JSON.search("".join(line[:MAX_CELL] for line in lines[:5])):
        yield from read_json(text, reading.game)
    elif dialect := find_dialect(lines, reading.meanings):
        yield from read_sheet(read_rows(_lines(text), *dialect), sheet)
        if sheet.is_standings:
            yield StandingsFile()
    else:
        dialect = likely_dialect(lines)
        others = list(_in_unknown_sheet(text, dialect, sheet)) if dialect else []
        yield from others
        if all(isinstance(found, Concern) for found in others):
            text.seek(0)
            yield from read_text(_lines(text), reading.game)


def _in_unknown_sheet(text: TextIO, dialect: Dialect, sheet: Sheet) -> Iterator[Found]:
    """With no header that we know, it may be a roster or a pad, or have titles to ask about."""
    for found in read_sheet(read_rows(_lines(text), *dialect), sheet):
        is_question = isinstance(found, Concern) and (found.offers or found.rows)
        if sheet.has_table or is_question or isinstance(found, NameList):
            yield found


def _encoding(stream: IO[bytes]) -> str:
    """Unicode or Windows-1252. Guessing among more code pages misreads half of all small sheets."""
    content = stream.read()
    stream.seek(0)
    found = chardet.detect(content, max_bytes=len(content) + 1, include_encodings=_ENCODINGS)
    return found["encoding"] or "utf-8"


def _lines(text: TextIO) -> Iterator[str]:
    """The lines, without the code fences and BOMs that pasting and joining files leave behind."""
    for line in text:
        if line[0] in "`\ufeff":
            line = "\n" if line.startswith("```") else line.lstrip("\ufeff") or "\n"
        yield line
