"""Installs the project far from its checkout, and uses it. It needs a package index.

python -m tests.release.installed SOURCE [PYTHON...]

SOURCE is a wheel or a git URL. Each Python gets the tested versions of its dependencies, and the
first also gets the lowest that pyproject.toml allows. All must play seeded games in the same bytes.
"""

import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import requests

from referee.wire.limits import Limits
from tests.api.transport.calls import play_game
from tests.servers import free_port, running
from tests.support import DATA, ROOT

STATIC = ROOT / "referee/page/static"
PAGES = {
    "/": "<title>Referee</title>",
    **{
        f"/page/{file.relative_to(STATIC).as_posix()}": file.read_text("utf-8")
        for file in STATIC.rglob("*")
        if file.suffix in {".js", ".css"}
    },
    "/docs": "swagger-ui",
    "/docs/swagger-ui-bundle.js": "SwaggerUIBundle",
    "/openapi.yaml": (ROOT / "openapi.yaml").read_text("utf-8"),
}


def tested(source, python):
    return [python, "-m", "pip", "install", "-q", "-c", ROOT / "constraints.txt", source]


def lowest(source, python):
    # Only what is named to uv counts as direct, so name the dependencies as well as the source.
    options = [
        "-q",
        "--python",
        python,
        "--resolution=lowest-direct",
        "-r",
        ROOT / "pyproject.toml",
    ]
    return [sys.executable, "-m", "uv", "pip", "install", *options, source]


def run_jobs_at_once(url):
    """Each job is forked while the worker has other requests in hand, which it must not run."""
    logs = (DATA / "valid.txt").read_bytes()

    def audit(_):
        response = requests.post(f"{url}/v1/audit", logs, timeout=60)
        assert response.status_code == 200, response.text
        return response.content

    with ThreadPoolExecutor(Limits().queue - 2) as pool:
        assert set(pool.map(audit, range(150))) == {audit(0)}


def try_out(source, python, versions, folder):
    subprocess.run([python, "-m", "venv", folder / "venv"], check=True)
    programs, port = folder / "venv/bin", free_port()
    subprocess.run(versions(source, programs / "python"), check=True)
    options = {"cwd": folder, "env": {"TMPDIR": str(folder)}}
    with running(
        [programs / "referee", "serve", "--port", str(port)], port, folder / "log", **options
    ) as server:
        for path, expected in PAGES.items():
            assert expected in requests.get(server.url + path, timeout=30).text, path
        digests = [play_game(server.url, number) for number in range(4)]
        run_jobs_at_once(server.url)
    command = [programs / "referee", "check", DATA / "faulty.txt", "--html", "report.html"]
    checked = subprocess.run(command, capture_output=True, text=True, check=False, **options)
    assert (checked.returncode, "illegal at move 28" in checked.stdout) == (1, True), checked.stderr
    assert (folder / "report.html").read_text("utf-8").count("<title>") == 4
    return digests


def main(source, *pythons):
    results, pythons = [], pythons or [sys.executable]
    for python, versions in [*((python, tested) for python in pythons), (pythons[0], lowest)]:
        with tempfile.TemporaryDirectory() as folder:
            results.append(try_out(source, python, versions, Path(folder)))
        digest = results[-1][0][:12]
        print(
            f"{python}, {versions.__name__} versions: serves, plays ({digest}), audits and checks"
        )
    assert all(result == results[0] for result in results)


if __name__ == "__main__":
    main(*sys.argv[1:])
