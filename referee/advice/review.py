"""Looks back over a game: who stood to win, which choices cost most, and where luck swung it.

The end is solved. Before that, a few futures screen every choice, and only the suspects get more.
All of this goes into one graph, and each loss and each piece of luck is then read off that graph.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from heapq import nlargest
from math import sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from referee.advice.graph import Grade, Graph, rounded
from referee.advice.hints import ranked
from referee.advice.luck import one_future
from referee.advice.playouts import play_out
from referee.advice.search import BUDGET, hedged, search
from referee.advice.solver import SURE, Chances, Solver
from referee.advice.wins import shares_of_win
from referee.core.game import AnyGame
from referee.core.model import Move, State
from referee.core.play import without_outcome

# A step is a move played in thought. These are the budgets for a whole game.
STEPS_TO_SOLVE = 30_000
STEPS_A_GAME, STEPS_A_PLAYER = 16_000, 12_000
SCREENING, SEARCHING, CONFIRMING, LUCK = 0.45, 0.2, 0.25, 0.1  # their shares of the last two

FEWEST_FUTURES = 2
MOST_FUTURES = 200  # the last moves of a game cost next to nothing, and vary little
CANDIDATES = 2  # the greedy favourites that are screened, beside the move that was played
SUSPECTS = 4  # for each player
MOST_MOMENTS = 6  # for each player
LUCKY_SUSPECTS = 6
UNUSUAL = 0.05  # is added to a suspect that the greedy bot would not have played
LEAST_SWING = 0.05  # of a chance to win: less is not worth telling

Line = tuple[Move, ...]  # the moves with which a play-out begins
Sample = list[Chances]  # what comes of a line in each future


class Decision(NamedTuple):
    state: State
    played: Move  # with its outcome


class Moment(NamedTuple):
    at: int  # among the decisions
    better: Move
    chance: float  # the player's, before the move
    lost: float


class Swing(NamedTuple):
    at: int
    changes: list[float]  # of each seat's chance, by what turned up


class Review(NamedTuple):
    chances: list[Chances]  # before each decision, and after the last
    moments: list[Moment]
    luck: list[Swing]


class _Slip(NamedTuple):
    better: Move
    left: Chances  # after the move that was chosen, before any outcome


def review(game: AnyGame, decisions: Sequence[Decision], last: State) -> Review:
    return _Reviewer(game, decisions, last).review()


class _Reviewer:
    def __init__(self, game: AnyGame, decisions: Sequence[Decision], last: State) -> None:
        self._game, self._decisions = game, decisions
        self._states = [*(state for state, _ in decisions), last]
        self._chosen = [without_outcome(played) for _, played in decisions]
        self._outcomes = [at for at, move in enumerate(self._chosen) if move.outcome]
        self._budget = STEPS_A_GAME + STEPS_A_PLAYER * len(last.players)
        self._graph = Graph(len(self._states))
        self._graph.steps.update(self._outcomes)
        self._solved: dict[int, dict[Move, Chances]] = {}
        self._slips: dict[int, _Slip] = {}

    def review(self) -> Review:
        self._solve()
        suspects = self._screen()
        for at in suspects:
            self._examine(at, self._budget / len(suspects))
        chances = self._graph.chances()
        lucky = nlargest(
            LUCKY_SUSPECTS, self._outcomes, key=lambda at: max(_less(chances[at + 1], chances[at]))
        )
        for at in lucky:
            self._weigh_luck(at, LUCK * self._budget / len(lucky))
        chances = self._graph.chances()
        moments = self._moments(chances)
        return Review(chances, moments, self._swings(chances, moments, lucky))

    # Estimating

    def _solve(self) -> None:
        """From the end backward, since each position holds those that follow."""
        solver = Solver(self._game)
        for at, state in reversed(list(enumerate(self._states))):
            solved = self._solved[at] = solver.solve(state, STEPS_TO_SOLVE - solver.steps)
            if state.to_move is None:
                self._graph.offer(at, Grade.EXACT, shares_of_win(self._game, state))
            elif best := self._best_solved(at):
                self._graph.offer(at, Grade.EXACT, solved[best])
                if at < len(self._chosen) and (left := solved.get(self._chosen[at])):
                    self._slips[at] = _Slip(best, left)
                    self._graph.steps.update([at] if left != solved[best] else ())

    def _best_solved(self, at: int) -> Move | None:
        """The best move, if that is certain. Of equals, it is the one that was chosen."""
        solved, seat, chosen = self._solved[at], self._seat(at), self._chosen[at : at + 1]
        best = max(solved, key=lambda move: (solved[move][seat], move in chosen), default=None)
        is_whole = len(solved) == len(self._game.legal_moves(self._states[at]))
        return best if best and (is_whole or solved[best][seat] >= SURE) else None

    def _screen(self) -> list[int]:
        """Draws a rough graph, and returns each player's likeliest slips."""
        candidates = {at: self._candidates(at) for at in range(len(self._states))}
        steps = SCREENING * self._budget / max(sum(map(len, candidates.values())), 1)
        suspicion: dict[str, dict[int, float]] = defaultdict(dict)
        for at, moves in candidates.items():
            # All states meet the same futures, so that the graph does not jitter from move to move.
            lines = [(move,) for move in moves]
            samples = self._samples(at, lines, "screen", min(steps, BUDGET / 12) * len(moves))
            means = dict(zip(moves, map(_mean, samples), strict=True))
            if moves:
                self._graph.offer(at, Grade.SCREENED, means[moves[0]])
            if len(moves) > 1:
                chosen, seat = self._chosen[at], self._seat(at)
                gaps = {move: means[move][seat] - means[chosen][seat] for move in moves}
                self._graph.steps.update([at] if gaps[moves[0]] >= LEAST_SWING else ())
                del gaps[chosen]
                suspicion[chosen.player][at] = max(gaps.values()) + UNUSUAL * (chosen != moves[0])
        return [
            at for own in suspicion.values() for at in nlargest(SUSPECTS, own, key=own.__getitem__)
        ]

    def _candidates(self, at: int) -> list[Move]:
        """The moves to screen, with the favourite first. A solved or forced move needs none."""
        state = self._states[at]
        if at in self._slips or state.to_move is None:
            return []
        favourites = [move for move, _ in ranked(self._game, state, "greedy", "")]
        best = self._best_solved(at)
        if at == len(self._chosen):
            return favourites[:1]
        if len(favourites) == 1 and not favourites[0].outcome:
            return []
        return list(
            dict.fromkeys([*([best] if best else favourites[:CANDIDATES]), self._chosen[at]])
        )

    def _examine(self, at: int, steps: float) -> None:
        """A slip needs a search to find a better move, and fresh futures to bear that out."""
        state, chosen, seat = self._states[at], self._chosen[at], self._seat(at)
        better = self._best_solved(at)
        if not better:
            moves = [move for move, _ in ranked(self._game, state, "greedy", "")]
            budget = int(min(SEARCHING * steps, BUDGET))
            better, _ = search(self._game, state, moves, state.fingerprint(), budget)[0]
        if not chosen.outcome:
            self._graph.steps.discard(at)
        if better == chosen:
            return
        # The player may have had a plan that the greedy bot would not follow.
        lines = list(dict.fromkeys([(better,), (chosen,), (chosen, *self._plan(at))]))
        best, *own = self._samples(at, lines, "confirm", min(CONFIRMING * steps, BUDGET), fewest=6)
        left = max(own, key=lambda sample: _mean(sample)[seat])
        gaps = [one[seat] - other[seat] for one, other in zip(best, left, strict=True)]
        if fmean(gaps) >= max(LEAST_SWING, 2 * stdev(gaps) / sqrt(len(gaps))):
            self._slips[at] = _Slip(better, _mean(left))
            self._graph.steps.add(at)
            self._graph.offer(at, Grade.IMPROVED, _mean(best))
            if not chosen.outcome:
                self._graph.offer(at + 1, Grade.CONFIRMED, _mean(left))

    def _plan(self, at: int) -> Iterator[Move]:
        """The same player's next moves, as long as nothing is turned up."""
        for number, move in enumerate(self._chosen[at:]):
            if move.player != self._chosen[at].player or move.outcome:
                return
            if number:
                yield move

    def _weigh_luck(self, at: int, steps: float) -> None:
        lines: list[Line] = [(self._chosen[at],), (self._decisions[at].played,)]
        expected, actual = self._samples(at, lines, "confirm", min(steps, BUDGET), fewest=6)
        self._graph.offer(at, Grade.CONFIRMED, _mean(expected))
        self._graph.offer(at + 1, Grade.CONFIRMED, _mean(actual))

    def _samples(
        self, at: int, lines: Sequence[Line], seed: str, steps: float, fewest: int = FEWEST_FUTURES
    ) -> list[Sample]:
        """What comes of each line in the same futures. One that is solved is the same in all."""
        samples: list[Sample] = [[] for _ in lines]
        for number in range(MOST_FUTURES if lines else 0):
            if steps <= 0 and number >= fewest:
                break
            future = one_future(f"{number}:{seed}")
            for line, sample in zip(lines, samples, strict=True):
                if not (chances := self._solved[at].get(line[0])):
                    playout = play_out(self._game, self._states[at], line, future)
                    chances = [hedged(own, len(playout.chances)) for own in playout.chances]
                    steps -= playout.cost
                sample.append(chances)
        return samples

    def _seat(self, at: int) -> int:
        return self._states[at].seat_of(self._states[at].to_move)

    # Reading the graph

    def _left(self, at: int, chances: Sequence[Chances]) -> Chances:
        """The chances after a slip, before whatever it turned up."""
        return rounded(self._slips[at].left) if self._chosen[at].outcome else chances[at + 1]

    def _moments(self, chances: Sequence[Chances]) -> list[Moment]:
        by_seat: dict[int, list[Moment]] = defaultdict(list)
        for at, slip in self._slips.items():
            seat = self._seat(at)
            lost = _less(chances[at], self._left(at, chances))[seat]
            if lost >= LEAST_SWING and slip.better != self._chosen[at]:
                by_seat[seat].append(Moment(at, slip.better, chances[at][seat], lost))

        def worst_first(moments: list[Moment]) -> list[Moment]:
            return sorted(moments, key=lambda moment: (-moment.lost, moment.at))

        return worst_first(
            [moment for own in by_seat.values() for moment in worst_first(own)[:MOST_MOMENTS]]
        )

    def _swings(
        self, chances: Sequence[Chances], moments: Sequence[Moment], lucky: Sequence[int]
    ) -> list[Swing]:
        """The luck of a moment is told however small, so that the two add up to the graph."""
        swings = {at: _less(chances[at + 1], chances[at]) for at in lucky}
        swings = {at: changes for at, changes in swings.items() if max(changes) >= LEAST_SWING}
        for at in (moment.at for moment in moments if self._chosen[moment.at].outcome):
            swings[at] = _less(chances[at + 1], self._left(at, chances))
        told = [Swing(at, changes) for at, changes in swings.items() if max(changes) > 0]
        return sorted(told, key=lambda swing: (-max(swing.changes), swing.at))


def _mean(sample: Sample) -> Chances:
    return [fmean(seat) for seat in zip(*sample, strict=True)]


def _less(these: Chances, those: Chances) -> list[float]:
    return rounded([this - that for this, that in zip(these, those, strict=True)])
