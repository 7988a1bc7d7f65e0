"""Looks back over a game: who stood to win, which choices cost most, and where luck swung it.

A few futures screen every move, and only the suspects get a full search. Each figure comes from
one public state and fixed futures, so no secret and no later outcome can change it.
"""

from collections.abc import Sequence
from heapq import nlargest
from math import sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from referee.advice.hints import ranked
from referee.advice.luck import one_future
from referee.advice.playouts import play_out
from referee.advice.search import BUDGET
from referee.advice.wins import NO_WIN, immediate_wins, shares_of_win
from referee.core.game import AnyGame
from referee.core.model import Move, State
from referee.core.play import without_outcome

# Budgets are in moves played in thought.
SCREEN_BUDGET = 450  # for each candidate
CONFIRM_BUDGET = BUDGET // 4  # for each of the lines that a confirmation compares
FEWEST_FUTURES = 6
MOST_FUTURES = 200  # the last moves of a game cost next to nothing, and vary little
CANDIDATES = 2  # the greedy favourites that are screened, beside the move that was played
SUSPECTS = 6  # for each player
LUCKY_SUSPECTS = 6
UNUSUAL = 0.05  # is added to a suspect that the greedy bot would not have played
LEAST_SWING = 0.05  # of a chance to win: less is not worth telling

Chances = list[float]  # of each seat to win


class Decision(NamedTuple):
    state: State
    played: Move  # with its outcome


class Moment(NamedTuple):
    at: int  # among the decisions
    better: Move
    chance: float  # that the better move would have given
    lost: float


class Swing(NamedTuple):
    at: int
    changes: list[float]  # of each seat's chance, against what the odds promised


class Review(NamedTuple):
    chances: list[Chances]  # before each decision, and after the last
    moments: list[Moment]
    luck: list[Swing]


class _Screening(NamedTuple):
    chances: Chances  # if the mover plays greedily
    expected: Chances  # after the move that was played, before its outcome is known
    suspicion: float | None  # None for a forced move


def review(game: AnyGame, decisions: Sequence[Decision], last: State) -> Review:
    screened = [_screen(game, state, without_outcome(played)) for state, played in decisions]
    chances = [*(screening.chances for screening in screened), _chances_in(game, last)]
    moments = [_moment(game, decisions, at) for at in _suspects(decisions, screened)]
    outcomes = [at for at, decision in enumerate(decisions) if decision.played.outcome]
    lucky = nlargest(
        LUCKY_SUSPECTS, outcomes, key=lambda at: max(_less(chances[at + 1], screened[at].expected))
    )
    swings = [_swing(game, decisions[at], at) for at in lucky]
    return Review(
        chances,
        sorted(filter(None, moments), key=lambda moment: (-moment.lost, moment.at)),
        sorted(filter(None, swings), key=lambda swing: (-max(swing.changes), swing.at)),
    )


def _screen(game: AnyGame, state: State, played: Move) -> _Screening:
    favourites = _favourites(game, state)
    means = {move: _estimate(game, state, move) for move in dict.fromkeys([*favourites, played])}
    seat = state.seat_of(state.to_move)
    gaps = [means[move][seat] - means[played][seat] for move in favourites if move != played]
    bonus = 0 if played == favourites[0] else UNUSUAL
    return _Screening(means[favourites[0]], means[played], max(gaps) + bonus if gaps else None)


def _chances_in(game: AnyGame, state: State) -> Chances:
    if state.to_move is None:
        return shares_of_win(game, state)
    return _estimate(game, state, _favourites(game, state)[0])


def _favourites(game: AnyGame, state: State) -> list[Move]:
    return [move for move, _ in ranked(game, state, "greedy", "")[:CANDIDATES]]


def _estimate(game: AnyGame, state: State, move: Move) -> Chances:
    # All states meet the same futures, so that the graph does not jitter from move to move.
    return _mean(_sample(game, state, [move], "screen", SCREEN_BUDGET))


def _suspects(decisions: Sequence[Decision], screened: Sequence[_Screening]) -> list[int]:
    by_player: dict[str, dict[int, float]] = {}
    for at, (decision, screening) in enumerate(zip(decisions, screened, strict=True)):
        if screening.suspicion is not None:
            by_player.setdefault(decision.played.player, {})[at] = screening.suspicion
    return [at for own in by_player.values() for at in nlargest(SUSPECTS, own, key=own.__getitem__)]


def _moment(game: AnyGame, decisions: Sequence[Decision], at: int) -> Moment | None:
    """None unless a full search finds a better move, and fresh futures bear it out."""
    state, played = decisions[at].state, without_outcome(decisions[at].played)
    better = ranked(game, state, "search", state.fingerprint())[0][0]
    if better == played:
        return None
    wins = immediate_wins(game, state, [better, played])

    def results(*opening: Move) -> list[float]:
        seat, certain = state.seat_of(state.to_move), wins.get(opening[0], NO_WIN).share
        sample = _sample(game, state, opening, "confirm", CONFIRM_BUDGET)
        return [max(chances[seat], certain) for chances in sample]

    best, own = results(better), results(played)
    # The player may have had a plan that the greedy bot would not follow.
    if plan := _plan(decisions, at):
        own = max(own, results(played, *plan), key=fmean)
    gaps = _less(best, own)
    lost, doubt = fmean(gaps), 2 * stdev(gaps) / sqrt(len(gaps))
    if lost < max(LEAST_SWING, doubt):
        return None
    return Moment(at, better, fmean(best[: len(gaps)]), lost)


def _plan(decisions: Sequence[Decision], at: int) -> list[Move]:
    """The same player's next moves, as long as nothing is turned up."""
    player, moves = decisions[at].played.player, []
    for _, move in decisions[at:]:
        if move.player != player or move.outcome:
            break
        moves.append(move)
    return moves[1:]


def _swing(game: AnyGame, decision: Decision, at: int) -> Swing | None:
    state, played = decision
    actual = _mean(_sample(game, state, [played], "confirm", CONFIRM_BUDGET))
    expected = _mean(_sample(game, state, [without_outcome(played)], "confirm", CONFIRM_BUDGET))
    changes = _less(actual, expected)
    return Swing(at, changes) if max(changes) >= LEAST_SWING else None


def _sample(
    game: AnyGame, state: State, opening: Sequence[Move], seed: str, budget: int
) -> list[Chances]:
    """What comes of the moves in each future. With one seed, all openings meet the same ones."""
    sample: list[Chances] = []
    while len(sample) < MOST_FUTURES and (budget > 0 or len(sample) < FEWEST_FUTURES):
        playout = play_out(game, state, opening, one_future(f"{len(sample)}:{seed}"))
        sample.append(playout.chances)
        budget -= playout.cost
    return sample


def _mean(sample: Sequence[Chances]) -> Chances:
    return [fmean(seat) for seat in zip(*sample, strict=True)]


def _less(these: Sequence[float], those: Sequence[float]) -> list[float]:
    """As far as both lists go."""
    return [this - that for this, that in zip(these, those, strict=False)]
