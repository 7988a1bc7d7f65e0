"""A command replaces only its own untouched output, and survives its surroundings."""

import csv
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import openpyxl
import pytest
from click.testing import CliRunner

from referee.cli import main
from referee.core.names import CONTROL
from referee.logs.formats.writing import FORMATS
from referee.tournament.ranking.records import KEYS
from tests.support import DATA, copy_samples

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs bash, links and /dev/full")

SIMULATE = "simulate zooloretto-junior --bots random --games 2"
WRITERS = [
    "check valid.txt --standings {}",
    "check valid.txt --html {}",
    "check valid.txt --publish {}",
    "seat valid.txt {} --game zooloretto-junior",
    "convert valid.txt {} --force",
    "template zooloretto-junior {} --force",
    SIMULATE + " --logs {}",
]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    copy_samples(tmp_path)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTHONPATH", str(DATA.parents[1]))
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    Path("t").mkdir()
    shutil.copy("valid.txt", "t")


def run(line):
    return CliRunner().invoke(main, line, catch_exceptions=False)


def shell(line, **streams):
    script = f'referee() {{ "{sys.executable}" -B -m referee "$@"; }}; {line}'
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | streams
    return subprocess.run(["bash", "-c", script], text=True, timeout=60, check=False, **streams)


def files():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


@pytest.mark.parametrize("line", WRITERS)
@pytest.mark.parametrize(
    "content",
    [
        (DATA / "results.csv").read_bytes(),
        (DATA / "libreoffice-results.xlsx").read_bytes(),
        b"player,score\nAna,3\nBen,4\n",
        b"player,score,score\nAna,3,4\n",
        b"game: zooloretto-junior\nplayers: Ana, Ben\nAna dance\n",
        b'{"game": "zooloretto-junior", "players": ["An',
        b"PK\x03\x04 cut short",
        b"Ronde,Tafel,Speler,Punten\n1,1,Ana,3\n1,1,Ben,4\n",
        b'title = "Another event"\n',
        b"<!doctype html>\n<html lang=en><meta http-equiv=Content-Security-Policy>Our club</html>",
        b"\x89PNG\r\n\x1a\n",
        b"[1, 2]\n",
    ],
    ids=lambda content: repr(content[:24]),
)
def test_the_files_of_others_are_not_replaced(line, content):
    Path("old.csv").write_bytes(content)
    Path("link.csv").symlink_to("old.csv")
    before = files()
    for target in ("t/../old.csv", "link.csv"):
        result = run(line.format(target))
        assert (result.exit_code, "would be lost" in result.stderr) == (2, True)
    assert files() == before


@pytest.mark.parametrize(
    "line",
    [
        "check t --standings t/a.csv",
        "check --html t/a.csv t/valid.txt",
        "convert t t/a.csv --force",
    ],
)
def test_an_input_that_we_make_nothing_of_is_not_replaced(line):
    Path("t/a.csv").write_text("Wer,Wieviel\nAna,3\n")
    assert "would be lost" in run(line).stderr


def typed_below(path):
    if path.suffix != ".xlsx":
        path.write_bytes(path.read_bytes() + b"Ana 12 Ben 9\r\n")
        return
    book = openpyxl.load_workbook(path)
    book.active.append(["Ana 12 Ben 9"])
    book.save(path)


def changed_within(path):
    if path.suffix != ".xlsx":
        first, _, rest = path.read_bytes().partition(b"\n")
        path.write_bytes(first + b"\n" + rest.replace(b"\n", b",paid\n", 1))
        return
    book = openpyxl.load_workbook(path)
    book.active["A1"].font = openpyxl.styles.Font(italic=True)
    book.save(path)


@pytest.mark.parametrize("change", [typed_below, changed_within])
@pytest.mark.parametrize(
    ("line", "suffix"),
    [
        (line, suffix)
        for line in WRITERS
        for suffix in (["html"] if "--html" in line or "--publish" in line else ["csv", "xlsx"])
    ],
)
def test_output_is_replaced_until_someone_changes_it(line, suffix, change):
    path = Path(f"out.{suffix}")
    assert [run(line.format(path)).exit_code for _ in range(2)] == [0, 0]
    change(path)
    before = files()
    result = run(line.format(path))
    assert (result.exit_code, "has been changed" in result.stderr) == (2, True)
    assert files() == before


@pytest.mark.parametrize("line", WRITERS)
def test_a_read_only_file_is_never_replaced(line):
    run(line.format("out.csv"))
    Path("out.csv").chmod(0o444)
    before = Path("out.csv").stat()
    result = run(line.format("out.csv"))
    assert (result.exit_code, "Permission denied" in result.stderr) == (2, True)
    assert Path("out.csv").stat().st_ino == before.st_ino


@pytest.mark.parametrize("suffix", ["csv", "tsv", "xlsx"])
def test_standings_with_any_names_keys_and_warnings_are_written_again(suffix):
    names = ["=1+1", '"a;""b"', "<r>x</r>", "007", "Łucja"]
    rows = "".join(f"1,1,{name},{score},x{score}\n" for score, name in enumerate(names))
    Path("odd.csv").write_text(f"round,table,player,score,mood\n{rows}2,1,Ben,?\n", "utf-8")
    Path("odd.toml").write_text(f"game = 'zooloretto-junior'\norder = {list(KEYS)}")
    line = f"check odd.csv --event odd.toml --standings s.{suffix} --lang pl"
    assert [run(line).exit_code for _ in range(2)] == [1, 1]


@pytest.mark.parametrize("suffix", FORMATS)
def test_every_kind_of_converted_log_is_written_again(suffix):
    for name in ("sheets", "events"):
        shutil.copytree(DATA / name, name)
    line = f"convert sheets events faulty.txt valid.jsonl all.{suffix} --force --game zooloretto"
    assert [run(line).exit_code for _ in range(2)] == [1, 1]


def test_a_page_from_before_the_seal_is_written_again():
    run("check t --publish page.html")
    Path("page.html").write_bytes(Path("page.html").read_bytes().rpartition(b"\n<!--")[0])
    assert run("check t --publish page.html").exit_code == 0


@pytest.mark.parametrize("suffix", ["csv", "tsv", "xlsx"])
def test_templates_and_reports_are_replaced(suffix):
    target = f"t/out.{suffix}"
    assert run(f"template wildtastic-five {target} --lang pl").exit_code == 0
    for inputs in ("t", "t", f"t/valid.txt {target} t/report"):
        assert run(f"check {inputs} --standings {target} --html t/report").exit_code == 0


def test_standings_with_results_on_another_sheet_are_not_replaced():
    run("check t --standings s.xlsx")
    book = openpyxl.load_workbook("s.xlsx")
    sheet = book.create_sheet("Final")
    for row in (["player", "score"], ["Ana", 3], ["Ben", 4]):
        sheet.append(row)
    book.save("s.xlsx")
    assert run("check t --standings s.xlsx").exit_code == 2


@pytest.mark.parametrize("suffix", ["txt", "json", "jsonl", "csv", "xlsx"])
def test_logs_are_replaced_by_content_that_has_them_all(suffix):
    for more, code in (("", 0), ("", 0), ("--games 3", 0), ("", 2), ("--games 3 --seed 1", 2)):
        assert run(f"{SIMULATE} --logs games.{suffix} {more}").exit_code == code
    for inputs, code in (("t", 0), ("t", 0), ("t results.csv", 0), ("t", 2)):
        assert run(f"convert {inputs} t/all.{suffix} --force").exit_code == code


def test_a_replaced_file_keeps_its_link_and_permissions():
    Path("s.csv").touch(0o600)
    Path("link.csv").symlink_to("s.csv")
    run("check t --standings link.csv")
    assert "total_score" in Path("s.csv").read_text("utf-8")
    assert Path("s.csv").stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize(
    ("line", "place"),
    [
        ("check t --html old.html", "old.html"),
        ("convert t old.xlsx --force", "old.xlsx"),
        ("convert t old.csv --force", "old.csv"),
        ("template zooloretto-junior old.xlsx --force", "old.xlsx"),
        ("check - < valid.jsonl", "the temporary folder"),
        (
            "check t valid.jsonl results.csv --json --standings old.csv",
            "the temporary folder",
        ),
        ("check t > /dev/full", "standard output"),
        ("check t --json > /dev/full", "standard output"),
        ("convert t - --to xlsx > /dev/full", "standard output"),
        ("--help > /dev/full", "standard output"),
    ],
)
def test_a_full_disk_gives_one_line_and_spoils_nothing(line, place):
    run("check t --html old.html --standings old.csv")
    run("check t --standings old.xlsx")
    before = files()
    done = shell(f"ulimit -f 1; referee {line}")
    assert done.stderr.startswith(f"Error: Cannot write to {place}: ")
    assert (done.returncode, done.stderr.count("\n")) == (2, 1), done.stderr
    assert files() == before


@pytest.mark.parametrize("more", ["", "--json", "t/../ 2>&1"])
def test_a_closed_pipe_loses_no_file(more):
    Path("photo.jpg").touch()
    reader, writer = os.pipe()
    os.close(reader)
    done = shell(f"referee check t --standings s.csv --html r.html {more}", stdout=writer)
    os.close(writer)
    assert done.returncode == 2
    assert done.stderr in ("", "Error: Cannot write to standard output: Broken pipe.\n")
    assert {Path("s.csv"), Path("r.html")} <= files().keys()


def test_pipes_are_read_and_written():
    done = shell(
        "cat *-results.xlsx | referee check /dev/stdin <(cat valid.txt) --html /dev/stdout"
    )
    assert "</html>" in done.stdout
    assert "valid         /dev/stdin[" in done.stdout
    assert "valid         /dev/fd/" in done.stdout


@pytest.mark.parametrize("line", [*WRITERS, "check {}"])
def test_a_loop_of_links_gives_one_line(line):
    Path("loop.csv").symlink_to("loop.csv")
    result = run(line.format("loop.csv"))
    assert (result.exit_code, result.stderr.count("\n")) == (2, 1)
    assert "symbolic links" in result.stderr


def test_the_rest_of_a_folder_is_read_past_a_loop_and_a_locked_folder(monkeypatch):
    def iterdir(path, listed=Path.iterdir):  # permissions would not stop root
        if path.name == "locked":
            raise PermissionError(13, "Permission denied")
        return listed(path)

    Path("t/locked").mkdir()
    Path("t/loop.txt").symlink_to("loop.txt")
    monkeypatch.setattr(Path, "iterdir", iterdir)
    result = run("check t")
    told = [line.partition(":")[0] for line in result.stderr.splitlines()]
    assert (result.exit_code, told) == (1, ["Not read", "Left out"])
    assert result.stdout.startswith("unreadable    t/locked\nvalid ")


def test_lock_files_and_icons_are_passed_over():
    for name in ("t/~$x.xlsx", "t/Icon\r"):
        Path(name).write_bytes(b"\x05owner")
    for paths in (["t"], map(str, Path("t").iterdir())):
        result = run(["check", *paths])
        assert (result.exit_code, result.stderr) == (0, "")


@pytest.mark.parametrize("suffix", ["csv", "tsv"])
@pytest.mark.parametrize("name", ["a;=1+1", "a, @b", 'a;"=1', "=1+1", "a;", "a\t=1\x1b\n+2"])
def test_no_separator_makes_a_formula(name, suffix):
    log = {
        "game": "zooloretto-junior",
        "id": name,
        "players": ["Ben", name],
        "moves": [{"player": name, "type": "pass"}],
        "result": {"scores": {"Ben": 1, name: -3}},
        "adjudication": {"ranks": {name: 1, "Ben": 2}, "note": name},
    }
    Path("log.json").write_text(json.dumps(log))
    run(f"check log.json --standings s.{suffix}")
    assert run(f"convert log.json log.{suffix}").exit_code == 0
    assert run(f"convert log.{suffix} -").stdout == run("convert log.json -").stdout
    for file in (f"s.{suffix}", f"log.{suffix}"):
        lines = Path(file).read_bytes().decode("utf-8-sig").split("\r\n")
        assert not CONTROL.search("".join(lines).replace("\t", "" if suffix == "tsv" else "\t"))
        for separator in ",;\t":
            cells = [cell for row in csv.reader(lines, delimiter=separator) for cell in row]
            assert not [cell for cell in cells if cell.lstrip().startswith(("=", "+", "@"))]
