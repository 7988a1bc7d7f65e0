"""What the release that added the questions wrote and promised. v2/ is never changed.

Each folder in `events/` is an event, and the JSON file of its name has its standings. A sheet is
named after the question that it raises. There are several events, since some kinds of question
exclude each other.
"""

import json
import tomllib

import pytest
from click.testing import CliRunner

from referee.cli import main
from referee.service.document import document
from tests.release.compatibility import breaks
from tests.release.frozen import RELEASES, assert_rows_kept, digest, lost_names, openapi
from tests.tournament import directors

FROZEN = RELEASES / "v2"
EVENTS = FROZEN / "events"
KINDS = {
    "groups": "conflict final",
    "results": """
        alias all-blank all-count all-zeros bye-scored conflict copy counts-once expected idle-alias
        idle-ignore idle-penalty impossible-result like-names no-result nobody other-copy
        rank-too-high ranks-disagree repeat round score-gap score-range slip summary tie-break-blank
        tie-break-miscounted tie-break-overruled two-tables
    """,
    "roster": "final-order game listed-twice points stranger",
    "sheets": """
        above-titles blocks by-date by-round code-page column game heading hidden-rows hidden-sheet
        no-ranks no-table no-titles remark score struck-rows which-is-player which-is-score
        which-is-table
    """,
}

# The results bear out these totals. Settled as a game, they still count as they did.
NOT_ASKED_ANY_MORE = {"summary-e1c20712"}

each_event = pytest.mark.parametrize("event", sorted(KINDS))


def test_the_fixtures_are_as_they_were_frozen():
    assert digest(FROZEN) == "9f6203a8584ed3df845f2915b4af667e66838fddb15897374d24a8a6f4f8b1c2"


def test_every_name_still_stands():
    assert lost_names(FROZEN) == set()


def test_the_document_breaks_no_client_of_the_frozen_one():
    assert breaks(openapi(FROZEN), document().data) == []


def settled(event):
    return tomllib.loads((EVENTS / event / "event.toml").read_text("utf-8"))["settled"]


@each_event
def test_the_settled_ids_are_of_these_kinds(event):
    kinds = {identifier.rpartition("-")[0] for identifier in settled(event)}
    assert kinds == set(KINDS[event].split())


@each_event
def test_each_settled_id_is_that_of_a_question_or_of_its_answer(event):
    files, settings = directors.folder(EVENTS / event)
    offered = set()
    for question in directors.audit(files, settings | {"settled": []}, game=None)["questions"]:
        offered.add(question["id"])
        for answer in question["answers"]:
            offered.update(answer["event"].get("settled", ()))
    assert set(settled(event)) - offered <= NOT_ASKED_ANY_MORE


def assert_settled_and_ranked_as_before(audit, event):
    assert audit["questions"] == []
    frozen = json.loads((EVENTS / f"{event}.json").read_bytes())
    tables = {table["game"]: table["rows"] for table in audit["standings"]}
    assert tables.keys() == frozen.keys()
    for game, rows in frozen.items():
        assert_rows_kept(tables[game], rows)


@each_event
def test_no_question_reopens_on_the_command_line(event):
    result = CliRunner().invoke(main, ["check", str(EVENTS / event), "--json"])
    assert_settled_and_ranked_as_before(json.loads(result.stdout), event)


@each_event
def test_no_question_reopens_over_http(client, event):
    files = {path.name: (path.open("rb"), path.name) for path in sorted((EVENTS / event).iterdir())}
    form = {"event": files.pop("event.toml"), "file": list(files.values())}
    assert_settled_and_ranked_as_before(client.post("/v1/audit", data=form).json, event)
