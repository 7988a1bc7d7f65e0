"""Decides the order in which the search tries slips. The lowest priority goes first.

A priority is on the same scale as a slip's cost, but is never used to rank the repairs found.
"""

from math import log

from msgspec import Struct

from referee.core.model import Move
from referee.core.play import Step
from referee.logs.judging.repairs.slips import Slip
from referee.logs.judging.repairs.variants import ANOTHER_SLIP, Variant

DISTANCE = 0.8  # This weighs the logarithm of the number of entries between a slip and the fault.
NAMED = 1.5  # This is taken off for each piece of a mix-up that the fault names.
UNRELATED = 2.0  # This is added for a mix-up of kinds of piece that the fault does not name.
SECOND_MENTION = 2.0  # This is added for correcting a piece's name in a second entry.
LATER_MENTION = 1.0  # This is added for correcting the name in each entry after the second.
UNDISPUTED = 4.0  # This is added if the corrected entry's player has the claimed result.
PROGRESS = 0.7  # This is taken off for each entry that a slip gets the log past its fault.
DEEPER = 1.5  # This is added for each slip that is assumed already.
RIVAL = 2.0  # This weighs the logarithm of the number of earlier slips that got just as far.


class Impasse(Struct, frozen=True):
    """A variant that has been played up to its first fault, and the clues that the fault gives."""

    variant: Variant
    steps: list[Step]  # There is a step before each entry, up to the one at fault.
    delay: float  # This is added to the priority of each slip that is tried from here.
    named: frozenset[object] = frozenset()  # An illegal move or its fault mentions these values.
    disputed: frozenset[str] = frozenset()  # The claimed result of these players is wrong.

    @property
    def at(self) -> int:
        """The index of the entry at fault, or of the log's end if the claimed result is wrong."""
        return len(self.steps) - 1


def of_entry(impasse: Impasse, at: int) -> float:
    """Entries near the fault come first."""
    return impasse.delay + DISTANCE * log(1 + impasse.at - at)


def of_slip(impasse: Impasse, at: int, slip: Slip) -> float:
    return of_entry(impasse, at) + slip.cost + _strangeness(slip, impasse.named)


def of_mention(impasse: Impasse, slip: Slip, priority: float, mention: Move) -> float:
    """The priority of extending a slip to one more entry that misnames the same piece."""
    wait = SECOND_MENTION if len(slip.edits) == 1 else LATER_MENTION
    if impasse.disputed and mention.player not in impasse.disputed:
        wait += UNDISPUTED
    return priority + wait


def of_next_fault(
    impasse: Impasse, slip: Slip, priority: float, *, progress: int, rivals: int
) -> float:
    """The priority of searching on from the next fault, after a slip got past this impasse."""
    delay = impasse.delay + max(priority - impasse.delay + ANOTHER_SLIP - PROGRESS * progress, 0)
    # An unreadable entry had to change, so changing it assumes no further slip.
    if not impasse.variant.is_unreadable(slip.edits[0].at):
        delay += DEEPER
    return delay + RIVAL * log(1 + rivals)


def _strangeness(slip: Slip, named: frozenset[object]) -> float:
    """Favour a mix-up of pieces that the fault names, and put off one of other kinds."""
    if not (named and slip.mix_up):
        return 0
    if slip.miscalls and (hits := named.intersection(slip.mix_up)):
        return -NAMED * len(hits)
    named_kinds = {_kind(value) for value in named}
    return UNRELATED if named_kinds.isdisjoint(map(_kind, slip.mix_up)) else 0


def _kind(value: object) -> object:
    """Drop a piece's suffix, so that `wolf-male` becomes `wolf`."""
    return value.partition("-")[0] if isinstance(value, str) else value
