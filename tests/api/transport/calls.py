"""What the tests of a real server send to it."""

import hashlib
import json
import random

import requests

from referee.games import GAMES
from tests.games.tables import zoo_state
from tests.support import NAMES, ZOO

PLAY = f"/v1/games/{ZOO}/play"
BODY = json.dumps({"state": zoo_state(), "move": {"player": "Ana", "type": "draw", "tile": "pond"}})
HEAD = f"POST {PLAY} HTTP/1.1\r\nHost: x\r\nContent-Length: {len(BODY)}\r\n\r\n".encode()


def all_of(connection):
    with connection.makefile("rb") as answer:
        return answer.read()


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
