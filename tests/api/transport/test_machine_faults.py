"""A machine that lacks processes, disk or time: each gets 503 and its cause."""

import errno
import io
import os
import signal
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from referee import isolation
from referee.api.app import create_app
from referee.api.settings import Settings
from referee.api.transport import jobs
from referee.service import uploads
from referee.wire.limits import MIB, Limits
from tests.api.hostile import claims
from tests.support import ZOO

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs fork")


def assert_unavailable(response, cause, retry_after="2"):
    assert (response.status_code, response.headers["Retry-After"]) == (503, retry_after)
    assert cause in response.json["detail"]


def test_no_process_can_be_started(client, monkeypatch):
    def fork():
        raise BlockingIOError(errno.EAGAIN, os.strerror(errno.EAGAIN))

    monkeypatch.setattr(isolation.posix, "fork", fork)
    assert_unavailable(client.post("/v1/audit", data=claims(1)), "temporarily unavailable")


@pytest.mark.parametrize(("number", "status"), [(signal.SIGKILL, 503), (signal.SIGFPE, 500)])
def test_a_killed_child_is_no_bug_and_a_crashed_one_is(client, monkeypatch, number, status):
    kill = ["sh", "-c", f"kill -{number.value} $$"]
    monkeypatch.setattr(uploads, "audit", lambda *_: os.execvp("sh", kill))
    response = client.post("/v1/audit", data=claims(1))
    assert response.status_code == status
    assert (number.name in response.json["detail"]) == (status == 503)


class FullFile(io.BytesIO):
    def write(self, _):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))


@pytest.fixture(params=["No such file", "No space left"])
def lost_folder(request, monkeypatch, tmp_path):
    """The temporary folder is gone, or full."""
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "gone"))
    if request.param == "No space left":
        for module in (tempfile, jobs):
            monkeypatch.setattr(module, "TemporaryFile", lambda **_: FullFile())
    return request.param


def test_only_what_is_large_needs_the_temporary_folder(client, lost_folder):
    assert client.post("/v1/audit", data=claims(1)).status_code == 200
    assert client.post("/v1/audit?output=xlsx", data=claims(1)).status_code == 200
    assert client.get(f"/v1/games/{ZOO}/template").status_code == 200
    for large in (claims(500), claims(1).ljust(MIB)):
        response = client.post("/v1/audit", data=large)
        assert_unavailable(response, f"temporary folder: {lost_folder}")


def test_a_job_waits_and_runs_for_a_bounded_time(monkeypatch):
    monkeypatch.setattr(Limits, "waiting_seconds", 0.1)
    monkeypatch.setattr(Limits, "running_seconds", 1.5)
    monkeypatch.setattr(uploads, "audit", lambda *_: time.sleep(60))
    app = create_app(Settings())
    with ThreadPoolExecutor(2) as pool:
        responses = pool.map(lambda _: app.test_client().post("/v1/audit", data="x"), range(2))
    ran, waited = sorted(responses, key=lambda response: response.json["detail"])
    assert_unavailable(ran, "too busy to finish")
    assert_unavailable(waited, "Too much work", retry_after="1")


def test_writing_a_workbook_imports_no_numpy():
    """OpenBLAS reserves memory for each core, which would count against the job's budget."""
    script = (
        "import sys, referee.api.app, referee.service.files as files, referee.games as games;"
        "from referee.language import ENGLISH;"
        "[files.template_file(game, ENGLISH) for game in games.GAMES.values()];"
        "print('xlsxwriter' in sys.modules, 'numpy' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "True False\n"
