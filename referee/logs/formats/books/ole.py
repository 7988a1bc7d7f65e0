"""The streams of an OLE compound file, which holds an xls file or an encrypted xlsx file."""

from collections.abc import Iterator, Sequence
from struct import iter_unpack, unpack_from

MAGIC = b"\xd0\xcf\x11\xe0"

_LAST_SECTOR = 0xFFFFFFFA  # higher numbers end a chain
_MINI_SECTOR, _MINI_LIMIT = 64, 4096  # a short stream lies in small sectors within the root's


class CompoundFile:
    """Raises nearly anything for a damaged file."""

    def __init__(self, content: bytes) -> None:
        self._size = 1 << unpack_from("<H", content, 30)[0]
        self._body = content[self._size :]
        directory, _, _, self._mini_table, _, more, more_count = unpack_from("<7I", content, 48)
        table = _numbers(content[76:512])
        for _ in range(min(more_count, len(content) // self._size)):
            *listed, more = _numbers(self._sector(more))
            table += listed
        self._next = _numbers(b"".join(self._sector(it) for it in table if it <= _LAST_SECTOR))
        entries = list(iter_unpack("<64sH50xII4x", self._stream(directory)))
        self._root = entries[0][2]
        self.streams = {  # the first sector and the size of each
            name[: length - 2].decode("utf-16-le", "replace").lower(): (first, size)
            for name, length, first, size in reversed(entries)
        }

    def read(self, name: str) -> bytes:
        first, size = self.streams[name]
        if size >= _MINI_LIMIT:
            return self._stream(first)[:size]
        root, table = self._stream(self._root), _numbers(self._stream(self._mini_table))
        starts = (_MINI_SECTOR * it for it in _chain(first, table))
        return b"".join(root[start : start + _MINI_SECTOR] for start in starts)[:size]

    def _stream(self, first: int) -> bytes:
        return b"".join(map(self._sector, _chain(first, self._next)))

    def _sector(self, number: int) -> bytes:
        return self._body[number * self._size : (number + 1) * self._size]


def _chain(sector: int, table: Sequence[int]) -> Iterator[int]:
    for _ in table:  # no longer than the table, even if it loops
        if sector > _LAST_SECTOR:
            return
        yield sector
        sector = table[sector]


def _numbers(data: bytes) -> list[int]:
    return [number for (number,) in iter_unpack("<I", data)]
