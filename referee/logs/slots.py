"""Where a game stands in its event: its date, groups, round and table.

A sheet gives these in its columns. Any other log has only its `meta` and an id such as
`round 1, table 2`, from which they are parsed.
"""

import re
from collections.abc import Mapping, Sequence
from functools import reduce
from typing import NamedTuple

from referee.core.phrases import Message
from referee.logs import messages as say
from referee.logs.parsing import cut, natural_key
from referee.logs.vocabulary import date_key, round_and_table_in, round_key, simple, table_key
from referee.wire.shared import MAX_ID

MOST_PARTS = 8  # of an id, between its commas. An unreadable log's id may be of any length.

_ROUND_IN_ID = re.compile(r"^(?:(?:round|heat) [^,]*(?:, |$))+", re.IGNORECASE)
_WORD_AND_NAME = re.compile(r"(?P<word>[Rr]ound|[Hh]eat|[Tt]able|[Mm]atch) (?P<name>.+)")


class SlotKey(NamedTuple):
    """A slot in one spelling, for comparing. Questions' ids are made of these four texts."""

    date: str = ""
    group: str = ""
    round: str = ""
    table: str = ""

    @property
    def period(self) -> "SlotKey":
        """The key of the whole round."""
        return self._replace(table="")

    @property
    def sitting(self) -> "SlotKey":
        """The key of the tables that play at once: the round, and any match beside the table."""
        return self._replace(table=self.table.rpartition(", table")[0])

    @property
    def order_of_play(self) -> tuple[str, str, bool, str]:
        """A round with a name, such as a final, follows the numbered ones."""
        is_named = not self.round[:1].isdigit()
        return natural_key(self.date), natural_key(self.group), is_named, natural_key(self.round)

    def may_be(self, other: "SlotKey") -> bool:
        """Whether the two agree in every part that both give."""
        return all(own == its for own, its in zip(self, other, strict=True) if own and its)


class Slot(NamedTuple):
    """The parts are as they were written, and blank where the log does not give them."""

    date: str = ""
    groups: tuple[str, ...] = ()  # such as `week 2` and `room Gym`
    round: str = ""
    table: str = ""

    @property
    def group(self) -> str:
        return cut(", ".join(self.groups), MAX_ID)

    @property
    def key(self) -> SlotKey:
        return SlotKey(
            date_key(self.date), simple(self.group), round_key(self.round), table_key(self.table)
        )

    @property
    def parts(self) -> list[str]:
        """The parts that are given, as in `2026-03-06`, `round 2` and `table 1`."""
        round_, table = self.round, self.table
        if round_ and round_key(round_) == simple(round_):
            round_ = f"round {round_}"
        if table and table_key(table) == simple(table):
            table = f"table {table}"
        return list(filter(None, (self.date, *self.groups, round_, table)))


def parse_slot(log_id: str, meta: Mapping[str, str]) -> Slot:
    """Whatever the id holds after the date, the group and the round is the table's name."""
    date, group, round_ = (meta.get(name, "") for name in ("date", "group", "round"))
    rest = log_id
    for known in filter(None, (date, group, round_ and f"round {round_}")):
        rest = "" if rest == known else rest.removeprefix(f"{known}, ")
    if found := _ROUND_IN_ID.match(rest):
        round_, rest = round_ or found[0].rstrip(", "), rest[found.end() :]
    return Slot(date, tuple(split_id(group)) if group else (), round_, rest)


def split_id(log_id: str) -> list[str]:
    return log_id.split(", ", MOST_PARTS - 1)


def label_of(parts: Sequence[str]) -> str | Message:
    """An id in the reader's language, from parts such as `round 1` and `table 2`.

    A sheet's reader adds its words in lower case. An id with none is the director's own, and stays.
    """
    if not any(_WORD_AND_NAME.fullmatch(part) and part[0].islower() for part in parts):
        return ", ".join(parts)
    labels = map(_label_of_part, parts)
    return reduce(lambda first, second: say.ID_PAIR(first=first, second=second), labels)


def _label_of_part(part: str) -> str | Message:
    if not (found := _WORD_AND_NAME.fullmatch(part)):
        return part
    # A cell such as `Runde 2` or `Finale` says what it is, and needs no word before it.
    named, _ = round_and_table_in(found["name"])
    return say.ID_PART(
        word=found["word"], name=found["name"], form="alone" if named else "with_word"
    )
