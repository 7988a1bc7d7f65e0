"""One person and three greedy bots: `advance` against `hint` and `play`, and in each language."""

import gzip
import os
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from itertools import zip_longest
from pathlib import Path
from random import Random
from statistics import fmean, median
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import NamedTuple

import msgspec

import referee
from benchmarks.common import CLIENT_CORE, NAMES, Request, Running, header, row, running, serve
from benchmarks.serving import Load, boardgame_io, write_requests
from referee.core.phrases import Json
from referee.games import GAMES
from referee.service.routes import SECRET_HEADER
from referee.wire.game import ServedGame

PLAYERS = NAMES[:4]
BOTS = dict.fromkeys(PLAYERS[1:], "greedy")
WHOLE_GAMES = 9
TABLES = 100
ROUNDS = 7


class Cost(NamedTuple):
    requests: float  # for each move of the person
    seconds: float
    bytes: int
    state: Json


class Host:
    """Keeps one game's position and secret, and counts its requests and their bodies' bytes."""

    def __init__(self, connection: HTTPConnection, game: ServedGame, encoding: str) -> None:
        self.connection, self.root = connection, f"/v1/games/{game.info.id}"
        self.headers = {"Content-Type": "application/json", "Accept-Encoding": encoding}
        self.position: Json = {}
        self.requests = self.bytes = 0

    def post(self, route: str, **members: object) -> Json:
        sent = msgspec.json.encode(members)
        self.connection.request("POST", f"{self.root}/{route}", sent, self.headers)
        response = self.connection.getresponse()
        body = response.read()
        assert response.status == 200, body
        self.requests += 1
        self.bytes += len(sent) + len(body)
        packed = response.getheader("Content-Encoding")
        answer: Json = msgspec.json.decode(gzip.decompress(body) if packed else body)
        if secret := response.getheader(SECRET_HEADER):
            self.position, self.headers[SECRET_HEADER] = answer, secret
        return answer

    def by_advance(self, move: Json) -> None:
        self.post("advance", state=self.position["state"], moves=[move], bots=BOTS)

    def by_hint_and_play(self, move: Json) -> None:
        self.post("play", state=self.position["state"], move=move)
        while (state := self.position["state"])["to_move"] in BOTS:
            self.post("play", state=state, move=self.post("hint", state=state)["moves"][0]["move"])


def main() -> None:
    with TemporaryDirectory() as name, ExitStack() as stack:
        folder = Path(name)
        server = stack.enter_context(running(serve(), folder / "referee.log"))
        rival = boardgame_io(folder, stack)
        stack.callback(os.sched_setaffinity, 0, os.sched_getaffinity(0))
        os.sched_setaffinity(0, {CLIENT_CORE})
        header("Game", "Requests a decision", "Time", "Bytes", "Bytes, both with gzip")
        for game in GAMES.values():
            _compare_games(game, server)
        header("Game", "Moves a request", "Moves a second", "To boardgame.io", "German", "Polish")
        for game in GAMES.values():
            _compare_rates(game, server, rival, folder)


def _compare_games(game: ServedGame, server: Running) -> None:
    def cost(seed: str, turn: Callable[[Host, Json], None], encoding: str) -> Cost:
        with closing(HTTPConnection("127.0.0.1", server.port)) as connection:
            host, person, decisions = Host(connection, game, encoding), Random(seed), 0
            began = perf_counter()
            host.post("new", players=PLAYERS, seed=seed)
            while moves := host.position["legal_moves"]:
                turn(host, person.choice(moves))
                decisions += 1
            seconds = perf_counter() - began
        return Cost((host.requests - 1) / decisions, seconds, host.bytes, host.position["state"])

    games = []
    for number in range(WHOLE_GAMES):
        # `advance` goes first, so that only the other ways can find scores already cached.
        ways = [
            (Host.by_advance, "gzip"),
            (Host.by_hint_and_play, "identity"),
            (Host.by_hint_and_play, "gzip"),
        ]
        ours, plain, packed = (cost(f"turns {number}", *way) for way in ways)
        assert ours.state == plain.state
        games.append((ours, plain, packed))
    row(
        game.info.name,
        " against ".join(f"{fmean(costs[way].requests for costs in games):.1f}" for way in (0, 1)),
        f"{median(ours.seconds / plain.seconds for ours, plain, _ in games):.2f}",
        f"{median(ours.bytes / plain.bytes for ours, plain, _ in games):.3f}",
        f"{median(ours.bytes / packed.bytes for ours, _, packed in games):.3f}",
    )


def _compare_rates(
    game: ServedGame, server: Running, rival: Callable[[Path], float], folder: Path
) -> None:
    tables = [list(_turns(game, number)) for number in range(TABLES)]
    turns = [turn for at_once in zip_longest(*tables) for turn in at_once if turn]
    # Shuffled, so that any second's requests make about the mean number of moves.
    Random(0).shuffle(turns)
    moves = fmean(made for _, made in turns)
    file, sample = folder / game.info.id, folder / "sample.json"
    write_requests(file, [request for request, _ in turns])
    sample.write_bytes(tables[0][len(tables[0]) // 2][0].body)
    load, routes = Load(server, game, file), ("advance", "advance?lang=de", "advance?lang=pl")
    rounds = [
        (*(moves * load(route).rate for route in routes), rival(sample)) for _ in range(ROUNDS + 1)
    ][1:]
    row(
        game.info.name,
        f"{moves:.1f}",
        f"{median(english for english, *_ in rounds):,.0f}",
        f"{median(english / theirs for english, *_, theirs in rounds):.2f}",
        f"{median(german / english for english, german, *_ in rounds):.2f}",
        f"{median(polish / english for english, _, polish, _ in rounds):.2f}",
    )


def _turns(game: ServedGame, number: int) -> Iterator[tuple[Request, int]]:
    """Each request of one game, and how many moves it makes."""
    names, person = [f"{name} {number}" for name in PLAYERS], Random(number)
    bots = dict.fromkeys(names[1:], "greedy")
    position = referee.new(game.info.id, names, seed=f"table {number}")
    while position.legal_moves:
        moves = [person.choice(position.legal_moves)]
        body = msgspec.json.encode({"state": position.state, "moves": moves, "bots": bots})
        request, position = Request(body, position.secret), position.advance(moves, bots=bots)
        yield request, len(position.steps)
