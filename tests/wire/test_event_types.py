"""The events' schema lists the types that games emit, and stays open."""

from itertools import product

import pytest

from referee.advice.hints import ranked
from referee.core.model import Pass
from referee.core.play import advance, start
from referee.core.position import events
from referee.games import GAMES
from referee.service.document import document
from referee.wire.envelopes import prefix
from tests.support import NAMES, WILD, ZOO, assert_fits, played


def emitted(game, count, seed, *, passing):
    """The types of the events of one game between greedy bots, who may be made to pass."""
    step = start(game, NAMES[:count], {"dealer": "seeded"}, seed)
    while step.state.to_move:
        before = step.state
        move = ranked(game, before, "greedy", seed)[0][0]
        if passing and Pass(before.to_move) in game.legal_moves(before):
            move = Pass(before.to_move)
        step = advance(game, step, move)
        yield from (event["type"] for event in events(game, before, step))


@pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))
def test_the_listed_types_are_those_that_games_emit(game):
    schema = document().data["components"]["schemas"][f"{prefix(game)}Event"]["properties"]["type"]
    counts = range(game.info.min_players, game.info.max_players + 1)
    types = set(emitted(game, 2, "a", passing=True))
    for count, seed in product(counts, "abcdef"):
        types.update(emitted(game, count, seed, passing=False))
    assert schema["examples"] == sorted(types)
    assert all(f"`{kind}`" in schema["description"] for kind in types)


@pytest.mark.parametrize("game", [ZOO, WILD])
def test_a_type_of_a_later_release_fits(game):
    assert_fits(game, "Event", played(game, 3)[1].events[0] | {"type": "not_yet_known"})
