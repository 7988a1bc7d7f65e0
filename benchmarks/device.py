"""The static build in Chromium: its download, its start against Pyodide's own, and a move."""

import gzip
import shutil
import subprocess
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from benchmarks.common import header, row, running

BUILD = Path(__file__).parents[1] / "deploy/static/build"
ROUNDS = 9
# Both times are absolute, since the worker has a clock of its own.
FIRST_POSITION = """async () => {
    const { fetch } = await import("./referee.js");
    window.post = async (route, body) => {
        const init = { method: "POST", body: JSON.stringify(body) };
        init.headers = { "Content-Type": "application/json" };
        return (await fetch(`/v1/games/zooloretto-junior/${route}`, init)).json();
    };
    const began = performance.timeOrigin + performance.now();
    window.position = await post("new", { players: ["Ana", "Ben", "Cleo"] });
    return [began, performance.timeOrigin + performance.now()];
}"""
PYODIDE_READY = "performance.timeOrigin + performance.getEntriesByName('pyodide')[0].startTime"
MOVES = """async () => {
    const times = [];
    while (position.legal_moves.length > 0 && times.length < 60) {
        const { state, legal_moves: [move] } = position;
        const began = performance.now();
        position = await post("advance", { state, moves: [move], explain: true, render: true });
        times.push(performance.now() - began);
    }
    return times;
}"""


def main() -> None:
    with TemporaryDirectory() as temporary, sync_playwright() as playwright:
        site = Path(temporary, "site")
        subprocess.run([BUILD, site], check=True, capture_output=True)
        files = [path for path in site.rglob("*") if path.is_file()]
        megabytes = sum(len(gzip.compress(path.read_bytes(), 6)) for path in files) / 1e6
        chromium = shutil.which("chromium-headless-shell") or shutil.which("chromium")
        browser = playwright.chromium.launch(executable_path=chromium)
        host = [sys.executable, "-m", "http.server", "-b", "127.0.0.1", "-d", str(site)]
        own, ours, moves = [], [], []
        with running(host, Path(temporary, "log")) as server:
            context = browser.new_context(base_url=f"http://127.0.0.1:{server.port}")
            page = context.new_page()
            page.goto("/")
            page.wait_for_selector(".setup", timeout=120_000)
            for _ in range(ROUNDS):
                page.goto("/referee.js")  # It has the page's origin, and starts no worker.
                began, answered = page.evaluate(FIRST_POSITION)
                ready = page.workers[-1].evaluate(PYODIDE_READY)
                own.append(ready - began)
                ours.append(answered - ready)
                moves += page.evaluate(MOVES)
    ratio = median(mine / its for mine, its in zip(ours, own, strict=True))
    header("MB gzipped", "Pyodide's start, ms", "Then to the first position", "Ratio", "A move, ms")
    times = (f"{median(times):.0f}" for times in (own, ours))
    row(f"{megabytes:.1f}", *times, f"{ratio:.2f}", f"{median(moves):.0f}")
