"""`referee check` on a pile of games, start-up included, against python-chess reading PGN."""

import io
import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import product
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import process_time
from typing import NamedTuple

import chess.pgn

from benchmarks.common import SERVER_CORE, header, random_game, row
from benchmarks.playouts import chess_game
from referee.games import GAMES
from referee.logs.formats.writing import write_logs
from referee.logs.model import Entry, Log

SIZES = (1000, 10_000)
FORMATS = ("txt", "csv", "jsonl", "xlsx")
# The command, which at its end prints its own processor time and peak memory.
CHECK = """
import atexit, re, time
from referee.cli import main
peak = lambda: re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1]
atexit.register(lambda: print(time.process_time(), peak()))
main()
"""


class Race(NamedTuple):
    seconds: float
    peak_bytes: float
    pgn_seconds: float  # for one reading


def tournament(size: int) -> list[Log]:
    """Both games at every player count, all different, among 500 players."""
    logs, rng = [], Random(0)
    people = [f"Player {number}" for number in range(500)]
    for number in range(size):
        game = rng.choice(list(GAMES.values()))
        names = rng.sample(people, rng.randint(game.info.min_players, game.info.max_players))
        entries = [
            Entry(step.move) for step in random_game(game, names, f"checking {number}") if step.move
        ]
        logs.append(Log(game=game, id=f"Table {number}", players=names, entries=entries))
    return logs


def race(file: Path, pgn: str) -> Race:
    """Both share one core, so that a drift in its speed touches both alike."""
    with file.with_suffix(".out").open("w+") as out:
        check = subprocess.Popen([sys.executable, "-c", CHECK, "check", file], stdout=out)
        readings, began = 0, process_time()
        while check.poll() is None:
            stream = io.StringIO(pgn)
            while chess.pgn.read_game(stream):
                pass
            readings += 1
        pgn_seconds = (process_time() - began) / readings
        if check.returncode:
            sys.exit("Some logs do not stand.")
        out.seek(0)
        seconds, peak = map(float, out.read().split()[-2:])
    return Race(seconds, peak * 1024, pgn_seconds)


def main() -> None:
    boards = [chess_game(Random(seed)) for seed in range(30)]
    pgn = "\n\n".join(str(chess.pgn.Game.from_board(board)) for board in boards)
    plies = sum(len(board.move_stack) for board in boards)
    logs = tournament(max(SIZES))
    header("Format", "Games", "Seconds", "Peak MB", "Moves a second", "To python-chess")
    with TemporaryDirectory() as folder, on_one_core():
        for suffix, size in product(FORMATS, SIZES):
            file = Path(folder, f"logs.{suffix}")
            with file.open("wb") as out:
                write_logs(logs[:size], out, suffix)
            seconds, peak, pgn_seconds = race(file, pgn)
            rate = sum(len(log.entries or ()) for log in logs[:size]) / seconds
            row(
                suffix,
                f"{size:,}",
                f"{seconds:.1f}",
                round(peak / 1e6),
                f"{rate:,.0f}",
                f"{rate / (plies / pgn_seconds):.2f}",
            )


@contextmanager
def on_one_core() -> Iterator[None]:
    """This process, and those that it starts."""
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {SERVER_CORE})
    try:
        yield
    finally:
        os.sched_setaffinity(0, cores)
