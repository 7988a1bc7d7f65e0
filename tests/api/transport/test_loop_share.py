"""What a worker answers on its event loop, and what it leaves to a queue."""

import gc
import re
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
import requests

from benchmarks import costly
from referee.api.reply import Reply
from referee.api.transport import jobs, loop_share
from referee.api.transport.loop_share import LoopShare
from referee.language import ENGLISH
from referee.service.operations import Output
from tests.servers import serving

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="there is no gevent on Windows")


def cheap():
    return Reply(Output({}), ENGLISH)


@pytest.fixture
def share(monkeypatch):
    monkeypatch.setattr(loop_share, "is_green", lambda: True)
    return LoopShare()


@pytest.mark.parametrize(
    "endless", [lambda: any(False for _ in iter(int, 1)), lambda: re.match("(a+)+b", "a" * 99)]
)
def test_costly_work_is_cut_off_and_the_next_is_not_tried(share, monkeypatch, endless):
    monkeypatch.setattr(loop_share, "SHED_SECONDS", 600)
    assert share.attempt(cheap)
    assert share.attempt(endless) is None
    assert share.attempt(cheap) is None
    assert gc.isenabled()


def test_work_is_tried_again_after_a_flood(share, monkeypatch):
    monkeypatch.setattr(loop_share, "SHED_SECONDS", 0)
    assert share.attempt(lambda: re.match("(a+)+b", "a" * 99)) is None
    assert share.attempt(cheap)


def test_a_large_answer_comes_from_a_job(client, monkeypatch):
    calls = []
    monkeypatch.setattr(jobs, "isolated", lambda job, **_: calls.append(job) or job())
    case = costly.long_logs(1)
    report = client.post(case.path, data=case.bodies[0], mimetype="text/plain").json
    assert (report["verdict"], len(calls)) == ("incomplete", 1)
    assert len(report["steps"]) > 2800


def test_a_flood_of_costly_replays_is_answered_or_refused(tmp_path):
    case = costly.crowded_forms(1)
    with serving(tmp_path, "--queue", "2") as server, ThreadPoolExecutor(30) as pool:
        [worker] = server.workers()

        def send(body):
            headers = {"Content-Type": "text/csv"}
            return requests.post(server.url + case.path, body, headers=headers, timeout=60)

        assert {response.status_code for response in pool.map(send, case.bodies)} == {200, 503}
        assert server.workers() == [worker]
