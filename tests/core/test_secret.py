"""A secret fits one state, and gives nothing away."""

import json
from dataclasses import asdict

import pytest

import referee
from referee.core.secret import Secret, seal
from referee.games import GAMES
from referee.games.wildtastic_five.pieces import SPACES
from tests.games.tables import wild_state
from tests.support import NAMES, WILD, ZOO, dealt_by, played, refused, unordered


def test_without_a_seed_each_seeded_game_gets_its_own():
    secrets = {
        referee.new(ZOO, ["Ana", "Ben"], options={"dealer": "seeded"}).secret for _ in range(3)
    }
    assert len(secrets) == 3


@pytest.mark.parametrize("game", GAMES)
def test_wrong_secrets(game):
    earlier, position = played(game, 3)[30:32]
    good, move = position.secret, position.legal_moves[0]

    def key(secret, state=position.state):
        problem = refused(referee.inspect(state, secret=secret).play, move)
        assert problem["code"] == "wrong_secret"
        return problem["key"].removeprefix("refusal.secret_")

    assert key(None) == "missing"
    assert key(earlier.secret) == key(good, position.state | {"round": 99}) == "stale"
    assert key(good, dealt_by("random", position.state)) == "unused"
    flips = [
        good[:at] + ("A" if good[at] != "A" else "B") + good[at + 1 :] for at in range(len(good))
    ]
    assert {key(bad) for bad in [*flips, good[:-1], good + "A", "é", "v1.", "x" * 9000]} == {
        "damaged"
    }


@pytest.mark.parametrize("game", GAMES)
def test_the_order_of_pieces_does_not_matter_to_a_secret(game):
    for position in played(game, 3)[40:60]:
        move = position.legal_moves[0]
        tidied = json.loads(json.dumps(unordered(position.state), sort_keys=True))
        assert (
            referee.inspect(tidied, secret=position.secret).play(move).move
            == position.play(move).move
        )


def test_a_forged_secret_is_refused():
    game, state = (
        GAMES[WILD],
        dealt_by("seeded", wild_state(supplies=(3, 0, 0), known="3*polar-bear")),
    )
    nothing = dict.fromkeys(SPACES, 0)
    bears, rest = (
        nothing | {"polar-bear": 3},
        {animal: 3 * n for animal, n in SPACES.items()} | {"polar-bear": 0},
    )
    for hidden in [(bears, nothing, nothing, rest), (rest, nothing, nothing, bears), (bears,), ()]:
        forged = seal(game.read_state(state), Secret("x", hidden))
        position = referee.inspect(state, secret=forged)
        assert (
            refused(position.play, {"player": "Ana", "type": "reveal", "die": 3})["code"]
            == "wrong_secret"
        )


def test_no_body_gives_the_deal_away():
    one, other = (referee.new(WILD, NAMES, seed=seed) for seed in ("first seed", "second seed"))
    assert asdict(one) | {"secret": None} == asdict(other) | {"secret": None}
    assert one.secret not in repr(one)
