"""The request that `Shortcut` gives a view is a whole one."""

import pytest
from flask import Flask, Request, Response
from werkzeug.test import Client, create_environ

from referee.api.app import Shortcut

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
def test_a_view_can_read_any_attribute(name):
    request = request_seen_by_a_view()
    assert getattr(request, name) == getattr(Request(request.environ), name)


def test_a_view_can_read_the_body_in_werkzeugs_way():
    assert request_seen_by_a_view().get_json() == {"a": 1}


def test_an_unknown_attribute_is_still_an_error():
    with pytest.raises(AttributeError, match="pathh"):
        request_seen_by_a_view().pathh  # noqa: B018
