"""Streams the XML parts of a zipped workbook in constant memory."""

from collections.abc import Callable, Iterator
from typing import NamedTuple
from xml.parsers import expat
from zipfile import ZipFile

from referee.logs import messages as say
from referee.logs.parsing import Unreadable

MAX_DEPTH = 32
CHUNK = 64 * 1024
MAX_TAG = 16 * CHUNK  # expat holds a tag in memory until the tag ends.

Attributes = dict[str, str]


class Element(NamedTuple):
    path: list[str]  # The tags run from the root down to this element, without prefixes.
    attributes: Attributes


class Parts:
    """Finds a zipped workbook's files, whatever the case and slashes in their names, like Excel."""

    def __init__(self, archive: ZipFile) -> None:
        self._archive = archive
        self._names = {_key(name): name for name in archive.namelist()}

    def __contains__(self, part: str) -> bool:
        return _key(part) in self._names

    def size(self, part: str) -> int:
        return self._archive.getinfo(self._name(part)).file_size

    def chunks(self, part: str) -> Iterator[bytes]:
        with self._archive.open(self._name(part)) as stream:
            while chunk := stream.read(CHUNK):
                yield chunk

    def elements(self, part: str) -> Iterator[Element]:
        path: list[str] = []
        found: list[Element] = []

        def start(tag: str, attributes: Attributes) -> None:
            path.append(tag.rpartition(":")[2])
            if len(path) > MAX_DEPTH:
                raise Unreadable(say.BOOK_TOO_DEEP())
            found.append(Element(path.copy(), attributes))

        for _ in self.parse(part, start, lambda _: path.pop()):
            yield from found
            found.clear()

    def parse(
        self,
        part: str,
        start: Callable[[str, Attributes], None],
        end: Callable[[str], object],
        text: Callable[[str], None] | None = None,
    ) -> Iterator[None]:
        """Call the handlers, and yield after each chunk so the caller can use their results."""
        parser = expat.ParserCreate(intern=None)
        parser.buffer_text = True
        parser.StartDoctypeDeclHandler = _refuse_doctype
        parser.StartElementHandler, parser.EndElementHandler = start, end
        parser.CharacterDataHandler = text
        size = 0
        for chunk in self.chunks(part):
            parser.Parse(chunk)
            size += len(chunk)
            if size - parser.CurrentByteIndex > MAX_TAG:
                raise Unreadable(say.ENDLESS_TAG())
            yield
        parser.Parse(b"", True)
        yield

    def _name(self, part: str) -> str:
        return self._names.get(_key(part), part)


def _key(part: str) -> str:
    return part.replace("\\", "/").lstrip("/").lower()


def _refuse_doctype(*_: object) -> None:
    raise Unreadable(say.DOCTYPE())
