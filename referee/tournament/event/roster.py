"""Who takes part in an event: its `players`, and the sheets that list only names."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from referee.core.names import name_key
from referee.core.phrases import Message
from referee.logs.model import Log
from referee.tournament.event.selectors import Source


class Twice(NamedTuple):
    name: str
    place: str | Message


class Roster:
    """Empty, if the event has none."""

    def __init__(self, players: Sequence[str], true_name: Callable[[str], str]) -> None:
        self._true_name = true_name
        self.names: dict[str, str] = {}  # by key
        self.written: set[str] = set()  # the keys of the names before any alias
        self.out: set[str] = set()  # the keys of those who are not to be seated
        self.twice: list[Twice] = []
        self.sources: list[Source] = []
        for name in players:
            self._add(name)

    def add_sheet(self, log: Log) -> None:
        self.sources.append(Source(log.file, log.sheet))
        seen = set()
        for listed in log.listed:
            key = self._add(listed.name)
            if name_key(listed.name) in seen:
                self.twice.append(Twice(listed.name, log.place(listed.line)))
            seen.add(name_key(listed.name))
            if listed.is_out:
                self.out.add(key)

    def _add(self, name: str) -> str:
        self.written.add(name_key(name))
        name = " ".join(self._true_name(name).split())
        self.names.setdefault(name_key(name), name)
        return name_key(name)
