"""Flask's hooks see every route, and the shortcut round Flask changes no response."""

import json

import pytest

from referee.api import views
from referee.api.app import create_app
from referee.api.settings import Settings
from tests.support import WILD, ZOO, dealt_by, played


@pytest.fixture(scope="module")
def shortcut():
    return create_app(Settings(), shortcut=True).test_client()


def unguarded(app):
    """The routes that answer although a hook refuses every request."""
    app.before_request(lambda: ("Who is there?", 401))
    client = app.test_client()
    return {
        rule.rule
        for rule in app.url_map.iter_rules()
        for method in rule.methods
        if client.open(rule.rule, method=method).status_code != 401
    }


def test_a_hook_sees_every_route():
    from referee.wsgi import app

    assert f"/v1/games/{ZOO}/play" in [rule.rule for rule in app.url_map.iter_rules()]
    assert unguarded(app) == set()


def test_only_play_and_advance_take_the_shortcut():
    app = create_app(Settings(), shortcut=True)
    assert unguarded(app) == {
        f"/v1/games/{game}/{route}" for game in (ZOO, WILD) for route in ("play", "advance")
    }


def same_status(clients, game, body, secret="", method="POST", **options):
    headers = {"Referee-Secret": secret, "X-Request-ID": "same"}
    data = body if isinstance(body, str) else json.dumps(body)
    one, other = (
        client.open(f"/v1/games/{game}/play", method=method, data=data, headers=headers, **options)
        for client in clients
    )
    assert (one.status, list(one.headers), one.data) == (
        other.status,
        list(other.headers),
        other.data,
    )
    return one.status_code


@pytest.mark.parametrize("game", [ZOO, WILD])
def test_both_ways_play_the_same_bytes(client, shortcut, game):
    for position in played(game, 3)[:-1]:
        body = {"state": position.state, "move": position.legal_moves[0]}
        assert same_status((client, shortcut), game, body, position.secret) == 200


@pytest.mark.parametrize("game", [ZOO, WILD])
def test_both_ways_refuse_in_the_same_bytes(client, shortcut, game, monkeypatch):
    both, position = (client, shortcut), played(game, 3)[0]
    state, move, secret = position.state, position.legal_moves[0], position.secret
    body = {"state": state, "move": move}
    assert same_status(both, game, "{") == 400
    assert same_status(both, game, "", method="GET") == 405
    assert same_status(both, game, body, "v1.damaged") == 409
    assert same_status(both, game, body | {"state": dealt_by("table", state)}) == 409
    assert same_status(both, game, body | {"move": move | {"player": "Zed"}}, secret) == 409
    assert same_status(both, game, " " * 70_000) == 413
    assert same_status(both, game, body, secret, content_type="text/html") == 415
    assert same_status(both, game, {"state": state}) == 422
    monkeypatch.setattr(views, "decode", lambda raw: 1 / 0)
    assert same_status(both, game, body, secret) == 500
