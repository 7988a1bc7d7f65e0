"""A variant is a log with some of its slips undone, and the repair that undoes them."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple, Self

from referee.core.model import Move
from referee.logs.judging.repairs.edits import Edit, Moves
from referee.logs.judging.repairs.slips import Slip
from referee.logs.model import Entry

ANOTHER_SLIP = 5.0  # Assuming a slip of any kind costs this much, on top of the slip's own cost.


class Repair(NamedTuple):
    slips: tuple[Slip, ...] = ()  # Their edits index the written log, not a variant.
    cost: float = 0
    # If the repair corrects filled-in players, these are all of its edits.
    with_players: tuple[Edit, ...] = ()

    @property
    def edits(self) -> list[Edit]:
        edits = self.with_players or [edit for slip in self.slips for edit in slip.edits]
        return sorted(edits, key=lambda edit: (edit.at, not edit.inserts))

    @property
    def cost_of_next(self) -> float:
        """The cost with one more slip, before that slip's own cost is added."""
        return self.cost + ANOTHER_SLIP

    def without(self, slip: Slip) -> "Repair":
        others = tuple(other for other in self.slips if other is not slip)
        return Repair(others, self.cost - ANOTHER_SLIP - slip.cost)


class VariantEntry(NamedTuple):
    move: Move | None  # None stands for an entry that could not be read.
    origin: int  # This indexes the written log. An inserted entry has the index of the next one.
    editable: bool  # An entry cannot be edited if it is kept, or came from an edit.
    kept: bool = False  # The caller vouches for the entry, so it must not change.


@dataclass(frozen=True)
class Variant:
    entries: Sequence[VariantEntry]
    written_length: int
    repair: Repair = field(default_factory=Repair)
    setup: int = 0  # This indexes the guesses at the options that the log leaves out.

    @classmethod
    def as_written(cls, written: Sequence[Entry], keep: Collection[int]) -> Self:
        """`keep` has the numbers, from 1, of the entries that must not change."""
        entries = [
            VariantEntry(entry.move, at, editable=at + 1 not in keep, kept=at + 1 in keep)
            for at, entry in enumerate(written)
        ]
        return cls(entries, len(entries))

    @cached_property
    def moves(self) -> Moves:
        return [entry.move for entry in self.entries]

    def origin(self, at: int) -> int:
        """Turn an index in this variant, which may be its end, into one in the written log."""
        return self._origin_among(self.entries, at)

    def is_end(self, at: int) -> bool:
        return at == len(self.entries)

    def is_unreadable(self, at: int) -> bool:
        return not self.is_end(at) and self.entries[at].move is None

    def allows(self, slip: Slip) -> bool:
        return all(edit.inserts or self.entries[edit.at].editable for edit in slip.edits)

    def undoing(self, slip: Slip) -> "Variant":
        entries = list(self.entries)
        for edit in reversed(slip.edits):
            origin = self._origin_among(entries, edit.at)
            entries[edit.span] = (
                [VariantEntry(edit.now, origin, editable=False)] if edit.now else []
            )
        edits = tuple(edit._replace(at=self.origin(edit.at)) for edit in slip.edits)
        slips = (*self.repair.slips, Slip(slip.cost, edits))
        repair = Repair(slips, self.repair.cost_of_next + slip.cost)
        return Variant(entries, self.written_length, repair, self.setup)

    def repair_as_played(self, played: Moves) -> Repair:
        """The repair, with the edits that give each entry to the player who makes it."""
        edits = [edit for edit in self.repair.edits if not edit.now]
        written_anew = (edit for edit in self.repair.edits if edit.now)
        for entry, move in zip(self.entries, played, strict=True):
            if not (entry.editable or entry.kept):
                edits.append(next(written_anew)._replace(now=move))
            elif move != entry.move:
                edits.append(Edit(entry.origin, move, reassigns=True))
        return self.repair._replace(with_players=tuple(edits))

    def _origin_among(self, entries: Sequence[VariantEntry], at: int) -> int:
        return entries[at].origin if at < len(entries) else self.written_length
