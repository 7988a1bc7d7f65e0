"""Monte Carlo search over any game.

Each move is tried against the same sampled futures. In each, everyone plays greedily until a
round starts, where the game estimates who will win. The worse half of the moves is dropped, and
the rest are tried further, until one is left.
"""

from collections.abc import Sequence
from math import ceil, log2
from statistics import fmean

from referee.advice.luck import one_future
from referee.advice.wins import immediate_wins, share_of_win
from referee.core.chance import Chance
from referee.core.game import AnyGame
from referee.core.model import Move, State
from referee.core.play import Step, advance

BUDGET = 6000  # moves simulated for one answer
LONGEST_LINE = 300  # moves, in case rounds never end


def search(
    game: AnyGame, state: State, moves: Sequence[Move], seed: str, budget: int = BUDGET
) -> list[tuple[Move, float]]:
    """The moves with their chances to win, best first. Equals keep their order."""
    results: dict[Move, list[float]] = {move: [] for move in moves}
    contenders = list(moves)
    heats = max(ceil(log2(len(moves))), 1)
    tried = 0
    for _ in range(heats):
        steps = budget // heats
        while steps > 0:
            future = one_future(f"{tried}:{seed}")
            tried += 1
            for move in contenders:
                result, length = _play_out(game, state, move, future)
                results[move].append(result)
                steps -= length
        contenders.sort(key=lambda move: -sum(results[move]))
        del contenders[ceil(len(contenders) / 2) :]
    best = contenders[0]
    chances = {move: _chance(results[move], results[best]) for move in (best, *moves)}
    return sorted(chances.items(), key=lambda item: -item[1])


def _quick_choice(game: AnyGame, state: State) -> Move:
    """The greedy move, except that a win is seen only one move ahead: play-outs must be cheap."""
    moves: list[Move] = game.legal_moves(state)
    if len(moves) == 1:
        return moves[0]
    if wins := immediate_wins(game, state, moves, look_on=False):
        return max(wins, key=wins.__getitem__)
    ratings = game.advice.rate(state, moves)
    return moves[ratings.index(max(ratings))]


def _play_out(game: AnyGame, root: State, move: Move, future: Chance) -> tuple[float, int]:
    """The mover's share of the win after this move in this future, and the steps that it took."""
    step, length = Step(root), 0
    while True:
        step = advance(game, step, move, future)
        state = step.state
        length += 1
        if state.to_move is None:
            return share_of_win(game, state, str(root.to_move)), length + 1
        if state.round >= root.round + game.advice.FORESIGHT or length == LONGEST_LINE:
            return game.advice.prospects(state)[root.seat_of(root.to_move)], length + 1
        move = _quick_choice(game, state)


def _chance(own: Sequence[float], best: Sequence[float]) -> float:
    """A move's chance: the best move's, less how far it trailed in the futures that both met."""
    behind = max(fmean(best[: len(own)]) - fmean(own), 0.0)
    return max(fmean(best) - behind, 0.0)
