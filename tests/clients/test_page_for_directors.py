"""The page's view for checking logs, and how accessible each view is."""

import io
import shutil

import openpyxl
import pytest
from click.testing import CliRunner
from playwright.sync_api import expect

from referee.cli import main
from tests.clients.pages import (
    downloaded,
    install,
    join,
    press,
    settle,
)
from tests.support import DATA, ROOT, WILD, ZOO


def test_a_faulty_log_is_traced_to_its_move(page):
    page.goto("/#logs")
    page.set_input_files("[name=files]", [DATA / "faulty.txt", DATA / "libreoffice-results.xlsx"])
    expect(page.locator(".verdict .pill")).to_have_text(
        ["illegal", "wrong result", "incomplete", "valid", "valid", "wrong result", "valid"]
    )
    expect(page.locator(".standings").first).to_contain_text("Mary Jo")
    expect(page.locator(".mends").first).to_contain_text("If line 36 was Ana load 3")
    page.get_by_role("button", name="Step through").first.click()
    for control, text in (
        ("Start", "After 0 of 27"),
        ("Next", "Ana draws a male llama."),
        ("Fault", "faulty.txt, line 36Move 28: Ben load 3"),
    ):
        page.get_by_role("button", name=control, exact=True).click()
        expect(page.locator(".stepper aside")).to_contain_text(text)


def drop(page, path):
    """As the browser does when a person lets go of a file or folder."""
    box, session = page.locator(".drop").bounding_box(), page.context.new_cdp_session(page)
    data = {"items": [], "files": [str(path)], "dragOperationsMask": 1}
    for kind in ("dragEnter", "dragOver", "drop"):
        session.send(
            "Input.dispatchDragEvent",
            {"type": kind, "x": box["x"] + 9, "y": box["y"] + 9, "data": data},
        )


def test_an_event_from_a_dropped_folder_to_its_standings(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    cup = shutil.copytree(ROOT / "examples/tournament", tmp_path / "cup")
    (cup / "photo.jpg").write_bytes(b"\xff\xd8\xff")
    (cup / "event.toml").write_text(
        'title = "Zoë\'s Cup"\n[[penalties]]\nplayer = "Ben"\npoints = -0.5', "utf-8"
    )
    page.goto("/#logs")
    drop(page, cup)
    expect(page.locator(".files span")).to_have_text(
        [f"cup/{it}" for it in ("final.txt", "playoff.txt", "results.csv")]
    )
    expect(page.locator("[name=title]")).to_have_value("Zoë's Cup")
    expect(page.locator("section")).to_contain_text("Not read: cup/photo.jpg")
    expect(page.locator(".verdict").nth(1)).to_contain_text(
        "1. Cleo, 2. Mary Jo (Mary Jo had to leave)"
    )

    final = cup / "final.txt"
    final.write_text(
        final.read_text("utf-8").replace("Fay load 3\nFay", "Ana load 3\nFay"), "utf-8"
    )
    page.fill("[name='points 4']", "5, 3, 2, 1")  # the file has changed, and is checked as it was
    page.keyboard.press("Tab")
    expect(page.locator(".scheme")).to_contain_text("5, 3, 2 and 1")
    drop(page, cup)
    expect(page.locator(".files li")).to_have_count(3)
    expect(page.locator("[name='points 4']")).to_have_value("")
    page.fill("[name='points 4']", "5, 3, 2, 1")
    page.keyboard.press("Tab")
    expect(page.locator(".scheme")).to_contain_text("5, 3, 2 and 1")

    (cup / "event.toml").write_bytes(downloaded(page, "Save event file"))
    for flags in ("--standings s.csv --publish p.html", "--standings s.xlsx"):
        CliRunner().invoke(main, f"check cup {flags}")
    assert downloaded(page, "Download CSV") == (tmp_path / "s.csv").read_bytes()
    assert downloaded(page, "Download the players' page") == (tmp_path / "p.html").read_bytes()
    ours, theirs = (
        [list(sheet.values) for sheet in openpyxl.load_workbook(it)]
        for it in (io.BytesIO(downloaded(page, "Download xlsx")), "s.xlsx")
    )
    assert ours == theirs
    blank = downloaded(page, "Blank sheet for Wildtastic Five")
    assert openpyxl.load_workbook(io.BytesIO(blank))["Results"]["D2"].value == "fish"


def test_files_add_up_and_a_slow_earlier_answer_is_dropped(page):
    page.goto("/#logs")
    held = []
    page.route("**/audit*", lambda route: held.append(route), times=1)
    page.set_input_files("[name=files]", DATA / "valid.txt")
    expect(page.locator("#busy")).not_to_be_empty()
    drop(page, DATA / "results.csv")
    expect(page.locator(".verdict")).to_have_count(6)
    with page.expect_response("**/audit*"):
        held[0].continue_()
    expect(page.locator("#busy")).to_be_empty()
    expect(page.locator(".verdict")).to_have_count(6)
    press(page, "Remove: valid.txt")
    expect(page.locator(".verdict")).to_have_count(4)


@pytest.mark.slow
def test_axe_finds_no_serious_fault_in_any_view(page, program, tmp_path):
    install(program("npm"), "axe-core@4.14.1", tmp_path)
    axe, faults = (tmp_path / "node_modules/axe-core/axe.min.js").read_text("utf-8"), {}

    def look(name, ready):
        page.wait_for_selector(ready)
        page.evaluate(f"() => {{ {axe} }}")
        for found in page.evaluate("axe.run({resultTypes: ['violations']})")["violations"]:
            if found["impact"] in ("serious", "critical"):
                faults[name, found["id"]] = found["nodes"][0]["html"][:200]

    page.goto("/")
    look("setup", "form")
    press(page, "All the rules")
    look("rules", "dialog")
    join(page, ZOO, 3, lambda it: it.state["phase"] == "unload" and it.state["round"] > 2)
    look("play", ".moves")
    join(page, WILD, 3, lambda it: it.state["phase"] == "turn" and it.state["round"] > 1, "table")
    page.locator(".moves button").last.click()
    settle(page)
    look("table", ".outcome")
    page.locator(".entry").first.click()
    look("correction", "dialog")
    page.keyboard.press("Escape")
    page.goto("/#pad")
    page.locator("[value=wolf]").first.click()
    look("pad", ".scores")
    page.goto("/#logs")
    page.set_input_files("[name=files]", DATA / "faulty.txt")
    look("logs", ".verdict")
    page.get_by_role("button", name="Step through").first.click()
    look("stepper", ".stepper")
    assert faults == {}


def test_a_german_director_reads_and_types_decimal_commas(page, tmp_path):
    sheet = tmp_path / "results.csv"
    rows = ["1,1,Ana,9", "1,1,Ben,5", "2,1,Ana,many", "2,1,Ben,1"]
    sheet.write_text("game,round,table,player,score\n" + "".join(f"{ZOO},{it}\n" for it in rows))
    page.goto("/#logs")
    page.select_option("#language", "de")
    expect(page.locator("html")).to_have_attribute("lang", "de")
    page.set_input_files("[name=files]", sheet)
    expect(page.locator(".verdict").first).to_contain_text("Runde 1, Tisch 1")
    expect(page.locator(".warning").last).to_have_text("Nicht gewertet: Runde 2, Tisch 1")
    for typed, written, cell in (("2,5 0,125", "2,5; 0,125", "0,13"), ("7,3", "7, 3", "7")):
        page.fill("[name='points 2']", typed)
        page.keyboard.press("Tab")
        expect(page.locator(".standings").get_by_text(cell, exact=True)).to_be_visible()
        expect(page.locator("[name='points 2']")).to_have_value(written)


def test_a_rank_is_explained_and_a_final_keeps_its_stages(page, tmp_path):
    sheet = tmp_path / "results.csv"
    rows = ["1,1,Ana,11", "1,1,Benedikt,5", "1,2,Cleo,9", "1,2,Dev,4"]
    sheet.write_text("game,round,table,player,score\n" + "".join(f"{ZOO},{it}\n" for it in rows))
    page.goto("/#logs")
    page.set_input_files("[name=files]", sheet)
    for at, key in enumerate(["mean_points", "head_to_head", "share"]):
        page.select_option(f"[name='order {at}']", key)
    for text in ("0.313", "0.308", "Head to head"):
        expect(page.locator(".standings")).to_contain_text(text)
    expect(page.locator(".standings th").nth(2)).to_have_text("Points")
    page.fill("[name=final]", "A final;B final")
    page.keyboard.press("Tab")
    assert b'final = ["A final", "B final"]' in downloaded(page, "Save event file")
