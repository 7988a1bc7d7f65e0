"""`referee check` on a pile of games, start-up included, against python-chess reading PGN."""

import io
import sys
from pathlib import Path
from random import Random
from statistics import fmean
from tempfile import TemporaryDirectory
from time import perf_counter

import chess.pgn

from benchmarks.common import header, output_of, random_game, row
from benchmarks.playouts import chess_game
from referee.games import GAMES
from referee.logs.log import Entry, Log
from referee.logs.writing import write_logs

SIZES = (1000, 10_000)
SPELLINGS = ("txt", "csv", "jsonl", "xlsx")
# The command, which at its end prints its own peak memory. It exits with 0 only if all logs stand.
CHECK = """
import atexit, re
from referee.cli import main
atexit.register(lambda: print(re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1]))
main()
"""


def tournament(size: int) -> list[Log]:
    """Both games at every player count, all different, among 500 players."""
    logs, rng = [], Random(0)
    people = [f"Player {number}" for number in range(500)]
    for number in range(size):
        game = rng.choice(list(GAMES.values()))
        names = rng.sample(people, rng.randint(game.info.min_players, game.info.max_players))
        entries = [Entry(step.move) for step in random_game(game, names, f"checking {number}")]
        logs.append(Log(game=game, id=f"Table {number}", players=names, entries=entries))
    return logs


def pgn_rate(text: str, moves: int) -> float:
    stream, began = io.StringIO(text), perf_counter()
    while chess.pgn.read_game(stream):
        pass
    return moves / (perf_counter() - began)


def main() -> None:
    boards = [chess_game(Random(seed)) for seed in range(300)]
    pgn = "\n\n".join(str(chess.pgn.Game.from_board(board)) for board in boards)
    plies = sum(len(board.move_stack) for board in boards)
    logs = tournament(max(SIZES))
    header("Spelling", "Games", "Seconds", "Peak MB", "Moves a second", "To python-chess")
    with TemporaryDirectory() as folder:
        for spelling in SPELLINGS:
            for size in SIZES:
                file = Path(folder, f"logs.{spelling}")
                with file.open("wb") as out:
                    write_logs(logs[:size], out, spelling)
                before, began = pgn_rate(pgn, plies), perf_counter()
                peak = int(output_of(sys.executable, "-c", CHECK, "check", file).split()[-1])
                seconds = perf_counter() - began
                rate = sum(len(log.entries or ()) for log in logs[:size]) / seconds
                ratio = rate / fmean((before, pgn_rate(pgn, plies)))
                row(
                    spelling,
                    f"{size:,}",
                    f"{seconds:.1f}",
                    round(peak * 1024 / 1e6),
                    f"{rate:,.0f}",
                    f"{ratio:.2f}",
                )
