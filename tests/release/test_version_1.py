"""What the first release wrote and promised. The files in v1/ are never changed or made anew."""

import copy
import json

import pytest

import referee
from referee.logs.formats.json_log import write_json
from referee.logs.formats.writing import FORMATS
from referee.service.document import document
from referee.wire.decoding import as_json
from tests.logs.files import read
from tests.release.compatibility import breaks
from tests.release.frozen import RELEASES, digest, lost_names, openapi

V1 = RELEASES / "v1"
ADDED_PARAMS = {"zone_id", "attempt", "actions"}
GAMES = [json.loads(line) for line in (V1 / "games.jsonl").read_text("utf-8").splitlines()]
OPENAPI = openapi(V1)


def test_the_fixtures_are_as_they_were_frozen():
    assert digest(V1) == "d31919e8ee452e30dcc742925067ac7f1d13ecf4289146acdc3f4787c85121a5"


def go_on(position, moves):
    """Plays completed moves without their outcomes, which must be dealt again."""
    for move in moves:
        [legal] = [legal for legal in position.legal_moves if legal.items() <= move.items()]
        position = position.play(legal)
        assert position.move == move
    return position


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game["id"])
def test_seeds_states_and_secrets(game):
    position = referee.new(
        game["game"], game["players"], options=game["options"], seed=game["seed"]
    )
    assert go_on(position, game["moves"]).state == game["stored"][-1]["state"]
    for stored in game["stored"]:
        position = referee.inspect(stored["state"], secret=stored["secret"])
        assert position.state == stored["state"]
        ended = go_on(position, game["moves"][stored["state"]["move_number"] :])
        assert [player["score"] for player in ended.scoring["players"]] == game["scores"]


@pytest.mark.parametrize("suffix", FORMATS)
def test_logs(suffix):
    content = (V1 / f"logs.{suffix}").read_bytes()
    assert [as_json(write_json(log, log.game)) for log in read(content)] == json.loads(
        (V1 / "logs.json").read_bytes()
    )
    result = referee.audit(content)
    expected = json.loads((V1 / "verdicts.json").read_bytes())
    assert [report["verdict"] for report in result["reports"]] == expected["verdicts"]
    assert [table["rows"] for table in result["standings"]] == expected["rows"]


def test_every_name_still_stands():
    assert lost_names(V1, ADDED_PARAMS) == set()


def test_the_public_python_names_are_few():
    assert referee.__all__ == [
        "Position",
        "Refusal",
        "audit",
        "catalogue",
        "inspect",
        "new",
        "replay",
        "review",
        "score",
    ]


def test_the_document_breaks_no_client_of_the_frozen_one():
    assert breaks(OPENAPI, document().data) == []


def narrowed(name):
    return {"allOf": [{"required": ["round"]}, {"$ref": f"#/components/schemas/{name}"}]}


@pytest.mark.parametrize(
    ("path", "value", "expected"),
    [
        (
            "ZoolorettoJuniorNewRequest required",
            ["players", "seed"],
            "ZoolorettoJuniorNewRequest: required",
        ),
        ("ZoolorettoJuniorNewRequest properties seed", None, "ZoolorettoJuniorNewRequest: members"),
        (
            "ZoolorettoJuniorNewRequest properties seed maxLength",
            9,
            "ZoolorettoJuniorNewRequest.seed: maxLength",
        ),
        (
            "ZoolorettoJuniorTake properties truck type",
            "string",
            "ZoolorettoJuniorTake.truck: type",
        ),
        (
            "ZoolorettoJuniorState properties weather",
            {"type": "string"},
            "ZoolorettoJuniorState: closed",
        ),
        ("ZoolorettoJuniorMove discriminator mapping pass", None, "ZoolorettoJuniorMove: union"),
        ("Level enum", ["random"], "Level: enum"),
        ("Dealer enum", ["random", "seeded", "table", "other"], "Dealer: enum"),
        ("StandingsRow required", ["name"], "StandingsRow: required"),
        ("ZoolorettoJuniorPosition properties state", narrowed("ZoolorettoJuniorState"), None),
        (
            "ZoolorettoJuniorPosition properties state",
            narrowed("WildtasticFiveState"),
            "ZoolorettoJuniorState: members",
        ),
        (
            "ZoolorettoJuniorPlayRequest properties state",
            narrowed("ZoolorettoJuniorState"),
            "ZoolorettoJuniorState: members",
        ),
        ("StandingsRow properties losses", {"type": "integer"}, None),
        ("Level enum", ["random", "greedy", "search", "perfect"], None),
        ("ZoolorettoJuniorHintRequest properties depth", {"type": "integer"}, None),
    ],
)
def test_the_check_tells_a_break_from_an_addition(path, value, expected):
    changed = copy.deepcopy(OPENAPI)
    *parents, last = path.split()
    holder = changed["components"]["schemas"]
    for name in parents:
        holder = holder[name]
    holder[last] = value
    if value is None:
        del holder[last]
    found = breaks(OPENAPI, changed)
    assert expected in found if expected else found == []


def test_the_check_misses_no_route():
    fewer = OPENAPI | {
        "paths": {path: item for path, item in OPENAPI["paths"].items() if path != "/healthz"}
    }
    assert breaks(OPENAPI, fewer) == ["GET /healthz: gone or renamed"]
