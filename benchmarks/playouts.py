"""The rules alone, in random playouts: list the moves, and apply one."""

from collections.abc import Callable
from functools import partial
from importlib import import_module
from random import Random
from statistics import median
from time import perf_counter

import chess

from benchmarks.common import NAMES, header, row
from referee.core.play import advance, start
from referee.games import GAMES
from referee.wire.game import ServedGame

ROUNDS = 9
SECONDS = 0.4
CHESS_PLIES = 150  # about as long as our games; later, few pieces are left to move
OPEN_SPIEL = "python_block_dominoes"

Playout = Callable[[Random], int]  # plays one game, and returns its steps


def chess_game(rng: Random) -> chess.Board:
    board = chess.Board()
    while len(board.move_stack) < CHESS_PLIES and (moves := list(board.legal_moves)):
        board.push(rng.choice(moves))
    return board


def ours(game: ServedGame, rng: Random) -> int:
    step = start(game, NAMES[: game.info.max_players], {})
    while moves := game.legal_moves(step.state):
        step = advance(game, step, rng.choice(moves), lambda _: rng.randrange)
    return step.state.move_number


def open_spiel() -> Playout:
    import_module("open_spiel.python.games.block_dominoes")
    game = import_module("pyspiel").load_game(OPEN_SPIEL)

    def playout(rng: Random) -> int:
        state = game.new_initial_state()
        while not state.is_terminal():
            state.apply_action(rng.choice(state.legal_actions()))
        return len(state.history())

    return playout


def rate(playout: Playout, rng: Random) -> float:
    began, steps = perf_counter(), 0
    while (spent := perf_counter() - began) < SECONDS:
        steps += playout(rng)
    return steps / spent


def main() -> None:
    playouts: dict[str, Playout] = {"python-chess": lambda rng: len(chess_game(rng).move_stack)}
    playouts |= {game.info.name: partial(ours, game) for game in GAMES.values()}
    playouts[f"OpenSpiel, `{OPEN_SPIEL}`"] = open_spiel()
    rng = Random(0)
    rounds = [[rate(playout, rng) for playout in playouts.values()] for _ in range(ROUNDS)]
    header("Game", "Steps a second", "To python-chess")
    for at, name in enumerate(playouts):
        row(
            name,
            f"{median(it[at] for it in rounds):,.0f}",
            f"{median(it[at] / it[0] for it in rounds):.2f}",
        )
