"""What we write reads back the same."""

import json

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from referee.core.names import is_usable, name_key
from referee.logs.formats.writing import FORMATS
from tests.logs.files import read, round_trip, written
from tests.logs.formats.gists import gist
from tests.support import DATA, TABLES, ZOO, log_of, report_on


@pytest.mark.parametrize("suffix", FORMATS)
def test_games_round_trip(suffix):
    logs = [log_of(game, count) for game, count in TABLES]
    del logs[1]["id"], logs[2]["id"]
    logs[4]["id"] = logs[5]["id"] = logs[0]["id"]
    assert round_trip(logs, suffix) == logs


@pytest.mark.parametrize("suffix", FORMATS)
@pytest.mark.parametrize("sample", ["results.csv", "faulty.txt"])
def test_boards_and_faults_round_trip(sample, suffix):
    content = (DATA / sample).read_bytes()
    assert gist(written(content, suffix)) == gist(content)


TEXT = st.text(
    st.sampled_from(list("aB 1#,;:=\"'\\-+@é\u00a0\u201c`{")) | st.characters(codec="utf-8"),
    min_size=1,
    max_size=8,
)
AWKWARD = st.sampled_from(
    [
        "Game",
        "id",
        "scores",
        "Board",
        "Ana",
        "Ana draw",
        "take",
        "from",
        "player",
        "wolf 1",
        "-",
        "=1+1",
        "2",
    ]
)


@settings(max_examples=150)
@given(
    st.lists(TEXT | AWKWARD, min_size=2, max_size=2, unique_by=name_key),
    TEXT,
    st.sampled_from(FORMATS),
)
def test_any_names_round_trip(names, text, suffix):
    assume(all(map(is_usable, names)))
    one, other = names
    log = {
        "game": ZOO,
        "version": 1,
        "id": text,
        "meta": {text: text, "round": text},
        "players": names,
        "seed": text,
        "moves": [
            {"player": one, "type": "draw"},
            {"player": other, "type": "take_over", "opponent": one, "tile": "wolf", "enclosure": 1},
            {"player": other, "type": "take", "truck": 1},
        ],
        "boards": [{"name": name, "enclosures": [["pond"], [], []]} for name in names],
        "result": {"scores": {one: -2, other: 3}, "winners": [other]},
        "adjudication": {"ranks": {one: 1, other: 2}, "note": text},
    }
    assert round_trip([log], suffix) == [log]


@pytest.mark.parametrize("suffix", FORMATS)
@pytest.mark.parametrize(("empty", "verdict"), [("moves", "incomplete"), ("boards", "unreadable")])
def test_empty_evidence_is_still_evidence(empty, verdict, suffix):
    log = {"game": ZOO, "players": ["Ana", "Ben"], empty: [], "result": {"winners": ["Ana"]}}
    content = json.dumps(log).encode()
    assert {report_on(file)["verdict"] for file in (content, written(content, suffix))} == {verdict}


@pytest.mark.parametrize("suffix", FORMATS)
def test_text_that_looks_like_column_names_makes_no_spreadsheet(suffix):
    name = "a,player,score,b"
    moves = [
        {"player": "Score", "type": "take_over", "opponent": name, "tile": "wolf", "enclosure": 1}
    ]
    log = {
        "game": ZOO,
        "version": 1,
        "id": name,
        "players": [name, "Player", "Score"],
        "moves": moves,
    }
    assert round_trip([log], suffix) == [log]
    assert (
        read(f"# who is player, score, rank\ngame: {ZOO}\nid: x;player;move".encode())[0].id
        == "x;player;move"
    )
