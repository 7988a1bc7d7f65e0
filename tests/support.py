"""What many tests need: sample files, played games, and ways to compare and to be refused."""

import json
import random
import shutil
from functools import cache
from pathlib import Path

import pytest

import referee
from referee.games import GAMES
from referee.service.document import document
from referee.wire.envelopes import prefix

ROOT = Path(__file__).parents[1]
DATA = Path(__file__).with_name("data")
ZOO, WILD = "zooloretto-junior", "wildtastic-five"
NAMES = ["Ana", "Ben", "Cleo", "Mary Jo", "Zoë", "Fay"]
TABLES = [
    (game.info.id, count)
    for game in GAMES.values()
    for count in range(game.info.min_players, game.info.max_players + 1)
]


def lines_of(name):
    return [json.loads(line) for line in (DATA / name).read_text("utf-8").splitlines()]


def copy_samples(folder):
    """The few files at the top of `DATA`, and not the hundreds in its folders."""
    for path in filter(Path.is_file, DATA.iterdir()):
        shutil.copy(path, folder)


def unordered(value):
    """For comparing states: lists of pieces and dice are sorted."""
    if isinstance(value, dict):
        return {name: unordered(inner) for name, inner in value.items()}
    if isinstance(value, list):
        flat = all(isinstance(inner, str | int) for inner in value)
        return sorted(value) if flat else [unordered(inner) for inner in value]
    return value


def leaves(value, path=()):
    """Each value inside a JSON value, and the whole, with the path to it."""
    yield path, value
    if isinstance(value, dict | list):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from leaves(inner, (*path, key))


def as_set(moves):
    return {json.dumps(move, sort_keys=True) for move in moves}


def scores(scoring):
    return {player["name"]: player["score"] for player in scoring["players"]}


def refused(call, *args, **kwargs):
    with pytest.raises(referee.Refusal) as caught:
        call(*args, **kwargs)
    return caught.value.to_json()


def assert_fits(game, schema, body):
    document().contract.check(prefix(GAMES[game]) + schema, body)


@cache
def played(game, count, seed="test"):
    """Every position of a seeded game of random moves. Shared between tests: change none."""
    rng = random.Random(f"{game} {count} {seed}")
    positions = [referee.new(game, NAMES[:count], seed=seed)]
    while legal := positions[-1].legal_moves:
        positions.append(positions[-1].play(rng.choice(legal)))
    return positions


def dealt_by(dealer, state):
    return state | {"options": state["options"] | {"dealer": dealer}}


def log_of(game, count, seed="test"):
    positions = played(game, count, seed)
    last = positions[-1]
    return {
        "game": game,
        "version": 1,
        "id": f"{game} {count} {seed}",
        "players": NAMES[:count],
        "options": {
            name: value for name, value in last.state["options"].items() if name != "dealer"
        },
        "moves": [dict(position.move) for position in positions[1:]],
        "result": {"scores": scores(last.scoring), "winners": last.scoring["winners"]},
    }


def report_on(content, **options):
    [report] = referee.audit(content, **options)["reports"]
    return report
