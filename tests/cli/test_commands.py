import csv
import json
import os
import shutil
import subprocess
import sys
from html.parser import HTMLParser

import openpyxl
import pytest
from click.testing import CliRunner

import referee
from referee.cli import main
from referee.games import GAMES
from tests.support import DATA, copy_samples

FORMULA = '=HYPERLINK("x")<b>&'


@pytest.fixture
def run(tmp_path, monkeypatch):
    copy_samples(tmp_path)
    monkeypatch.chdir(tmp_path)
    return lambda line, **more: CliRunner().invoke(main, line, catch_exceptions=False, **more)


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("check valid.txt valid.jsonl", 0),
        ("check valid.txt faulty.txt", 1),
        ("check", 2),
        ("check missing.txt", 2),
        ("check valid.txt --game chess", 2),
        ("check valid.txt --points 5,x", 2),
        ("check valid.txt --standings out.pdf", 2),
        ("check valid.txt --standings nowhere/out.csv", 2),
        ("check results.csv --standings results.csv", 2),
        ("convert valid.txt faulty.txt", 2),
        ("convert valid.txt out.pdf", 2),
        ("template chess", 2),
        ("simulate wildtastic-five --players 7", 2),
        ("simulate wildtastic-five --bots clever", 2),
        ("simulate wildtastic-five --players 2 --bots random,random,random", 2),
        ("serve --workers 0", 2),
    ],
)
def test_exit_code(run, line, code):
    assert run(line).exit_code == code


def test_a_fault_is_told_with_its_place_entry_rule_and_alternatives(run):
    assert (
        "faulty.txt:36: Table 1: illegal at move 28\n"
        "  written: Ben load 3\n"
        "  rule:    turn-order\n"
        "  why:     It is Ana's move, not Ben's.\n"
        "  legal:   Ana: load 3\n"
    ) in run("check faulty.txt").stdout


def test_json_is_what_the_route_gives(run):
    content = (DATA / "faulty.txt").read_bytes()
    expected = referee.audit(content, points=[5, 3], repair=True)
    for report in expected["reports"]:
        report |= {"file": "-", "fingerprint": "-: " + report["fingerprint"]}
    assert json.loads(run("check - --json --points 5,3", input=content).stdout) == expected


def test_a_folder_is_walked_and_nothing_is_skipped_in_silence(run, tmp_path):
    (tmp_path / "in/late").mkdir(parents=True)
    for name in ("in/t10.txt", "in/t2.TXT", "in/late/t.txt", "in/photo.jpg", "in/~$lock.xlsx"):
        shutil.copy("valid.txt", name)
    (tmp_path / "in/broken.xlsx").write_bytes(b"PK\x03\x04")
    for _ in range(2):  # the second time, the standings lie in the folder
        result = run("check in --json --standings in/standings.csv")
    files = [report["file"].replace(os.sep, "/") for report in json.loads(result.stdout)["reports"]]
    assert list(dict.fromkeys(files)) == [
        "in/broken.xlsx",
        "in/late/t.txt",
        "in/t2.TXT",
        "in/t10.txt",
    ]
    assert (result.exit_code, result.stderr.count("Not read")) == (1, 1)


def test_names_stay_text(run, tmp_path):
    moves = [{"player": "Ben", "type": "draw"}]
    log = {
        "game": "zooloretto-junior",
        "id": "\x1b[2J<i>",
        "players": [FORMULA, "Ben"],
        "moves": moves,
    }
    (tmp_path / "log.json").write_text(
        json.dumps(log | {"adjudication": {"ranks": {FORMULA: 1, "Ben": 2}}})
    )
    assert "\x1b" not in run("check log.json --standings s.csv --html r.html").stdout
    run("check log.json --standings s.xlsx")
    run("convert log.json log.xlsx")
    run("convert log.json log.csv")

    def cells(name):
        return [
            cell
            for row in csv.reader((tmp_path / name).read_text("utf-8-sig").splitlines())
            for cell in row
        ]

    assert f"'{FORMULA}" in cells("s.csv")
    assert not [cell for cell in cells("log.csv") if cell.startswith("=")]
    assert openpyxl.load_workbook("s.xlsx").active["C2"].value == FORMULA
    for name in ("s.xlsx", "log.xlsx"):
        assert "f" not in {
            cell.data_type for row in openpyxl.load_workbook(name).active for cell in row
        }
    page, tags, texts = HTMLParser(), [], []
    page.handle_starttag, page.handle_data = lambda tag, _: tags.append(tag), texts.append
    page.feed((tmp_path / "r.html").read_text("utf-8"))
    assert FORMULA in texts
    assert "svg" in tags
    assert not {"b", "i", "script", "link", "img"} & set(tags)


def test_convert_tells_what_it_leaves_out(run, tmp_path):
    (tmp_path / "bad.txt").write_text("game: zooloretto-junior\nplayers: Ana, Ben\nAna dance")
    result = run("convert bad.txt valid.txt - --to jsonl")
    assert (result.exit_code, len(result.stdout.splitlines())) == (1, 2)
    assert result.stderr.startswith("bad.txt:3: left out: Expected a move")


@pytest.mark.parametrize("game", GAMES)
def test_a_template_filled_from_its_dropdowns_can_be_checked(run, game):
    run(f"template {game}")
    book = openpyxl.load_workbook(f"{game}.xlsx")
    sheet = book["Results"]
    dropdown = sheet.data_validations.dataValidation[0]
    source, _, cells = dropdown.formula1.partition("!")
    offered = [cell.value for [cell] in book[source.strip("'")][cells]]
    assert offered[:6] in ([0, 1, 2, 3, 4, 5], [f"{count} giraffe" for count in range(1, 7)])
    for row, name in ((3, "Ana"), (4, "Ben")):
        sheet[f"B{row}"], sheet[f"C{row}"], sheet[f"D{row}"] = 1, name, offered[row]
    book["Moves"].append([1, 2, None, "players: Cleo, Dev"])
    book["Moves"].append([None, None, "Cleo", "pass"])
    book.save("filled.xlsx")
    reports = json.loads(run("check filled.xlsx --json").stdout)["reports"]
    assert [(report["game"], report["verdict"]) for report in reports] == [
        (game, "valid"),
        (game, "incomplete"),
    ]
    assert reports[0]["notes"] == []


@pytest.mark.parametrize(("game", "logs"), [*zip(GAMES, ["games.xlsx", "games.txt"], strict=True)])
def test_simulate_repeats_and_its_logs_stand(run, game, logs):
    line = f"simulate {game} --players 3 --bots greedy,random --games 6 --seed x"
    result = run(f"{line} --logs {logs}")
    assert result.stdout == run(line).stdout
    wins = {
        " ".join(row.split()[:2]): float(row.split()[2]) for row in result.stdout.splitlines()[2:]
    }
    checked = run(f"check {logs} --json")
    assert checked.exit_code == 0
    assert {
        row["name"]: row["wins"] for row in json.loads(checked.stdout)["standings"][0]["rows"]
    } == wins


def test_check_loads_no_server_and_survives_an_ascii_console():
    command = [
        sys.executable,
        "-X",
        "importtime",
        "-m",
        "referee",
        "check",
        str(DATA / "valid.txt"),
    ]
    done = subprocess.run(
        command,
        capture_output=True,
        text=True,
        env=os.environ | {"PYTHONIOENCODING": "cp437"},
        encoding="cp437",
        check=True,
    )
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "referee.logs.judging.verdict" in imported
    assert not imported & {"flask", "werkzeug", "gunicorn", "gevent", "openpyxl", "fcntl"}
    assert "Zoë" in done.stdout
