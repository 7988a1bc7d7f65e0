"""Which origins a browser may call from."""

import pytest

from referee.api.app import create_app
from referee.api.settings import Settings
from tests.api.support import PLAY
from tests.support import ZOO


def test_allowed_origins():
    client = create_app(Settings(origins=("https://ours.example",))).test_client()
    ours = client.options(PLAY, headers={"Origin": "https://ours.example"}).headers
    assert (ours["Access-Control-Allow-Origin"], ours["Vary"]) == ("https://ours.example", "Origin")
    assert "Referee-Secret" in ours["Access-Control-Allow-Headers"]
    assert (
        "Access-Control-Allow-Origin"
        not in client.get("/healthz", headers={"Origin": "https://theirs.example"}).headers
    )


@pytest.mark.parametrize(
    ("setting", "origin", "allowed"),
    [
        ("https://a.example:443", "https://a.example", True),
        ("http://a.example:80", "http://a.example", True),
        ("http://a.example:443", "http://a.example", False),
    ],
)
def test_an_origins_default_port(setting, origin, allowed):
    client = create_app(Settings(origins=(setting,))).test_client()
    headers = client.get("/healthz", headers={"Origin": origin}).headers
    assert ("Access-Control-Allow-Origin" in headers) == allowed


@pytest.mark.parametrize("path", [PLAY, "/v1/games/chess/play", f"/v1/games/{ZOO}/paly"])
def test_a_preflight_passes_on_any_path(client, path):
    response = client.options(path, headers={"Access-Control-Request-Method": "POST"})
    assert response.status_code == 200
    assert "Authorization" in response.headers["Access-Control-Allow-Headers"]
