"""Monte Carlo search over any game.

Each move is tried against the same sampled futures. In each, everyone plays greedily until a
round starts, where the game estimates who will win. The worse half of the moves is dropped, and
the rest are tried further, until one is left.
"""

from collections.abc import Sequence
from math import ceil, log2
from statistics import fmean

from referee.advice.luck import one_future
from referee.advice.playouts import play_out
from referee.core.game import AnyGame
from referee.core.model import Move, State

BUDGET = 6000  # moves simulated for one answer
HEDGE = 0.02


def search(
    game: AnyGame, state: State, moves: Sequence[Move], seed: str, budget: int = BUDGET
) -> list[tuple[Move, float]]:
    """The moves with their chances to win, best first. Equals keep their order."""
    results: dict[Move, list[float]] = {move: [] for move in moves}
    contenders, seat = list(moves), state.seat_of(state.to_move)
    heats = max(ceil(log2(len(moves))), 1)
    tried = 0
    for _ in range(heats):
        steps = budget // heats
        while steps > 0:
            future = one_future(f"{tried}:{seed}")
            tried += 1
            for move in contenders:
                playout = play_out(game, state, [move], future)
                results[move].append(playout.chances[seat])
                steps -= playout.cost
        contenders.sort(key=lambda move: -sum(results[move]))
        del contenders[ceil(len(contenders) / 2) :]
    best = contenders[0]
    chances = {move: _chance(results[move], results[best]) for move in (best, *moves)}
    return sorted(chances.items(), key=lambda item: -item[1])


def hedged(chance: float, players: int) -> float:
    """An estimate is drawn a little toward an even share, so that only a solved game reads 100%."""
    return (1 - HEDGE) * chance + HEDGE / players


def _chance(own: Sequence[float], best: Sequence[float]) -> float:
    """A move's chance: the best move's, less how far it trailed in the futures that both met."""
    behind = max(fmean(best[: len(own)]) - fmean(own), 0.0)
    return max(fmean(best) - behind, 0.0)
