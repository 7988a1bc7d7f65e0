"""Tells a file's encoding and format from its content, and finds its logs."""

import codecs
import io
import re
from collections.abc import Iterator
from itertools import islice
from typing import IO, TextIO

from referee.logs.formats.columns import MAX_TITLE_ROWS
from referee.logs.formats.delimited import find_delimiter, read_rows
from referee.logs.formats.json_stream import read_json
from referee.logs.formats.sheet import Sheet, read_sheet
from referee.logs.formats.text import read_text
from referee.logs.formats.workbook import read_workbook
from referee.logs.model import LazyLog, Log, unreadable
from referee.wire.game import ServedGame
from referee.wire.limits import Limits

_OPENS_JSON = re.compile(r'\A\s*(?:\{|\[\s*[{\]])|^[ \t]*\[?\{[ \t]*(?:"\w|$)', re.MULTILINE)
_OTHER_FORMATS = {
    b"\xd0\xcf\x11\xe0": "an old xls file, or a workbook with a password",
    b"%PDF": "a PDF",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
    b"\x1f\x8b": "a compressed file",
    b"{\\rtf": "rich text",
}


def find_logs(stream: IO[bytes], game: ServedGame | None, limits: Limits) -> Iterator[LazyLog]:
    """A file's logs; at least one, if only to say that the file holds none."""
    found = _find_logs(stream, game, limits)
    yield next(found, None) or unreadable("The file holds no log.")
    yield from found


def named(log: Log, file: str | None) -> Log:
    log.file = file and file.encode(errors="replace").decode()
    return log


def _find_logs(stream: IO[bytes], game: ServedGame | None, limits: Limits) -> Iterator[LazyLog]:
    head = stream.read(4096)
    stream.seek(0)
    if head.startswith(b"PK\x03\x04"):
        yield from read_workbook(stream, game, limits)
        return
    for magic, what in _OTHER_FORMATS.items():
        if head.startswith(magic):
            yield unreadable(f"Expected JSON, text, CSV, TSV or xlsx, but this is {what}.", None)
            return
    text = _decoded(stream, head)
    try:
        opening = text.read(256 * 1024)
        text.seek(0)
        lines = list(islice(filter(str.strip, io.StringIO(opening)), MAX_TITLE_ROWS))
        if _OPENS_JSON.search("".join(lines[:5])):
            yield from read_json(text, game)
        elif table := find_delimiter(lines):
            yield from read_sheet(read_rows(_lines(text), *table), Sheet(game, limits.audit_logs))
        else:
            yield from read_text(_lines(text), game)
    finally:
        if not stream.closed:
            text.detach()  # the caller closes its own stream


def _decoded(stream: IO[bytes], head: bytes) -> io.TextIOWrapper:
    even, odd = head[::2].count(0), head[1::2].count(0)
    if head.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        encoding = "utf-32"
    elif head.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encoding = "utf-16"
    elif max(even, odd) > len(head) / 4:
        encoding = "utf-16-be" if even > odd else "utf-16-le"
    else:
        return io.TextIOWrapper(stream, "utf-8-sig", "referee-windows-1252")
    return io.TextIOWrapper(stream, encoding, "replace")


def _lines(text: TextIO) -> Iterator[str]:
    """Less what pasting and joining files leave behind: code fences, and a BOM midway."""
    for line in text:
        if line[0] in "`\ufeff":
            line = "\n" if line.startswith("```") else line.lstrip("\ufeff") or "\n"
        yield line


def _as_windows_1252(error: UnicodeError) -> tuple[str, int]:
    """Bytes that are not UTF-8 were saved by Windows, even in a file that is otherwise UTF-8."""
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error("referee-windows-1252", _as_windows_1252)
