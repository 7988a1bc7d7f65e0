"""Reads an illegal log as a breach: its entries are typed right, and a player broke a rule."""

from collections.abc import Iterator
from typing import NamedTuple

from referee.core.phrases import Json
from referee.core.play import Step
from referee.core.position import scores_now
from referee.logs.judging.filled_in import with_actual_player
from referee.logs.judging.repairs.edits import Edit, mended
from referee.logs.judging.repairs.outcomes import is_seeded, without_outcomes
from referee.logs.judging.repairs.slips import Slip, Suspects
from referee.logs.judging.replay import final_state, openings, play_entries, replay_log
from referee.logs.model import Log
from referee.wire.game import ServedGame

BREACH_STEPS = 20_000  # Play at most this many entries to find how to set a breach right.
MOST_BREACHES = 30  # After this many, a log is scored as it stands.


class _Trial(NamedTuple):
    """How well a change sets a breach right. Trials sort best first."""

    entries_left: int  # These are counted from the next fault on.
    is_unfinished: bool
    points: int  # These are the offender's, who gets no benefit of the doubt.
    cost: float


class Breaches:
    """Corrects a log's illegal moves where they stand, and never touches an earlier entry."""

    def __init__(self, game: ServedGame, log: Log, budget: int) -> None:
        self.steps = 0
        self._game = game
        self._log = log
        self._budget = min(budget, BREACH_STEPS)

    def least_change(self) -> list[list[Edit]]:
        """Find the smallest change that sets the first illegal move right.

        If several are returned, they differ only in the pieces or dice that were turned up.
        """
        return self._least_change(self._log, self._play(self._log))

    def scoring(self) -> Json:
        """Score the log as written, with each illegal move set right in turn."""
        log = self._log
        steps = self._play(log)
        # In a seeded game, a change at a later fault could show a piece that nobody has seen.
        for _ in range(1 if is_seeded(log) else MOST_BREACHES):
            if len(steps) > len(log.moves):
                break
            log = mended(log, self._least_change(log, steps)[0])
            steps = self._play(log)
        return self._score(steps[-1])

    def _least_change(self, log: Log, steps: list[Step]) -> list[list[Edit]]:
        at, step = len(steps) - 1, steps[-1]
        tried = [
            (trial, list(slip.edits))
            for slip in self._changes(log, at, step)
            if (trial := self._try(log, slip, step))
        ]
        tried.sort(key=lambda pair: pair[0])
        best, first = tried[0]  # There is always one, since the entry can be deleted.
        return [
            edits
            for trial, edits in tried
            if trial.entries_left == best.entries_left
            and without_outcomes(edits) == without_outcomes(first)
        ]

    def _changes(self, log: Log, at: int, step: Step) -> Iterator[Slip]:
        moves = [entry.move for entry in log.entries or ()]
        if log.filled_in:
            moves[at] = with_actual_player(self._game, step, log.moves[at], log.moves)
        suspects = Suspects(self._game, moves, at, step, options_guessed=False)
        for slip in suspects.slips(thoroughly=True):
            if slip.edits[0].at == at and slip.edits[-1].at <= at + 1:
                yield slip

    def _try(self, log: Log, slip: Slip, step: Step) -> _Trial | None:
        """Play on with the slip undone. Return None if the log still fails at the same move."""
        at = slip.edits[0].at
        written, moves = log.moves, mended(log, slip.edits).moves
        reassign = with_actual_player if log.filled_in else None
        entries = play_entries(self._game, step, moves, reassign, begin=at)
        reached = at
        past = at + 1 + len(moves) - len(written)
        while reached < len(moves) and (reached < past or self.steps < self._budget):
            self.steps += 1
            entry = next(entries)
            if entry.fault:
                break
            step, reached = entry.after, reached + 1
        if reached < past:
            return None
        scoring = self._score(step)
        is_over = reached == len(moves) and scoring["final"]
        points = points_in(scoring).get(written[at].player, 0) if is_over else 0
        return _Trial(len(moves) - reached, not is_over, points, slip.cost)

    def _play(self, log: Log) -> list[Step]:
        """The game before each entry, up to the first fault, in the setup that gets furthest."""
        readings = []
        for _, first in openings(self._game, log, log.moves):
            entries = replay_log(self._game, log, first).entries
            readings.append([first, *(entry.after for entry in entries if not entry.fault)])
        return max(readings, key=len)

    def _score(self, step: Step) -> Json:
        return scores_now(self._game, final_state(self._game, step))


def points_in(scoring: Json) -> dict[str, int]:
    return {player["name"]: player["score"] for player in scoring["players"]}
