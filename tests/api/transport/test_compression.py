import gzip
import io
from types import SimpleNamespace
from unittest.mock import Mock

import pytest
import requests

from referee.api import reply
from referee.api.app import create_app
from referee.api.settings import Settings
from referee.wire.limits import SEND_SECONDS
from tests.support import DATA, ZOO, played

GZIP = {"Accept-Encoding": "gzip, deflate, br"}
LOGS = (DATA / "valid.jsonl").read_bytes()


@pytest.fixture(scope="module", params=[False, True], ids=["flask", "shortcut"])
def client(request):
    return create_app(Settings(), shortcut=request.param).test_client()


def test_every_kind_of_answer_unpacks_to_the_plain_one(client):
    position, root = played(ZOO, 3)[0], f"/v1/games/{ZOO}"
    state, headers = {"state": position.state}, {"Referee-Secret": position.secret}
    for path, options in {
        f"{root}/play": {"method": "POST", "json": state | {"move": position.legal_moves[0]}},
        f"{root}/advance": {"method": "POST", "json": state},
        f"{root}/render": {"method": "POST", "json": state},
        "/v1/audit?moves=true": {"method": "POST", "data": LOGS},
        "/page/styles/shell.css": {},
        "/openapi.yaml": {},
    }.items():
        plain, packed = (
            client.open(path, headers=headers | encoding, **options) for encoding in ({}, GZIP)
        )
        assert (plain.content_encoding, packed.content_encoding) == (None, "gzip"), path
        assert gzip.decompress(packed.data) == plain.data
        assert packed.content_length == (
            None if len(plain.data) > reply.CHUNK else len(packed.data)
        )
        assert "Accept-Encoding" in packed.headers.getlist("Vary")
        assert packed.headers.get("Referee-Secret") == plain.headers.get("Referee-Secret")


@pytest.mark.parametrize(
    "accepted", ["", "identity", "br", "gzip;q=0", "gzip;q=0.1, identity", ";;"]
)
def test_other_clients_get_the_plain_bytes(client, accepted):
    path, same = f"/v1/games/{ZOO}", {"X-Request-ID": "same"}
    one, other = (
        client.get(path, headers=same | encoding)
        for encoding in ({}, {"Accept-Encoding": accepted})
    )
    assert (list(one.headers), one.data) == (list(other.headers), other.data)


def test_files_keep_their_caching_and_ranges(client):
    path = "/page/styles/shell.css"
    etag = client.get(path, headers=GZIP).headers["ETag"]
    assert client.get(path, headers=GZIP | {"If-None-Match": etag}).status_code == 304
    part = client.get(path, headers=GZIP | {"Range": "bytes=0-1999"})
    assert (part.status_code, len(part.data)) == (206, 2000)


@pytest.mark.parametrize("accepted", [{}, GZIP], ids=["plain", "gzip"])
def test_every_answer_says_that_it_varies(client, accepted):
    path = "/page/styles/shell.css"
    whole = client.get(path, headers=accepted)
    unchanged = client.get(path, headers=accepted | {"If-None-Match": whole.headers["ETag"]})
    assert (unchanged.status_code, unchanged.headers["ETag"]) == (304, whole.headers["ETag"])
    for response in (
        whole,
        unchanged,
        client.head(path, headers=accepted),
        client.get(path, headers=accepted | {"Range": "bytes=0-9"}),
        client.get("/healthz", headers=accepted),
        client.post(f"/v1/games/{ZOO}/play", json={}, headers=accepted),
    ):
        assert response.headers.getlist("Vary").count("Accept-Encoding") == 1


@pytest.mark.parametrize("accepted", [{}, GZIP], ids=["plain", "gzip"])
def test_only_a_strong_tag_resumes_a_download(client, accepted):
    path = "/page/styles/shell.css"
    strong, weak = (client.get(path, headers=encoding).headers["ETag"] for encoding in ({}, GZIP))
    for tag, status in {strong: 206, weak: 200, '"other"': 200}.items():
        resumed = client.get(path, headers=accepted | {"Range": "bytes=100-", "If-Range": tag})
        assert resumed.status_code == status, tag


def test_a_slow_reader_still_runs_out_of_time(client, monkeypatch):
    response = client.post("/v1/audit?moves=true", data=LOGS * 3, headers=GZIP)
    monkeypatch.setattr(reply, "monotonic", lambda: float("inf"))
    with pytest.raises(TimeoutError):
        response.get_data()


def test_a_streamed_answer_gets_the_sockets_timeout():
    server = pytest.importorskip("referee.api.transport.server")
    response = SimpleNamespace(status_code=200, response_length=None, sock=Mock())
    server._adapted(lambda *_: io.BytesIO())({}, SimpleNamespace(__self__=response))
    response.sock.settimeout.assert_called_once_with(SEND_SECONDS)


def test_a_real_server_streams_it(server):
    url = f"{server.url}/v1/audit?moves=true"
    packed, plain = (
        requests.post(url, LOGS, headers=encoding) for encoding in (GZIP, {"Accept-Encoding": None})
    )
    assert (packed.headers["Content-Encoding"], packed.content) == ("gzip", plain.content)
