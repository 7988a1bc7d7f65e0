"""A seeded game stays safely dealt when it is taken back by a replay."""

import pytest

import referee
from tests.support import WILD, ZOO, log_of, played, refused

pytestmark = pytest.mark.parametrize("game", [ZOO, WILD])


@pytest.mark.parametrize("taken_at", [0, 12, -1])
def test_any_secret_stands_in_for_the_seed(client, game, taken_at):
    positions, log = played(game, 3), log_of(game, 3)
    headers = {"Referee-Secret": positions[taken_at].secret}
    for undone in (log | {"until": 9}, log | {"moves": log["moves"][:9]}):
        response = client.post(f"/v1/games/{game}/replay", json=undone, headers=headers)
        assert response.json["position"]["state"] == positions[9].state
        assert response.headers["Referee-Secret"] == positions[9].secret


def test_wrong_secrets_are_refused(game):
    log, own = log_of(game, 3), played(game, 3)[5].secret

    def key(secret, **changes):
        return refused(referee.replay, log | changes, until=0, secret=secret)["key"]

    assert key(own[:-2]) == key(own[:-2], players=["Ana"]) == "refusal.secret_damaged"
    assert key(played(game, 3, "b")[0].secret) == "refusal.secret_foreign"
    assert (
        key(played({ZOO: WILD, WILD: ZOO}[game], 3)[0].secret, moves=[]) == "refusal.secret_foreign"
    )
    assert key(own, seed="another") == "refusal.secret_foreign"
    assert key(own, options={"dealer": "table"}) == "refusal.secret_unused"


def test_with_neither_the_dealer_is_random(game):
    log = log_of(game, 3)
    midway = {"start": played(game, 3)[5].state, "moves": log["moves"][5:9]}
    for changes in ({"options": log["options"] | {"dealer": "seeded"}}, midway):
        report = referee.replay(log | changes)
        assert report["position"]["state"]["options"]["dealer"] == "random"
        assert "dealt at random" in report["notes"][-1]


def test_a_log_that_begins_midway_takes_the_secret_of_its_start(game):
    positions, log = played(game, 3), log_of(game, 3)
    log |= {"start": positions[5].state, "moves": log["moves"][5:9]}
    assert (
        referee.replay(log, secret=positions[5].secret)["position"]["state"] == positions[9].state
    )
    assert refused(referee.replay, log, secret=positions[6].secret)["code"] == "wrong_secret"
