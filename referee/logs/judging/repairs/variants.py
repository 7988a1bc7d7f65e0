"""A log with some of its slips undone, and the repair that undoes them."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple, Self

from referee.core.model import Move
from referee.logs.judging.repairs.edits import Edit, Moves
from referee.logs.judging.repairs.slips import Slip
from referee.logs.model import Entry

ANOTHER_SLIP = 5.0  # the cost of assuming that an entry has a slip at all, whatever its kind


class Repair(NamedTuple):
    slips: tuple[Slip, ...] = ()  # their edits index the written log, not a variant
    cost: float = 0
    with_players: tuple[Edit, ...] = ()  # all its edits, if it hands entries to other players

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


class Slot(NamedTuple):
    """One entry of a variant."""

    move: Move | None  # None if it could not be read
    origin: int  # its index in the written log; if inserted, that of the entry that it precedes
    editable: bool  # False if the caller vouches for it, or if it is the result of an edit
    kept: bool = False  # the caller vouches for it


@dataclass(frozen=True)
class Variant:
    slots: Sequence[Slot]
    written_length: int
    repair: Repair = field(default_factory=Repair)
    setup: int = 0  # an index into the guesses at the options that the log leaves out

    @classmethod
    def as_written(cls, entries: Sequence[Entry], keep: Collection[int]) -> Self:
        """`keep` has the numbers, from 1, of the entries that must not change."""
        slots = [
            Slot(entry.move, at, editable=at + 1 not in keep, kept=at + 1 in keep)
            for at, entry in enumerate(entries)
        ]
        return cls(slots, len(slots))

    @cached_property
    def moves(self) -> Moves:
        return [slot.move for slot in self.slots]

    def origin(self, at: int) -> int:
        """The index in the written log for one in this variant, which may be that of its end."""
        return self._origin_among(self.slots, at)

    def is_end(self, at: int) -> bool:
        return at == len(self.slots)

    def is_unreadable(self, at: int) -> bool:
        return not self.is_end(at) and self.slots[at].move is None

    def allows(self, slip: Slip) -> bool:
        return all(edit.inserts or self.slots[edit.at].editable for edit in slip.edits)

    def undoing(self, slip: Slip) -> "Variant":
        slots = list(self.slots)
        for edit in reversed(slip.edits):
            origin = self._origin_among(slots, edit.at)
            slots[edit.span] = [Slot(edit.now, origin, editable=False)] if edit.now else []
        edits = tuple(edit._replace(at=self.origin(edit.at)) for edit in slip.edits)
        slips = (*self.repair.slips, Slip(slip.cost, edits))
        repair = Repair(slips, self.repair.cost_of_next + slip.cost)
        return Variant(slots, self.written_length, repair, self.setup)

    def repair_as_played(self, played: Moves) -> Repair:
        """The repair, with the edits that give each entry to the player who makes it."""
        edits = [edit for edit in self.repair.edits if not edit.now]
        written_anew = (edit for edit in self.repair.edits if edit.now)
        for slot, move in zip(self.slots, played, strict=True):
            if not (slot.editable or slot.kept):
                edits.append(next(written_anew)._replace(now=move))
            elif move != slot.move:
                edits.append(Edit(slot.origin, move, hands_over=True))
        return self.repair._replace(with_players=tuple(edits))

    def _origin_among(self, slots: Sequence[Slot], at: int) -> int:
        return slots[at].origin if at < len(slots) else self.written_length
