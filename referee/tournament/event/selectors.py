"""How an event's `ignore` and `final` name games: `results.csv: round 2, table 1 (Ana 9 > Ben 5)`.

The source before the colon, each part of the slot, and the result in brackets may be left out.
"""

import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from msgspec import Struct

from referee.core.names import CONTROL, name_key
from referee.logs.concerns import Source
from referee.logs.formats.tables.meanings import tidy
from referee.logs.judging.report import Report
from referee.logs.slots import Slot
from referee.logs.vocabulary import date_key, round_key, simple, table_key

MOST_FOLDERS = 16  # An entry may name so many folders before its file.
MOST_PARTS = 8  # of a slot, between its commas
MOST_SPLITS = 3  # An entry is tried at so many of its colons, and of its brackets.
MAX_RESULT = 400  # characters
MAX_PATH = 400


class Part(NamedTuple):
    kind: str  # `round`, `table`, or blank for a bare name
    name: str


class Address(Struct, frozen=True):
    """All that a game can be named by."""

    source: Source
    slot: Slot
    result: str  # with the names as they were written


class Selector:
    """One entry. A name may hold a colon or a bracket itself, so it has several interpretations."""

    def __init__(self, entry: str) -> None:
        self.entry = entry
        self._interpretations = list(_interpretations(entry))
        self.parts = self._interpretations[0].parts

    @property
    def numbered_round(self) -> int | None:
        numbers = [name for kind, name in self.parts if kind != "table" and name.isdecimal()]
        return int(numbers[0]) if numbers else None

    def matches(self, address: Address) -> bool:
        return self.narrowness(address) > 0

    def narrowness(self, address: Address) -> int:
        """How many things the entry says of that game, or 0 if it does not name the game."""
        parts = _parts_of(address.slot)
        fitting = [
            option
            for option in self._interpretations
            if option.parts <= parts
            and (not option.source or option.source in names_of(address.source))
            and (not option.result or option.result == name_key(address.result))
        ]
        counts = (len(parts) + bool(source) + bool(result) for source, parts, result in fitting)
        return max(counts, default=0)


class References:
    """Writes entries that name one source or one game, among all those of an event."""

    def __init__(self, files: Iterable[str | None]) -> None:
        self._endings = Counter(ending for file in set(files) for ending in names_of(Source(file)))

    def to_source(self, source: Source) -> str:
        """The shortest end of the path that no other file has. Blank for content with no name."""
        steps = (source.file or "").replace("\\", "/").split("/")[-MOST_FOLDERS - 1 :]
        paths = ["/".join(steps[start:]) for start in reversed(range(len(steps)))]
        path = next((path for path in paths if self._endings[path_key(path)] < 2), paths[-1])
        name = path + (f"[{source.sheet.strip()}]" if source.sheet else "")
        return name if len(name) <= MAX_PATH and not CONTROL.search(name) else ""

    def to_game(self, address: Address) -> str:
        source = self.to_source(address.source)
        game = f"{to_slot(address.slot)} ({address.result})".strip()
        return f"{source}: {game}" if source else game


def to_slot(slot: Slot) -> str:
    """The entry that names a slot's games."""
    return ", ".join(_names_in(slot.parts))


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
    """A path in one spelling for Windows, macOS and Linux."""
    return unicodedata.normalize("NFC", path).casefold().replace("\\", "/").removeprefix("./")


class _Interpretation(NamedTuple):
    source: str
    parts: frozenset[Part]
    result: str


def _interpretations(entry: str) -> Iterator[_Interpretation]:
    colons = _positions(entry, ": ")
    for source, rest in [("", entry), *((entry[:at], entry[at + 2 :]) for at in colons)]:
        if parts := _parsed(rest):
            yield _Interpretation(path_key(source), parts, "")
        for at in _positions(rest, "(") if rest.endswith(")") else ():
            if result := name_key(rest[at + 1 : -1]):
                yield _Interpretation(path_key(source), _parsed(rest[:at]), result)
    yield _Interpretation(path_key(entry) or entry, frozenset(), "")


def _positions(text: str, mark: str) -> list[int]:
    return [at for at in range(len(text)) if text.startswith(mark, at)][:MOST_SPLITS]


def _parsed(text: str) -> frozenset[Part]:
    return frozenset(map(_part, filter(None, _names_in([text]))))


def _names_in(texts: Sequence[str]) -> list[str]:
    """An entry cannot tell a comma within a name from one between names, so both split."""
    return [tidy(name.strip()) for text in texts for name in text.split(",")][:MOST_PARTS]


def _part(name: str) -> Part:
    if round_key(name) != simple(name):
        return Part("round", round_key(name))
    if table_key(name) != simple(name):
        return Part("table", table_key(name))
    return Part("", simple(date_key(name)))


@lru_cache(maxsize=4096)
def _parts_of(slot: Slot) -> frozenset[Part]:
    """A bare name may be the round's. It may be the table's too, unless it is a number."""
    parts = frozenset(map(_part, filter(None, _names_in(slot.parts))))
    bare = [part.name for part in parts if part.kind == "round" or not part.name.isdecimal()]
    return parts | {Part("", name) for name in bare}


class Ignored:
    """The files, sheets, rounds and games that an event says to ignore."""

    def __init__(self, entries: Sequence[str]) -> None:
        self._entries = {path_key(entry): entry for entry in entries}
        self._selectors = {key: Selector(entry) for key, entry in self._entries.items()}
        self._used: set[str] = set()

    def covers(self, source: Source) -> bool:
        """Whether an entry is the end of the file's path, with or without `[sheet]`.

        Such an entry then names no game: a folder may be called `Round 1`. So ask this of every
        file before `entries_for` of any game.
        """
        found = self._entries.keys() & names_of(source)
        self._used |= found
        for key in found:
            self._selectors.pop(key, None)
        return bool(found)

    def entries_for(self, address: Address) -> list[str]:
        """The entries that name this game."""
        found = [key for key, selector in self._selectors.items() if selector.matches(address)]
        self._used.update(found)
        return [self._entries[key] for key in found]

    @property
    def unused(self) -> list[str]:
        return [entry for key, entry in self._entries.items() if key not in self._used]
