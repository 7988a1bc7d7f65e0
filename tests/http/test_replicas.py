"""Two real replicas behind nginx, with the configuration that deploy/ ships."""

import hashlib
import itertools
import random
from concurrent.futures import ThreadPoolExecutor

import requests

from referee.games import GAMES
from tests.servers import free_port, running, serving
from tests.support import NAMES, ROOT

WRAPPER = """
daemon off; master_process off; pid nginx.pid; error_log stderr;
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


def test_games_outlive_a_replica(tmp_path, program):
    nginx, port = program("nginx"), free_port()
    with serving(tmp_path) as one, serving(tmp_path) as two, ThreadPoolExecutor(50) as pool:
        site = (ROOT / "deploy/nginx.conf").read_text()
        for name, real in (
            ("referee-1:8000", one.port),
            ("referee-2:8000", two.port),
            ("8080", port),
        ):
            assert site.count(name) == 1
            site = site.replace(name, f"127.0.0.1:{real}")
        (tmp_path / "site.conf").write_text(site)
        (tmp_path / "nginx.conf").write_text(WRAPPER)
        moves = itertools.count()

        def kill_midway():
            if next(moves) == 1500:
                two.kill()

        command = [nginx, "-p", tmp_path, "-c", tmp_path / "nginx.conf", "-e", "stderr"]
        with running(command, port, tmp_path / "nginx.log") as front:
            behind_nginx = list(pool.map(lambda n: play_game(front.url, n, kill_midway), range(50)))
            too_large = requests.post(f"{front.url}/v1/audit", data=bytes(18 * 2**20), timeout=60)
        assert two.process.poll() is not None
        assert two.log.read_text().count("/play") > 200
        assert behind_nginx == [play_game(one.url, n) for n in range(50)]
        assert too_large.json()["code"] == "content_too_large"
