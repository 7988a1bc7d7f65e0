"""How one worker holds up beside dripping clients, long jobs and costly inputs."""

import io
import socket
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from functools import partial
from http.client import HTTPConnection
from itertools import cycle
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from threading import Event

import msgspec
import psutil

from benchmarks import costly
from benchmarks.checking import tournament
from benchmarks.common import Request, Running, header, mid_game_requests, row, running, serve
from referee.games import GAMES
from referee.logs.formats.writing import write_logs
from referee.logs.model import Log
from referee.wire.limits import Limits

DRIPPING = 200
SECONDS = 8  # less than a body may take, so that all of them drip throughout
XLSX_GAMES = 1450  # just under 64 MiB unzipped
GAME = next(iter(GAMES.values()))
ROOT = f"/v1/games/{GAME.info.id}"


def status_of(port: int, path: str, body: bytes, kind: str = "application/json") -> int:
    with closing(HTTPConnection("127.0.0.1", port, timeout=120)) as connection:
        with suppress(ConnectionError):  # a refusal may come before the whole body is sent
            connection.request("POST", path, body, {"Content-Type": kind})
        response = connection.getresponse()
        response.read()
    return response.status


def post(port: int, path: str, body: bytes) -> float:
    """The milliseconds that it took, on a new connection."""
    began = time.perf_counter()
    if (status := status_of(port, path, body)) != 200:
        raise RuntimeError(f"{path} answered {status}")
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


def largest_audit(logs: list[Log], suffix: str) -> bytes:
    """As many games as the limits admit."""
    limits, out = Limits(), io.BytesIO()
    write_logs(logs[:XLSX_GAMES] if suffix == "xlsx" else logs, out, suffix)
    content = out.getvalue()
    return content[: content.rindex(b"\n", 0, limits.audit_bytes)] if suffix == "jsonl" else content


def megabytes(worker: psutil.Process) -> float:
    """The worker's resident memory, and what its children do not share with it."""
    total = worker.memory_info().rss
    for child in worker.children(recursive=True):
        with suppress(psutil.Error):
            total += child.memory_full_info().uss
    return total / 1e6


def answers(port: int, case: costly.Case) -> tuple[str, float]:
    """The statuses, and the seconds that the slowest took."""
    with ExitStack() as clients:
        for body in case.abandoned:
            client = clients.enter_context(closing(HTTPConnection("127.0.0.1", port)))
            client.request("POST", case.path, body)
    time.sleep(0.2 if case.abandoned else 0)

    def send(body: bytes) -> tuple[int, float]:
        began = time.perf_counter()
        return status_of(port, case.path, body, "text/plain"), time.perf_counter() - began

    if case.at_once:
        bodies = list(case.bodies)
        with ThreadPoolExecutor(len(bodies)) as pool:
            sent = list(pool.map(send, bodies))
    else:
        sent = [send(body) for body in case.bodies]
    statuses = sorted({status for status, _ in sent})
    return ", ".join(map(str, statuses)), max(seconds for _, seconds in sent)


def measure(server: Running, name: str, case: costly.Case, requests: list[Request]) -> None:
    worker, plays = server.process.children()[0], cycle(requests)
    memory, found, end = [megabytes(worker)], [], time.monotonic() + 1
    with ThreadPoolExecutor(1) as pool:
        sent = pool.submit(answers, server.port, case)
        while not sent.done() or time.monotonic() < end:
            time.sleep(0.005)
            found.append(post(server.port, f"{ROOT}/play", next(plays).body))
            memory.append(megabytes(worker))
    statuses, seconds = sent.result()
    p99 = quantiles(found, n=100, method="inclusive")[-1]
    kept = round(megabytes(worker) - memory[0])
    row(name, statuses, f"{seconds:.2f}", round(p99), round(max(memory)), kept)


def main() -> None:
    requests = mid_game_requests(GAME, "random", 5)
    hint = msgspec.json.encode(
        {"state": msgspec.json.decode(requests[0].body)["state"], "level": "search"}
    )
    logs = tournament(Limits().audit_logs)
    audits = {suffix: largest_audit(logs, suffix) for suffix in ("jsonl", "xlsx")}
    del logs  # or the collector would pause this client for them
    with TemporaryDirectory() as folder, running(serve(), Path(folder, "log")) as server:
        send = partial(post, server.port)
        beside: dict[str, list[Callable[[], float]]] = {
            "nothing else": [],
            "the largest audit, JSON Lines": [partial(send, "/v1/audit", audits["jsonl"])],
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
        header("Input", "Status", "Seconds", "`play` p99 ms", "Peak MB", "MB kept")
        for name, make in costly.CASES.items():
            measure(server, name, make(1), requests)
            measure(server, "the same, ten times the size", make(10), requests)
        for name, make in costly.FLOODS.items():
            measure(server, name, make(1), requests)
            measure(server, "the same, ten times as many", make(10), requests)
        for suffix, content in audits.items():
            case = costly.Case([content], "/v1/audit?moves=true")
            measure(server, f"the largest honest audit, {suffix}", case, requests)
