"""Check logs: a whole event as one zip file."""

import io
import shutil
from zipfile import ZipFile

import pytest
from click.testing import CliRunner
from playwright.sync_api import expect

from referee.cli import main
from tests.clients.directing import (
    DUEL,
    add,
    expect_files,
    expect_points,
    fill,
    open_event,
    open_logs,
    points_in,
    round_card,
    saved_as,
    score_field,
    seat,
    sheet,
    tap,
    type_scores,
    upload,
)
from tests.clients.pages import forgive, stored

pytestmark = pytest.mark.slow

SAVE = "Save the whole event (zip)"


def open_zip(page, content, chooser="zip"):
    page.set_input_files(f"[name={chooser}]", upload("saved.zip", "") | {"buffer": content})


def without_blobs(record):
    return record | {"files": [file | {"blob": ""} for file in record["files"]]}


def test_it_opens_again_whole_and_is_a_folder_for_the_command(page, tmp_path):
    scores = {"=Ana": 20, "Ben, Jr.,": 15, 'Cleo "C"': -2, "Zoë": "DNF"}
    open_event(page, scores)
    fill(page, title="Spring Open")
    seat(page, "1")
    type_scores(round_card(page, "1"), scores)
    seat(page, "2")
    type_scores(round_card(page, "2"), {"Zoë": 7})
    add(page, {"extra.dat": sheet("0,1,Zoë,9", "0,1,Dev,5")})
    page.wait_for_selector(".question")
    tap(page, page.locator(".question button").first.inner_text(), page.locator(".question").first)
    standings = saved_as(page, "Download CSV")[1]
    assert points_in(standings)["'=Ana"] == 3
    name, content = saved_as(page, SAVE)
    assert name == "Spring-Open-event.zip"

    ZipFile(io.BytesIO(content)).extractall(tmp_path / "cup")
    result = CliRunner().invoke(main, f"check {tmp_path}/cup --standings {tmp_path}/s.csv")
    assert (result.exit_code, (tmp_path / "s.csv").read_bytes()) == (0, standings)
    assert "not read" not in result.output.lower()
    assert ".referee" not in result.output

    page.set_input_files("[name=files]", tmp_path / "cup/round-1.csv")
    expect(page.get_by_text("Nothing new was added")).to_be_visible()
    before = stored(page, "logs")
    assert before["answers"]
    fill(page, title="Changed since")
    open_zip(page, content)
    expect(page.locator("[name=title]")).to_have_value("Spring Open")
    assert without_blobs(stored(page, "logs")) == without_blobs(before)
    expect(score_field(round_card(page, "2"), "Zoë")).to_have_value("7")
    assert saved_as(page, "Download CSV")[1] == standings
    tap(page, "Your events")
    expect(page.locator(".shelf li")).to_contain_text(["Spring Open", "Changed since"])


def test_a_folder_that_was_changed_and_zipped_again_opens_with_the_changes(page, tmp_path):
    open_event(page, ["Ana", "Ben"])
    for name in "12":
        seat(page, name)
        type_scores(round_card(page, name), {"Ana": 9, "Ben": 5})
    cup = tmp_path / "desk/My cup"
    ZipFile(io.BytesIO(saved_as(page, SAVE)[1])).extractall(cup)
    first = cup / "round-1.csv"
    first.write_bytes(first.read_bytes().replace(b"Ben,5", b"Ben,15"))
    (cup / "round-3.csv").write_text(sheet("3,1,Ana,1", "3,1,Ben,8"))
    (cup / "photo.jpg").write_bytes(b"\xff\xd8\xff")
    with (cup / "event.toml").open("a") as event:
        event.write("[points]\n2 = [5, 1]\n")
    for clutter in ("__MACOSX/My cup/._round-1.csv", ".DS_Store"):
        (cup.parent / clutter).parent.mkdir(parents=True, exist_ok=True)
        (cup.parent / clutter).write_bytes(b"\0")
    page.set_input_files("[name=files]", shutil.make_archive(tmp_path / "cup", "zip", cup.parent))
    expect_points(page, Ben=11, Ana=7)
    expect_files(page, "round-1.csv", "round-2.csv", "round-3.csv")
    expect(page.locator(".unread")).to_have_text("Not read: photo.jpg")
    expect(page.locator(".round h2")).to_have_text(["Round 2"])


def test_a_zip_that_cannot_be_opened_changes_nothing(page):
    open_logs(page, {"a.csv": DUEL})
    before = stored(page, "logs")
    open_zip(page, saved_as(page, SAVE)[1][:-30])
    expect(page.locator(".failed")).to_have_text(
        "saved.zip was not loaded.This is not a zip file, or it is damaged."
    )
    forgive(page, "400")
    assert stored(page, "logs") == before
