"""A real server whose output, folders, clients or host are not what it hoped for."""

import json
import os
import shutil
import subprocess
import sys
import urllib.error
import urllib.request
from contextlib import contextmanager
from pathlib import Path

import pytest
import requests

from tests.api.transport.calls import HEAD, PLAY, all_of
from tests.servers import Server, free_port, referee_command, running, serving, wait_until
from tests.support import ROOT

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="gunicorn does not run on Windows")


@contextmanager
def piped(folder, redirection=""):
    """A server that writes both outputs to one pipe, and holds at most 50 lines."""
    port = free_port()
    writer = "referee.api.transport.log_writer"
    program = referee_command({f"{writer}.MOST_WAITING": 50, f"{writer}.EXIT_SECONDS": 0.2})
    shell = f'exec "$0" "$@" serve --port {port} {redirection}'
    with subprocess.Popen(
        ["sh", "-c", shell, *program],
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        env=os.environ | {"TMPDIR": str(folder)},
    ) as process:
        server = Server(process, port, None)
        try:
            wait_until(lambda: get(server, "/healthz"))
            yield server
        finally:
            server.kill()


def get(server, path, **headers):
    response = requests.get(server.url + path, headers=headers, timeout=30)
    assert response.status_code == 200
    return response


def replace_worker(server):
    [old] = server.workers()
    old.kill()
    wait_until(lambda: set(server.workers()) - {old})


@pytest.mark.parametrize("fault", ["unread", "hung up", ">&- 2>&-", ">/dev/full 2>&1"])
def test_a_bad_output_costs_only_lines(tmp_path, fault):
    if "full" in fault and not Path("/dev/full").exists():
        pytest.skip("needs /dev/full")
    with piped(tmp_path, fault if ">" in fault else "") as server:
        if fault == "hung up":
            server.process.stdout.close()
        for _ in range(400 if fault == "unread" else 1):
            get(server, "/healthz", **{"X-Request-ID": "x" * 128})
        wait_until(lambda: "referee_log_lines_lost_total 0.0" not in get(server, "/metrics").text)
        replace_worker(server)
        get(server, "/healthz")
        server.process.terminate()
        assert server.process.wait(60) == 0


def test_an_orderly_shutdown_loses_no_line(tmp_path):
    with serving(tmp_path) as server:
        ids = [get(server, "/healthz").headers["X-Request-ID"] for _ in range(50)]
        server.process.terminate()
        assert server.process.wait(60) == 0
    log = server.log.read_text()
    assert all(request_id in log for request_id in ids)
    assert "Shutting down" in log


def test_lines_that_wait_at_exit_are_written():
    code = "import sys, referee.api.transport.log_writer as o; out = o.LogWriter(sys.stdout)\n"
    code += "for n in range(9000): out.write(f'{n:99}\\n')"
    lines = subprocess.check_output([sys.executable, "-c", code], timeout=60).split()
    assert list(map(int, lines)) == list(range(9000))


def test_a_deleted_metrics_folder(tmp_path):
    with serving(tmp_path) as server:
        [folder] = tmp_path.glob("referee-metrics-*")
        for then in (lambda _: None, replace_worker):
            shutil.rmtree(folder)
            then(server)
            get(server, "/metrics")
            get(server, "/v1/games")
            assert '{route="/v1/games",status="200"} 1.0' in get(server, "/metrics").text


@pytest.mark.parametrize(
    ("path", "headers", "status"),
    [
        (PLAY, {}, 413),
        ("/nowhere", {}, 404),
        ("/healthz", {}, 405),
        (PLAY, {"Content-Type": "text/xml"}, 415),
        ("/v1/audit?game=chess", {}, 422),
        (PLAY, {"Cookie": "x" * 9000}, 431),
    ],
)
def test_an_early_refusal_reaches_a_client_that_is_still_sending(server, path, headers, status):
    with pytest.raises(urllib.error.HTTPError) as refusal:
        urllib.request.urlopen(urllib.request.Request(server.url + path, bytes(2**24), headers))
    with refusal.value as response:
        assert response.status == status
        assert response.read()


def test_a_refused_body_is_not_awaited_for_ever(tmp_path):
    with serving(tmp_path, "--body-seconds=1") as server, server.connect() as connection:
        connection.sendall(HEAD.replace(b"Length: ", b"Length: 9999"))
        assert all_of(connection).startswith(b"HTTP/1.1 413")
        server.process.terminate()
        server.process.wait(60)
    assert "Traceback" not in server.log.read_text()


def test_under_gunicorn_with_preload(tmp_path):
    port, ids = free_port(), []
    command = [sys.executable, "-m", "gunicorn", "--preload", "--worker-class=gevent"]
    command += ["--no-control-socket", f"--bind=127.0.0.1:{port}", "referee.wsgi:app"]
    variables = {"REFEREE_BODY_SECONDS": "1", "PROMETHEUS_MULTIPROC_DIR": str(tmp_path / "metrics")}
    with running(command, port, tmp_path / "log", env=os.environ | variables) as server:
        for _ in range(2):
            replace_worker(server)
            ids.append(get(server, "/healthz").headers["X-Request-ID"])
        assert ids[0] != ids[1]
        with server.connect() as connection:
            connection.sendall(HEAD + b"{")
            assert all_of(connection).startswith(b"HTTP/1.1 408")
        wait_until(lambda: "request_timeout" in server.log.read_text())


def test_the_images_health_check_ignores_a_proxy(server):
    check = (ROOT / "Dockerfile").read_text().partition("    CMD ")[2].partition("\n")[0]
    variables = {"REFEREE_PORT": str(server.port), "http_proxy": f"http://127.0.0.1:{free_port()}"}
    command = [sys.executable, *json.loads(check)[1:]]
    subprocess.run(command, env=os.environ | variables | {"no_proxy": ""}, check=True, timeout=60)
