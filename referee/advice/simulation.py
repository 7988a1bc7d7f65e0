"""Games between bots, and what they show."""

from collections.abc import Sequence
from math import sqrt

from msgspec import Struct

from referee.advice.hints import ranked
from referee.core.game import AnyGame
from referee.core.model import Move, State
from referee.core.phrases import Json
from referee.core.play import advance, start


class BotGame(Struct, frozen=True):
    moves: list[Move]
    state: State


def play_match(game: AnyGame, levels: dict[str, str], options: Json, seed: str) -> BotGame:
    """One seeded game. `levels` has each player's level, in seat order."""
    step = start(game, list(levels), options | {"dealer": "seeded"}, seed)
    moves = []
    while (state := step.state).to_move:
        thought = f"bot:{state.move_number}:{seed}"
        move, _ = ranked(game, state, levels[state.to_move], thought)[0]
        step = advance(game, step, move)
        moves.append(step.move or move)
    return BotGame(moves, state)


def rotated(names: Sequence[str], turns: int) -> list[str]:
    first = turns % len(names)
    return [*names[first:], *names[:first]]


def wilson(wins: float, games: int) -> tuple[float, float]:
    """The 95% confidence interval of a win rate."""
    z = 1.96
    centre = (wins + z * z / 2) / (games + z * z)
    half = z * sqrt(wins * (games - wins) / games + z * z / 4) / (games + z * z)
    return max(centre - half, 0.0), min(centre + half, 1.0)
