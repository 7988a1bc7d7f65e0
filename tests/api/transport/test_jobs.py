"""Long jobs in child processes: their budgets, their clients and their hosts."""

import json
import os
import socket
import sys
from contextlib import ExitStack
from http.client import HTTPResponse
from itertools import count

import psutil
import pytest
import requests

from referee import isolation
from referee.api import reply
from referee.api.app import create_app
from referee.api.settings import Settings
from referee.api.transport import jobs
from referee.service import operations, uploads
from referee.wire.limits import MIB, Limits
from tests.api.hostile import ROWS, claims, padded
from tests.logs.files import workbook
from tests.servers import free_port, running, wait_until
from tests.support import WILD, log_of

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="caps memory as only Linux can")

HOSTS = {
    "gevent": ["-k", "gevent"],
    "preloaded": ["-k", "gevent", "--preload"],
    "gthread": ["--threads", "4"],
    "sync": [],
}


def slow_app():
    """An audit with `?moves=true` lasts until it is ended."""
    audit = uploads.audit

    def slow(files, game, request, context):
        sum(range(10**11 if request.get("moves") else 10**7))
        return audit(files, game, request, context)

    uploads.audit = slow
    return create_app(Settings())


@pytest.fixture(scope="module", params=HOSTS)
def host(request, tmp_path_factory):
    port, log = free_port(), tmp_path_factory.mktemp("jobs") / "log"
    command = [sys.executable, "-m", "gunicorn", "--no-control-socket", "-b", f"127.0.0.1:{port}"]
    with running([*command, *HOSTS[request.param], f"{__name__}:slow_app()"], port, log) as server:
        yield server


def send_audit(server, query="", version="1.1"):
    connection, body = server.connect(), claims(1)
    head = f"POST /v1/audit{query} HTTP/{version}\r\nHost: x\r\nContent-Length: {len(body)}\r\n\r\n"
    connection.sendall(head.encode() + body)
    return connection


def endless_job(server):
    connection = send_audit(server, "?moves=true")
    [child] = wait_until(server.workers()[0].children)
    wait_until(lambda: child.cpu_times().user > 0.05)
    return connection, child


def test_a_large_answer_and_a_refusal(host):
    assert len(requests.post(f"{host.url}/v1/audit", claims(500)).json()["reports"]) == 500
    refused = requests.post(f"{host.url}/v1/audit", claims(2001))
    assert refused.json()["detail"] == "This is over the limit of 2000 logs."


def test_jobs_end_when_their_clients_hang_up(host):
    with ExitStack() as stack:
        connection, child = endless_job(host)
        stack.enter_context(connection)
        assert not child.net_connections("all")
        for _ in range(2):
            stack.enter_context(send_audit(host, "?moves=true"))
    wait_until(lambda: host.log.read_text().count('"status":408') == 3, 30)
    assert not host.workers()[0].children()


@pytest.mark.parametrize("version", ["1.0", "1.1"])
def test_a_client_that_only_stops_sending_gets_its_answer(host, version):
    with send_audit(host, version=version) as connection, HTTPResponse(connection) as response:
        connection.shutdown(socket.SHUT_WR)
        response.begin()
        assert json.load(response)["reports"][0]["players"] == ["Ana", "Ben"]


def test_a_child_dies_with_its_worker(host):
    connection, child = endless_job(host)
    with connection:
        host.workers()[0].kill()
        wait_until(lambda: not child.is_running() or child.status() == psutil.STATUS_ZOMBIE, 30)
    assert requests.get(f"{host.url}/healthz", timeout=60).ok


def audit_by(monkeypatch, work, **limits):
    monkeypatch.setattr(uploads, "audit", lambda *_: operations.Output(work()))
    return create_app(Settings(limits=Limits(**limits))).test_client().post("/v1/audit", data="x")


@pytest.mark.parametrize(
    ("work", "limit", "words"),
    [
        (lambda: sum(range(10**11)), 1, "1 second of processor time"),
        (lambda: len(bytearray(300 * MIB)), 16 * MIB, "16777216 bytes of memory"),
    ],
)
def test_a_job_past_its_budget(monkeypatch, work, limit, words):
    response = audit_by(monkeypatch, work, job_seconds=1, job_bytes=16 * MIB)
    assert (response.status_code, response.json["limit"]) == (413, limit)
    assert words in response.json["detail"]


def test_a_bug_is_logged_with_its_frames(monkeypatch, capsys):
    response = audit_by(monkeypatch, lambda: 1 / 0)
    kind, *frames = json.loads(wait_until(lambda: capsys.readouterr().out))["failure"]
    assert (response.status_code, kind) == (500, "ZeroDivisionError")
    assert frames[-1].startswith(__file__)


def test_without_fork_a_job_runs_in_the_process(monkeypatch):
    monkeypatch.setattr(isolation, "CAN_FORK", False)
    assert audit_by(monkeypatch, lambda: [os.getpid()] * 50_000).json == [os.getpid()] * 50_000


def test_a_large_response_must_be_read_in_time(monkeypatch):
    monkeypatch.setattr(reply, "monotonic", count(step=10).__next__)
    with pytest.raises(TimeoutError):
        audit_by(monkeypatch, lambda: "a" * MIB).get_data()


@pytest.mark.parametrize(
    ("body", "forks"),
    [
        (lambda: json.dumps(log_of(WILD, 4)), 0),
        (lambda: claims(1), 0),
        (lambda: padded(log_of(WILD, 2), MIB), 1),
        (lambda: workbook(ROWS), 1),
    ],
    ids=["a whole game", "text", "large", "a workbook"],
)
def test_only_a_small_replay_stays_in_the_worker(client, monkeypatch, body, forks):
    calls = []
    monkeypatch.setattr(jobs, "isolated", lambda job, **_: calls.append(job) or job())
    assert client.post(f"/v1/games/{WILD}/replay", data=body(), mimetype="text/plain").json[
        "verdict"
    ]
    assert len(calls) == forks
