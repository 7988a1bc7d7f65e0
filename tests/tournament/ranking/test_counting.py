"""An audit tells what became of each report, and no game is both counted and left out."""

import io
import json

import openpyxl
import pytest
from click.testing import CliRunner

import referee
from referee.cli import main
from referee.language import CODES
from tests.support import DATA, ZOO
from tests.tournament.directors import audit


def sheet(*rows):
    return "\n".join(["round,table,player,score", *rows])


GOOD = sheet("1,1,Ana,9", "1,1,Ben,5")
OTHER = sheet("1,1,Ana,2", "1,1,Ben,5")
FAULTY = sheet("1,1,Ana,many", "1,1,Ben,5")
STRANGERS = sheet("1,1,Cleo,many", "1,1,Dev,5")
APART = {"columns": {"(file)": "group"}}
SEATED = sheet("2,1,Ana,", "2,1,Ben,", "2,bye,Cleo,")
LESSER_FINAL = sheet("Third place,1,Cleo,9", "Third place,1,Dev,5")


@pytest.mark.parametrize(
    ("contents", "event", "counting", "left_out"),
    [
        ([GOOD, GOOD], {}, ["counted", "copy"], []),
        ([GOOD, OTHER], {}, ["left_out", "left_out"], ["round 1, table 1"]),
        ([FAULTY], {}, ["left_out"], ["round 1, table 1"]),
        ([FAULTY, GOOD], {}, ["copy", "counted"], []),
        ([GOOD, FAULTY, GOOD], {}, ["counted", "copy", "copy"], []),
        ([GOOD, STRANGERS], {}, ["counted", "left_out"], ["b.csv:2"]),
        ([GOOD, FAULTY], APART, ["counted", "left_out"], ["b.csv:2"]),
        ([OTHER, GOOD, FAULTY], {"ignore": ["a.csv: round 1"]}, ["counted", "copy"], []),
        ([SEATED, GOOD], {}, ["waiting", "counted"], []),
        ([GOOD, LESSER_FINAL], {"final": ["Final", "Third place"]}, ["counted", "waiting"], []),
    ],
)
def test_what_becomes_of_each_report(contents, event, counting, left_out):
    result = audit(dict(zip(["a.csv", "b.csv", "c.csv"], contents, strict=False)), event)
    assert len(result["reports"]) == len(counting)
    assert result["counting"] == counting
    assert result["standings"][0]["left_out"] == left_out


def test_a_log_of_no_game_is_left_out():
    assert audit(GOOD, game=None)["counting"] == ["left_out"]


def test_a_wrong_result_counts_in_python_and_on_the_command_line():
    path = DATA / "faulty.txt"
    printed = json.loads(CliRunner().invoke(main, ["check", str(path), "--json"]).stdout)
    for result in (printed, referee.audit(path.read_bytes())):
        verdicts = [report["verdict"] for report in result["reports"]]
        assert verdicts == ["illegal", "wrong_result", "incomplete"]
        assert result["counting"] == ["left_out", "counted", "left_out"]


def test_nothing_published_misses_a_game_that_has_a_faulty_copy(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "a.csv").write_text(GOOD)
    (tmp_path / "b.csv").write_text(FAULTY)
    result = CliRunner().invoke(main, f"check . --game {ZOO} --publish p.html --html d.html")
    pages = [(tmp_path / name).read_text("utf-8") for name in ("p.html", "d.html")]
    for text in (result.output, *pages):
        assert "Left out" not in text
        assert "Not every game" not in text


def test_the_table_is_shown_in_the_readers_language(client):
    rows = sheet("1,1,Ana,11", "1,1,Ben,5", "1,2,Cleo,9", "1,2,Dev,4", "2,1,Ana,x", "2,1,Ben,1")
    data = {"file": (io.BytesIO(rows.encode()), "a.csv"), "event": 'order = ["share"]'}
    answer = client.post(f"/v1/audit?game={ZOO}&shown=true&lang=de", data=data).json
    shown = answer["standings"][0]["shown"]
    assert shown["titles"][:4] == ["Rang", "Name", "Punkte", "Anteil"]
    assert [row[3] for row in shown["rows"]] == ["0,692", "0,688", "0,313", "0,308"]
    assert shown["remarks"] == ["Nicht gewertet: Runde 2, Tisch 1"]


@pytest.mark.parametrize(("lang", "bye"), [*zip(CODES, ["bye", "Freilos", "pauza"], strict=True)])
def test_the_templates_guide_tells_how_to_write_a_bye_and_a_forfeit(client, lang, bye):
    content = client.get(f"/v1/games/{ZOO}/template?lang={lang}").data
    book = openpyxl.load_workbook(io.BytesIO(content))
    guide = " ".join(str(row[0]) for row in book.worksheets[-1].values)
    words = client.get(f"/page/words.json?lang={lang}").json["words"]
    verdicts = [word for name, word in words.items() if name.startswith("verdict_")]
    assert [word for word in (f" {bye} ", " DNF ", *verdicts) if word not in guide] == []
    result = audit(sheet("1,1,Ana,DNF", "1,1,Ben,5", f"1,{bye},Cleo,"))
    wins = {row["name"]: row["wins"] for row in result["standings"][0]["rows"]}
    assert wins == {"Ana": 0, "Ben": 1, "Cleo": 1}


@pytest.mark.parametrize(
    ("date", "counting"),
    [
        *((date, "copy") for date in ("3/6/2026", "6/3/26", "06-03-2026", "2026/3/6", "6.3.26")),
        ("3/13/2026", "counted"),
    ],
)
def test_a_copy_whose_date_is_written_another_way_counts_once_and_is_asked_about(date, counting):
    def on(day):
        return f"date,round,table,player,score\n{day},1,1,Ana,9\n{day},1,1,Ben,5"

    result = audit({"a.csv": on("2026-03-06"), "b.csv": on(date)})
    assert result["counting"] == ["counted", counting]
    assert len(result["questions"]) == (counting == "copy")
