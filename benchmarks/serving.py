"""`play` under gunicorn on one core, against a bare Flask route and against boardgame.io."""

import shutil
import subprocess
import sys
from collections.abc import Callable, Iterable
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from statistics import fmean, median
from tempfile import TemporaryDirectory
from typing import NamedTuple

import msgspec

from benchmarks.common import (
    Request,
    Running,
    header,
    mid_game_requests,
    output_of,
    row,
    running,
    serve,
)
from referee.games import GAMES
from referee.language import ENGLISH
from referee.service import operations
from referee.wire.game import ServedGame

HERE = Path(__file__).parent
GAMES_EACH = 200  # more boards than the caches hold, so that a second pass gains nothing
ROUNDS = 21
CONNECTIONS = 16
SOAK = 100_000


class Speed(NamedTuple):
    rate: float  # requests a second
    p99: float


class Round(NamedTuple):
    plain: Speed
    ours: Speed
    tuned: Speed
    rival: float


class Load:
    """One second of wrk at a time, each going on where the last stopped."""

    def __init__(self, server: Running, game: ServedGame, requests: Path) -> None:
        self.root = f"http://127.0.0.1:{server.port}/v1/games/{game.info.id}"
        self.requests, self.sent = requests, 0

    def __call__(self, route: str = "play") -> Speed:
        options = ("-t1", f"-c{CONNECTIONS}", "-d1s", "-s", HERE / "requests.lua")
        url = f"{self.root}/{route}"
        printed = output_of("wrk", *options, url, "--", self.requests, str(self.sent))
        count, microseconds, p99, errors = map(int, printed.split()[-4:])
        if errors:
            sys.exit(f"{errors} requests failed.")
        self.sent += count
        return Speed(count / microseconds * 1e6, p99)


def main() -> None:
    with TemporaryDirectory() as name, ExitStack() as stack:
        folder = Path(name)
        referee = stack.enter_context(running(serve(), folder / "referee.log"))
        rival = boardgame_io(folder, stack)
        header(
            "Game, dealer",
            "Bytes in; out",
            "A second",
            "To bare",
            "p99 to bare",
            "To tuned bare",
            "To boardgame.io",
        )
        loads = [
            _compare(game, dealer, referee, rival, folder)
            for dealer in ("random", "seeded")
            for game in GAMES.values()
        ]
        [worker] = referee.process.children()
        before, goal = worker.memory_info().rss, sum(load.sent for load in loads) + SOAK
        while sum(load.sent for load in loads) < goal:
            for load in loads:
                load()
        after = worker.memory_info().rss
        print(
            f"\nThe worker: {before / 1e6:.1f} MB, "
            f"and {after / 1e6:.1f} MB after {SOAK:,} more requests."
        )


def _compare(
    game: ServedGame, dealer: str, referee: Running, rival: Callable[[Path], float], folder: Path
) -> Load:
    requests = mid_game_requests(game, dealer, GAMES_EACH)
    answers = {}
    for body, secret in requests:
        answer = operations.play(game, msgspec.json.decode(body), operations.Context(secret=secret))
        answers[body] = ENGLISH.encode(answer.body), answer.secret
    file, recorded = folder / f"{game.info.id}-{dealer}", folder / "answers"
    write_requests(file, requests)
    recorded.write_bytes(msgspec.msgpack.encode(answers))
    sample = folder / "sample.json"
    sample.write_bytes(requests[len(requests) // 2].body)
    bare = [sys.executable, "-m", "benchmarks.bare", str(recorded)]
    with (
        running([*bare, "plain"], folder / "1") as one,
        running([*bare, "tuned"], folder / "2") as two,
    ):
        plain, ours, tuned = (Load(server, game, file) for server in (one, referee, two))
        rounds = [Round(plain(), ours(), tuned(), rival(sample)) for _ in range(ROUNDS + 1)][1:]
    ratios = sorted(measured.ours.rate / measured.plain.rate for measured in rounds)
    row(
        f"{game.info.name}, {dealer}",
        f"{fmean(map(len, answers)):,.0f}; {fmean(len(body) for body, _ in answers.values()):,.0f}",
        f"{median(measured.ours.rate for measured in rounds):,.0f}",
        f"{median(ratios):.2f} ({ratios[0]:.2f} to {ratios[-1]:.2f})",
        f"{median(measured.ours.p99 / measured.plain.p99 for measured in rounds):.2f}",
        f"{median(measured.ours.rate / measured.tuned.rate for measured in rounds):.2f}",
        f"{median(measured.ours.rate / measured.rival for measured in rounds):.2f}",
    )
    return ours


def write_requests(file: Path, requests: Iterable[Request]) -> None:
    """As `requests.lua` reads them."""
    file.write_bytes(
        b"".join(f"{secret or ''}\t".encode() + body + b"\n" for body, secret in requests)
    )


def boardgame_io(folder: Path, stack: ExitStack) -> Callable[[Path], float]:
    """Starts its server, and returns what measures its moves a second."""
    home = shutil.copytree(HERE / "boardgame", folder / "boardgame")
    subprocess.run(["npm", "install", "--silent", "--no-audit"], cwd=home, check=True)
    server = stack.enter_context(running(["node", home / "server.js"], folder / "boardgame.log"))
    client = partial(output_of, "node", home / "client.js", str(server.port), str(CONNECTIONS))
    return lambda sample: float(client(sample))
