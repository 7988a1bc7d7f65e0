"""Plays a game on in thought, with everyone greedy, until the game can estimate who will win."""

from collections.abc import Sequence
from typing import NamedTuple

from referee.advice.wins import immediate_wins, shares_of_win
from referee.core.chance import Chance
from referee.core.game import AnyGame
from referee.core.model import Move, State
from referee.core.play import Step, advance

LONGEST_LINE = 300  # moves, in case rounds never end


class Playout(NamedTuple):
    chances: list[float]  # of each seat to win
    cost: int  # in moves; the estimate counts as one


def play_out(game: AnyGame, root: State, opening: Sequence[Move], future: Chance) -> Playout:
    """What comes of these moves in this future."""
    step, length = Step(root), 0
    while True:
        move = opening[length] if length < len(opening) else quick_choice(game, step.state)
        step = advance(game, step, move, future)
        state = step.state
        length += 1
        if state.to_move is None:
            return Playout(shares_of_win(game, state), length + 1)
        if state.round >= root.round + game.advice.FORESIGHT or length == LONGEST_LINE:
            return Playout(game.advice.prospects(state), length + 1)


def quick_choice(game: AnyGame, state: State) -> Move:
    """The greedy move, except that a win is seen only one move ahead: play-outs must be cheap."""
    moves: list[Move] = game.legal_moves(state)
    if len(moves) == 1:
        return moves[0]
    if wins := immediate_wins(game, state, moves, look_on=False):
        return max(wins, key=wins.__getitem__)
    ratings = game.advice.rate(state, moves)
    return moves[ratings.index(max(ratings))]
