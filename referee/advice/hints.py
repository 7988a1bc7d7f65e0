"""The legal moves, best first, at four levels of skill."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import takewhile

from referee.advice.luck import picker
from referee.advice.search import BUDGET, hedged, search
from referee.advice.solver import Solver
from referee.advice.wins import NO_WIN, immediate_wins
from referee.core.game import AnyGame
from referee.core.model import Move, State
from referee.core.phrases import Json

# Tuned by games against `greedy`: see benchmarks/README.md.
SLIP_PERCENT = 80  # how often `easy` settles for the weakest sensible move
LEEWAY = 0.67  # the share of the best rating that a sensible move may give up


def ranked(game: AnyGame, state: State, level: str, seed: str) -> list[tuple[Move, float | None]]:
    """Each legal move, with its chance to win if the level can tell.

    Every hint and bot chooses here. Only `search` solves the end, so the others stay quick.
    """
    moves: list[Move] = game.legal_moves(state)
    if not moves:
        return []
    if level == "random":
        pick = picker(seed)
        return [(moves.pop(pick(left)), None) for left in range(len(moves), 0, -1)]
    ratings = dict(zip(moves, game.advice.rate(state, moves), strict=True))
    moves.sort(key=lambda move: -ratings[move])
    wins = immediate_wins(game, state, moves)

    def wins_first(ranking: Iterable[Move]) -> list[Move]:
        return sorted(ranking, key=lambda move: wins.get(move, NO_WIN), reverse=True)

    if level == "easy" and _slips(state, seed):
        weakest = _sensible(moves, ratings)[-1]
        moves.remove(weakest)
        moves.insert(0, weakest)
    if level in ("easy", "greedy"):
        return [(move, None) for move in wins_first(moves)]
    seat = state.seat_of(state.to_move)
    chances = {move: own[seat] for move, own in Solver(game).solve(state).items()}
    if len(chances) < len(moves):
        # A forced move needs only enough futures to tell its chance.
        budget = BUDGET if len(moves) > 1 else BUDGET // 16
        estimates = {
            move: max(hedged(chance, len(state.players)), wins.get(move, NO_WIN).share)
            for move, chance in search(game, state, moves, seed, budget)
        }
        moves, chances = list(estimates), estimates | chances
    best_first = sorted(wins_first(moves), key=chances.__getitem__, reverse=True)
    return [(move, chances[move]) for move in best_first]


def _slips(state: State, seed: str) -> bool:
    # The move's number counts too, so that a caller who keeps one seed still gets a mix.
    return picker(f"{state.move_number}:{seed}")(100) < SLIP_PERCENT


def _sensible(best_first: Sequence[Move], ratings: Mapping[Move, float]) -> list[Move]:
    """The leading moves that are of the best move's type, and keep enough of its rating.

    So a bot may pick the wrong truck, but never passes or stores a piece that it should place.
    """
    best = best_first[0]
    floor = ratings[best] - LEEWAY * abs(ratings[best])

    def is_sensible(move: Move) -> bool:
        return type(move) is type(best) and ratings[move] >= floor

    return list(takewhile(is_sensible, best_first))


def hints(game: AnyGame, state: State, level: str, seed: str) -> list[Json]:
    return [
        {"move": move, **game.advice.reason(state, move).to_json()}
        | ({} if chance is None else {"win_chance": round(chance, 3)})
        for move, chance in ranked(game, state, level, seed)
    ]
