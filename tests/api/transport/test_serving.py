"""A real server under faults. How fast it stays is for the benchmarks to say."""

import json
import signal
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest
import requests
from prometheus_client.parser import text_string_to_metric_families

from tests.api.transport.calls import BODY, HEAD, PLAY, all_of
from tests.games.tables import zoo_state
from tests.servers import serving, wait_until
from tests.support import ZOO


def test_stalled_clients_get_408_and_hold_nobody_up(tmp_path):
    impatient = {"referee.api.transport.server.HEADER_SECONDS": 2}
    with serving(tmp_path, "--body-seconds=2", constants=impatient) as server, ExitStack() as stack:
        stalled = [stack.enter_context(server.connect()) for _ in range(200)]
        for connection in stalled[1:]:
            connection.sendall(HEAD + b"{")
        stalled[0].sendall(HEAD[:20])
        assert requests.post(server.url + PLAY, BODY, timeout=30).status_code == 200
        for connection in stalled[1:]:
            answer = all_of(connection)
            assert answer.startswith(b"HTTP/1.1 408")
            assert b"Connection: close" in answer
            assert b'"code":"request_timeout"' in answer
        assert all_of(stalled[0]) == b""


@pytest.mark.parametrize(
    "body", [b"Transfer-Encoding: chunked\r\n\r\nnonsense\r\n", b"Content-Length: 99\r\n\r\n{}"]
)
def test_a_broken_body(server, body):
    with server.connect() as connection:
        connection.sendall(f"POST {PLAY} HTTP/1.1\r\nHost: x\r\n".encode() + body)
        connection.shutdown(1)
        assert b'"code":"malformed_request"' in all_of(connection)


def test_a_full_queue_gets_503(tmp_path):
    hint = {"state": zoo_state(trucks=["llama"]), "level": "search"}
    with serving(tmp_path, REFEREE_QUEUE="2") as server, ThreadPoolExecutor(12) as pool:
        url = f"{server.url}/v1/games/{ZOO}/hint"
        answers = list(pool.map(lambda _: requests.post(url, json=hint, timeout=60), range(12)))
        assert {answer.status_code for answer in answers} == {200, 503}
        for answer in answers:
            seconds = None if answer.ok else str(answer.json()["params"]["seconds"])
            assert answer.headers.get("Retry-After") == seconds
        assert requests.post(url, json=hint, timeout=60).ok


def test_sigterm_finishes_the_request_in_hand(tmp_path):
    with serving(tmp_path) as server, server.connect() as connection:
        connection.sendall(HEAD + BODY[:10].encode())
        requests.get(f"{server.url}/healthz")  # by now the other request is in hand
        server.process.send_signal(signal.SIGTERM)

        def refuses():
            try:
                server.connect().close()
            except OSError:
                return True

        wait_until(refuses)
        connection.sendall(BODY[10:].encode())
        connection.shutdown(socket.SHUT_WR)  # or the server would wait for a next request
        assert all_of(connection).startswith(b"HTTP/1.1 200")
        assert server.process.wait(30) == 0
        assert not list(tmp_path.glob("referee-metrics-*"))


def test_metrics_add_up_across_workers_and_a_killed_one_is_replaced(tmp_path):
    with serving(tmp_path, "--workers=2") as server:
        wait_until(lambda: len(server.workers()) == 2)
        for _ in range(2):
            for _ in range(10):
                requests.post(server.url + PLAY, BODY.replace("pond", "wolf"), timeout=30)
            old = server.workers()
            for worker in old:
                worker.kill()
            wait_until(lambda old=old: len(set(server.workers()) - set(old)) == 2)
        families = text_string_to_metric_families(
            requests.get(f"{server.url}/metrics", timeout=30).text
        )
        samples = {
            (sample.name, *sorted(sample.labels.values())): sample.value
            for family in families
            for sample in family.samples
        }
    assert samples["referee_refusals_total", "components", "illegal_move"] == 20
    assert (
        samples["referee_requests_total", PLAY, "409"]
        == samples["referee_request_seconds_count", PLAY]
        == 20
    )


def test_one_log_line_a_request_and_never_a_secret(tmp_path):
    seed = "open-sesame"
    with serving(tmp_path) as server:
        new = requests.post(
            f"{server.url}/v1/games/{ZOO}/new?seed={seed}",
            json={"players": ["Ana", "Ben"], "seed": seed},
        )
        secret = new.headers["Referee-Secret"]
        move = {"state": new.json()["state"], "move": {"player": "Ben", "type": "draw"}}
        requests.post(
            server.url + PLAY,
            json=move,
            headers={"Referee-Secret": secret, "X-Request-ID": "mine-1"},
        )
        odd = requests.get(f"{server.url}/{seed}", headers={"X-Request-ID": '"; drop'})
        wait_until(lambda: odd.headers["X-Request-ID"] in server.log.read_text())
    text = server.log.read_text()
    started, refused, lost = [
        json.loads(line) for line in text.splitlines() if line.startswith("{")
    ][-3:]
    assert (started["request_id"], lost["request_id"]) == (
        new.headers["X-Request-ID"],
        odd.headers["X-Request-ID"],
    )
    assert (
        refused.items()
        >= {"request_id": "mine-1", "route": PLAY, "status": 409, "rule": "turn-order"}.items()
    )
    assert not [private for private in (seed, secret, "drop") if private in text]


def test_a_port_in_use_is_a_clear_error(server):
    command = [sys.executable, "-m", "referee", "serve", "--port", str(server.port)]
    done = subprocess.run(command, capture_output=True, text=True, timeout=60, check=False)
    assert done.returncode == 1
    assert done.stderr.startswith(f"Error: Cannot listen on 127.0.0.1:{server.port}")
