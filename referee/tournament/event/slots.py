"""Where a game stands in its event: by its date, its group, its round and its table."""

import re
from typing import NamedTuple

from referee.logs.model import Log
from referee.logs.vocabulary import date_key, round_key, simple, table_key

_ROUND_IN_ID = re.compile(r"^(?:(?:round|heat) [^,]*(?:, |$))+", re.IGNORECASE)


class Slot(NamedTuple):
    """Each part is blank if the log does not give it."""

    date: str = ""
    group: str = ""  # as a week or a room
    round: str = ""
    table: str = ""

    @property
    def key(self) -> "Slot":
        """The same however the parts are spelt."""
        return Slot(
            date_key(self.date), simple(self.group), round_key(self.round), table_key(self.table)
        )

    @property
    def period(self) -> "Slot":
        """The round. Its games are played at once."""
        return self._replace(table="")

    @property
    def text(self) -> str:
        """As in `2026-03-06, round 2, table 1`."""
        round_ = (
            self.round if round_key(self.round) != simple(self.round) else f"round {self.round}"
        )
        table = self.table if table_key(self.table) != simple(self.table) else f"table {self.table}"
        parts = (self.date, self.group, self.round and round_, self.table and table)
        return ", ".join(filter(None, parts))


def slot_of(log: Log) -> Slot:
    """From its `meta`, and from its id, which is the table's name if it holds nothing else."""
    date, group, rest = log.meta.get("date", ""), log.meta.get("group", ""), log.id or ""
    for part in filter(None, (date, group)):
        rest = "" if rest == part else rest.removeprefix(f"{part}, ")
    named_round = _ROUND_IN_ID.match(rest)
    round_ = log.meta.get("round") or (named_round[0].rstrip(", ") if named_round else "")
    return Slot(date, group, round_, _ROUND_IN_ID.sub("", rest))
