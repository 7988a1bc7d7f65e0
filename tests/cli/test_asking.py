"""The questions on the command line: lines to paste, and `--ask`."""

import json
import re
import shutil

import pytest
from click.testing import CliRunner

from referee.cli import main
from tests.support import DATA


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(DATA / "events" / "brothers", tmp_path / "club")


def check(*words, typed=None):
    return CliRunner().invoke(main, ["check", *map(str, words)], typed, catch_exceptions=False)


def test_any_answers_lines_can_be_pasted_at_the_end_of_any_event_file(folder):
    file = folder / "event.toml"
    settings = file.read_text() + 'settled = ["x"]\n[aliases]\n"Greta Sommer" = "Greta"\n'
    blocks = re.findall(r"^ +\[\[answers\]\]\n.*\n", check(folder).stdout, re.MULTILINE)
    assert len(blocks) == 3
    for block in blocks:
        file.write_text(settings, "utf-8")
        assert check(folder, "--strict").exit_code == 1
        file.write_text(settings + block, "utf-8")
        assert check(folder, "--strict").exit_code == 0


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_ask_keeps_the_answer_and_what_the_director_wrote(folder, encoding):
    file = folder / "event.toml"
    own = "# Für den Verein\n" + file.read_text()
    file.write_text(own, encoding)
    typed = ("1\n" if encoding == "cp1252" else "") + "9\nx\n3\n"
    assert check(folder, "--ask", "--strict", typed=typed).exit_code == 0
    assert file.read_bytes().startswith(own.encode(encoding))
    assert check(folder, "--strict").exit_code == 0


@pytest.mark.parametrize("encoding", ["cp1250", "utf-8"])
def test_an_event_file_in_a_code_page_keeps_its_names(tmp_path, encoding):
    own = 'game = "zooloretto-junior"\r\n[[penalties]]\r\nplayer = "Łucja Śliwa"\r\npoints = -3'
    rows = "1,1,Łucja Śliwa,9\n1,1,Żaneta,5\n2,1,Łucja Śliwa,9\n2,1,Zaneta,5\n"
    (tmp_path / "event.toml").write_bytes(own.encode("cp1250"))
    (tmp_path / "r.csv").write_text(f"round,table,player,score\n{rows}", encoding)
    assert "Łucja Śliwa, who" not in check(tmp_path, "--encoding", "cp1250").stdout
    assert check(tmp_path, "--ask", "--strict", "--lang", "pl", typed="2\n3\n").exit_code == 0
    assert (tmp_path / "event.toml").read_bytes().startswith(own.encode("cp1250"))
    [table] = json.loads(check(tmp_path, "--json").stdout)["standings"]
    assert {row["name"]: row["points"] for row in table["rows"]} == {"Żaneta": 0, "Łucja Śliwa": -1}


def test_a_read_only_event_file_gets_no_answer(folder):
    before = (folder / "event.toml").read_bytes()
    (folder / "event.toml").chmod(0o444)
    assert check(folder, "--ask", typed="1\n").exit_code == 2
    assert (folder / "event.toml").read_bytes() == before


@pytest.mark.parametrize("typed", ["\n", ""])
def test_a_question_may_be_left_open(folder, typed):
    before = (folder / "event.toml").read_bytes()
    assert check(folder, "--ask", "--strict", typed=typed).exit_code == 1
    assert (folder / "event.toml").read_bytes() == before


def test_a_folder_gets_an_event_file_and_a_lone_sheet_does_not(folder):
    (folder / "event.toml").unlink()
    assert check(folder / "results.csv", "--ask").exit_code == 2
    assert check(folder, "--ask", "--strict", typed="1\n3\n").exit_code == 0
    assert 'game = "zooloretto-junior"' in (folder / "event.toml").read_text("utf-8")


def test_convert_reads_a_sheet_as_its_event_says(tmp_path):
    folder = shutil.copytree(DATA / "events" / "week-column", tmp_path / "club")
    convert = ["convert", str(folder), "-"]
    assert "the column `week` parts them" in CliRunner().invoke(main, convert).stderr
    check(folder, "--ask", typed="2\n")
    converted = CliRunner().invoke(main, convert)
    assert (converted.exit_code, converted.stderr) == (0, "")
    again = check("-", "--strict", typed=converted.stdout)
    assert again.exit_code == 0
    assert again.stdout.splitlines()[-5:] == check(folder).stdout.splitlines()[-5:]
