"""Opens a workbook, which may be damaged or hostile, with the reader for its format.

The formats that we do not read are named, so that such a file is not called damaged.
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO
from zipfile import ZipFile

from referee.core.phrases import Message
from referee.logs import messages as say
from referee.logs.formats.books import xls
from referee.logs.formats.books.ods import is_open_document, read_ods
from referee.logs.formats.books.rows import Comment, Row
from referee.logs.formats.books.stored import Budget, StoredBook
from referee.logs.formats.books.xlsx import XlsxBook
from referee.logs.formats.books.zipped import Parts
from referee.logs.parsing import Unreadable, cut
from referee.wire.limits import Limits, too_large
from referee.wire.messages import TOO_LARGE_UNZIPPED

MAGIC = (b"PK\x03\x04", xls.MAGIC)

_SIGNATURES = {
    b"%PDF": say.A_PDF,
    b"\x89PNG": say.A_PICTURE,
    b"\xff\xd8\xff": say.A_PICTURE,
    b"\x1f\x8b": say.COMPRESSED,
    b"{\\rtf": say.RICH_TEXT,
}

# A file of each format begins like this. The first pattern that matches counts.
_SPREADSHEET_OPENINGS = {
    "fods": rb"\s*(?:<.*)?<office:document\b",
    "SpreadsheetML": rb"\s*(?:<.*)?<(?:\w+:)?Workbook\b[^>]*office:spreadsheet",
    "HTML": rb"\s*(?:<[?!].*)?<(?:!doctype html|html|head|meta|body|style|div|table)\b",
    "XML": rb"\s*<\?xml\b",
    "MHTML": rb"MIME-Version:.*multipart/related",
    "SYLK": rb"ID;P[^\r\n]*[\r\n]+[BCFOP];",
    "DIF": rb"TABLE\r?\n0,1\r?\n",
}
_BARE_XLS = (b"\x09\x00\x04\x00", b"\x09\x02\x06\x00", b"\x09\x04\x06\x00", b"\x09\x08")
_BYTE_ORDER_MARKS = b"\xef\xbb\xbf\xff\xfe"

_SPREADSHEET_PARTS = {
    "xl/workbook.bin": "xlsb",
    "Index/Document.iwa": "Numbers",
    "Index.zip": "Numbers",
}
_OFFICE_PARTS = ("word/document.xml", "ppt/presentation.xml")


class Book:
    """A workbook of any format. Raises Unreadable if it is damaged, and Refusal if too large."""

    def __init__(self, stream: IO[bytes], limits: Limits) -> None:
        self._reader = _opened(stream, limits)
        self.titles = list(self._reader.sheets)
        self.hidden = self._reader.hidden
        self._most_characters = limits.audit_unzipped_bytes
        self._characters = 0

    def rows(self, title: str) -> Iterator[Row]:
        """A text that many cells share is stored once, but counts toward the limit for each."""
        for row in _rows(self._reader, title):
            self._characters += sum(map(len, row.cells))
            if self._characters > self._most_characters:
                raise too_large(self._most_characters, TOO_LARGE_UNZIPPED)
            yield row

    def comments(self, title: str) -> list[Comment]:
        """The sheet's first comments that are not blank, row by row. Raises Unreadable."""
        with _damage_as_unreadable():
            return self._reader.comments(title)


def _opened(stream: IO[bytes], limits: Limits) -> XlsxBook | StoredBook:
    stream.seek(0)
    with _damage_as_unreadable():
        if stream.read(len(xls.MAGIC)) == xls.MAGIC:
            return xls.read_xls(stream, Budget(limits))
        archive = ZipFile(stream)
    # zipfile never gives more of a part than the size that it declares.
    if sum(part.file_size for part in archive.infolist()) > limits.audit_unzipped_bytes:
        raise too_large(limits.audit_unzipped_bytes, TOO_LARGE_UNZIPPED)
    parts = Parts(archive)
    if refusal := foreign_archive(parts):
        raise Unreadable(refusal)
    with _damage_as_unreadable():
        if is_open_document(parts):
            return read_ods(parts, Budget(limits))
        return XlsxBook(archive)


def _rows(book: XlsxBook | StoredBook, title: str) -> Iterator[Row]:
    with _damage_as_unreadable():
        yield from book.rows(title)


@contextmanager
def _damage_as_unreadable() -> Iterator[None]:
    try:
        yield
    except (Unreadable, MemoryError):
        raise
    except Exception as error:  # A damaged file can raise nearly anything.
        reason = cut(ascii(str(error).partition("\n")[0]))
        raise Unreadable(say.DAMAGED(reason=reason)) from None


def foreign_format(head: bytes) -> Message | None:
    """If a file begins like a known format that we do not read, say which format that is."""
    for signature, what in _SIGNATURES.items():
        if head.startswith(signature):
            return say.OTHER_FORMAT(what=what())
    if head.startswith(_BARE_XLS):
        return say.SAVE_AS_XLSX(format="BIFF")
    text = head.lstrip(_BYTE_ORDER_MARKS).replace(b"\0", b"")  # This makes ASCII of UTF-16 too.
    for name, opening in _SPREADSHEET_OPENINGS.items():
        if re.match(opening, text, re.IGNORECASE | re.DOTALL):
            return say.SAVE_AS_XLSX(format=name)
    return None


def foreign_archive(parts: Parts) -> Message | None:
    """If a zip file has the parts of a format that we do not read, say which format that is."""
    for part, name in _SPREADSHEET_PARTS.items():
        if part in parts:
            return say.SAVE_AS_XLSX(format=name)
    if any(part in parts for part in _OFFICE_PARTS):
        return say.OTHER_FORMAT(what=say.OFFICE_FILE())
    return None
