"""An edit replaces, inserts or deletes one entry of a log. A repair is made of edits."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from msgspec.structs import replace

from referee.core import play
from referee.core.model import Move
from referee.logs.model import Entry, Log

Moves = Sequence[Move | None]  # None stands for an entry that could not be read.


class Edit(NamedTuple):
    at: int  # This indexes the log's moves.
    now: Move | None  # None deletes the entry.
    inserts: bool = False  # The move goes before the entry at `at`, which stays.
    reassigns: bool = False  # The edit only gives a later entry to the right player.

    @property
    def span(self) -> slice:
        """The entries that the edit removes."""
        return slice(self.at, self.at if self.inserts else self.at + 1)


def mended(log: Log, edits: Sequence[Edit]) -> Log:
    entries = list(log.entries or ())
    for edit in reversed(edits):
        entries[edit.span] = [Entry(edit.now)] if edit.now else []
    return replace(log, entries=entries)


def with_outcome(edit: Edit, outcome: object) -> Edit:
    return edit._replace(now=play.with_outcome(edit.now, outcome)) if edit.now else edit


def without_outcome(edit: Edit) -> Edit:
    return with_outcome(edit, None)


def with_written_player(log: Log, edit: Edit) -> Edit:
    """If the edit replaces an entry, make it keep the player that the entry names."""
    was = None if edit.inserts else (log.entries or [])[edit.at].move
    return edit._replace(now=replace(edit.now, player=was.player)) if was and edit.now else edit


def is_copied(log: Log, edit: Edit) -> bool:
    """Whether the edit only moves an entry by one place, or gives it to another player."""
    if edit.inserts or not edit.now:
        return False
    nearby = (log.entries or [])[max(edit.at - 1, 0) : edit.at + 2]
    return any(
        entry.move and type(entry.move) is type(edit.now) and _same_values(entry.move, edit.now)
        for entry in nearby
    )


def _same_values(one: Move, other: Move) -> bool:
    return values_of(one) == values_of(other)


def values_of(move: Move) -> list[Any]:
    """The values of a move's members, other than its player."""
    return [getattr(move, name) for name in move.__struct_fields__[1:]]


def flattened(values: Iterable[object]) -> Iterator[object]:
    for value in values:
        yield from value if isinstance(value, list | tuple) else [value]
