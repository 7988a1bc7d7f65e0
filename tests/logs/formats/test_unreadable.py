"""What is unknown or has two readings is told with its place, and hides no other log."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import referee
from tests.logs.files import workbook, written
from tests.support import DATA, report_on

TEXT = "game: zooloretto-junior\nplayers: Ana, Ben\n"
SHEET = "game,table,player,barn,score\nzooloretto-junior,1,Ana,wolf,-2\n"
MOVES = 'table,player,move\n1,,game: zooloretto-junior\n1,,"players: Ana, Ben"\n'
LOG = {"game": "zooloretto-junior", "players": ["Ana", "Ben"], "result": {"winners": ["Ana"]}}


def log(**more):
    return json.dumps(LOG | more)


CASES = [
    ("", 1, "holds no log"),
    ("player,score\n", 1, "holds no log"),
    ("\nDear director,\nwe had fun.", 2, "Expected JSON, a `game:` line, or a row of column names"),
    (b"%PDF-1.7", None, "this is a PDF"),
    (b"\xd0\xcf\x11\xe0", None, "damaged"),
    (b"PK\x03\x04 cut short", None, "damaged or another kind of zip"),
    (
        "game: chess\nplayers: Ana, Ben",
        1,
        'Expected zooloretto-junior or wildtastic-five, but found "chess"',
    ),
    ("players: Ana, Ben\nscores: Ana 1, Ben 2", 1, "The game is not named"),
    ("game: zooloretto-junior\nAna draw wolf", 1, "`players: Ana, Ben`"),
    (TEXT + "version: 2", 3, 'Expected version 1, the one that this referee reads, but found "2"'),
    (TEXT + "Anna draw wolf", 3, "a move by Ana or Ben"),
    (TEXT + "Ana drew wolf", 3, "Expected a move (draw, load"),
    (TEXT + "Ana draw lion", 3, 'but found "lion". The form is: draw TILE.'),
    (TEXT + "Ana draw wolf pond", 3, 'Expected the end of the move, but found "pond"'),
    (
        TEXT + "Ana draw pond\nAna load",
        4,
        "Expected the truck, a number from 1 to 99, but found nothing",
    ),
    (TEXT + "Ana take -1", 3, 'but found "-1"'),
    (TEXT + "Ana take 1.5", 3, 'but found "1.5"'),
    (TEXT + "Ana place wolf 4", 3, "from 1 to 3"),
    (TEXT + "Ana take_over Zed wolf 1", 3, "Expected the opponent (Ana or Ben)"),
    (TEXT + "date: today", 3, "Expected a header, or a move"),
    (TEXT + "sets: 3", 3, "an option of Zooloretto Junior"),
    (TEXT + "scores: Ana 1, Ben", 3, "Expected a name and a score"),
    (TEXT + "scores: Ana 1, ana 2, Ben 3", 3, "two different numbers"),
    (TEXT + "winners: Ana\nwinners: Ben", 4, "given twice"),
    (TEXT + "players: Cleo, Dev", 3, "Is a `game:` line missing?"),
    (TEXT + "winners: Ana\nranks: Ana 1", 4, "Expected a rank for Ben too"),
    (TEXT + "x" * 20_000, 3, "at most 16384 characters"),
    (
        "game: zooloretto-junior\nplayers: A, A take_over B, B place\nA take_over B place wolf 1",
        3,
        "name in double quotes",
    ),
    (MOVES + "1,Ana,", 4, "Expected a move"),
    (MOVES + "1,,draw wolf", 4, "a move by Ana or Ben"),
    (MOVES + "1,Ana,place wolf, 1", 4, "needs double quotes"),
    (
        SHEET + ",,Ben,,twelve",
        3,
        'Cell E3: Expected a score from -9999 to 9999, but found "twelve"',
    ),
    (SHEET + ",,Ben,,1.234", 3, "Cell E3"),
    (SHEET + ",,Ben,2 wolf male wolf,3", 3, "two readings"),
    (SHEET + ",,Ben,wolf 2,3", 3, "Cell D3"),
    (SHEET + ",,,pond,3", 3, "Cell C3: Expected a player's name"),
    (SHEET + ",,Ben,,3", 3, "Expected Ben's board too"),
    (SHEET + ',,Ben,"pond,3', 3, "A double quote is not closed"),
    (
        SHEET + ",,Ben,pond,3",
        2,
        "Expected a column `enclosure 1`, `enclosure 2` or `enclosure 3` too",
    ),
    ("player,score,Score\nAna,1,2", 1, "Two columns are named `score`"),
    ("game,player,fish\nzooloretto-junior,Ana,2", 2, "nothing under `fish`"),
    (workbook([["table", "who", "score"], [1, "Ana", 2]]), 1, "with `player`"),
    (log()[:-1], 1, "This is not JSON"),
    (log(version=2), 1, "Expected version 1"),
    (log(reslut={}), 1, 'but found "reslut"'),
    (log(id="\ud800"), 1, "out of range"),
    (log()[:-1] + ', "players": []}', 1, "each member of an object once"),
    (
        log(moves=[{"player": "Ana", "type": "load", "truck": None}]),
        1,
        "Move 1: Expected the truck",
    ),
    (log(moves=[{"player": "Ana", "type": "load", "truck": True}]), 1, "but found true"),
    (log(moves=[{"player": "Ana", "type": "pass", "why": 1}]), 1, 'A pass has no member "why"'),
    (log(moves=[{"player": "Ana", "type": "draw"}] * 20_001), 1, "at most 20000 entries"),
    (log(moves=[{"player": "Ana", "type": "dance"}]), 1, "Move 1: Expected a move (draw, load"),
    (log(moves=[7]), 1, "Move 1: Expected the moves to be an object, but found 7"),
    (log(moves=[{"player": "Zed", "type": "draw"}]), 1, "Move 1: Expected one of the players"),
    (log(players="Ana"), 1, "Expected players to be a list"),
    (log(result={"scores": {"Ana": "many"}}), 1, 'from -9999 to 9999, but found "many"'),
    (log(options={"speed": 1}), 1, "a member of the options (dealer, species or bonus)"),
    (log(until=3), 1, 'but found "until"'),
    (log(Players=["Cleo"]), 1, "each member of an object once"),
    ('{"a":' * 100_000, 1, "nested too deep"),
]


@pytest.mark.parametrize(("content", "line", "detail"), CASES, ids=[case[2] for case in CASES])
def test_unreadable(content, line, detail):
    report = report_on(content)
    assert report["verdict"] == "unreadable"
    assert detail in report["problem"]["detail"]
    assert report["problem"].get("line") == line


def test_the_first_fault_comes_first():
    report = report_on(TEXT + "Ben draw wolf\nAna dance")
    assert (report["verdict"], report["problem"]["line"]) == ("illegal", 3)
    report = report_on(TEXT + "Ana draw wolf\nAna dance\nBen draw wolf")
    assert (report["verdict"], report["position"]["state"]["drawn"]) == ("unreadable", "wolf")


@pytest.mark.parametrize(
    "content",
    [
        f"{log()}\n{log()[:40]}\n{log()}",
        f"{log()}\nnonsense\n{log()}",
        json.dumps([LOG, LOG | {"id": 77}, LOG], indent=2).replace("77", "oops"),
        json.dumps([LOG, 7, LOG]),
        f"{TEXT}winners: Ana\n{TEXT}oops\n{TEXT}winners: Ben",
        'table,player,score\n1,Ana,1\n,Ben,2\n2,"Ana,1\n,Ben,2\n3,"Ana, Jr",1\n,Ben,2',
    ],
)
def test_one_bad_log_hides_no_other(content):
    reports = referee.audit(content, game="zooloretto-junior")["reports"]
    assert [report["verdict"] for report in reports] == ["unverified", "unreadable", "unverified"]


SAMPLES = [
    (DATA / name).read_bytes()[:900] for name in ("valid.txt", "valid-moves.csv", "results.csv")
]
SAMPLES.append(written(SAMPLES[2][:436], "json"))


@settings(max_examples=400)
@given(
    st.sampled_from(SAMPLES),
    st.lists(
        st.tuples(
            st.integers(0, 900),
            st.integers(0, 9),
            st.binary(max_size=4) | st.sampled_from([b'"', b"\n", b",", b":", b"9"]),
        ),
        max_size=3,
    ),
)
def test_a_damaged_file_always_gets_verdicts(content, edits):
    for at, length, patch in edits:
        content = content[:at] + patch + content[at + length :]
    reports = referee.audit(content)["reports"]
    assert reports
    assert all(
        report["problem"]["detail"] for report in reports if report["verdict"] == "unreadable"
    )
