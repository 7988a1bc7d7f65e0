"""The request that `Shortcut` gives a view is a whole one, though it is built only at need."""

import pytest
from flask import Flask, Request, Response
from werkzeug.test import Client, create_environ

import referee
from referee.api.app import Shortcut, create_app
from referee.api.settings import Settings

SET_BY_WERKZEUG = sorted(vars(Request(create_environ(), populate_request=False)))


def request_seen_by_a_view():
    seen = []

    def view(request):
        seen.append(request)
        return Response()

    client = Client(Shortcut(Flask(__name__), {"/hot": view}))
    client.post("/hot?lang=de", base_url="https://localhost:8443/prefix", json={"a": 1})
    return seen[0]


@pytest.mark.parametrize("name", [*SET_BY_WERKZEUG, "url", "args", "host", "mimetype"])
def test_any_attribute_may_be_the_first_that_a_view_reads(name):
    request = request_seen_by_a_view()
    assert getattr(request, name) == getattr(Request(request.environ), name)


def test_a_view_can_read_the_body_in_werkzeugs_way():
    assert request_seen_by_a_view().get_json() == {"a": 1}


def test_an_unknown_attribute_is_still_an_error():
    with pytest.raises(AttributeError, match="pathh"):
        request_seen_by_a_view().pathh  # noqa: B018


def test_a_move_does_not_pay_for_werkzeugs_constructor(monkeypatch):
    client = Client(create_app(Settings(), shortcut=True))
    position = referee.new("zooloretto-junior", ["Ana", "Ben"])
    move = position.legal_moves[0]
    built = []
    monkeypatch.setattr(Request, "__init__", lambda *args, **kwargs: built.append(args))
    response = client.post(
        "/v1/games/zooloretto-junior/play?lang=de", json={"state": position.state, "move": move}
    )
    assert (response.status_code, built) == (200, [])
