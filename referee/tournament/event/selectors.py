"""How an event's `ignore` and `final` name games: `results.csv: round 2, table 1 (Ana 9 > Ben 5)`.

The source before the colon, each part of the slot, and the result in brackets may be left out.
"""

import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from msgspec import Struct

from referee.core.names import CONTROL, name_key
from referee.logs.formats.tables.meanings import tidy
from referee.logs.judging.report import Report
from referee.logs.vocabulary import date_key, round_key, simple, table_key
from referee.tournament.event.slots import Slot

MOST_FOLDERS = 16  # that an entry may name before the file
MOST_PARTS = 8  # of a slot, between its commas
MOST_READINGS = 3  # of one entry's colons, and of its brackets
MAX_RESULT = 400  # characters
MAX_PATH = 400


class Part(NamedTuple):
    kind: str  # `round`, `table`, or blank for a bare name
    name: str


class Source(NamedTuple):
    file: str | None
    sheet: str | None = None


class Address(Struct, frozen=True):
    """All that a game can be named by."""

    source: Source
    slot: Slot
    result: str  # with the names as they were written


class Selector:
    """A name may hold a colon or a bracket itself, so an entry has several readings."""

    def __init__(self, entry: str) -> None:
        self.entry = entry
        self._readings = list(_readings(entry))
        self.parts = self._readings[0].parts

    @property
    def numbered_round(self) -> int | None:
        numbers = [it.name for it in self.parts if it.kind != "table" and it.name.isdecimal()]
        return int(numbers[0]) if numbers else None

    def matches(self, address: Address) -> bool:
        return self.narrowness(address) > 0

    def narrowness(self, address: Address) -> int:
        """By how many things it names that game, or 0 if it does not."""
        parts = _parts_of(address.slot)
        fitting = [
            reading
            for reading in self._readings
            if reading.parts <= parts
            and (not reading.source or reading.source in names_of(address.source))
            and (not reading.result or reading.result == name_key(address.result))
        ]
        return max(
            (len([*it.parts, *filter(None, (it.source, it.result))]) for it in fitting), default=0
        )


class References:
    """Writes entries that name one source or one game, among all those of an event."""

    def __init__(self, files: Iterable[str | None]) -> None:
        self._endings = Counter(ending for file in set(files) for ending in names_of(Source(file)))

    def to_source(self, source: Source) -> str:
        """By the shortest end of its path that is its alone. Blank for content with no name."""
        steps = (source.file or "").replace("\\", "/").split("/")[-MOST_FOLDERS - 1 :]
        paths = ["/".join(steps[start:]) for start in reversed(range(len(steps)))]
        path = next((it for it in paths if self._endings[path_key(it)] < 2), paths[-1])
        name = path + (f"[{source.sheet.strip()}]" if source.sheet else "")
        return name if len(name) <= MAX_PATH and not CONTROL.search(name) else ""

    def to_game(self, address: Address) -> str:
        source = self.to_source(address.source)
        game = f"{to_slot(address.slot)} ({address.result})".strip()
        return f"{source}: {game}" if source else game


def to_slot(slot: Slot) -> str:
    return ", ".join(map(tidy, slot.text.split(",")[:MOST_PARTS]))


def result_text(report: Report) -> str:
    """As in `Ana 9 > Ben 5 = Cleo 5`, or only the names of a game with no result."""
    if not (result := report.result):
        text = ", ".join(report.log.players) or "-"
    else:
        names = sorted(result.ranks, key=lambda name: (result.ranks[name], name))
        seats = {name: f"{name} {result.scores.get(name, '')}".strip() for name in names}
        text = seats[names[0]]
        for above, name in pairwise(names):
            text += (" = " if result.ranks[above] == result.ranks[name] else " > ") + seats[name]
    return CONTROL.sub(" ", text[:MAX_RESULT])


@lru_cache(maxsize=256)
def names_of(source: Source) -> frozenset[str]:
    """Each end of the file's path, with and without `[sheet]`."""
    steps = path_key(source.file or "").split("/")[-MOST_FOLDERS - 1 :]
    paths = ["/".join(steps[start:]) for start in range(len(steps))]
    sheet = path_key(f"[{source.sheet.strip()}]") if source.sheet else ""
    return frozenset([*paths, *(path + sheet for path in paths)])


def path_key(path: str) -> str:
    """The same on Windows, macOS and Linux."""
    return unicodedata.normalize("NFC", path).casefold().replace("\\", "/").removeprefix("./")


class _Reading(NamedTuple):
    source: str
    parts: frozenset[Part]
    result: str


def _readings(entry: str) -> Iterator[_Reading]:
    colons = _positions(entry, ": ")
    for source, rest in [("", entry), *((entry[:at], entry[at + 2 :]) for at in colons)]:
        if parts := _parsed(rest):
            yield _Reading(path_key(source), parts, "")
        for at in _positions(rest, "(") if rest.endswith(")") else ():
            if result := name_key(rest[at + 1 : -1]):
                yield _Reading(path_key(source), _parsed(rest[:at]), result)
    yield _Reading(path_key(entry) or entry, frozenset(), "")


def _positions(text: str, mark: str) -> list[int]:
    return [at for at in range(len(text)) if text.startswith(mark, at)][:MOST_READINGS]


def _parsed(text: str) -> frozenset[Part]:
    names = [tidy(name.strip()) for name in text.split(",")[:MOST_PARTS]]
    return frozenset(_part(name) for name in names if name)


def _part(name: str) -> Part:
    if round_key(name) != simple(name):
        return Part("round", round_key(name))
    if table_key(name) != simple(name):
        return Part("table", table_key(name))
    return Part("", simple(date_key(name)))


@lru_cache(maxsize=4096)
def _parts_of(slot: Slot) -> frozenset[Part]:
    """A bare name may be the round's. It may be the table's too, unless it is a number."""
    parts = _parsed(slot.text)
    bare = [part.name for part in parts if part.kind == "round" or not part.name.isdecimal()]
    return parts | {Part("", name) for name in bare}
