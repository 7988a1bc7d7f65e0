import shutil
import subprocess

import pytest

from tests.support import ROOT


@pytest.mark.slow
def test_the_host_compiles_strictly_and_finishes_a_game(program, server, tmp_path):
    node, npm = program("node"), program("npm")
    folder = tmp_path / "examples/typescript"
    shutil.copytree(
        ROOT / "examples/typescript", folder, ignore=shutil.ignore_patterns("node_modules", "build")
    )
    shutil.copy(ROOT / "openapi.yaml", tmp_path)
    for command in (
        [npm, "install", "--no-audit"],
        [npm, "run", "build"],
        [node, "build/host.js", server.url],
    ):
        done = subprocess.run(
            command, cwd=folder, capture_output=True, text=True, timeout=300, check=False
        )
        assert done.returncode == 0, done.stdout + done.stderr
    assert "It is Ana's move, not Ben's." in done.stdout
    assert "a move cannot say what turns up" in done.stdout
    assert done.stdout.splitlines()[-1].startswith("The game is over, won by ")
