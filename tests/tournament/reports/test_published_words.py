"""Numbers, names, titles and ids, as a reader of each language expects them."""

import html
import json

import openpyxl
import pytest
from click.testing import CliRunner

import referee
from referee.cli import main
from referee.language import load
from referee.logs.slots import label_of, split_id
from referee.tournament.event.answers import as_lines
from tests.support import ZOO

SHEET = """round,table,player,score
1,1,Ana,9
1,1,Ben,5
1,1,Cleo,1
1,A,Dev,0
1,A,Eli,0
2,1,Ana,many
2,1,Ben,1
"""
EVENT = f"""game = "{ZOO}"
order = ["points", "mean_place"]
points = {{ 2 = [0.25, 0], 3 = [2.5, 1.5, 0] }}
penalties = [{{ player = "Ben", points = -0.5 }}, {{ player = "Cleo", points = -1.125 }}]
"""


@pytest.fixture
def check(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "results.csv").write_text(SHEET)
    (tmp_path / "event.toml").write_text(EVENT)
    return lambda flags: CliRunner().invoke(main, f"check . {flags}").stdout


@pytest.mark.parametrize(
    ("lang", "sentences", "cells"),
    [
        ("en", ["include -0.5.", "-1.125", "2.5, 1.5 and 0"], ["2.5", "0.13", "-1.13"]),
        ("de", ["sind -0,5 enthalten", "-1,125", "2,5; 1,5 und 0"], ["2,5", "0,13", "-1,13"]),
        ("pl", ["wliczono -0,5.", "-1,125", "2,5; 1,5 i 0"], ["2,5", "0,13", "-1,13"]),
    ],
)
def test_fractions_have_the_languages_decimal_mark(check, tmp_path, lang, sentences, cells):
    terminal = check(f"--lang {lang} --html report.html --publish players.html")
    report, players = (
        (tmp_path / name).read_text("utf-8") for name in ("report.html", "players.html")
    )
    for cell in cells:
        assert cell in terminal.split()
        assert f"<td>{cell}</td>" in report
        assert f"<td>{cell}</td>" in players
    for sentence in sentences:
        assert sentence in players


def test_values_and_ids_for_programs_stay_as_they_are(check, tmp_path):
    answer = json.loads(check("--lang de --json --standings s.csv"))
    check("--lang de --standings s.xlsx")
    [table], report = answer["standings"], answer["reports"][0]
    assert (table["rows"][0]["points"], table["left_out"]) == (2.5, ["round 2, table 1"])
    assert (report["id"], report["label"]) == ("round 1, table 1", "Runde 1, Tisch 1")
    assert ",Cleo,1,0,-1.125," in (tmp_path / "s.csv").read_text("utf-8")
    assert openpyxl.load_workbook(tmp_path / "s.xlsx")["Standings"]["F2"].value == 2.5


def test_titles_and_ids_are_german_wherever_they_are_read(check, tmp_path, client):
    terminal = check("--lang de --html report.html --publish players.html")
    report, players = (
        (tmp_path / name).read_text("utf-8") for name in ("report.html", "players.html")
    )
    questions = json.loads(check("--lang de --json"))["questions"]
    answers = [answer for question in questions for answer in question["answers"]]
    settings = [line for answer in answers for line in as_lines(answer["event"])]
    for text in (terminal, html.unescape(report)):
        prose = [line for line in text.splitlines() if line.strip() not in settings]
        assert "Runde 1, Tisch A" in text
        assert [line for line in prose if "round " in line.replace("background ", "")] == []
    assert "<small>Tisch A</small>" in players
    assert "<th>Mittlerer Platz</th>" in report
    assert "<th>Mittlerer Platz</th>" in players
    words = client.get("/page/words.json?lang=de").json["words"]
    assert words["key_mean_place"] == "Mittlerer Platz"


@pytest.mark.parametrize(
    ("log_id", "german", "polish"),
    [
        ("round 1, table 1", "Runde 1, Tisch 1", "runda 1, stół 1"),
        ("Round 1, table 1", "Runde 1, Tisch 1", "Runda 1, stół 1"),
        (
            "2024-05-01, heat 2, match B",
            "2024-05-01, Durchgang 2, Partie B",
            "2024-05-01, kolejka 2, gra B",
        ),
        ("round Runde 1, table Tisch 2", "Runde 1, Tisch 2", "Runde 1, Tisch 2"),
        ("round Finale, table 1", "Finale, Tisch 1", "Finale, stół 1"),
        ("Table Mountain Cup", "Table Mountain Cup", "Table Mountain Cup"),
    ],
)
def test_an_ids_label(log_id, german, polish):
    label = label_of(split_id(log_id))
    assert load("en").plain(label) == log_id
    assert load("de").plain(label) == german
    assert load("pl").plain(label) == polish


@pytest.mark.parametrize(
    ("lang", "names"),
    [
        ("en", "Ærø,Ana Z,anabel,Bot 2,Bot 10,Ćwik,Czesław,Łucja,Lyra,Zofia,Яна"),
        ("de", "Ärmel,Arno,Muller,Müller,Mundt,Özil,Paul,Straße,Strauch,Zofia"),
        ("pl", "Czesław,Ćwik,Dorota,Émile,Ewa,Lyra,Łucja,Marta,Zofia,Źrebak,Żaneta"),
    ],
)
def test_tied_names_are_in_the_readers_alphabetical_order(lang, names):
    names = names.split(",")
    rows = "".join(f"{ZOO},{table},{name},bye\n" for table, name in enumerate(sorted(names)))
    [table] = referee.audit(f"game,table,player,score\n{rows}".encode(), lang=lang)["standings"]
    assert [(row["rank"], row["name"]) for row in table["rows"]] == [(1, name) for name in names]


def test_an_id_of_very_many_parts_is_worded():
    [report] = referee.audit(b"id: round 1" + b", x" * 900, lang="de")["reports"]
    assert report["label"] == "Runde 1" + ", x" * 900
