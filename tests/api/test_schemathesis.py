"""Schemathesis, with all its default checks, on every operation of a real server."""

import json
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

from referee.service.document import document
from tests.servers import serving
from tests.support import ROOT


@pytest.mark.slow
@pytest.mark.parametrize("phases", ["examples,fuzzing,stateful", "coverage"])
def test_every_operation(tmp_path, phases):
    # How well a bot searches has no bearing on the shape of its answer.
    with serving(tmp_path, constants={"referee.advice.hints.BUDGET": 50}) as server:
        command = [
            Path(sys.executable).with_name("schemathesis"),
            "run",
            f"{server.url}/openapi.yaml",
            f"--phases={phases}",
        ]
        command += ["--seed=1", "--max-examples=25", "--generation-database=none", "--no-color"]
        variables = {
            "SCHEMATHESIS_HOOKS": "tests.api.real_states",
            "PYTHONPATH": str(ROOT),
            "PYTHONUTF8": "1",
        }
        done = subprocess.run(
            command,
            cwd=tmp_path,
            env=variables,
            capture_output=True,
            encoding="utf-8",
            timeout=480,
            check=False,
        )
    assert done.returncode == 0, done.stdout[-6000:] + done.stderr[-2000:]
    lines = [
        json.loads(line) for line in server.log.read_text().splitlines() if line.startswith("{")
    ]
    reached = Counter(
        line["route"] for line in lines if line["status"] == 200 and line["method"] != "OPTIONS"
    )
    for path, item in document().data["paths"].items():
        assert reached[path] >= (5 if "post" in item else 1), path
    assert {"illegal_move", "impossible_state"} <= {line.get("code") for line in lines}
