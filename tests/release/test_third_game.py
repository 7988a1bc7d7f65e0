"""Registering a game is all it takes."""

import re

import pytest
import yaml
from click.testing import CliRunner

from referee.api.app import create_app
from referee.api.settings import Settings
from referee.cli import main
from referee.games import GAMES, register
from referee.service.routes import ROUTES
from tests.release.pebbles import Pebbles
from tests.support import ROOT, WILD, ZOO, assert_fits

LOG = """game: Pebbles
players: Ana, Ben
scores: Ana 3, Ben -1
Ana grabs a white pebble
Ben grab black
Ana grab black
Ana gives to Ben
Ben grab white
Ana grab white
Ben grab white
"""


@pytest.fixture(scope="module")
def client():
    register(Pebbles())
    yield create_app(Settings()).test_client()
    del GAMES["pebbles"]


def test_it_is_listed_and_documented(client):
    assert client.get("/v1/games").json["games"][-1]["id"] == "pebbles"
    assert client.get("/v1/games/pebbles").json["rules"][-1]["id"] == "give"
    document = yaml.safe_load(client.get("/openapi.yaml").text)
    assert {f"/v1/games/pebbles/{route.name}" for route in ROUTES} <= set(document["paths"])
    assert list(document["components"]["schemas"]["PebblesMove"]["discriminator"]["mapping"]) == [
        "grab",
        "give",
        "pass",
    ]


def test_it_is_played_by_its_hints(client):
    def post(route, body, **headers):
        return client.post(f"/v1/games/pebbles/{route}", json=body, headers=headers)

    response = post("new", {"players": ["Ana", "Ben"], "seed": "s"})
    assert (
        post(
            "play", {"state": response.json["state"], "move": {"player": "Ana", "type": "draw"}}
        ).status_code
        == 422
    )
    while (state := response.json["state"])["to_move"]:
        best = post("hint", {"state": state, "level": "search", "seed": "s"}).json["moves"][0]
        assert 0 <= best["win_chance"] <= 1
        response = post(
            "play",
            {"state": state, "move": best["move"]},
            **{"Referee-Secret": response.headers["Referee-Secret"]},
        )
        assert_fits("pebbles", "Played", response.json)
    assert sum(player["score"] for player in response.json["scoring"]["players"]) == 2
    assert "white" in post("render", {"state": state}).text


def test_bots_play_it_in_one_request(client):
    new = client.post("/v1/games/pebbles/new", json={"players": ["Ana", "Ben"]})
    request = {"state": new.json["state"], "bots": {"Ana": "greedy", "Ben": "random"}}
    body = client.post("/v1/games/pebbles/advance", json=request | {"render": True}).json
    assert_fits("pebbles", "Advanced", body)
    assert body["steps"][-1]["events"][-1]["type"] == "game_ended"


def test_its_logs_are_audited(client):
    sheet = 'game,player,pebbles,score\npebbles,Ana,3 white,3\n,Ben,"white, 2 black pebbles",-1'
    [wrong], [boards] = (
        client.post("/v1/audit", data=text).json["reports"] for text in (LOG, sheet)
    )
    assert (wrong["verdict"], wrong["problem"]["actual"]["scores"]) == (
        "wrong_result",
        {"Ana": 2, "Ben": 0},
    )
    assert boards["verdict"] == "valid"
    [illegal] = client.post("/v1/audit", data=LOG.replace("to Ben", "to Ana")).json["reports"]
    assert (illegal["problem"]["rule"], illegal["problem"]["line"]) == ("give", 7)


def test_it_has_the_commands(client, tmp_path):
    logs = tmp_path / "games.csv"
    for line in (
        f"simulate pebbles --games 4 --logs {logs}",
        f"check {logs}",
        f"template pebbles {tmp_path / 't.xlsx'}",
    ):
        assert CliRunner().invoke(main, line.split()).exit_code == 0


def test_no_code_outside_the_games_names_one():
    names = re.compile("|".join(name.partition("-")[0] for name in (ZOO, WILD)), re.IGNORECASE)
    outside = [
        path
        for path in (ROOT / "referee").rglob("*.py")
        if "games" not in path.relative_to(ROOT).parts
    ]
    assert [path.name for path in outside if names.search(path.read_text("utf-8"))] == []
