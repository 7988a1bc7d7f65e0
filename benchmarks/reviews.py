"""Whether a review finds planted blunders, whether its moments are real, and what it costs."""

import argparse
from collections.abc import Iterator
from random import Random
from statistics import fmean
from time import process_time
from typing import NamedTuple

from referee.advice.hints import ranked
from referee.advice.review import LEAST_SWING, Decision, Moment, review
from referee.advice.search import BUDGET, search
from referee.advice.solver import Solver
from referee.core.game import AnyGame
from referee.core.model import Move, State
from referee.core.play import advance, start, with_dealer, without_outcome
from referee.games import GAMES

BLUNDER = 0.15
COUNTS = (2, 3, 4, 5)
TIMED_HINTS = 8


class Trial(NamedTuple):
    found: list[bool]  # for each blunder, whether it is among its player's first three moments
    confirmed: list[bool]  # for each moment
    hints: float  # the review's time for each player, in `search` hints


def blunder_in(game: AnyGame, state: State, greedy: Move, rng: Random) -> Move | None:
    """A random move, if a search between the two finds it that much worse than the greedy one."""
    move: Move = rng.choice(game.legal_moves(state))
    if move == greedy:
        return None
    for budget in (BUDGET // 20, BUDGET):  # the small one only saves time
        chances = dict(search(game, state, [greedy, move], f"plant {budget}", budget))
        if chances[greedy] - chances[move] < BLUNDER:
            return None
    return move


def planted(game: AnyGame, players: int, seed: str) -> tuple[list[Decision], State, list[int]]:
    """A greedy game in which each player makes at most one blunder, and where those are."""
    rng, names = Random(seed), list("ABCDE"[:players])
    not_before = {name: rng.randrange(80) for name in names}
    step = start(game, names, {"dealer": "seeded"}, seed)
    decisions: list[Decision] = []
    blunders = []
    while player := step.state.to_move:
        state = with_dealer(step.state, "random")
        move = ranked(game, state, "greedy", "")[0][0]
        is_due = player in not_before and len(decisions) >= not_before[player]
        if is_due and (blunder := blunder_in(game, state, move, rng)):
            move = blunder
            blunders.append(len(decisions))
            del not_before[player]
        step = advance(game, step, move)
        decisions.append(Decision(state, step.move or move))
    return decisions, step.state, blunders


def is_confirmed(game: AnyGame, decision: Decision, moment: Moment) -> bool:
    """By a search of all moves, or else their solution, which must find half the least swing."""
    state = decision.state
    chances = dict(search(game, state, game.legal_moves(state), "independent", 4 * BUDGET))
    seat = state.seat_of(state.to_move)
    chances |= {move: own[seat] for move, own in Solver(game).solve(state).items()}
    return chances[moment.better] - chances[without_outcome(decision.played)] >= LEAST_SWING / 2


def hint_seconds(game: AnyGame, decisions: list[Decision]) -> float:
    states = [state for state, _ in decisions if len(game.legal_moves(state)) > 1]
    began = process_time()
    for state in Random(0).sample(states, TIMED_HINTS):
        ranked(game, state, "search", "timed")
    return (process_time() - began) / TIMED_HINTS


def trials(game: AnyGame, games: int, seed: str) -> Iterator[Trial]:
    for number in range(games):
        players = COUNTS[number % len(COUNTS)]
        decisions, last, blunders = planted(game, players, f"{seed} {number}")
        began = process_time()
        moments = review(game, decisions, last).moments
        seconds = process_time() - began
        mover = [decision.played.player for decision in decisions]
        trial = Trial(
            [
                at in [moment.at for moment in moments if mover[moment.at] == mover[at]][:3]
                for at in blunders
            ],
            [is_confirmed(game, decisions[moment.at], moment) for moment in moments],
            seconds / players / hint_seconds(game, decisions),
        )
        print(f"  {players} players, {len(decisions)} moves: {seconds:.1f} s", flush=True)
        yield trial


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=12, help="of each game")
    parser.add_argument("--seed", default="review")
    parser.add_argument("--game", choices=GAMES, help="only this one")
    options = parser.parse_args()
    for game in [GAMES[options.game]] if options.game else GAMES.values():
        print(game.info.name)
        done = list(trials(game, options.games, options.seed))
        found = [each for trial in done for each in trial.found]
        confirmed = [each for trial in done for each in trial.confirmed]
        hints = [trial.hints for trial in done]
        print(f"  blunders among the first three: {found.count(True)} of {len(found)}")
        print(f"  moments confirmed: {confirmed.count(True)} of {len(confirmed)}")
        print(
            f"  hints for each player: mean {fmean(hints):.0f}, most {max(hints):.0f}", flush=True
        )


if __name__ == "__main__":
    main()
