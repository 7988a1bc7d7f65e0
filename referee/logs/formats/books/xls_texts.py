"""Corrects the number of shared texts that an xls file declares.

Some programs write a wrong one. Spreadsheet programs open such a file, but xlrd trusts the number.
"""

from bisect import bisect_left
from collections.abc import Iterator
from contextlib import suppress
from itertools import accumulate, takewhile
from struct import Struct, error
from typing import NamedTuple

from xlrd.biffh import XL_CONTINUE, XL_EOF, XL_SST

_RECORD_HEAD = Struct("<HH")  # its kind and its size
_TEXT_HEAD = Struct("<HB")  # its length and its flags
_SHORT, _LONG = Struct("<H"), Struct("<I")
_COUNT_AT, _TEXTS_AT = 4, 8  # in the table's first record
_WIDE, _HAS_PHONETICS, _HAS_FONTS = 1, 4, 8  # a text's flags


class _Record(NamedTuple):
    kind: int
    start: int  # of its content
    end: int


def with_true_text_count(stream: bytes) -> bytes:
    records = _shared_records(stream)
    first = next((record for record in records if record.kind == XL_SST), None)
    if first is None:
        return stream
    table = [first, *takewhile(lambda record: record.kind == XL_CONTINUE, records)]
    content = memoryview(stream)
    count = _count_texts([content[record.start : record.end] for record in table])
    before, after = content[: first.start + _COUNT_AT], content[first.start + _TEXTS_AT :]
    return b"".join([before, _LONG.pack(count), after])


def _shared_records(stream: bytes) -> Iterator[_Record]:
    """The records that come before the first sheet."""
    end = kind = 0
    while kind != XL_EOF and (start := end + _RECORD_HEAD.size) <= len(stream):
        kind, size = _RECORD_HEAD.unpack_from(stream, end)
        yield _Record(kind, start, end := start + size)


def _count_texts(records: list[memoryview]) -> int:
    """Only whole texts count, so a cell that refers to a lost one still makes the file damaged."""
    table, ends = b"".join(records), list(accumulate(map(len, records)))
    count, at = 0, _TEXTS_AT
    with suppress(error, IndexError):  # the table has run out
        while (at := _end_of_text(table, ends, at)) <= len(table):
            count += 1
    return count


def _end_of_text(table: bytes, record_ends: list[int], at: int) -> int:
    length, flags = _TEXT_HEAD.unpack_from(table, at)
    at, trailer = at + _TEXT_HEAD.size, 0
    if flags & _HAS_FONTS:
        trailer += 4 * _SHORT.unpack_from(table, at)[0]
        at += _SHORT.size
    if flags & _HAS_PHONETICS:
        trailer += _LONG.unpack_from(table, at)[0]
        at += _LONG.size
    while True:
        width, end = 2 if flags & _WIDE else 1, record_ends[bisect_left(record_ends, at)]
        if at + length * width <= end:
            return int(at + length * width + trailer)
        # The text goes on in the next record, which begins with new flags.
        length, flags, at = length - (end - at) // width, table[end], end + 1
