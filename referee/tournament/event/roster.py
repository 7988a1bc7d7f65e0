"""Who takes part in an event: its `players`, and the sheets that list only names."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from referee.core.names import name_key
from referee.core.phrases import Message
from referee.logs.concerns import Source
from referee.logs.model import NameList


class ListedTwice(NamedTuple):
    name: str
    place: str | Message


class Roster:
    """The players that an event lists. It is empty if the event lists none."""

    def __init__(self, players: Sequence[str], true_name: Callable[[str], str]) -> None:
        self._true_name = true_name
        self.names: dict[str, str] = {}  # by key
        self.written: set[str] = set()  # the keys of the names before any alias
        self.out: set[str] = set()  # the keys of those who are not to be seated
        self.twice: list[ListedTwice] = []
        self.sources: list[Source] = []
        self.unread: list[NameList] = []  # the sheets whose names could not be read
        for name in players:
            self._add(name)

    def add_sheet(self, sheet: NameList) -> None:
        if sheet.fault:
            self.unread.append(sheet)
            return
        self.sources.append(sheet.source)
        seen = set()
        for listed in sheet.names:
            key = self._add(listed.name)
            if name_key(listed.name) in seen:
                self.twice.append(ListedTwice(listed.name, sheet.source.place(listed.line)))
            seen.add(name_key(listed.name))
            if listed.is_out:
                self.out.add(key)

    def _add(self, name: str) -> str:
        self.written.add(name_key(name))
        name = " ".join(self._true_name(name).split())
        self.names.setdefault(name_key(name), name)
        return name_key(name)
