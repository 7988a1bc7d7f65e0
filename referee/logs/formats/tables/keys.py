"""The game, date, round and table that a row belongs to, from its cells and the headings above."""

import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise

from referee.logs.model import Log, SheetKeys
from referee.logs.notation import headers
from referee.logs.parsing import MAX_WORDS, as_whole, cut, fold
from referee.logs.slots import Slot
from referee.logs.vocabulary import (
    date_key,
    is_stage,
    round_and_table_in,
    round_key,
    simple,
    table_key,
)
from referee.wire.shared import MAX_ID

ROUND_KEYS = ("round", "heat")
TABLE_KEYS = ("match", "table")
PLACE_KEYS = ("date", *ROUND_KEYS, *TABLE_KEYS)
KEYS = ("game", *PLACE_KEYS)  # these columns separate one log from another
MOST_HEADING_CELLS = 4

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


def heading(cells: Sequence[str], *, among_remarks: bool = False) -> Values:
    """The game, round or table that a row names, if that is all it does. It may be a tab's name."""
    filled = [cell for cell in cells if cell]
    if among_remarks and (first := heading(filled[:1])):
        return heading(filled) or first
    text = " ".join(filled)
    if len(filled) > MOST_HEADING_CELLS or len(text) > MAX_WORDS:
        return {}
    key, value = headers.split_header(text) or ("", "")
    if key in ("game", "round") and value:
        return {key: value}
    named, rest = round_and_table_in(text)
    return {} if len(filled) > 1 and any(map(str.isalnum, rest)) else named


def has_remark(cells: Sequence[str]) -> bool:
    """Whether a heading has words beside what it names, as `Round 2 (cancelled)` has."""
    text = " ".join(filter(None, cells))
    named, rest = round_and_table_in(text)
    if is_stage(named.get("round", "")):
        rest = rest.replace(simple(named["round"]), "")
    key, value = headers.split_header(text) or ("", "")
    return any(map(str.isalpha, rest)) and not (key in ("game", "round") and value)


def game_line(cells: Sequence[str]) -> str:
    """A row's `game:` line, without any title that was typed beside it; or else blank."""
    for cell, following in pairwise([*filter(None, cells), ""]):
        key, value = headers.split_header(cell) or ("", "")
        if key == "game":
            return cell if value else f"{cell} {following}"
    return ""


class Keys:
    """The keys in force as a table is read downward. A row's cells win over the headings."""

    def __init__(self, columns: Iterable[str], from_headings: Values) -> None:
        self.from_headings = dict(from_headings)
        self.from_cells = {key: "" for key in columns if key in KEYS or is_group(key)}

    def current(self) -> Values:
        pairs = (*self.from_headings.items(), *self.from_cells.items())
        return {key: _as_key(text) for key, text in pairs if text}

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
    """A value that is the same for the rows of one log, however they spell its round and table."""
    spellings = dict.fromkeys(ROUND_KEYS, round_key) | dict.fromkeys(TABLE_KEYS, table_key)
    spellings["date"] = date_key
    spelt = {key: spellings.get(key, fold)(text) for key, text in keys.items()}
    return frozenset((key, text) for key, text in spelt.items() if text)


def name_log(log: Log, keys: Values, *, shows_date: bool) -> None:
    """Gives a log its slot, its `meta`, and an id such as `round 2, table 1`."""
    date, round_ = keys.get("date", ""), ".".join(filter(None, map(keys.get, ROUND_KEYS)))
    groups = [f"{key.removeprefix(_GROUP)} {keys[key]}".strip() for key in keys if is_group(key)]
    shown = PLACE_KEYS if shows_date else (*ROUND_KEYS, *TABLE_KEYS)
    named = {key: keys[key] for key in shown if keys.get(key, "") not in ("", "-")}
    # A lone name, such as `Round 1, Table 2` in a column of matches, is an id like any log's.
    is_lone_name = not groups and len(named) < 2 and named.keys().isdisjoint(ROUND_KEYS)
    if not is_lone_name:
        named = {key: _with_word(key, text) for key, text in named.items()}
    table = ", ".join(named[key] for key in TABLE_KEYS if key in named)
    slot = Slot(date, tuple(groups), round_, table)
    parts = list(filter(None, [named.pop("date", ""), *groups, *named.values()]))
    log.id = cut(", ".join(parts), MAX_ID) or None
    log.sheet_keys = None if is_lone_name else SheetKeys(slot, parts)
    for name, text in (("round", round_), ("date", date), ("group", slot.group)):
        if text:
            headers.add_meta(log, name, text)


def _with_word(key: str, text: str) -> str:
    return text if key == "date" or fold(text).startswith(key) else f"{key} {text}"


def _as_key(text: str) -> str:
    """A spreadsheet may print table 1 as 1.0."""
    number = as_whole(text)
    return cut(text, MAX_ID) if number is None or text.isdecimal() else str(number)
