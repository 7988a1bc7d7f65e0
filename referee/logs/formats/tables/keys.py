"""The game, date, round and table that a row belongs to."""

import re
from collections.abc import Iterable, Mapping, Sequence

from referee.logs.parsing import as_whole, cut, fold
from referee.logs.vocabulary import date_key, round_key, table_key
from referee.wire.shared import MAX_ID

ROUND_KEYS = ("round", "heat")
TABLE_KEYS = ("match", "table")
PLACE_KEYS = ("date", *ROUND_KEYS, *TABLE_KEYS)
KEYS = ("game", *PLACE_KEYS)  # these columns separate one log from another

Values = dict[str, str]  # a row's filled cells, by the name of their column

_TIME_OF_DAY = re.compile(r"(?<=\d)T|,? ")
_GROUP = "group: "


def group_key(title: str) -> str:
    """The key for a column that the director says tells games apart. A sheet may have several."""
    return _GROUP + title


def is_group(key: str) -> bool:
    return key.startswith(_GROUP)


def values_in(cells: Sequence[str], places: Mapping[str, int]) -> Values:
    return {name: cells[at] for name, at in places.items() if at < len(cells) and cells[at]}


class Keys:
    """They come from the headings above a row, and from its own cells, which win."""

    def __init__(self, columns: Iterable[str], from_headings: Values) -> None:
        self.from_headings = dict(from_headings)
        self.from_cells = {key: "" for key in columns if key in KEYS or is_group(key)}

    def current(self) -> Values:
        pairs = (*self.from_headings.items(), *self.from_cells.items())
        return {key: _label(text) for key, text in pairs if text}

    def are_changed_by(self, values: Values) -> bool:
        return any(values.get(key, above) != above for key, above in self.from_cells.items())

    def follow_heading(self, named: Values) -> None:
        self.from_headings |= named
        self.forget(*named, *TABLE_KEYS)

    def take_from(self, values: Values) -> bool:
        """Removes the keys from a row, and tells if any changed. A blank repeats the one above."""
        changed = False
        for key, above in self.from_cells.items():
            text = values.pop(key, above)
            if key == "date" and ":" in text:
                text = _TIME_OF_DAY.split(text)[0]
            if text != above:
                self.from_cells[key] = text
                changed = True
        return changed

    def forget(self, *keys: str) -> None:
        self.from_cells |= {key: "" for key in keys if key in self.from_cells}


def identity(keys: Mapping[str, str]) -> frozenset[tuple[str, str]]:
    """The same for the rows of one log, however they spell its round and table."""
    spellings = dict.fromkeys(ROUND_KEYS, round_key) | dict.fromkeys(TABLE_KEYS, table_key)
    spellings["date"] = date_key
    spelt = {key: spellings.get(key, fold)(text) for key, text in keys.items()}
    return frozenset((key, text) for key, text in spelt.items() if text)


def group_name(keys: Mapping[str, str]) -> str:
    """As in `week 2, room Gym`."""
    parts = [f"{key.removeprefix(_GROUP)} {text}" for key, text in keys.items() if is_group(key)]
    return cut(", ".join(map(str.strip, parts)), MAX_ID)


def log_id(keys: Mapping[str, str]) -> str | None:
    """`Table 1` as it stands; with a round, `round 2, table 1`."""
    named = {key: keys[key] for key in PLACE_KEYS if keys.get(key, "") not in ("", "-")}
    group = group_name(keys)
    if group or len(named) > 1 or not named.keys().isdisjoint(ROUND_KEYS):
        named = {key: _with_word(key, text) for key, text in named.items()}
    parts = [named.pop("date", ""), group, *named.values()]
    return cut(", ".join(filter(None, parts)), MAX_ID) or None


def _with_word(key: str, text: str) -> str:
    return text if key == "date" or fold(text).startswith(key) else f"{key} {text}"


def _label(text: str) -> str:
    """A spreadsheet may print table 1 as 1.0."""
    number = as_whole(text)
    return cut(text, MAX_ID) if number is None or text.isdecimal() else str(number)
