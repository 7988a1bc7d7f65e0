"""Each kind of bad request gets its own problem, which names the cause."""

import json

import pytest

from referee.api.app import create_app
from referee.api.settings import Settings
from referee.games import GAMES
from tests.api.support import DRAW, PLAY, problem
from tests.games.tables import zoo_state
from tests.servers import wait_until
from tests.support import WILD, ZOO, assert_fits


@pytest.mark.parametrize(
    ("body", "place", "reason"),
    [
        (b"", (1, 1), "it is empty"),
        (b'{\n "players": [Ana]}', (2, 14), "expecting value"),
        (b'{"players": NaN}', (1, 13), "NaN is not a number"),
        ('{\n"é": "'.encode() + b'\xff"}', (2, 7), "not UTF-8"),
        (b"[" * 300 + b"]" * 300, (1, 33), "nested deeper"),
        (b"[" * 60_000, (1, 33), "nested deeper"),
        (b'{"players": ["\\ud800"]}', None, "out of range"),
        (b'{"players": 1e999}', None, "out of range"),
    ],
    ids=range(8),
)
def test_malformed(client, body, place, reason):
    found = problem(client.post(f"/v1/games/{ZOO}/new", data=body), 400, "malformed_request")
    assert reason in found["detail"]
    assert place in (None, (found["line"], found["column"]))


@pytest.mark.parametrize(
    ("change", "pointer", "detail"),
    [
        ({"move": {"player": "Ana", "type": "dance"}}, "/move/type", "Expected draw, load"),
        ({"move": {"player": "Ana", "type": []}}, "/move/type", "Expected draw, load"),
        ({"move": 3}, "/move", "Expected an object, not 3."),
        (
            {"move": {"player": "Ana", "type": "take"}},
            "/move/truck",
            "The member truck is missing.",
        ),
        (
            {"move": {"player": "Ana", "type": "take", "truck": "3"}},
            "/move/truck",
            'Expected type integer, not "3".',
        ),
        ({"move": {"player": "Ana", "type": "take", "truck": True}}, "/move/truck", "not true"),
        (
            {"move": {"player": "Ana", "type": "take", "truck": 10**30}},
            "/move/truck",
            "a maximum of 99",
        ),
        ({"move": DRAW | {"tile": "lion"}}, "/move/tile", 'not "lion"'),
        ({"move": DRAW | {"player": "A" * 81}}, "/move/player", "at most 80 characters, not 81"),
        ({"a/b": 1}, "/a~1b", 'There is no member "a/b".'),
        (
            {"state": zoo_state(version=2, weather="fine")},
            "/state/version",
            "Version 2 is unknown: this referee reads version 1.",
        ),
        ({"state": zoo_state(removed=["lion"] * 5000)}, "/state/removed", ""),
        ({"state": zoo_state(game=WILD)}, "/state/game", 'not "wildtastic-five"'),
    ],
)
def test_invalid(client, change, pointer, detail):
    found = problem(
        client.post(PLAY, json={"state": zoo_state(), "move": DRAW} | change),
        422,
        "invalid_request",
    )
    assert found["errors"][0]["pointer"].startswith(pointer)
    assert detail in found["errors"][0]["detail"] in found["detail"]


def test_conflicts(client):
    illegal = problem(
        client.post(PLAY, json={"state": zoo_state(), "move": DRAW | {"player": "Ben"}}),
        409,
        "illegal_move",
    )
    assert_fits(ZOO, "Problem", illegal)
    assert illegal["params"] == {"player": "Ben", "to_move": "Ana"}
    problem(
        client.post(PLAY, json={"state": zoo_state("load"), "move": DRAW}), 409, "impossible_state"
    )
    problem(
        client.post(
            PLAY, json={"state": zoo_state(), "move": DRAW}, headers={"Referee-Secret": "x"}
        ),
        409,
        "wrong_secret",
    )


@pytest.mark.parametrize(
    "path",
    [
        "/v1/games/chess",
        "/v1/games/chess/new",
        "/nowhere",
        "/page/..%2fapp.py",
        "/docs/%00",
        "/v1//games",
    ],
)
def test_not_found(client, path):
    assert problem(client.get(path), 404, "not_found")["games"] == list(GAMES)


def test_wrong_method_and_type(client):
    response = client.get(PLAY)
    problem(response, 405, "method_not_allowed")
    assert response.headers["Allow"] == "OPTIONS, POST"
    assert problem(
        client.post(PLAY, data="{}", content_type="text/xml"), 415, "unsupported_media_type"
    )["accepted"] == ["application/json"]


@pytest.mark.parametrize(
    "query", ["game=chess", "points=5,x", "points=", "moves=2", "pionts=5", "points=1&points=2"]
)
def test_a_bad_query(client, query):
    problem(client.post(f"/v1/audit?{query}", data="x"), 422, "invalid_request")


def test_a_bug_is_logged_without_its_text(monkeypatch, capsys):
    def fail(*_):
        raise KeyError("the seed")

    client = create_app(Settings()).test_client()
    monkeypatch.setattr("referee.service.operations.read_move", fail)
    problem(client.post(PLAY, json={"state": zoo_state(), "move": DRAW}), 500, "internal_error")
    line = wait_until(lambda: capsys.readouterr().out)
    assert json.loads(line)["failure"][0] == "KeyError"
    assert "the seed" not in line
