"""The legal moves, best first, at three levels of skill."""

from referee.advice.luck import picker
from referee.advice.search import BUDGET, search
from referee.core.game import AnyGame
from referee.core.model import Move, State
from referee.core.phrases import Json


def ranked(game: AnyGame, state: State, level: str, seed: str) -> list[tuple[Move, float | None]]:
    """Each legal move, with its chance to win if the level can tell."""
    moves: list[Move] = game.legal_moves(state)
    if not moves:
        return []
    if level == "random":
        pick = picker(seed)
        return [(moves.pop(pick(left)), None) for left in range(len(moves), 0, -1)]
    ratings = dict(zip(moves, game.advice.rate(state, moves), strict=True))
    moves.sort(key=lambda move: -ratings[move])
    if level == "greedy":
        return [(move, None) for move in moves]
    # A forced move needs only enough futures to tell its chance.
    return [*search(game, state, moves, seed, BUDGET if len(moves) > 1 else BUDGET // 16)]


def hints(game: AnyGame, state: State, level: str, seed: str) -> list[Json]:
    return [
        {"move": move, **game.advice.reason(state, move).to_json()}
        | ({} if chance is None else {"win_chance": round(chance, 3)})
        for move, chance in ranked(game, state, level, seed)
    ]
