"""The order in which the search tries slips. The lowest priority goes first.

A priority is on the scale of a cost, but it never ranks a repair that has been found.
"""

from math import log

from msgspec import Struct

from referee.core.model import Move
from referee.core.play import Step
from referee.logs.judging.repairs.slips import Slip
from referee.logs.judging.repairs.variants import ANOTHER_SLIP, Variant

DISTANCE = 0.8  # times the logarithm of the number of entries between a slip and the fault
NAMED = 1.5  # is taken off for each piece of a mix-up that the fault names
UNRELATED = 2.0  # is added for a mix-up of kinds of piece that the fault does not name
SECOND_MENTION = 2.0  # is added for correcting a piece's name in a second entry
LATER_MENTION = 1.0  # is added for correcting it in each entry after that
UNDISPUTED = 4.0  # is added if that entry's player has the result that was claimed
PROGRESS = 0.7  # is taken off for each entry that a slip gets the log past its fault
DEEPER = 1.5  # is added for each slip that is assumed already
RIVAL = 2.0  # times the logarithm of the number of earlier slips that got just as far


class Impasse(Struct, frozen=True):
    """A variant that has been played up to its first fault, and the clues that the fault gives."""

    variant: Variant
    steps: list[Step]  # the game before each entry, up to the one at fault
    delay: float  # is added to the priority of each slip that is tried from here
    named: frozenset[object] = frozenset()  # the values that an illegal move's fault mentions
    disputed: frozenset[str] = frozenset()  # the players whose claimed result is wrong

    @property
    def at(self) -> int:
        """The index of the entry at fault, or of the log's end if the claimed result is."""
        return len(self.steps) - 1


def of_entry(impasse: Impasse, at: int) -> float:
    """Entries near the fault come first."""
    return impasse.delay + DISTANCE * log(1 + impasse.at - at)


def of_slip(impasse: Impasse, at: int, slip: Slip) -> float:
    return of_entry(impasse, at) + slip.cost + _strangeness(slip, impasse.named)


def of_mention(impasse: Impasse, slip: Slip, priority: float, mention: Move) -> float:
    """For extending a slip of this priority to one more mention of the miscalled piece."""
    wait = SECOND_MENTION if len(slip.edits) == 1 else LATER_MENTION
    if impasse.disputed and mention.player not in impasse.disputed:
        wait += UNDISPUTED
    return priority + wait


def of_next_fault(
    impasse: Impasse, slip: Slip, priority: float, *, progress: int, rivals: int
) -> float:
    """For going on from the next fault, after a slip of this priority got past the impasse."""
    delay = impasse.delay + max(priority - impasse.delay + ANOTHER_SLIP - PROGRESS * progress, 0)
    # Changing an unreadable entry assumes nothing: it had to change.
    if not impasse.variant.is_unreadable(slip.edits[0].at):
        delay += DEEPER
    return delay + RIVAL * log(1 + rivals)


def _strangeness(slip: Slip, named: frozenset[object]) -> float:
    """Low for a mix-up of pieces that the fault names, and high for one of other kinds."""
    if not (named and slip.mix_up):
        return 0
    if slip.miscalls and (hits := named.intersection(slip.mix_up)):
        return -NAMED * len(hits)
    named_kinds = {_kind(value) for value in named}
    return UNRELATED if named_kinds.isdisjoint(map(_kind, slip.mix_up)) else 0


def _kind(value: object) -> object:
    """`wolf` for `wolf-male`."""
    return value.partition("-")[0] if isinstance(value, str) else value
