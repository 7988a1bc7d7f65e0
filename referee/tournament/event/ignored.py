"""The files, sheets, rounds and games that an event says to ignore."""

from collections.abc import Sequence

from referee.tournament.event.selectors import Address, Selector, Source, names_of, path_key


class Ignored:
    def __init__(self, entries: Sequence[str]) -> None:
        self._entries = {path_key(entry): entry for entry in entries}
        self._selectors = {key: Selector(entry) for key, entry in self._entries.items()}
        self._used: set[str] = set()

    def covers(self, file: str | None, sheet: str | None = None) -> bool:
        """Whether an entry is the end of the file's path, with or without `[sheet]`.

        Such an entry then names no game: a folder may be called `Round 1`. So ask this of every
        file before `covers_game` of any game.
        """
        found = self._entries.keys() & names_of(Source(file, sheet))
        self._used |= found
        for key in found:
            self._selectors.pop(key, None)
        return bool(found)

    def covers_game(self, address: Address) -> bool:
        found = {key for key, selector in self._selectors.items() if selector.matches(address)}
        self._used |= found
        return bool(found)

    @property
    def unused(self) -> list[str]:
        return [entry for key, entry in self._entries.items() if key not in self._used]
