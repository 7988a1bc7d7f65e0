"""What the first release wrote and promised. The files in v1/ are never changed or made anew."""

import copy
import hashlib
import inspect
import json
from pathlib import Path

import pytest
import yaml

import referee
from referee.api.problems import STATUSES
from referee.cli import main
from referee.logs.formats.json_log import write_json
from referee.logs.formats.writing import FORMATS
from referee.service.document import document
from referee.wire.decoding import as_json
from tests.logs.test_formats import read
from tests.release.compatibility import breaks

V1 = Path(__file__).with_name("v1")
ADDED_PARAMS = {"zone_id"}
GAMES = [json.loads(line) for line in (V1 / "games.jsonl").read_text("utf-8").splitlines()]
OPENAPI = yaml.load(
    (V1 / "openapi.yaml").read_text("utf-8"), getattr(yaml, "CSafeLoader", yaml.SafeLoader)
)


def test_the_fixtures_are_as_they_were_frozen():
    content = b"".join(path.read_bytes() for path in sorted(V1.iterdir()))
    assert (
        hashlib.sha256(content).hexdigest()
        == "d31919e8ee452e30dcc742925067ac7f1d13ecf4289146acdc3f4787c85121a5"
    )


def go_on(position, moves):
    """Plays completed moves without their outcomes, which must be dealt again."""
    for move in moves:
        [legal] = [it for it in position.legal_moves if it.items() <= move.items()]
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


def names():
    """All that a program may have been written against, beyond the OpenAPI document."""
    callables = {name: getattr(referee, name) for name in referee.__all__ if name != "Refusal"}
    callables |= {
        f"Position.{name}": it
        for name, it in vars(referee.Position).items()
        if callable(it) and name[0] != "_"
    }
    for name, function in callables.items():
        yield f"python {name}"
        for place, parameter in enumerate(inspect.signature(function).parameters.values()):
            yield f"python {name} {parameter.name}" + (
                "" if parameter.kind is parameter.KEYWORD_ONLY else f" {place}"
            )
    for name, command in main.commands.items():
        yield from (f"command {name} {flag}" for option in command.params for flag in option.opts)
    yield from (f"code {code} {status}" for code, status in STATUSES.items())
    for game in referee.catalogue():
        yield from (f"rule {game['id']} {rule['id']}" for rule in game["rules"])
        yield from (
            " ".join(["key", it["key"], *sorted(set(it["params"]) - ADDED_PARAMS)])
            for it in game["messages"]
        )


def test_every_name_still_stands():
    assert set((V1 / "names.txt").read_text().splitlines()) - set(names()) == set()


def test_the_public_python_names_are_few():
    assert referee.__all__ == [
        "Position",
        "Refusal",
        "audit",
        "catalogue",
        "inspect",
        "new",
        "replay",
        "score",
    ]


def test_the_document_breaks_no_client_of_the_frozen_one():
    assert breaks(OPENAPI, document().data) == []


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
        "paths": {path: it for path, it in OPENAPI["paths"].items() if path != "/healthz"}
    }
    assert breaks(OPENAPI, fewer) == ["GET /healthz: gone or renamed"]
