"""A best-first search for the likeliest ways to mend a log.

It tries one slip at a time, and plays on from there. Slips near the fault, or in a piece that the
fault names, come first. A slip that gets the log further, but not to its end, is kept, and the
search goes on from the next fault: the further it got, the sooner.
"""

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from functools import partial
from heapq import heappop, heappush
from itertools import count
from math import inf, log
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from referee.core.model import Move, State
from referee.core.phrases import Message
from referee.core.play import Step
from referee.logs.judging.repairs.slips import (
    STRAY,
    Edit,
    Moves,
    Slip,
    Suspects,
    renamed,
    values_of,
)
from referee.logs.judging.replay import closing_passes, enter, openings
from referee.logs.model import Log, Roster
from referee.logs.notation.spelling import likeness, respellings
from referee.wire.game import ServedGame

# Costs, on the scale of those in `slips`. The benchmark's tuning seeds chose them.
ANOTHER_SLIP = 5.0  # that an entry has a slip at all
AGAIN = 0.3  # that a piece's wrong name is written once more
KEPT = 2.0  # is taken off if the piece meant is one that a kept entry names
MARGIN = 4.5  # a repair that costs this much more than the best is not looked for
ENOUGH = 12  # nor is one that costs more than so many others
# These decide only what is tried first.
DISTANCE = 0.8  # times the logarithm of the entries between a slip and the fault
UNRELATED = 2.0
NAMED = 1.5
PROGRESS = 0.7  # for each entry that a slip gets the log past its fault
DEEPER = 1.5  # for each slip assumed already
RIVAL = 2.0  # times the logarithm of the earlier slips that got just as far
HORIZON = 16.0  # with a repair in hand, nothing that would be tried later than this is

LOOK = 10  # steps that are counted for listing the slips at one entry


class Repair(NamedTuple):
    slips: tuple[Slip, ...] = ()  # whose edits count the log's own entries
    cost: float = 0

    @property
    def edits(self) -> list[Edit]:
        edits = [edit for slip in self.slips for edit in slip.edits]
        return sorted(edits, key=lambda edit: (edit.at, not edit.inserts))


class Draft(Struct):
    """The log with some slips undone."""

    moves: Moves
    origins: Sequence[int | None]  # each move's entry in the log; None if it must stay as it is
    anchors: Sequence[int]  # the entry that an insertion at each index would come before
    repair: Repair
    reading: int  # which of the guesses at its options
    delay: float = 0.0  # is added to the priority of its slips
    steps: list[Step] = []  # before each entry, up to the one at fault
    disputed: set[str] = set()  # the players whose result is at fault
    named: frozenset[object] = frozenset()  # the values that the fault speaks of

    @property
    def stuck(self) -> int:
        return len(self.steps) - 1

    def with_slip(self, slip: Slip) -> "Draft":
        moves, origins, anchors = list(self.moves), list(self.origins), list(self.anchors)
        for at, now, inserts in reversed(slip.edits):
            span, added = slice(at, at + (not inserts)), bool(now)
            moves[span], origins[span] = [now] * added, [None] * added
            anchors[span] = [anchors[at]] * added
        edits = tuple([edit._replace(at=self.anchors[edit.at]) for edit in slip.edits])
        cost = self.repair.cost + ANOTHER_SLIP + slip.cost
        repair = Repair((*self.repair.slips, Slip(slip.cost, edits)), cost)
        return Draft(moves, origins, anchors, repair, self.reading)


class Search:
    def __init__(
        self,
        game: ServedGame,
        written: Log,
        disputed: Callable[[State], set[str]] | None,
        keep: Collection[int],
    ) -> None:
        """`disputed` gives the players whose claim a finished game belies; None without a claim."""
        self.steps = 0
        self.ran_out = False
        self._game, self._log, self._disputed = game, written, disputed
        self._found: dict[tuple[Move | None, ...], Repair] = {}
        self._fewest = inf  # slips in a repair
        self._worst = inf  # that a repair may cost
        self._tasks: list[tuple[float, int, float, Callable[[], None]]] = []
        self._order, self._reached = count(), Counter[tuple[int, int]]()
        moves = [entry.move for entry in written.entries or ()]
        origins = [None if at + 1 in keep else at for at in range(len(moves))]
        kept = [move for at, move in enumerate(moves, 1) if move and at in keep]
        self._kept_pieces = {
            it for move in kept for it in _flat(values_of(move)) if isinstance(it, str)
        }
        self._openings = openings(game, written, list(filter(None, moves)))
        self._guessed = written.start is None and bool(self._openings[0][0])
        self._written = Draft(moves, origins, range(len(moves) + 1), Repair(), 0)
        respelt = self._respelt()
        for reading in range(len(self._openings)):
            for draft in [respelt] if respelt is self._written else [respelt, self._written]:
                delay = reading + ANOTHER_SLIP * (draft is not respelt)
                self._later(
                    delay, 0, partial(self._open, replace(draft, reading=reading, delay=delay))
                )

    def run(self, budget: int) -> list[Repair]:
        """The repairs found within about so many steps, cheapest first."""
        while self._tasks:
            priority, _, least_cost, task = heappop(self._tasks)
            if self._found and priority > HORIZON:
                break
            if least_cost <= self._worst:
                if self.steps >= budget:
                    self.ran_out = True
                    break
                task()
        found = sorted(self._found.values(), key=lambda repair: repair.cost)
        return [repair for repair in found if repair.cost <= self._worst]

    def _later(self, priority: float, least_cost: float, task: Callable[[], None]) -> None:
        heappush(self._tasks, (priority, next(self._order), least_cost, task))

    def _open(self, draft: Draft) -> None:
        """Finds a draft's fault, and starts to look back from there."""
        draft.steps = [self._opening(draft)]
        fault = self._play(draft.moves, draft.steps)
        entry = draft.moves[draft.stuck] if draft.stuck < len(draft.moves) else None
        if entry is None and draft.stuck < len(draft.moves):
            self._respell(draft)
            return
        if draft.stuck == len(draft.moves) and self._ends_well(draft.steps[-1]):
            self._keep(draft)
            return
        if fault and entry:
            draft.named = frozenset(_flat([*values_of(entry), *fault.params.values()]))
        elif self._disputed and (state := self._end(draft.steps[-1])).to_move is None:
            draft.disputed = self._disputed(state)
        self._look(draft, draft.stuck)

    def _look(self, draft: Draft, at: int) -> None:
        """Lines up the slips at one entry, and the look at the entry before it."""
        self.steps += LOOK
        suspects = Suspects(self._game, draft.moves, at, draft.steps[at], guessed=self._guessed)
        slips = list(suspects.missing(thoroughly=draft.stuck - at < 3))
        if at < len(draft.moves) and (written := draft.moves[at]):
            slips += suspects.mistaken(written)
        for slip in slips:
            if slip.values and slip.values[1] in self._kept_pieces:
                slip = slip._replace(cost=slip.cost - KEPT)
            if all(edit.inserts or draft.origins[edit.at] is not None for edit in slip.edits):
                priority = self._nearness(draft, at) + slip.cost + _strangeness(slip, draft.named)
                self._line_up(priority, draft, slip, draft.steps[at])
        if at:
            least_cost = draft.repair.cost + ANOTHER_SLIP
            self._later(
                self._nearness(draft, at - 1), least_cost, partial(self._look, draft, at - 1)
            )

    def _respelt(self) -> Draft:
        """The log with each unreadable entry in its likeliest spelling, if it has one."""
        draft, roster = self._written, Roster(self._log.players)
        for at, entry in enumerate(self._log.entries or ()):
            if not entry.move and draft.origins[at] is not None:
                self.steps += 10 * LOOK
                if spelt := respellings(self._game, roster, text := entry.text or ""):
                    best = max(spelt, key=lambda move: likeness(self._game, move, text))
                    draft = draft.with_slip(Slip(0, (Edit(at, best),)))
        return draft

    def _respell(self, draft: Draft) -> None:
        """An unreadable entry must change, whatever else is wrong."""
        at, game = draft.stuck, self._game
        if (origin := draft.origins[at]) is None:
            return
        text = (self._log.entries or [])[origin].text or ""
        spelt = respellings(game, Roster(self._log.players), text)
        legal = Suspects(game, draft.moves, at, draft.steps[at], guessed=self._guessed).garbled()
        guesses = {
            move: 2 + 3 * bool(spelt) + 8 * (1 - likeness(game, move, text)) for move in legal
        }
        guesses |= {move: 4 * (1 - likeness(game, move, text)) for move in spelt}
        self.steps += 10 * len(guesses)  # comparing two texts takes about that long
        for move, cost in [*guesses.items(), (None, STRAY)]:
            self._line_up(draft.delay + cost, draft, Slip(cost, (Edit(at, move),)), draft.steps[at])

    def _line_up(self, priority: float, draft: Draft, slip: Slip, step: Step) -> None:
        least_cost = draft.repair.cost + ANOTHER_SLIP + slip.cost
        self._later(priority, least_cost, partial(self._try, priority, draft, slip, step))

    def _try(self, priority: float, draft: Draft, slip: Slip, step: Step) -> None:
        """`step` is the game before the slip's first edit, or its last if it renames a piece."""
        mended = draft.with_slip(slip)
        self.steps += len(draft.moves) // 500  # for copying a very long log
        begin = slip.edits[-1 if slip.values else 0].at
        if self._may_change_guess(draft, slip):
            opening = self._opening(mended)
            if opening.state.options != step.state.options:
                begin, step = 0, opening
        steps = [step] * (begin + 1)  # only those from `begin` on are looked at
        same_length = len(mended.moves) == len(draft.moves)
        self._play(mended.moves, steps, draft.steps if same_length else (), slip.edits[-1].at + 1)
        stuck = len(steps) - 1
        if stuck == len(mended.moves) and self._ends_well(steps[-1]):
            self._keep(mended)
            return
        if slip.values and isinstance(slip.values[0], str) and stuck < len(mended.moves):
            self._rename_further(priority, draft, slip, steps)
        progress = mended.anchors[stuck] - draft.anchors[draft.stuck]
        if progress > 0:
            where = mended.anchors[stuck], mended.reading
            doubt = max(priority - draft.delay + ANOTHER_SLIP - PROGRESS * progress, 0)
            was_forced = draft.moves[slip.edits[0].at :][:1] == [None]
            mended.delay = (
                draft.delay
                + doubt
                + DEEPER * (not was_forced)
                + RIVAL * log(1 + self._reached[where])
            )
            self._reached[where] += 1
            self._later(
                mended.delay, mended.repair.cost + ANOTHER_SLIP, partial(self._open, mended)
            )

    def _rename_further(self, priority: float, draft: Draft, slip: Slip, steps: list[Step]) -> None:
        """If the log now fails where it names the piece again, that is the same slip."""
        assert slip.values
        stuck = len(steps) - 1
        mentions = [
            Edit(at, move)
            for at in range(stuck, max(slip.edits[-1].at, stuck - 6), -1)
            if draft.origins[at] is not None and (move := renamed(draft.moves[at], *slip.values))
        ]
        for edit in mentions if mentions and mentions[0].at == stuck else ():
            longer = Slip(slip.cost + AGAIN, (*slip.edits, edit), slip.values)
            assert edit.now
            unrelated = draft.disputed and edit.now.player not in draft.disputed
            later = (1 if slip.edits[1:] else 2) + 2 * UNRELATED * bool(unrelated)
            self._line_up(priority + later, draft, longer, steps[edit.at])

    def _play(
        self, moves: Moves, steps: list[Step], before: Sequence[Step] = (), edited: int = 0
    ) -> Message | None:
        """Adds a step for each entry up to the first fault. Where the game has become the same as
        `before`, the rest is known.
        """
        for at in range(len(steps) - 1, len(moves)):
            if (move := moves[at]) is None:
                break
            if edited <= at < len(before) and steps[-1].state == before[at].state:
                steps += before[at + 1 :]
                break
            self.steps += 1
            made, fault = enter(self._game, steps[-1], move, at + 1)
            if fault:
                return fault
            steps.append(made[-1] if made else steps[-1])
        return None

    def _ends_well(self, step: Step) -> bool:
        if not self._disputed:
            return True
        state = self._end(step)
        return state.to_move is None and not self._disputed(state)

    def _end(self, step: Step) -> State:
        return [step, *closing_passes(self._game, step)][-1].state

    def _keep(self, draft: Draft) -> None:
        moves, repair = tuple(draft.moves), draft.repair
        if repair.cost < self._found.get(moves, Repair(cost=inf)).cost:
            if len(repair.slips) < self._fewest:
                self._fewest = len(repair.slips)
                self._vary(draft)
            self._found[moves] = repair
            costs = sorted(it.cost for it in self._found.values())
            self._worst = min([costs[0] + MARGIN, *costs[ENOUGH - 1 : ENOUGH]])

    def _vary(self, found: Draft) -> None:
        """With its other slips undone, each slip of a repair is a small search of its own."""
        slips = found.repair.slips
        for slip in slips if len(slips) > 1 else ():
            if self._written.moves[slip.edits[0].at :][:1] != [None]:
                others = tuple(it for it in slips if it is not slip)
                repair = Repair(others, found.repair.cost - ANOTHER_SLIP - slip.cost)
                draft = self._written.with_slip(Slip(0, tuple(repair.edits)))
                draft = replace(draft, repair=repair, reading=found.reading, delay=-DEEPER)
                self._later(-inf, repair.cost, partial(self._open, draft))

    def _opening(self, draft: Draft) -> Step:
        guesses = openings(self._game, self._log, list(filter(None, draft.moves)))
        return guesses[min(draft.reading, len(guesses) - 1)][1]

    def _may_change_guess(self, draft: Draft, slip: Slip) -> bool:
        """Options that the log leaves out are guessed from its outcomes."""
        at, now, inserts = slip.edits[0]
        moves = (now, None if inserts else draft.moves[at])
        return self._guessed and any(move and move.outcome for move in moves)

    def _nearness(self, draft: Draft, at: int) -> float:
        return draft.delay + DISTANCE * log(1 + draft.stuck - at)


def _flat(values: Sequence[object]) -> Iterator[object]:
    for value in values:
        yield from value if isinstance(value, list | tuple) else [value]


def _strangeness(slip: Slip, named: frozenset[object]) -> float:
    """Low for a slip between pieces that the fault names, and high for one in no such piece."""
    if not (named and slip.values):
        return 0
    if isinstance(slip.values[0], str) and (hits := len(named.intersection(slip.values))):
        return -NAMED * hits
    return UNRELATED * {*map(_kind, named)}.isdisjoint(map(_kind, slip.values))


def _kind(value: object) -> object:
    """`wolf` for `wolf-male`."""
    return value.partition("-")[0] if isinstance(value, str) else value
