"""The validator for Pyodide refuses just what the usual one does, in the same words."""

import copy
import random

import pytest

from referee import Refusal
from referee.games import GAMES
from referee.language import ENGLISH
from referee.service.document import document
from referee.wire.contract import Contract
from referee.wire.envelopes import prefix
from referee.wire.validators.native import NativeValidator
from referee.wire.validators.portable import PortableValidator
from tests.support import leaves, log_of, played

NATIVE = Contract(document().data, NativeValidator)
PORTABLE = Contract(document().data, PortableValidator)
ODD = [
    *(None, True, False, 0, -1, 1, 2.0, 2.5, 7, 10**10, 10**30, 1e300),
    *("", "3", "Ana", "wolf", "fish", "draw", "roll", "🦒" * 80, "x" * 81, "x" * 9000),
    *([], [1], ["pond"], [None] * 30, [[]] * 300),
    *({}, {"z": 1, "a": 2}, {"type": "draw"}, {"type": []}, {"": 1}, {"x" * 81: "greedy"}),
    dict.fromkeys("abcdefghijklmnopq", "greedy"),
]
NAMES = ["", "colour", "a/b~", "0", "seed", "tile", "die", "version"]


def requests(name):
    position, log = played(name, 3)[20], log_of(name, 3)
    state, move = position.state, position.move
    return {
        "NewRequest": {"players": ["Ana", "Ben"], "options": state["options"], "seed": "1"},
        "PlayRequest": {"state": state, "move": move},
        "AdvanceRequest": {"bots": {"Ana": "greedy"}, "moves": [move], "state": state},
        "InspectRequest": {"state": state, "explain": True},
        "HintRequest": {"state": state, "level": "greedy"},
        "ScoreRequest": {"players": [{"name": "Ana"}, {"name": "Ben"}]},
        "ReplayRequest": log | {"moves": log["moves"][:4], "keep": [1], "until": 2},
    }


def spoil(request, chance):
    """Replaces, removes or adds one member. Each depth is as likely as any other."""
    paths = [path for path, _ in leaves(request) if path]
    if not paths:
        return
    depth = chance.choice(sorted({len(path) for path in paths}))
    *path, last = chance.choice([path for path in paths if len(path) == depth])
    holder = request
    for key in path:
        holder = holder[key]
    odd = copy.deepcopy(chance.choice(ODD))
    match chance.choice(["replace", "replace", "remove", "add"]):
        case "remove":
            del holder[last]
        case "add" if isinstance(holder, dict):
            holder[chance.choice(NAMES)] = odd
        case _:
            holder[last] = odd


def problem(check, *arguments):
    try:
        check(*arguments)
    except Refusal as refusal:
        return ENGLISH.plain(refusal.problem)
    return None


@pytest.mark.parametrize("name", GAMES)
def test_bodies(name):
    chance, refusals = random.Random(name), 0
    for kind, good in requests(name).items():
        schema = prefix(GAMES[name]) + kind
        assert problem(PORTABLE.check, schema, good) is None
        for _ in range(60):
            bad = copy.deepcopy(good)
            for _ in range(chance.randint(1, 4)):
                spoil(bad, chance)
            expected = problem(NATIVE.check, schema, bad)
            assert problem(PORTABLE.check, schema, bad) == expected
            assert PORTABLE.first_misfit(schema, bad) == NATIVE.first_misfit(schema, bad)
            refusals += expected is not None
    assert refusals > 350


@pytest.mark.parametrize("body", [None, 3, "", [], {}])
def test_a_body_with_nothing_right(body):
    schema = "ZoolorettoJuniorPlayRequest"
    expected = problem(NATIVE.check, schema, body)
    assert expected["code"] == "invalid_request"
    assert problem(PORTABLE.check, schema, body) == expected


@pytest.mark.parametrize(
    "query",
    [
        {"points": ["5,three"]},
        {"points": ["5,3\n"]},
        {"points": ["x" * 201]},
        {"game": ["chess"], "repair": ["perhaps"]},
    ],
)
def test_queries(query):
    expected = problem(NATIVE.check_query, "/v1/audit", query)
    assert expected["code"] == "invalid_request"
    assert problem(PORTABLE.check_query, "/v1/audit", query) == expected
