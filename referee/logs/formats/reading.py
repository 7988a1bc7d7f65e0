"""Detects a file's encoding and format from its content, and finds its logs."""

import io
import re
from collections.abc import Iterator
from itertools import islice
from typing import IO, TextIO

import chardet
from msgspec.structs import replace

from referee.logs import messages as say
from referee.logs.formats.books.delimited import read_rows
from referee.logs.formats.books.foreign import foreign_format
from referee.logs.formats.books.workbook import MAGIC
from referee.logs.formats.json_stream import read_json
from referee.logs.formats.sheets import read_workbook
from referee.logs.formats.tables.delimiters import find_dialect
from referee.logs.formats.tables.layout import Sheet
from referee.logs.formats.tables.preamble import MAX_TITLE_ROWS
from referee.logs.formats.tables.sheet import read_sheet
from referee.logs.formats.text import read_text
from referee.logs.model import FileWarning, Found, LazyLog, Log, standings_file, unreadable
from referee.logs.notation.words import MAX_CELL, cut
from referee.wire.game import ServedGame
from referee.wire.limits import Limits

_OPENS_JSON = re.compile(r'\A\s*(?:\{|\[\s*[{\]])|^[ \t]*\[?\{[ \t]*(?:"\w|$)', re.MULTILINE)
_ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")


def find_contents(
    stream: IO[bytes], game: ServedGame | None, limits: Limits, code_page: str | None = None
) -> Iterator[Found]:
    """A file's warnings and logs; at least one log, if only to say that the file holds none.

    `code_page` is the encoding of a file that is not Unicode.
    """
    has_log = False
    for found in _contents(stream, game, limits, code_page):
        has_log = has_log or not isinstance(found, FileWarning)
        yield found
    if not has_log:
        yield unreadable(say.NO_LOG())


def find_logs(
    stream: IO[bytes], game: ServedGame | None, limits: Limits, code_page: str | None = None
) -> Iterator[LazyLog]:
    for found in find_contents(stream, game, limits, code_page):
        if not isinstance(found, FileWarning):
            yield found


def read(found: Found, file: str | None) -> Log | FileWarning:
    """Reads what was found, and tells it the name of its file."""
    file = file and cut(file, MAX_CELL).encode(errors="replace").decode()
    if isinstance(found, FileWarning):
        return replace(found, file=file)
    log = found()
    log.file = file
    log.warnings = [replace(warning, file=file) for warning in log.warnings]
    return log


def _contents(
    stream: IO[bytes], game: ServedGame | None, limits: Limits, code_page: str | None
) -> Iterator[Found]:
    head = stream.read(4096)
    stream.seek(0)
    if head.startswith(MAGIC):
        yield from read_workbook(stream, game, limits)
        return
    if refusal := foreign_format(head):
        yield unreadable(refusal, None)
        return
    encoding = _encoding(stream)
    if encoding == "Windows-1252":
        encoding = code_page or encoding
        if not code_page:
            yield FileWarning(say.CODE_PAGE())
    text = io.TextIOWrapper(stream, encoding, "replace")
    try:
        yield from _contents_of_text(text, game, limits)
    finally:
        if not stream.closed:
            text.detach()  # the caller closes its own stream


def _contents_of_text(text: TextIO, game: ServedGame | None, limits: Limits) -> Iterator[Found]:
    opening = text.read(256 * 1024)
    text.seek(0)
    lines = list(islice(filter(str.strip, io.StringIO(opening)), MAX_TITLE_ROWS))
    if _OPENS_JSON.search("".join(line[:MAX_CELL] for line in lines[:5])):
        yield from read_json(text, game)
    elif dialect := find_dialect(lines):
        sheet = Sheet(game, limits.audit_logs)
        yield from read_sheet(read_rows(_lines(text), *dialect), sheet)
        if sheet.is_standings:
            yield standings_file
    else:
        yield from read_text(_lines(text), game)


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
