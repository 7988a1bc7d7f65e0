"""The library under Pyodide, installed and run as the companion's guide says."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import referee
from referee.games import GAMES
from tests.support import ROOT, refused

EXAMPLE = ROOT / "examples/pyodide"
SEED = "żubr"


def run(*command, folder):
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])  # for uv
    done = subprocess.run(
        command,
        cwd=folder,
        env=os.environ | {"PATH": path},
        capture_output=True,
        encoding="utf-8",
        timeout=300,
        check=False,
    )
    assert done.returncode == 0, done.stdout + done.stderr[-4000:]
    return done.stdout


def played_here(game):
    """What the example prints of a game: each move, the scoring, and a refusal."""
    position = referee.new(game, ["Ana", "Ben"], seed=SEED)
    while position.legal_moves:
        position = position.play(position.hint("greedy", SEED)[0]["move"])
        yield position.move
    assert position.scoring["final"]
    yield position.scoring
    yield refused(position.play, {"player": "Ana", "type": "juggle"})


@pytest.mark.slow
def test_seeded_games_have_the_same_moves_and_scores_as_under_cpython(program, tmp_path):
    bash, node, npm = program("bash"), program("node"), program("npm")
    folder = tmp_path / "pyodide"
    shutil.copytree(EXAMPLE, folder, ignore=shutil.ignore_patterns("node_modules", "site-packages"))
    run(bash, EXAMPLE / "install.sh", folder / "site-packages", folder=folder)
    run(npm, "install", "--no-audit", folder=folder)
    run(npm, "run", "check", folder=folder)

    printed = run(node, "play.js", SEED, folder=folder)

    expected = [line for game in GAMES for line in played_here(game)]
    assert [json.loads(line) for line in printed.splitlines()] == expected
