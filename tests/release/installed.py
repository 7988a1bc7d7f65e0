"""Installs the project far from its checkout, and uses it. It needs a package index.

python -m tests.release.installed SOURCE [PYTHON...]

SOURCE is a wheel or a git URL. With several Pythons, their seeded games must be the same bytes.
"""

import subprocess
import sys
import tempfile
from pathlib import Path

import requests

from tests.http.test_replicas import play_game
from tests.servers import free_port, running
from tests.support import DATA, ROOT

PAGES = {
    "/": "<title>Referee</title>",
    "/page/main.js": "PlayView",
    "/docs": "swagger-ui",
    "/docs/swagger-ui-bundle.js": "SwaggerUIBundle",
    "/openapi.yaml": (ROOT / "openapi.yaml").read_text("utf-8"),
}


def try_out(source, python, folder):
    subprocess.run([python, "-m", "venv", folder / "venv"], check=True)
    programs, port = folder / "venv/bin", free_port()
    subprocess.run(
        [programs / "pip", "install", "-q", "-c", ROOT / "constraints.txt", source], check=True
    )
    options = {"cwd": folder, "env": {"TMPDIR": str(folder)}}
    with running(
        [programs / "referee", "serve", "--port", str(port)], port, folder / "log", **options
    ) as server:
        for path, expected in PAGES.items():
            assert expected in requests.get(server.url + path, timeout=30).text, path
        digests = [play_game(server.url, number) for number in range(4)]
    command = [programs / "referee", "check", DATA / "faulty.txt", "--html", "report.html"]
    checked = subprocess.run(command, capture_output=True, text=True, check=False, **options)
    assert (checked.returncode, "illegal at move 28" in checked.stdout) == (1, True), checked.stderr
    assert (folder / "report.html").read_text("utf-8").count("<title>") == 4
    return digests


def main(source, *pythons):
    results = []
    for python in pythons or [sys.executable]:
        with tempfile.TemporaryDirectory() as folder:
            results.append(try_out(source, python, Path(folder)))
        print(f"{python}: serves, plays ({results[-1][0][:12]}) and checks")
    assert all(result == results[0] for result in results)


if __name__ == "__main__":
    main(*sys.argv[1:])
