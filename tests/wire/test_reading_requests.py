"""Whatever the JSON Schema lets through, msgspec builds without changing it."""

import copy

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from referee import Refusal
from referee.games import GAMES
from referee.service.document import document
from referee.wire.decoding import as_json
from referee.wire.envelopes import prefix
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


def fits(game, request):
    try:
        document().contract.check(f"{prefix(game)}PlayRequest", request)
    except Refusal:
        return False
    return True


def holds(built, sent):
    """What is built may add what was left out, and must keep all else. In JSON, 2.0 is 2."""
    if isinstance(sent, dict):
        return all(holds(built[name], inner) for name, inner in sent.items())
    if isinstance(sent, list):
        return len(built) == len(sent) and all(map(holds, built, sent))
    return (built, type(built)) == (sent, int if isinstance(sent, float) else type(sent))


@pytest.mark.parametrize("name", GAMES)
@settings(max_examples=600)
@given(st.data())
def test_a_request_that_fits_is_read_as_it_was_sent(name, data):
    game, position = GAMES[name], played(name, 3)[data.draw(st.integers(1, 90))]
    request = copy.deepcopy({"state": position.state, "move": position.move})
    assert fits(game, request)
    *path, last = data.draw(st.sampled_from([path for path, _ in leaves(request) if path]))
    holder = request
    for key in path:
        holder = holder[key]
    if data.draw(st.integers(0, 3)):
        holder[last] = data.draw(st.sampled_from(ODD))
    else:
        del holder[last]
    if not fits(game, request):
        return
    built = {"state": game.read_state(request["state"]), "move": read_move(game, request["move"])}
    assert holds(as_json(built), request)
