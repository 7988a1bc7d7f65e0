"""Detects a file's encoding and format from its content, and finds its logs."""

import io
import re
from collections.abc import Iterator
from functools import partial
from itertools import islice
from typing import IO, TextIO

import chardet

from referee.logs import messages as say
from referee.logs.formats.books.delimited import read_rows
from referee.logs.formats.books.foreign import foreign_format
from referee.logs.formats.books.workbook import MAGIC
from referee.logs.formats.json_stream import read_json
from referee.logs.formats.sheets import read_workbook
from referee.logs.formats.tables.columns import MAX_TITLE_ROWS
from referee.logs.formats.tables.delimiters import find_dialect
from referee.logs.formats.tables.sheet import Sheet, read_sheet
from referee.logs.formats.text import read_text
from referee.logs.model import Doubt, LazyLog, Log, standings_file, unreadable
from referee.logs.notation.words import MAX_CELL, cut
from referee.wire.game import ServedGame
from referee.wire.limits import Limits

_OPENS_JSON = re.compile(r'\A\s*(?:\{|\[\s*[{\]])|^[ \t]*\[?\{[ \t]*(?:"\w|$)', re.MULTILINE)
_ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")


def find_logs(
    stream: IO[bytes], game: ServedGame | None, limits: Limits, code_page: str | None = None
) -> Iterator[LazyLog]:
    """A file's logs; at least one, if only to say that the file holds none.

    `code_page` is the encoding of a file that is not Unicode.
    """
    found = _find_logs(stream, game, limits, code_page)
    yield next(found, None) or unreadable(say.NO_LOG())
    yield from found


def named(log: Log, file: str | None) -> Log:
    log.file = file and cut(file, MAX_CELL).encode(errors="replace").decode()
    return log


def _find_logs(
    stream: IO[bytes], game: ServedGame | None, limits: Limits, code_page: str | None
) -> Iterator[LazyLog]:
    head = stream.read(4096)
    stream.seek(0)
    if head.startswith(MAGIC):
        yield from read_workbook(stream, game, limits)
        return
    if refusal := foreign_format(head):
        yield unreadable(refusal, None)
        return
    encoding, doubts = _encoding(stream), []
    if encoding == "Windows-1252":
        encoding, doubts = code_page or encoding, [] if code_page else [Doubt(say.CODE_PAGE())]
    text = io.TextIOWrapper(stream, encoding, "replace")
    try:
        for lazy_log in _logs_in_text(text, game, limits):
            yield partial(_doubted, lazy_log, doubts) if doubts else lazy_log
    finally:
        if not stream.closed:
            text.detach()  # the caller closes its own stream


def _logs_in_text(text: TextIO, game: ServedGame | None, limits: Limits) -> Iterator[LazyLog]:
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


def _doubted(lazy_log: LazyLog, doubts: list[Doubt]) -> Log:
    log = lazy_log()
    log.doubts = [*doubts, *log.doubts]
    return log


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
