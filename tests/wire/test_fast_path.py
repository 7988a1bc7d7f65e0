"""The fast path, which checks by JSON Schema and builds with msgspec, agrees with marshmallow."""

import copy

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from referee import Refusal
from referee.games import GAMES
from referee.service.document import document
from referee.wire.decoding import as_json
from referee.wire.envelopes import Envelopes, prefix
from referee.wire.game import read_move
from tests.support import leaves, played

ODD = [
    None,
    True,
    0,
    -1,
    1,
    2.0,
    2.5,
    7,
    100,
    10**10,
    "",
    "3",
    "Ana",
    "wolf",
    "fish",
    "over",
    "x" * 81,
    [],
    [1],
    ["pond"],
    {},
]
SCHEMAS = {name: Envelopes(game)["PlayRequest"]() for name, game in GAMES.items()}


def holds(built, loaded):
    """The fast path may add what was left out, and must keep all else."""
    if isinstance(loaded, dict):
        return all(holds(built[name], inner) for name, inner in loaded.items())
    if isinstance(loaded, list):
        return len(built) == len(loaded) and all(map(holds, built, loaded))
    return (built, type(built)) == (loaded, type(loaded))


@pytest.mark.parametrize("name", GAMES)
@settings(max_examples=600)
@given(st.data())
def test_both_accept_the_same_requests_and_read_them_alike(name, data):
    game, position = GAMES[name], played(name, 3)[data.draw(st.integers(1, 90))]
    request = copy.deepcopy({"state": position.state, "move": position.move})
    *path, last = data.draw(st.sampled_from([path for path, _ in leaves(request) if path]))
    holder = request
    for key in path:
        holder = holder[key]
    if data.draw(st.integers(0, 3)):
        holder[last] = data.draw(st.sampled_from(ODD))
    else:
        del holder[last]
    try:
        document().contract.check(f"{prefix(game)}PlayRequest", request)
    except Refusal:
        assert SCHEMAS[name].validate(request)
    else:
        built = as_json(
            {"state": game.read_state(request["state"]), "move": read_move(game, request["move"])}
        )
        assert holds(built, SCHEMAS[name].load(request))
