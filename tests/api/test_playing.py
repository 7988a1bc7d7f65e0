"""Playing over HTTP, with all that a good request may hold."""

import json
import re
from itertools import pairwise

import pytest

from referee.games import GAMES
from tests.api.support import DRAW, PLAY
from tests.games.tables import wild_state, zoo_state
from tests.support import WILD, ZOO, log_of, played


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_seeded_game_and_its_replay(client, game):
    root, expected = f"/v1/games/{game}", played(game, 2)
    response = client.post(f"{root}/new", json={"players": ["Ana", "Ben"], "seed": "test"})
    for before, after in pairwise(expected):
        secret = response.headers["Referee-Secret"]
        assert secret not in response.text
        [move] = [move for move in before.legal_moves if move.items() <= after.move.items()]
        response = client.post(
            f"{root}/play",
            json={"state": response.json["state"], "move": move},
            headers={"Referee-Secret": secret},
        )
        assert response.json["state"] == after.state
    assert "Referee-Secret" in response.headers["Access-Control-Expose-Headers"]
    undone = client.post(f"{root}/replay", json=log_of(game, 2) | {"seed": "test", "until": 9})
    assert undone.headers["Referee-Secret"] == expected[9].secret


def test_what_json_schema_calls_an_integer_is_one(client):
    state = json.loads(json.dumps(wild_state()), parse_int=float)
    response = client.post(
        f"/v1/games/{WILD}/play",
        json={"state": state, "move": {"player": "Ana", "type": "collect", "die": 2.0}},
    )
    assert response.status_code == 200
    assert not re.search(r"\d\.0", response.text)


@pytest.mark.parametrize("name", ["null", "1", "true", "{player}", "<b>&\"'", "\U0001f992" * 80])
def test_a_name_is_only_a_name(client, name):
    state = client.post(f"/v1/games/{ZOO}/new", json={"players": [name, "Ben"]}).json["state"]
    response = client.post(PLAY, json={"state": state, "move": {"player": name, "type": "draw"}})
    assert response.json["state"]["to_move"] == name
    assert response.json["events"][0]["text"].startswith(f"{name} draws")
    drawing = client.post(f"/v1/games/{ZOO}/render", json={"state": state})
    assert drawing.mimetype == "image/svg+xml"
    assert "<b>" not in drawing.text


def test_a_bom_and_curls_default_type_are_taken(client):
    body = json.dumps({"state": zoo_state(), "move": DRAW}).encode("utf-8-sig")
    assert (
        client.post(PLAY, data=body, content_type="application/x-www-form-urlencoded").status_code
        == 200
    )
