"""Opens a workbook, which may be damaged or hostile, with the reader for its format."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import IO
from zipfile import ZipFile

from referee.logs import messages as say
from referee.logs.formats.books import ole
from referee.logs.formats.books.calamine import CalamineBook
from referee.logs.formats.books.ods import ods_overlays
from referee.logs.formats.books.rows import Row
from referee.logs.formats.books.xls import xls_overlays
from referee.logs.formats.books.xlsx import Workbook
from referee.logs.formats.books.zipped import Parts
from referee.logs.notation.words import Unreadable, cut
from referee.wire.limits import Limits, too_large
from referee.wire.messages import TOO_LARGE_UNZIPPED

MAGIC = (b"PK\x03\x04", ole.MAGIC)

_ODS = b"application/vnd.oasis.opendocument.spreadsheet"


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


@contextmanager
def _damage_as_unreadable() -> Iterator[None]:
    try:
        yield
    except (Unreadable, MemoryError):
        raise
    except Exception as error:  # a damaged file can raise nearly anything
        reason = cut(ascii(str(error).partition("\n")[0]))
        raise Unreadable(say.DAMAGED(reason=reason)) from None
