"""Games to measure on, and servers on loopback that stop when their block ends."""

import os
import socket
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from random import Random
from typing import NamedTuple

import msgspec
import psutil

from referee.core.play import Step, play, start, with_dealer, without_outcome
from referee.core.secret import seal
from referee.wire.game import ServedGame

NAMES = ("Ana", "Ben", "Cleo", "Dev", "Eli", "Fay")
SERVER_CORE, CLIENT_CORE = sorted(os.sched_getaffinity(0))[:2]


class Request(NamedTuple):
    body: bytes
    secret: str | None


class Running(NamedTuple):
    port: int
    process: psutil.Process


def random_game(game: ServedGame, names: Sequence[str], seed: str) -> list[Step]:
    rng = Random(seed)
    step, steps = start(game, names, {"dealer": "seeded"}, seed), []
    while moves := game.legal_moves(step.state):
        step = play(game, step, rng.choice(moves))
        steps.append(step)
    return steps


def mid_game_requests(game: ServedGame, dealer: str, games: int) -> list[Request]:
    """The middle third of full tables, 50 of them playing at a time, as a server would see them."""
    tables = []
    for number in range(games):
        names = [f"{name} {number}" for name in NAMES[: game.info.max_players]]
        steps = random_game(game, names, f"serving {number}")
        middle = range(len(steps) // 3, 2 * len(steps) // 3)
        tables.append([_request(game, steps[at], steps[at + 1], dealer) for at in middle])
    return [
        table[turn]
        for first in range(0, games, 50)
        for turn in range(max(map(len, tables)))
        for table in tables[first : first + 50]
        if turn < len(table)
    ]


def _request(game: ServedGame, step: Step, following: Step, dealer: str) -> Request:
    move = following.move
    assert move
    asked = without_outcome(move)
    body = msgspec.json.encode({"state": with_dealer(step.state, dealer), "move": asked})
    return Request(body, seal(step.state, step.secret) if dealer == "seeded" else None)


@contextmanager
def running(command: Sequence[str | Path], log: Path) -> Iterator[Running]:
    """On one core. The port is the command's last argument."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with log.open("w") as out:
        process = psutil.Popen(pinned(SERVER_CORE, *command, str(port)), stdout=out, stderr=out)
    try:
        for _ in range(300):
            with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
                break
            time.sleep(0.1)
        time.sleep(2)  # the port opens before the worker is ready
        yield Running(port, process)
    finally:
        process.terminate()
        process.wait(60)


def serve(*flags: str) -> list[str]:
    return [sys.executable, "-m", "referee", "serve", *flags, "--port"]


def pinned(core: int, *command: str | Path) -> list[str]:
    return ["taskset", "-c", str(core), *map(str, command)]


def output_of(*command: str | Path) -> str:
    return subprocess.run(
        pinned(CLIENT_CORE, *command), capture_output=True, text=True, check=True
    ).stdout


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def header(*titles: str) -> None:
    print()
    row(*titles)
    print("|---" + "|--:" * (len(titles) - 1) + "|")
