"""Two real replicas behind nginx, with the configuration that deploy/ ships."""

import hashlib
import itertools
import os
import random
import re
import socket
import socketserver
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from threading import Thread

import pytest
import requests

from referee.games import GAMES
from tests.servers import free_port, running, serving, wait_until
from tests.support import NAMES, ROOT

WRAPPER = """
user root; daemon off; master_process off; pid nginx.pid; error_log stderr;
events {}
http {
    access_log off;
    client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .;
    uwsgi_temp_path .; scgi_temp_path .;
    include site.conf;
}
"""


def play_game(url, number, on_move=lambda: None):
    """A digest of every body and secret of one seeded game."""
    rng, digest = random.Random(number), hashlib.sha256()
    root = f"{url}/v1/games/{list(GAMES)[number % len(GAMES)]}"
    route, request, secret = "new", {"players": NAMES[:2], "seed": f"game {number}"}, None
    with requests.Session() as session:
        session.trust_env = False
        while True:
            try:
                response = session.post(
                    f"{root}/{route}", json=request, headers={"Referee-Secret": secret}, timeout=60
                )
            except requests.exceptions.ChunkedEncodingError:
                continue  # the replica died between headers and body, which no proxy can mend
            assert response.status_code == 200, response.text
            position, secret = response.json(), response.headers["Referee-Secret"]
            digest.update(response.content + secret.encode())
            if not position["legal_moves"]:
                return digest.hexdigest()
            route, request = (
                "play",
                {"state": position["state"], "move": rng.choice(position["legal_moves"])},
            )
            on_move()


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
        Thread(target=server.serve_forever).start()
        try:
            yield server.server_address[1]
        finally:
            server.shutdown()


@contextmanager
def proxy(nginx, folder, one, two, addresses=("127.0.0.1",)):
    site, port = (ROOT / "deploy/nginx.conf").read_text(), free_port()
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
