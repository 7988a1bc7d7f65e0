"""What the release that added the event file wrote and promised. v1-events/ is never changed."""

import csv
import json

from click.testing import CliRunner

from referee.cli import main
from referee.service.document import document
from tests.release.compatibility import breaks
from tests.release.frozen import RELEASES, assert_rows_kept, digest, lost_names, openapi

FROZEN = RELEASES / "v1-events"
CUP = FROZEN / "cup"
ADDED_PARAMS = {"attempt", "actions"}
EXPECTED = json.loads((FROZEN / "standings.json").read_bytes())


def test_the_fixtures_are_as_they_were_frozen():
    assert digest(FROZEN) == "14cb348b37faf01c6fb4d4a0fb7a63a5ca63b41df8c4e01a9a9a7dc73b011d07"


def test_every_name_still_stands():
    assert lost_names(FROZEN, ADDED_PARAMS) == set()


def test_the_document_breaks_no_client_of_the_frozen_one():
    assert breaks(openapi(FROZEN), document().data) == []


def assert_audit_kept(audit):
    assert [report["id"] for report in audit["reports"]] == EXPECTED["ids"]
    assert [report["verdict"] for report in audit["reports"]] == EXPECTED["verdicts"]
    tables = {table["game"]: table["rows"] for table in audit["standings"]}
    assert tables.keys() == EXPECTED["rows"].keys()
    for game, frozen in EXPECTED["rows"].items():
        assert_rows_kept(tables[game], frozen)


def csv_rows(path):
    return list(csv.DictReader(path.read_text("utf-8-sig").splitlines()))


def test_the_event_ranks_as_it_did_on_the_command_line(tmp_path):
    sheet = tmp_path / "standings.csv"
    result = CliRunner().invoke(main, ["check", str(CUP), "--json", "--standings", str(sheet)])
    assert result.exit_code == 1  # one of the sheets has a wrong score
    assert_audit_kept(json.loads(result.stdout))
    assert_rows_kept(csv_rows(sheet), csv_rows(FROZEN / "standings.csv"))


def test_the_event_ranks_as_it_did_over_http(client):
    logs = [(path.open("rb"), path.name) for path in sorted(CUP.iterdir()) if path.stem != "event"]
    event = ((CUP / "event.toml").open("rb"), "event.toml")
    assert_audit_kept(client.post("/v1/audit", data={"file": logs, "event": event}).json)
