"""Random playouts: of the rules alone, and through the two public ways in from Python."""

from collections.abc import Callable
from dataclasses import fields
from functools import partial
from importlib import import_module
from random import Random
from statistics import median
from time import process_time
from typing import Any

import chess

import referee
from benchmarks.common import NAMES, header, row
from referee.core.play import advance, start
from referee.games import GAMES
from referee.pettingzoo import env
from referee.wire.game import ServedGame

ROUNDS = 21
SECONDS = 0.2  # of processor time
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


def positions(game: ServedGame, rng: Random, *, read_all: bool = False) -> int:
    position, steps = referee.new(game.info.id, NAMES[: game.info.max_players]), 0
    while position.legal_moves:
        position = position.play(rng.choice(position.legal_moves))
        steps += 1
        if read_all:
            for member in fields(position):
                getattr(position, member.name)
    return steps


def episode(table: Any, rng: Random) -> int:
    """PettingZoo's usual loop. The steps that only retire an agent are timed, but not counted."""
    table.reset(seed=rng.getrandbits(32))
    steps = 0
    for _ in table.agent_iter():
        seen, _, terminated, truncated, _ = table.last()
        if terminated or truncated:
            table.step(None)
        else:
            table.step(rng.choice(seen["action_mask"].nonzero()[0].tolist()))
            steps += 1
    return steps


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
    began, steps = process_time(), 0
    while (spent := process_time() - began) < SECONDS:
        steps += playout(rng)
    return steps / spent


def compare(playouts: dict[str, Playout]) -> None:
    """A table of rates, each also as a ratio to the first."""
    rng = Random(0)
    rounds = [[rate(playout, rng) for playout in playouts.values()] for _ in range(ROUNDS)]
    header("Game", "Steps a second", f"To {next(iter(playouts))}")
    for at, name in enumerate(playouts):
        row(
            name,
            f"{median(rates[at] for rates in rounds):,.0f}",
            f"{median(rates[at] / rates[0] for rates in rounds):.2f}",
        )


def from_python(games: dict[str, ServedGame]) -> dict[str, Playout]:
    connect_four = import_module("pettingzoo.classic.connect_four_v3")
    public: dict[str, Playout] = {
        "`connect_four_v3`": partial(episode, connect_four.env()),
        "`connect_four_v3`, without its wrappers": partial(episode, connect_four.raw_env()),
    }
    for name, game in games.items():
        public[f"{name}, environment"] = partial(episode, env(game.info.id, game.info.max_players))
        public[f"{name}, `Position.play`"] = partial(positions, game)
        public[f"{name}, `Position.play`, all read"] = partial(positions, game, read_all=True)
    return public


def main() -> None:
    games = {game.info.name: game for game in GAMES.values()}
    rules: dict[str, Playout] = {"python-chess": lambda rng: len(chess_game(rng).move_stack)}
    rules |= {name: partial(ours, game) for name, game in games.items()}
    rules[f"OpenSpiel, `{OPEN_SPIEL}`"] = open_spiel()
    compare(rules)
    compare(from_python(games))
