"""Events as directors keep them. `expected.json` has the right result of each, and its `need`.

`read` is right at once and in silence. `asked` is right and clean after some of the answers that
are offered. `named` is right, or else has a question or a fault.
"""

import json
import shutil

import pytest
from click.testing import CliRunner

from referee.cli import main
from referee.tournament.event.answers import as_lines
from tests.support import DATA
from tests.tournament.directors import answered, audit, folder, is_clean, standings

EVENTS = DATA / "events"
CASES = json.loads((EVENTS / "expected.json").read_text("utf-8"))
KNOWN = {"path", "need", "right", "standings", "any_names", "order", "workbook"}


def having(need):
    cases = [case for case in CASES if case["need"] == need]
    return pytest.mark.parametrize("case", cases, ids=lambda case: case["path"])


def is_right(case, result):
    if "order" in case:
        names = [row["name"] for table in result["standings"] for row in table["rows"]]
        return names[: len(case["order"])] == case["order"]
    return standings(result) == case.get("standings")


def test_every_expectation_is_known():
    assert {member for case in CASES for member in case} <= KNOWN
    assert {case["need"] for case in CASES} == {"read", "asked", "named"}


@having("read")
def test_read(case):
    result = audit(*folder(EVENTS / case["path"]), game=None)
    assert is_right(case, result), standings(result)
    assert is_clean(result), result["questions"]
    assert not any(table["warnings"] for table in result["standings"])


@having("named")
def test_named(case):
    result = audit(*folder(EVENTS / case["path"]), game=None)
    assert is_right(case, result) or not is_clean(result)


@having("asked")
def test_asked(case, tmp_path):
    files, event = folder(EVENTS / case["path"])
    first = audit(files, event, game=None)
    assert is_right(case, first) or first["questions"]
    settings = answered(files, event, lambda result: is_right(case, result), game=None)
    copy = shutil.copytree(EVENTS / case["path"], tmp_path / "event")
    (copy / "event.toml").write_text("\n".join(as_lines(settings)), "utf-8")
    run = CliRunner().invoke(main, ["check", str(copy), "--strict", "--json"])
    assert run.exit_code == 0, run.stderr
    assert is_right(case, json.loads(run.stdout))
