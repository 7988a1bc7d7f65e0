"""Detects a file's encoding and format from its content, and finds its logs."""

import io
import re
from collections.abc import Iterator
from itertools import islice
from typing import IO, TextIO

import chardet
from msgspec import Struct
from msgspec.structs import replace

from referee.logs import messages as say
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
    Concern,
    Found,
    LazyLog,
    Log,
    base_name,
    standings_file,
    unreadable,
)
from referee.logs.parsing import MAX_CELL, cut
from referee.wire.game import ServedGame
from referee.wire.limits import Limits

_OPENS_JSON = re.compile(r'\A\s*(?:\{|\[\s*[{\]])|^[ \t]*\[?\{[ \t]*(?:"\w|$)', re.MULTILINE)
_ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")


class Reading(Struct, frozen=True):
    """What the caller knows of the files."""

    game: ServedGame | None  # of the logs that name none
    limits: Limits
    code_page: str | None = None  # of a file that is not Unicode
    meanings: Meanings = NO_MEANINGS

    def of_file(self, name: str | None, code_page: str | None = None) -> "Reading":
        game = self.meanings.game_of(FILE, base_name(name))
        return replace(self, game=game or self.game, code_page=code_page or self.code_page)


def find_contents(stream: IO[bytes], reading: Reading) -> Iterator[Found]:
    """A file's warnings and logs; at least one log, if only to say that the file holds none."""
    has_log = False
    for found in _contents(stream, reading):
        has_log = has_log or not isinstance(found, Concern)
        yield found
    if not has_log:
        yield unreadable(say.NO_LOG())


def find_logs(
    stream: IO[bytes], game: ServedGame | None, limits: Limits, code_page: str | None = None
) -> Iterator[LazyLog]:
    for found in find_contents(stream, Reading(game, limits, code_page)):
        if not isinstance(found, Concern):
            yield found


def read(found: Found, file: str | None) -> Log | Concern:
    """Reads what was found, and tells it the name of its file."""
    file = file and cut(file, MAX_CELL).encode(errors="replace").decode()
    if isinstance(found, Concern):
        return replace(found, file=file)
    log = found()
    log.file = file
    log.warnings = [replace(warning, file=file) for warning in log.warnings]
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
            yield Concern(say.CODE_PAGE())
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
            yield standings_file
    else:
        dialect = likely_dialect(lines)
        others = list(_in_unknown_sheet(text, dialect, sheet)) if dialect else []
        yield from others
        if all(isinstance(found, Concern) for found in others):
            text.seek(0)
            yield from read_text(_lines(text), reading.game)


def _in_unknown_sheet(text: TextIO, dialect: Dialect, sheet: Sheet) -> Iterator[Found]:
    """With no header that we know, it may be a roster, or have titles that we can ask about."""
    for found in read_sheet(read_rows(_lines(text), *dialect), sheet):
        if found.offers if isinstance(found, Concern) else found().is_roster:
            yield found


def _encoding(stream: IO[bytes]) -> str:
    """Unicode or Windows-1252. Guessing among more code pages misreads half of all small sheets."""
    content = stream.read()
    stream.seek(0)
    found = chardet.detect(content, max_bytes=len(content) + 1, include_encodings=_ENCODINGS)
    return found["encoding"] or "utf-8"


def _lines(text: TextIO) -> Iterator[str]:
    """Without what pasting and joining files leave behind: code fences, and a BOM midway."""
    for line in text:
        if line[0] in "`\ufeff":
            line = "\n" if line.startswith("```") else line.lstrip("\ufeff") or "\n"
        yield line
