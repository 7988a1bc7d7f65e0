"""The files and sheets that an event says to ignore."""

import unicodedata
from collections.abc import Sequence

MOST_FOLDERS = 16  # that an entry may name before the file


class Ignored:
    def __init__(self, entries: Sequence[str]) -> None:
        self._entries = {_key(entry): entry for entry in entries}
        self._used: set[str] = set()

    def covers(self, file: str | None, sheet: str | None = None) -> bool:
        """An entry is the end of the file's path, with or without `[sheet]`."""
        if not self._entries:
            return False
        parts = _key(file or "").split("/")[-MOST_FOLDERS - 1 :]
        paths = ["/".join(parts[start:]) for start in range(len(parts))]
        sheets = [path + _key(f"[{sheet.strip()}]") for path in paths] if sheet else []
        found = self._entries.keys() & {*paths, *sheets}
        self._used |= found
        return bool(found)

    @property
    def unused(self) -> list[str]:
        return [entry for key, entry in self._entries.items() if key not in self._used]


def _key(path: str) -> str:
    """The same on Windows, macOS and Linux."""
    return unicodedata.normalize("NFC", path).casefold().replace("\\", "/").removeprefix("./")
