"""Sheets as directors hand them in. `expected.json` has the right result of each."""

import json

import pytest
from click.testing import CliRunner

from referee.cli import main
from tests.support import DATA

SHEETS = DATA / "sheets"
CASES = json.loads((SHEETS / "expected.json").read_text("utf-8"))
DESCRIPTION = {"path", "game", "right"}  # every other member of a case is an expectation


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["path"])
def test_sheet(case):
    line = ["check", "--json", "--game", case["game"], str(SHEETS / case["path"])]
    run = CliRunner().invoke(main, line, catch_exceptions=False)
    result = json.loads(run.stdout.replace(SHEETS.as_posix(), ""))
    rows = [row for table in result["standings"] for row in table["rows"]]
    warnings = [warning for table in result["standings"] for warning in table["warnings"]]
    problems = [
        report["problem"] for report in result["reports"] if report["verdict"] == "unreadable"
    ]
    said = " ".join(
        [*warnings, *(f"{problem.get('cell')} {problem['detail']}" for problem in problems)]
    )
    said = said.replace(f"/{case['path']}", "")  # a file's own name proves nothing
    found = {
        "standings": {row["name"]: [row["played"], row["wins"]] for row in rows},
        "total_score": {row["name"]: row["total_score"] for row in rows},
        "evidence": [report.get("evidence") for report in result["reports"]],
        "exit": run.exit_code,
        "names": [name for name in case.get("names", []) if name.lower() in said.lower()],
        "quiet": not warnings,
    }
    expected = {name: value for name, value in case.items() if name not in DESCRIPTION}
    assert expected, "the case expects nothing"
    assert expected.keys() <= found.keys(), "the case has an unknown expectation"
    assert {name: found[name] for name in expected} == expected, said
