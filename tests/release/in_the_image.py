"""What .ci/image runs inside the image, which has no test tools.

Its argument is the engine's JSON description of the image.
"""

import json
import os
import socket
import subprocess
import sys
import time
from urllib.request import ProxyHandler, Request, build_opener

GAME = "zooloretto-junior"
PLAYERS = ["Ana", "Ben"]


def configuration(description):
    if isinstance(description, list):
        return description[0]["Config"] | description[0]  # Podman keeps the health check outside
    return description["Docker"]["config"]


def post(path, body, secret=None):
    headers = {"Content-Type": "application/json"}
    if secret:
        headers["Referee-Secret"] = secret
    url = f"http://127.0.0.1:{os.environ['REFEREE_PORT']}/v1/{path}"
    request = Request(url, json.dumps(body).encode(), headers)
    with build_opener(ProxyHandler({})).open(request, timeout=60) as response:
        return json.load(response), response.headers["Referee-Secret"]


def wait_until_healthy(check):
    for _ in range(60):
        if subprocess.run(check, capture_output=True, check=False).returncode == 0:
            return
        time.sleep(0.5)
    sys.exit("The health check never passed.")


def play_game():
    position, secret = post(f"games/{GAME}/new", {"players": PLAYERS, "seed": "image"})
    moves = []
    while position["legal_moves"]:
        request = {"state": position["state"], "move": position["legal_moves"][0]}
        position, secret = post(f"games/{GAME}/play", request, secret)
        moves.append(position["move"])
    return {"game": GAME, "players": PLAYERS, "seed": "image", "moves": moves}


def main(description):
    image = configuration(json.loads(description))
    assert os.getuid() != 0, "The image runs as root."
    with socket.create_server(("127.0.0.1", 0)) as probe:
        os.environ["REFEREE_PORT"] = str(probe.getsockname()[1])
    with subprocess.Popen(image["Cmd"], stdout=subprocess.DEVNULL) as server:
        try:
            wait_until_healthy(image["Healthcheck"]["Test"][1:])
            log = play_game()
            audit, _ = post("audit", log)
        finally:
            server.terminate()
    assert [report["verdict"] for report in audit["reports"]] == ["valid"], audit
    assert server.returncode == 0, "The server did not stop cleanly."
    print(f"User {os.getuid()} played {len(log['moves'])} moves, and the audit found them valid.")


if __name__ == "__main__":
    main(sys.argv[1])
