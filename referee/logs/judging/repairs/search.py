"""Searches, best first, for the likeliest ways to mend a log.

The search undoes one slip at a time, and plays on from there. Slips near the fault, or in a piece
that the fault names, come first. A slip that gets the log further, but not to its end, is kept, and
the search goes on from the next fault. The further the log got, the sooner that happens.

Where an app filled in the players, each entry is played by whoever is to move, and a whole turn may
be the slip.

Three kinds of task wait in one queue. `_diagnose` plays a variant of the log up to its fault,
`_suspect` lists the slips at one entry, and `_try` undoes one slip and plays on.
"""

from collections import Counter
from collections.abc import Callable, Collection, Hashable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from heapq import heappop, heappush
from itertools import count
from math import inf
from typing import NamedTuple

from msgspec import structs

from referee.core.model import Move, State
from referee.core.phrases import Message
from referee.core.play import Step
from referee.logs.judging.filled_in import with_actual_player
from referee.logs.judging.repairs import priorities
from referee.logs.judging.repairs.edits import Edit, flattened, values_of
from referee.logs.judging.repairs.priorities import Impasse
from referee.logs.judging.repairs.slips import (
    FORGOTTEN_TURN,
    ForgottenTurns,
    Slip,
    Suspects,
    doubled_turns,
    renamed,
)
from referee.logs.judging.repairs.variants import ANOTHER_SLIP, Repair, Variant
from referee.logs.judging.replay import enter, final_state, openings
from referee.logs.model import Log, Players
from referee.logs.notation.spelling import likeness, respellings
from referee.wire.game import ServedGame

# These costs are on the scale of those in `slips`. They were tuned on the benchmark's games.
AGAIN = 0.3  # This is added each time that a piece's wrong name is written once more.
KEPT = 2.0  # This is taken off if the piece meant is named by an entry that must not change.

# These limits say where the search stops.
MARGIN = 4.5  # Skip repairs that cost this much more than the best one found.
ENOUGH = 12  # Once this many repairs are found, any that costs more than all of them is skipped.
HORIZON = 16.0  # Once a repair is found, skip tasks whose priority is above this.
MOST_REASSIGNED = 200  # Replay no more repairs than this to correct their players.
NEAR_FAULT = 3  # Guess a missing roll or reveal only at fewer entries than this from the fault.
MENTION_REACH = 6  # Look for a miscalled piece in this many entries, back from a new fault.

# The budget counts steps. Playing an entry is one, and other work counts by the time that it takes.
LISTING_STEPS = 10  # Listing the slips at one entry takes this many.
RESPELLING_STEPS = 100  # Finding the spellings of one unreadable entry takes this many.
COMPARING_STEPS = 10  # Comparing one guess with an unreadable entry's text takes this many.
COPIED_PER_STEP = 500  # Copying this many entries of a variant takes one step.


class _Task(NamedTuple):
    priority: float
    arrival: int  # This breaks ties, so that the search is repeatable.
    least_cost: float  # No repair that the task leads to can cost less.
    run: Callable[[], None]


class _FoundRepairs:
    """The cheapest repair that is known for each mended log."""

    def __init__(self, *, by_place: bool) -> None:
        """`by_place` counts all the guesses at the same entries as one, towards `ENOUGH`."""
        self._by_place = by_place
        self.variants: dict[Hashable, Variant] = {}
        self.cost_limit = inf  # A dearer repair is not worth looking for.

    def add(self, result: Hashable, variant: Variant) -> bool:
        """Return False, and change nothing, if this result was already reached as cheaply."""
        known = self.variants.get(result)
        if known is not None and known.repair.cost <= variant.repair.cost:
            return False
        self.variants[result] = variant
        costs = self._costs()
        self.cost_limit = costs[0] + MARGIN
        if len(costs) >= ENOUGH:
            self.cost_limit = min(self.cost_limit, costs[ENOUGH - 1])
        return True

    def _costs(self) -> list[float]:
        repairs = [variant.repair for variant in self._sorted()]
        if not self._by_place:
            return [repair.cost for repair in repairs]
        cheapest: dict[tuple[int, ...], float] = {}
        for repair in repairs:
            cheapest.setdefault(tuple(slip.edits[0].at for slip in repair.slips), repair.cost)
        return list(cheapest.values())

    def cheapest_first(self) -> list[Variant]:
        return [variant for variant in self._sorted() if variant.repair.cost <= self.cost_limit]

    def _sorted(self) -> list[Variant]:
        return sorted(self.variants.values(), key=lambda variant: variant.repair.cost)


class Search:
    def __init__(
        self,
        game: ServedGame,
        log: Log,
        disputed: Callable[[State], set[str]] | None,
        keep: Collection[int],
    ) -> None:
        """`disputed` names those whose claim a finished game refutes, and is None with no claim."""
        self.steps = 0
        self.ran_out = False
        self._game = game
        self._log = log
        self._disputed = disputed
        self._log_entries = log.entries or []
        self._players = Players(log.players)
        self._written = Variant.as_written(self._log_entries, keep)
        self._kept_pieces = _kept_pieces(self._written)
        self._tasks: list[_Task] = []
        self._arrivals = count()
        self._found = _FoundRepairs(by_place=log.filled_in)
        self._fewest_slips = inf  # No repair found so far has fewer.
        # This counts the slips that got as far as each entry, under each setup.
        self._reached = Counter[tuple[int, int]]()
        setups = self._setups(self._written)
        assumption, _ = setups[0]
        self._options_guessed = log.start is None and bool(assumption)
        self._queue_starts(len(setups))

    def run(self, budget: int) -> list[Repair]:
        """Search for about `budget` steps, and return the repairs found, cheapest first."""
        while self._tasks:
            task = heappop(self._tasks)
            if self._found.variants and task.priority > HORIZON:
                break
            if task.least_cost > self._found.cost_limit:
                continue
            if self.steps >= budget:
                self.ran_out = True
                break
            task.run()
        most = MOST_REASSIGNED if self._log.filled_in else None
        repairs = map(self._as_played, self._found.cheapest_first()[:most])
        return [repair for repair in repairs if repair is not None]

    # Filling the queue

    def _queue(self, priority: float, least_cost: float, run: Callable[[], None]) -> None:
        heappush(self._tasks, _Task(priority, next(self._arrivals), least_cost, run))

    def _queue_starts(self, setups: int) -> None:
        """Under each setup, start from the respelt log, and later from the log as written."""
        respelt = self._respelt()
        for setup in range(setups):
            self._queue_diagnosis(replace(respelt, setup=setup), delay=setup, least_cost=0)
            if respelt is not self._written:
                written = replace(self._written, setup=setup)
                self._queue_diagnosis(written, delay=setup + ANOTHER_SLIP, least_cost=0)

    def _queue_diagnosis(self, variant: Variant, *, delay: float, least_cost: float) -> None:
        self._queue(delay, least_cost, partial(self._diagnose, variant, delay))

    def _queue_slip(self, priority: float, impasse: Impasse, slip: Slip, step: Step) -> None:
        least_cost = impasse.variant.repair.cost_of_next + slip.cost
        self._queue(priority, least_cost, partial(self._try, priority, impasse, slip, step))

    def _respelt(self) -> Variant:
        """The log with each unreadable entry in its likeliest spelling, where there is one."""
        variant = self._written
        for at, entry in enumerate(self._written.entries):
            if entry.move or not entry.editable:
                continue
            self.steps += RESPELLING_STEPS
            text = self._log_entries[at].text or ""
            if spellings := respellings(self._game, self._players, text):
                best = max(spellings, key=lambda move: likeness(self._game, move, text))
                variant = variant.undoing(Slip(0, (Edit(at, best),)))
        return variant

    # Finding a fault, and the slips that might explain it

    def _diagnose(self, variant: Variant, delay: float) -> None:
        """Play a variant up to its first fault, and start to look back from there."""
        steps = [self._opening(variant)]
        fault = self._play(variant, steps)
        at = len(steps) - 1
        if variant.is_unreadable(at):
            self._suspect_unreadable(Impasse(variant, steps, delay))
        elif fault:
            move = variant.entries[at].move
            assert move
            named = frozenset(flattened([*values_of(move), *fault.params.values()]))
            self._suspect(Impasse(variant, steps, delay, named=named), at)
        elif self._ends_well(steps[-1]):
            self._record(variant, steps[-1])
        else:
            disputed = self._disputed_players(steps[-1])
            self._suspect(Impasse(variant, steps, delay, disputed=disputed), at)

    def _suspect(self, impasse: Impasse, at: int) -> None:
        """Queue the slips at one entry, and a look at the entry before it."""
        self.steps += LISTING_STEPS
        variant = impasse.variant
        for slip in self._suspects(impasse, at).slips(thoroughly=impasse.at - at < NEAR_FAULT):
            if slip.mix_up and slip.mix_up.meant in self._kept_pieces:
                slip = slip._replace(cost=slip.cost - KEPT)
            if variant.allows(slip):
                priority = priorities.of_slip(impasse, at, slip)
                self._queue_slip(priority, impasse, slip, impasse.steps[at])
        if self._log.filled_in:
            self._suspect_turns(impasse, at)
        if at > 0:
            priority = priorities.of_entry(impasse, at - 1)
            look_back = partial(self._suspect, impasse, at - 1)
            self._queue(priority, variant.repair.cost_of_next, look_back)

    def _suspect_turns(self, impasse: Impasse, at: int) -> None:
        """Queue the doubled turns at one entry, and the slow task of listing forgotten ones."""
        variant = impasse.variant
        self._queue_turns(impasse, at, doubled_turns(self._game, variant.moves, at))
        priority = priorities.of_entry(impasse, at) + FORGOTTEN_TURN
        least_cost = variant.repair.cost_of_next + FORGOTTEN_TURN
        self._queue(priority, least_cost, partial(self._suspect_forgotten, impasse, at))

    def _suspect_forgotten(self, impasse: Impasse, at: int) -> None:
        forgotten = ForgottenTurns(self._game, at)
        self._queue_turns(impasse, at, forgotten.slips(impasse.steps[at]))
        self.steps += forgotten.steps

    def _queue_turns(self, impasse: Impasse, at: int, slips: Iterable[Slip]) -> None:
        for slip in filter(impasse.variant.allows, slips):
            if slip.resume_at <= impasse.at:
                priority = priorities.of_slip(impasse, at, slip)
                self._queue_slip(priority, impasse, slip, impasse.steps[slip.resume_at])

    def _suspect_unreadable(self, impasse: Impasse) -> None:
        """An unreadable entry must change, whatever else is wrong, so look no further back."""
        entry = impasse.variant.entries[impasse.at]
        if not entry.editable:
            return
        text = self._log_entries[entry.origin].text or ""
        for slip in self._suspects(impasse, impasse.at).garbled(text, self._players):
            if slip.edits[0].now:
                self.steps += COMPARING_STEPS
            self._queue_slip(impasse.delay + slip.cost, impasse, slip, impasse.steps[-1])

    def _suspects(self, impasse: Impasse, at: int) -> Suspects:
        moves, step = impasse.variant.moves, impasse.steps[at]
        if self._log.filled_in and not impasse.variant.is_end(at):
            moves = [*moves[:at], self._move_at(impasse.variant, at, step), *moves[at + 1 :]]
        return Suspects(self._game, moves, at, step, options_guessed=self._options_guessed)

    # Trying a slip

    def _try(self, priority: float, impasse: Impasse, slip: Slip, step: Step) -> None:
        """Undo a slip and play on. `step` is the game before the entry `slip.resume_at`."""
        mended = impasse.variant.undoing(slip)
        self.steps += len(impasse.variant.entries) // COPIED_PER_STEP
        steps = self._play_on(impasse, slip, mended, step)
        reached = len(steps) - 1
        if mended.is_end(reached) and self._ends_well(steps[-1]):
            self._record(mended, steps[-1])
            return
        if slip.miscalls and not mended.is_end(reached):
            self._rename_further(priority, impasse, slip, steps)
        progress = mended.origin(reached) - impasse.variant.origin(impasse.at)
        if progress > 0:
            place = mended.origin(reached), mended.setup
            rivals = self._reached[place]
            self._reached[place] += 1
            delay = priorities.of_next_fault(
                impasse, slip, priority, progress=progress, rivals=rivals
            )
            self._queue_diagnosis(mended, delay=delay, least_cost=mended.repair.cost_of_next)

    def _play_on(self, impasse: Impasse, slip: Slip, mended: Variant, step: Step) -> list[Step]:
        """List the game before each entry of the mended log. Steps before the slip are padding."""
        steps = [step] * (slip.resume_at + 1)
        if self._may_change_guess(impasse.variant, slip):
            opening = self._opening(mended)
            if opening.state.options != step.state.options:
                steps = [opening]
        same_length = len(mended.entries) == len(impasse.variant.entries)
        known = impasse.steps if same_length else ()
        self._play(mended, steps, known, rejoin_from=slip.edits[-1].at + 1)
        return steps

    def _may_change_guess(self, variant: Variant, slip: Slip) -> bool:
        """Options that the log leaves out are guessed from its outcomes."""
        edit = slip.edits[0]
        was = None if edit.inserts else variant.entries[edit.at].move
        return self._options_guessed and any(move and move.outcome for move in (was, edit.now))

    def _rename_further(
        self, priority: float, impasse: Impasse, slip: Slip, steps: list[Step]
    ) -> None:
        """If the log now fails where the wrong name recurs, extend the slip to that entry."""
        assert slip.mix_up
        failed_at = len(steps) - 1
        for at in range(failed_at, max(slip.edits[-1].at, failed_at - MENTION_REACH), -1):
            entry = impasse.variant.entries[at]
            if entry.editable and (move := renamed(entry.move, *slip.mix_up)):
                longer = Slip(slip.cost + AGAIN, (*slip.edits, Edit(at, move)), slip.mix_up)
                later = priorities.of_mention(impasse, slip, priority, move)
                self._queue_slip(later, impasse, longer, steps[at])
            elif at == failed_at:
                return

    # Recording a repair

    def _record(self, variant: Variant, last: Step) -> None:
        slips = len(variant.repair.slips)
        if self._add_found(variant, last) and slips < self._fewest_slips:
            self._fewest_slips = slips
            if slips > 1:
                self._seek_alternatives(variant)

    def _add_found(self, variant: Variant, last: Step) -> bool:
        """Keep a repair. A forgotten turn fits in many places, so equal positions count once."""
        if not self._log.filled_in:
            return self._found.add(tuple(variant.moves), variant)
        position = structs.replace(last.state, move_number=0).fingerprint()
        return self._found.add(position, variant)

    def _as_played(self, variant: Variant) -> Repair | None:
        """The variant's repair, with edits that correct any filled-in players.

        Return None if the variant is illegal under the options that are guessed from its own moves.
        """
        if not self._log.filled_in:
            return variant.repair
        steps = [self._opening(variant)]
        self._play(variant, steps)
        if not variant.is_end(len(steps) - 1):
            return None
        played = [self._move_at(variant, at, step) for at, step in enumerate(steps[:-1])]
        return variant.repair_as_played(played)

    def _seek_alternatives(self, found: Variant) -> None:
        """For each slip of a repair, undo the others and search for something to replace it."""
        for slip in found.repair.slips:
            if self._written.is_unreadable(slip.edits[0].at):
                continue
            others = found.repair.without(slip)
            variant = self._written.undoing(Slip(0, tuple(others.edits)))
            variant = replace(variant, repair=others, setup=found.setup)
            self._queue(-inf, others.cost, partial(self._diagnose, variant, -priorities.DEEPER))

    # Playing a variant

    def _setups(self, variant: Variant) -> list[tuple[Message | None, Step]]:
        return openings(self._game, self._log, [move for move in variant.moves if move])

    def _opening(self, variant: Variant) -> Step:
        setups = self._setups(variant)
        _, step = setups[min(variant.setup, len(setups) - 1)]
        return step

    def _play(
        self, variant: Variant, steps: list[Step], known: Sequence[Step] = (), rejoin_from: int = 0
    ) -> Message | None:
        """Add a step for each entry up to the first fault, and return that fault if it is new.

        `known` holds the steps of an earlier play. If the game equals one of them at or after the
        entry `rejoin_from`, the rest are copied and not played again.
        """
        for at in range(len(steps) - 1, len(variant.entries)):
            move = self._move_at(variant, at, steps[-1])
            if move is None:
                break
            if rejoin_from <= at < len(known) and steps[-1].state == known[at].state:
                steps += known[at + 1 :]
                break
            self.steps += 1
            made, fault = enter(self._game, steps[-1], move, at + 1)
            if fault:
                return fault
            steps.append(made[-1] if made else steps[-1])
        return None

    def _move_at(self, variant: Variant, at: int, step: Step) -> Move | None:
        """The entry's move, by the player who makes it after this step."""
        entry = variant.entries[at]
        if entry.move and self._log.filled_in:
            return with_actual_player(self._game, step, entry.move, variant.moves)
        return entry.move

    def _ends_well(self, step: Step) -> bool:
        """Whether a log that is legal up to this last step also bears out its claim, if any."""
        if not self._disputed:
            return True
        state = final_state(self._game, step)
        return state.to_move is None and not self._disputed(state)

    def _disputed_players(self, step: Step) -> frozenset[str]:
        """The players whose claimed result is wrong; nobody if the game is not over."""
        state = final_state(self._game, step)
        if self._disputed and state.to_move is None:
            return frozenset(self._disputed(state))
        return frozenset()


def _kept_pieces(written: Variant) -> set[str]:
    """The pieces that are named by the entries which the caller vouches for."""
    kept = [entry.move for entry in written.entries if entry.move and not entry.editable]
    values = flattened(value for move in kept for value in values_of(move))
    return {value for value in values if isinstance(value, str)}
