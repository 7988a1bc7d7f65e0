"""`referee seat` and `/v1/seat`."""

import csv
import io
import json
import re
from pathlib import Path

import openpyxl
import pytest
from click.testing import CliRunner

from referee.cli import main
from tests.support import WILD, ZOO

NAMES = ["Ana", "Ben", "Cleo", "Dev", "Eli", "Łucja", "@lex", "<b>Jo, Jr.</b>", "Zoë"]


def run(line):
    return CliRunner().invoke(main, line, catch_exceptions=False)


@pytest.fixture(autouse=True)
def cup(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("cup").mkdir()
    set_event(NAMES)


def set_event(names, more=""):
    text = f'game = "{ZOO}"\nplayers = {json.dumps(names)}\n{more}'
    Path("cup/event.toml").write_text(text, "utf-8")


def rows_of(path):
    return list(csv.reader(io.StringIO(Path(path).read_text("utf-8-sig"))))


def fill(path, score=lambda row: 20 - row):
    header, *rows = rows_of(path)
    filled = [[*row[:3], "" if row[1] == "bye" else score(at)] for at, row in enumerate(rows)]
    with Path(path).open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([header, *filled])


def checked():
    result = run("check cup --strict --json")
    assert result.exit_code == 0, result.stderr
    return json.loads(result.stdout)["standings"][0]


@pytest.mark.parametrize("lang", ["en", "de", "pl"])
@pytest.mark.parametrize("suffix", ["csv", "tsv", "xlsx"])
def test_the_sheet_reads_back_as_a_round_not_yet_played(suffix, lang):
    assert run(f"seat cup cup/1.{suffix} cup/1.html --size 2 --lang {lang}").exit_code == 0
    table = checked()
    assert (table["rows"], len(table["unplayed"])) == ([], 5)


def test_an_event_from_its_roster_to_its_final():
    set_event(NAMES, 'final = "Finale"')
    for number, flags in enumerate(["", "--by-rank", "--without ana --size 3"], 1):
        result = run(f"seat cup cup/{number}.csv {flags}")
        assert (result.exit_code, result.stderr) == (0, "")
        assert rows_of(f"cup/{number}.csv")[0] == [
            "round",
            "table",
            "player",
            "score",
            "landscapes",
        ]
        assert {row[0] for row in rows_of(f"cup/{number}.csv")[1:]} == {str(number)}
        fill(f"cup/{number}.csv", lambda row, number=number: 30 - row * number)
        rows = checked()["rows"]
    assert {row["name"]: row["played"] for row in rows} == dict.fromkeys(NAMES, 3) | {"Ana": 2}
    count = next(cut for cut in (5, 4, 3) if rows[cut]["rank"] > cut)  # with no tie at the cut
    best = [row["name"] for row in rows[:count]]
    assert run(f"seat cup cup/final.csv --final {count}").stdout.splitlines()[:2] == [
        "Finale",
        "  Table 1: " + ", ".join(best),
    ]
    fill("cup/final.csv", lambda row: row + 1)
    assert [row["name"] for row in checked()["rows"][:count]] == best[::-1]


def test_the_same_folder_gives_the_same_seating_and_counts_its_rematches():
    first = run("seat cup a.csv --rounds 5")
    set_event(NAMES[::-1])
    assert run("seat cup b.csv --rounds 5 --lang de").exit_code == 0
    assert rows_of("a.csv")[1:] == rows_of("b.csv")[1:]
    tables = {}
    for round_, table, player, *_ in rows_of("a.csv")[1:]:
        tables.setdefault((round_, table), []).append(player)
    pairs = [(one, other) for own in tables.values() for one in own for other in own if one < other]
    again = {pair for pair in pairs if pairs.count(pair) > 1}
    assert again
    assert f"Pairs that meet again: {len(again)}\n" in first.stdout


def test_it_warns_of_missing_results_and_open_questions():
    run("seat cup cup/1.csv")
    assert "Results are missing: round 1, table 1" in run("seat cup 2.csv").stderr
    set_event(NAMES[1:])
    fill("cup/1.csv")
    assert run("seat cup other.csv").stderr.startswith("Warning: Questions are open (1 in all)")


def test_it_mends_an_unfilled_sheet_and_writes_over_no_log():
    run("seat cup cup/1.csv --size 2")
    set_event([*NAMES, "Late"])
    assert "Round 1\n" in run("seat cup cup/1.csv --size 2").stdout
    assert "Late" in Path("cup/1.csv").read_text("utf-8")
    fill("cup/1.csv", lambda row: 7 if row < 2 else "")
    Path("cup/names.csv").write_text("Ana\nBen\n")
    for target in (Path("cup/1.csv"), Path("cup/names.csv")):
        before = target.read_bytes()
        assert (run(f"seat cup {target}").exit_code, target.read_bytes()) == (2, before)


def test_a_roster_sheet_marks_who_is_out():
    Path("cup/event.toml").unlink()
    Path("cup/players.csv").write_text("player,out\nAna,\nBen,x\nCleo,no\n")
    assert run(f"seat cup cup/1.csv --game {WILD}").exit_code == 0
    assert sorted((row[0], row[3]) for row in rows_of("cup/1.csv")[1:]) == [
        (WILD, "Ana"),
        (WILD, "Cleo"),
    ]


@pytest.mark.parametrize(
    ("title", "cells", "columns"),
    [
        ("status", ["active", "dropped", "active"], ""),
        ("Age,Uwagi", ["7,", "9,wycofany", "8,"], ""),
        ("paid", ["yes", "no", "yes"], 'columns."paid: no" = "forfeit"'),
        ("here", ["x", "", "x"], 'columns."here:" = "forfeit"'),
    ],
)
def test_a_word_in_any_column_may_say_who_is_out(title, cells, columns):
    set_event([], columns)
    rows = [f"{name},{cell}" for name, cell in zip(NAMES, cells, strict=False)]
    Path("cup/players.csv").write_text("\n".join([f"Name,{title}", *rows]))
    result = run("seat cup cup/1.csv")
    assert (result.exit_code, result.stderr) == (0, "")
    assert sorted(row[2] for row in rows_of("cup/1.csv")[1:]) == ["Ana", "Cleo"]


@pytest.mark.parametrize(
    "roster",
    [
        "Name,Rating,Paid?\nAna,12,yes\nBen,7,dropped\nCleo,33,no",
        "Name,Age Group,Status\nAna,U8,in\nBen,U8,withdrawn\nCleo,U10,in",
    ],
)
def test_a_roster_is_seated_while_its_other_columns_are_asked_about(roster):
    set_event([])
    Path("cup/players.csv").write_text(roster)
    assert "Questions are open (1 in all)" in run("seat cup cup/1.csv").stderr
    assert sorted(row[2] for row in rows_of("cup/1.csv")[1:]) == ["Ana", "Cleo"]


@pytest.mark.parametrize(
    ("roster", "cell"),
    [
        ('Name,Age\nAna,7\n"Ben\nLis",8\n', "A3"),
        ('club,Name\nA,Ana\nA,"Ben\nLis"\nB,Cleo\n', "B3"),
        ('Ana\n"Ben\nLis"\nCleo\n', "A2"),
    ],
)
def test_a_name_with_a_line_break_is_refused_by_its_cell(roster, cell):
    Path("cup/players.csv").write_text(roster)
    result = run("seat cup cup/1.csv")
    assert result.exit_code == 2
    assert f"Cell {cell}: Expected a short name on one line" in result.stderr


@pytest.mark.parametrize("lang", ["en", "de", "pl"])
def test_a_title_typed_above_the_sheet_raises_no_question(lang):
    run(f"seat cup cup/1.csv --lang {lang}")
    fill("cup/1.csv")
    Path("cup/1.csv").write_text("Winter Cup\n" + Path("cup/1.csv").read_text("utf-8"), "utf-8")
    assert len(checked()["rows"]) == len(NAMES)


def test_a_name_that_may_be_misread_is_not_written_down():
    set_event([])
    Path("cup/players.csv").write_text("player\nJürgen\nZoë\n", "cp1252")
    assert run("seat cup a.csv").exit_code == 0  # these read the same in either code page
    Path("cup/players.csv").write_text("player\nŁucja\nZoë\n", "cp1250")
    assert "Name its encoding first" in run("seat cup b.csv").stderr
    assert not Path("b.csv").exists()
    assert "Łucja" in run("seat cup b.csv --encoding windows-1250").stdout


def test_the_page_has_a_list_by_name_and_a_slip_for_each_table():
    run("seat cup zoo.html")
    run(f"seat cup wild.html --game {WILD}")
    zoo, wild = (Path(f"{name}.html").read_text("utf-8") for name in ("zoo", "wild"))
    assert (zoo.count("<article>"), zoo.count("<li>"), "<b>Jo" in zoo) == (3, 9, False)
    assert zoo.index("Eli") < zoo.index("Łucja") < zoo.index("Zoë")
    assert ("Landscapes" in zoo, "Landscapes" in wild) == (True, False)


@pytest.mark.parametrize(
    ("names", "flags", "words"),
    [
        (["Ana"], "", "the players to seat are: Ana"),
        ([], "", "nobody to seat"),
        (["Ana", "Ben", "ANA"], "", "Ana is on the roster twice"),
        (["Ana", "Bye"], "", "`Bye`"),
        (NAMES, "--size 6", "2 to 5 players, so the size cannot be 6"),
        (NAMES, "--size 1", "cannot be 1"),
        (NAMES, f"--size 7 --game {WILD}", "Wildtastic Five is for"),
        (NAMES, "--without Anna", "Anna is to be left out"),
        (NAMES, "--by-rank --rounds 2", "only one round"),
        (NAMES, "--round 0", "No round `0` is seated"),
        (NAMES, "--final 4", "the standings have only 0"),
    ],
)
def test_bad_input_is_refused_by_name(names, flags, words):
    set_event(names)
    result = run(f"seat cup next.csv {flags}")
    assert (result.exit_code, Path("next.csv").exists()) == (2, False)
    assert words in result.stderr


@pytest.mark.parametrize(
    ("title", "line"),
    [("", "{}\n"), ("player\n", "{}\n"), ("player,club\n" + ",Lions\n" * 50, "{},Lions\n")],
    ids=["bare", "titled", "gaps"],
)
@pytest.mark.parametrize("others", [[], NAMES])
def test_a_roster_past_its_limit_is_refused_for_that(title, line, others):
    set_event(others)
    Path("cup/players.csv").write_text(
        title + "".join(line.format(f"Ana{n}") for n in range(10_001))
    )
    result = run("seat cup next.csv")
    assert (result.exit_code, Path("next.csv").exists()) == (2, False)
    assert "players.csv" in result.stderr
    assert "at most 10000 names" in result.stderr


def test_with_nobody_to_seat_a_file_that_could_not_be_read_is_named():
    set_event([])
    Path("cup/players.xlsx").write_bytes(b"PK\x03\x04")
    assert re.search("players.xlsx: .*damaged", run("seat cup next.csv").stderr)


@pytest.mark.parametrize("digits", [16, 400])
def test_a_final_with_a_long_number_keeps_it(digits):
    set_event(NAMES, f'final = "{"7" * digits}"')
    Path("cup/1.csv").write_text("round,table,player,score\n1,1,Ana,9\n1,1,Ben,5\n")
    assert run("seat cup final.xlsx --final 2").exit_code == 0
    assert openpyxl.load_workbook("final.xlsx").active["A2"].value == "7" * digits


def test_a_tie_at_the_cut_is_reported():
    Path("cup/1.csv").write_text("round,table,player,score\n1,1,Ana,9\n1,1,Ben,5\n1,1,Cleo,5\n")
    assert "Ben and Cleo are tied at the cut of 2" in run("seat cup f.csv --final 2").stderr
    assert "Table 1: Ana, Cleo" in run("seat cup f.csv --final 2 --without Ben").stdout


def test_over_http(client):
    def post(query):
        event = (Path("cup/event.toml").open("rb"), "event.toml")  # noqa: SIM115
        return client.post("/v1/seat", query_string=query, data={"event": event})

    run('seat cup next.csv --size 2 --without "<b>Jo, Jr.</b>" --without Ben')
    query = {"size": 2, "without": '"<b>Jo, Jr.</b>", Ben'}
    assert post(query | {"output": "csv"}).data == Path("next.csv").read_bytes()
    seating = post(query).json
    assert [table["table"] for table in seating["tables"]] == ["1", "2", "3", "bye"]
    assert (seating["game"], seating["rematches"], seating["warnings"]) == (ZOO, 0, [])
    assert post({"output": "html"}).mimetype == "text/html"
    assert [post(settings).status_code for settings in ({"size": 9}, {"rounds": 99})] == [409, 422]
    assert "a maximum of 10000" in post({"final": "9" * 400}).json["detail"]
