"""How quickly one worker answers `play` with 200 dripping clients, and long jobs running."""

import io
import socket
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from http.client import HTTPConnection
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from threading import Event

import msgspec

from benchmarks.checking import tournament
from benchmarks.common import Request, header, mid_game_requests, row, running, serve
from referee.games import GAMES
from referee.logs.formats.writing import write_logs
from referee.wire.limits import Limits

DRIPPING = 200
SECONDS = 8  # less than a body may take, so that all of them drip throughout
XLSX_GAMES = 1450  # just under 64 MiB unzipped
GAME = next(iter(GAMES.values()))
ROOT = f"/v1/games/{GAME.info.id}"


def post(port: int, path: str, body: bytes) -> float:
    """The milliseconds that it took, on a new connection."""
    began = time.perf_counter()
    with closing(HTTPConnection("127.0.0.1", port, timeout=120)) as connection:
        connection.request("POST", path, body)
        response = connection.getresponse()
        response.read()
    if response.status != 200:
        raise RuntimeError(f"{path} answered {response.status}")
    return 1000 * (time.perf_counter() - began)


def drip(port: int, over: Event) -> None:
    clients = [socket.create_connection(("127.0.0.1", port)) for _ in range(DRIPPING)]
    for client in clients:
        client.sendall(
            f"POST {ROOT}/play HTTP/1.1\r\nHost: x\r\nContent-Length: 999\r\n\r\n".encode()
        )
    while not over.wait(0.5):
        for client in clients:
            client.sendall(b" ")
    for client in clients:
        client.close()


def repeat(job: Callable[[], float], over: Event) -> None:
    while not over.is_set():
        job()


def latencies(port: int, jobs: list[Callable[[], float]], requests: list[Request]) -> list[float]:
    over, found = Event(), list[float]()
    with ThreadPoolExecutor(len(jobs) + 1) as pool:
        noise = [pool.submit(drip, port, over), *(pool.submit(repeat, job, over) for job in jobs)]
        end = time.monotonic() + SECONDS
        try:
            while time.monotonic() < end:
                time.sleep(0.01)
                found.append(post(port, f"{ROOT}/play", requests[len(found) % len(requests)].body))
        finally:
            over.set()
        for future in noise:
            future.result()
    return found


def largest_audit(suffix: str) -> bytes:
    """As many games as the limits admit."""
    limits, out = Limits(), io.BytesIO()
    write_logs(tournament(XLSX_GAMES if suffix == "xlsx" else limits.audit_logs), out, suffix)
    content = out.getvalue()
    return content[: content.rindex(b"\n", 0, limits.audit_bytes)] if suffix == "jsonl" else content


def main() -> None:
    requests = mid_game_requests(GAME, "random", 5)
    hint = msgspec.json.encode(
        {"state": msgspec.json.decode(requests[0].body)["state"], "level": "search"}
    )
    with TemporaryDirectory() as folder, running(serve(), Path(folder, "log")) as server:
        send = partial(post, server.port)
        beside: dict[str, list[Callable[[], float]]] = {
            "nothing else": [],
            "the largest audit, JSON Lines": [partial(send, "/v1/audit", largest_audit("jsonl"))],
            "the largest audit, xlsx": [partial(send, "/v1/audit", largest_audit("xlsx"))],
            "a full queue of searches": [partial(send, f"{ROOT}/hint", hint)] * Limits().queue,
        }
        header(
            f"{DRIPPING} dripping clients, and",
            "Median ms",
            "p90 ms",
            "Slowest ms",
            "Worker MB after",
        )
        for name, jobs in beside.items():
            found = latencies(server.port, jobs, requests)
            memory = server.process.children()[0].memory_info().rss / 1e6
            row(
                name,
                f"{median(found):.1f}",
                f"{quantiles(found, n=10)[-1]:.1f}",
                round(max(found)),
                round(memory),
            )
