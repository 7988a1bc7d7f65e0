"""Two real replicas behind nginx, with the configuration that deploy/ ships."""

import itertools
import os
import re
import socket
import socketserver
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread

import pytest
import requests
import yaml

from referee.games import GAMES
from referee.wire.limits import Limits
from tests.api.transport.calls import play_game
from tests.servers import free_port, running, serving, wait_until
from tests.support import NAMES, ROOT, ZOO

SITE = (ROOT / "deploy/nginx.conf").read_text()
WRAPPER = """
user root; daemon off; master_process off; pid nginx.pid; error_log stderr;
events {}
http {
    access_log off;
    types { text/html html; }
    client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .;
    uwsgi_temp_path .; scgi_temp_path .;
    include site.conf;
}
"""


def can_resolve(nginx):
    version = subprocess.run([nginx, "-v"], capture_output=True, text=True, check=True).stderr
    return tuple(map(int, re.findall(r"\d+", version)[:3])) >= (1, 27, 3)


@contextmanager
def dns(addresses):
    """A stand-in for Docker's DNS, which gives the last of the addresses for any name."""

    def answer(request, client, _):
        query, sock = request
        header = query[:2] + bytes.fromhex("8180 0001 0001 0000 0000")
        record = bytes.fromhex("c00c 0001 0001 00000001 0004") + socket.inet_aton(addresses[-1])
        sock.sendto(header + query[12:] + record, client)

    with socketserver.UDPServer(("127.0.0.1", 0), answer) as server:
        Thread(target=server.serve_forever, args=[0.01]).start()
        try:
            yield server.server_address[1]
        finally:
            server.shutdown()


@contextmanager
def proxy(nginx, folder, one, two, addresses=("127.0.0.1",), site=SITE):
    port = free_port()
    with dns(addresses) as dns_port:
        for shipped, real in {
            "8080": f"127.0.0.1:{port}",
            "referee-1:8000": one,
            "referee-2:8000": two,
            "127.0.0.11": f"127.0.0.1:{dns_port}",
        }.items():
            assert site.count(shipped) == 1
            site = site.replace(shipped, real)
        if not can_resolve(nginx):
            site = site.replace(" resolve;", ";")
        (folder / "site.conf").write_text(site)
        (folder / "nginx.conf").write_text(WRAPPER)
        command = [nginx, "-p", folder, "-c", folder / "nginx.conf", "-e", "stderr"]
        with running(command, port, folder / "nginx.log") as front:
            yield front


def timeout(directive):
    return int(re.search(rf"{directive} (\d+)s;", SITE)[1])


def test_the_timeouts_agree_with_the_queue():
    retry, read = timeout("proxy_next_upstream_timeout"), timeout("proxy_read_timeout")
    assert timeout("proxy_connect_timeout") < Limits().answer_seconds <= retry < read


def test_a_stopping_replica_is_given_its_grace():
    grace = pytest.importorskip("referee.api.transport.server").GRACE_SECONDS
    compose = yaml.safe_load((ROOT / "deploy/compose.yaml").read_text())
    assert int(compose["x-replica"]["stop_grace_period"].removesuffix("s")) > grace
    deployment, *_ = yaml.safe_load_all((ROOT / "deploy/kubernetes.yaml").read_text())
    pod = deployment["spec"]["template"]["spec"]
    _, pause = pod["containers"][0]["lifecycle"]["preStop"]["exec"]["command"]
    assert pod["terminationGracePeriodSeconds"] > int(pause) + grace


def hurried(site):
    """The same configuration, with the timeouts of a request 400 times shorter."""
    return re.sub(
        r"(proxy_\w+_timeout) (\d+)s;",
        lambda found: f"{found[1]} {max(int(found[2]) * 1000 // 400, 200)}ms;",
        site,
    )


@contextmanager
def slow_replica(jobs):
    """A stand-in that answers a GET at once, and a POST never. It lists each POST in `jobs`."""
    stopping = Event()

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.send_header("Replica", str(self.server.server_port))
            self.end_headers()

        def do_POST(self):
            jobs.append(self.path)
            stopping.wait()

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        Thread(target=server.serve_forever, args=[0.01]).start()
        try:
            yield f"127.0.0.1:{server.server_port}"
        finally:
            stopping.set()
            server.shutdown()


@contextmanager
def unreachable_replica():
    """Its backlog is full, so a connection to it times out, as to a machine that is gone."""
    with socket.create_server(("127.0.0.1", 0), backlog=0) as listener:
        host, port = listener.getsockname()
        with socket.create_connection((host, port)):
            yield f"{host}:{port}"


def assert_unavailable(response, status):
    assert response.headers["Content-Type"] == "application/problem+json"
    assert (response.status_code, response.headers["Retry-After"]) == (status, "2")
    assert (response.json()["status"], response.json()["code"]) == (status, "service_unavailable")


def test_slow_jobs_run_once_and_leave_both_replicas_in(tmp_path, program):
    nginx, jobs, paths = program("nginx"), [], [f"/v1/audit?job={n}" for n in range(4)]
    with (
        slow_replica(jobs) as one,
        slow_replica(jobs) as two,
        proxy(nginx, tmp_path, one, two, site=hurried(SITE)) as front,
        ThreadPoolExecutor(len(paths)) as pool,
    ):
        for response in pool.map(lambda path: requests.post(front.url + path, timeout=30), paths):
            assert_unavailable(response, 504)
        assert sorted(jobs) == paths
        answers = [requests.get(f"{front.url}/healthz") for _ in range(4)]
        assert [answer.status_code for answer in answers] == [200] * 4
        assert len({answer.headers["Replica"] for answer in answers}) == 2


def test_an_unreachable_replica_is_passed_over(tmp_path, program, server):
    nginx, alive = program("nginx"), f"127.0.0.1:{server.port}"
    with (
        unreachable_replica() as gone,
        proxy(nginx, tmp_path, gone, alive, site=hurried(SITE)) as front,
    ):
        for game in [*GAMES] * 2:
            new = requests.post(f"{front.url}/v1/games/{game}/new", json={"players": NAMES[:2]})
            assert new.status_code == 200
        assert "timed out" in front.log.read_text()


def test_with_no_replica_left_the_answer_is_a_problem(tmp_path, program):
    nginx = program("nginx")
    with ExitStack() as replicas:
        one, two = (replicas.enter_context(slow_replica([])) for _ in range(2))
        with proxy(nginx, tmp_path, one, two) as front:
            replicas.close()
            for path in ("/v1/games", "/page/index.html"):
                assert_unavailable(requests.get(front.url + path), 502)


@pytest.fixture(params=["direct", "behind nginx"])
def url(request, tmp_path, program, server):
    if request.param == "direct":
        yield server.url
    else:
        replica = f"127.0.0.1:{server.port}"
        with proxy(program("nginx"), tmp_path, replica, replica) as front:
            yield front.url


def test_the_longest_query_is_read(url):
    def longest(name):
        [schema] = [parameter["schema"] for parameter in parameters if parameter["name"] == name]
        return schema["maxLength"]

    paths = yaml.safe_load((ROOT / "openapi.yaml").read_text("utf-8"))["paths"]
    parameters, absent = paths["/v1/seat"]["post"]["parameters"], "\U00020000" * 79
    query = {
        "game": ZOO,
        "points": "5,3".ljust(longest("points")),
        "lang": "en" + "@abcdefgh" * 12,
        "without": ",".join([absent] * (longest("without") // 80)).ljust(longest("without")),
    }
    roster = f"player\nAna\nBen\n{absent}\n".encode()
    [table] = requests.post(f"{url}/v1/seat", roster, params=query).json()["tables"]
    assert sorted(table["players"]) == ["Ana", "Ben"]
    query["without"] = absent[0] * (longest("without") + 1)
    [error] = requests.post(f"{url}/v1/seat", roster, params=query).json()["errors"]
    assert error["pointer"] == "?without"


@pytest.mark.parametrize("status", [414, 431])
def test_a_head_that_is_too_long_gets_a_problem(url, status):
    def refusal(size):
        extra = {"params" if status == 414 else "headers": {"without": "x" * size}}
        response = requests.post(f"{url}/v1/seat", b"Ana", **extra)
        assert response.headers["Content-Type"] == "application/problem+json"
        assert response.headers["Access-Control-Allow-Origin"] == "*"
        assert response.status_code == response.json()["status"] == status
        return response.json()

    assert refusal(33_000) == refusal(100_000)  # nginx refuses the second itself


def test_a_recreated_replica_is_found(tmp_path, program):
    nginx, addresses = program("nginx"), ["127.0.0.1"]
    if not can_resolve(nginx):
        pytest.skip("needs nginx 1.27.3 or later")
    with serving(tmp_path) as old:
        names = [f"referee-{n}:{old.port}" for n in (1, 2)]
        with proxy(nginx, tmp_path, *names, addresses) as front:
            old.kill()
            assert requests.get(f"{front.url}/healthz").status_code == 502
            addresses.append("127.0.0.2")
            command = [*old.process.args, "--host", addresses[-1]]
            environment = os.environ | {"TMPDIR": str(tmp_path)}
            with running(command, front.port, tmp_path / "new.log", env=environment):
                wait_until(lambda: "/healthz" in (tmp_path / "new.log").read_text())


@pytest.mark.slow
def test_games_outlive_a_replica(tmp_path, program):
    nginx = program("nginx")
    with serving(tmp_path) as one, serving(tmp_path) as two, ThreadPoolExecutor(50) as pool:
        moves = itertools.count()

        def kill_midway():
            if next(moves) == 1500:
                two.kill()

        with proxy(nginx, tmp_path, f"127.0.0.1:{one.port}", f"127.0.0.1:{two.port}") as front:
            named = requests.get(f"{front.url}/healthz", headers={"X-Request-ID": "mine-1"})
            assert named.headers["X-Request-ID"] == "mine-1"
            behind_nginx = list(pool.map(lambda n: play_game(front.url, n, kill_midway), range(50)))
            too_large = requests.post(f"{front.url}/v1/audit", data=bytes(18 * 2**20), timeout=60)
        assert two.process.poll() is not None
        assert two.log.read_text().count("/play") > 200
        assert behind_nginx == [play_game(one.url, n) for n in range(50)]
        assert too_large.json()["code"] == "content_too_large"
