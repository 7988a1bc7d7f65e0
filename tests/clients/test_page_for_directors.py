"""Check logs: files in, and verdicts and standings out."""

import io
import shutil

import openpyxl
import pytest
from click.testing import CliRunner
from playwright.sync_api import expect

from referee.cli import main
from referee.language import ENGLISH
from referee.page import director_messages, messages, table_messages, verdict_messages
from referee.page.words import director_words
from tests.clients.directing import (
    DUEL,
    add,
    checked,
    click,
    drop,
    expect_files,
    expect_points,
    fill,
    open_logs,
    saved_as,
    sheet,
    tap,
    unfold,
    upload,
)
from tests.clients.pages import forgive, stored
from tests.support import DATA, ROOT

pytestmark = pytest.mark.slow

REMATCH = sheet("2,1,Ana,3", "2,1,Ben,8")
CORRECTED = sheet("1,1,Ana,2", "1,1,Ben,5")


def test_no_word_has_two_sources():
    books = [messages, table_messages, director_messages, verdict_messages]
    names = [name for book in books for name in book.WORDS]
    assert len(names) == len(set(names))
    assert director_words(ENGLISH).keys() & {*messages.WORDS, *table_messages.WORDS} == set()


def test_each_card_says_whether_it_counts_and_a_fault_is_traced_to_its_move(page):
    open_logs(page)
    page.set_input_files("[name=files]", [DATA / "valid.txt", DATA / "faulty.txt"])
    expect(page.locator(".judged").first).to_have_text("illegal")
    faulty = page.locator(".verdict", has_text="faulty.txt")
    expect(faulty.locator(".judged")).to_have_text(["illegal", "wrong result", "incomplete"])
    expect(faulty.locator(".counting")).to_have_text(["Left out", "Counts", "Left out"])
    expect(faulty.first.locator(".mends")).to_contain_text("If line 36 was Ana load 3")
    expect(faulty.first.locator(".breach")).to_contain_text("the rule was broken")
    for text in ("write bye as the table", "write DNF", "wrong result: The moves or boards"):
        expect(page.locator(".guide")).to_contain_text(text)
    tap(page, "Step through", faulty.first)
    expect(page.locator(".stepper aside")).to_contain_text("faulty.txt, line 36Move 28: Ben load 3")


def test_no_game_is_both_counted_and_left_out(page):
    open_logs(page, {"a.csv": DUEL, "b.csv": CORRECTED})
    expect(page.locator(".counting")).to_have_text(["Left out", "Left out"])
    expect(page.locator(".remark")).to_have_text("Left out: round 1, table 1")
    tap(page, "Remove: b.csv")
    add(page, {"c.csv": sheet("1,1,Ana,many", "1,1,Ben,5")})
    expect(page.locator(".counting")).to_have_text(["Counts", "Another copy counts"])
    expect(page.locator(".remark")).to_have_count(0)


def test_a_dropped_folder_gives_what_the_command_gives(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    cup = shutil.copytree(ROOT / "examples/tournament", tmp_path / "cup")
    (cup / "photo.jpg").write_bytes(b"\xff\xd8\xff")
    (cup / ".DS_Store").write_bytes(b"\0")
    (cup / "event.toml").write_text(
        'title = "Zoë\'s Cup"\n[[penalties]]\nplayer = "Ben"\npoints = -0.5', "utf-8"
    )
    drop(open_logs(page), cup)
    expect_files(page, "cup/final.txt", "cup/playoff.txt", "cup/results.csv")
    expect(page.locator("[name=title]")).to_have_value("Zoë's Cup")
    expect(page.locator(".unread")).to_have_text("Not read: cup/photo.jpg")
    expect(page.locator(".verdict").nth(1)).to_contain_text("1. Cleo, 2. Mary Jo (Mary Jo had")

    with page.expect_response("**/audit*settings=true*"):
        drop(page, cup)  # there is nothing to lose, so a dialog would block what follows
    unfold(page, "points")
    fill(page, points_4_1="5", points_4_2="2,5")
    drop(page, cup)
    expect(page.locator("dialog li")).to_have_text(["Points: Table of 4: 5; 2.5"])
    tap(page, "Cancel")
    expect(page.locator("[name='points 4 2']")).to_have_value("2,5")

    (cup / "event.toml").write_bytes(saved_as(page, "Save only the settings")[1])
    for flags in ("--standings s.csv --publish p.html", "--standings s.xlsx"):
        CliRunner().invoke(main, f"check cup {flags}")
    assert saved_as(page, "Download CSV")[1] == (tmp_path / "s.csv").read_bytes()
    assert saved_as(page, "Download the players' page")[1] == (tmp_path / "p.html").read_bytes()
    ours, theirs = (
        [list(tab.values) for tab in openpyxl.load_workbook(book)]
        for book in (io.BytesIO(saved_as(page, "Download xlsx")[1]), "s.xlsx")
    )
    assert ours == theirs
    _, blank = saved_as(page, "Blank sheet for Wildtastic Five")
    assert openpyxl.load_workbook(io.BytesIO(blank))["Results"]["D2"].value == "fish"


def test_two_files_of_one_name_never_replace_each_other_in_silence(page):
    open_logs(page, [("sheet.csv", DUEL), ("sheet.csv", DUEL)])
    add(page, {"sheet.csv": REMATCH})
    tap(page, "Cancel")
    expect_points(page, Ana=1, Ben=0)
    add(page, {"sheet.csv": REMATCH})
    tap(page, "Keep both")
    expect_files(page, "sheet.csv", "sheet (2).csv")
    add(page, {"sheet.csv": REMATCH, "third.csv": sheet("3,1,Ana,1", "3,1,Ben,8")})
    expect_points(page, Ben=2, Ana=1)  # the kept copy is known, so nothing is asked
    add(page, {"sheet.csv": CORRECTED})
    expect(page.locator("dialog .answers button")).to_have_text(
        ["Replace sheet.csv", "Replace sheet (2).csv", "Keep all", "Cancel"]
    )
    tap(page, "Replace sheet.csv")
    expect_points(page, Ben=3, Ana=0)
    add(page, {"sheet.csv": CORRECTED})
    expect(page.get_by_text("Nothing new was added")).to_be_visible()
    page.reload()
    tap(page, "Undo")
    expect_points(page, Ben=2, Ana=1)
    second = page.locator(".files li", has_text="(2)").locator("input")
    second.set_input_files(upload("sheet.csv", sheet("2,1,Ana,9", "2,1,Ben,8")))
    expect_points(page, Ana=2, Ben=1)
    expect_files(page, "sheet.csv", "sheet (2).csv", "third.csv")

    tap(page, "New event")
    add(page, [("table.csv", DUEL), ("table.csv", REMATCH)])
    tap(page, "Keep both")
    expect_files(page, "table.csv", "table (2).csv")


def test_a_failed_request_loses_nothing_and_a_slow_earlier_answer_is_dropped(page):
    open_logs(page)
    page.route("**/audit*settings=true*", lambda route: route.abort(), times=1)
    add(page, {"a.csv": DUEL, "event.toml": 'title = "Cup"'})
    expect_points(page, Ana=1, Ben=0)
    tap(page, "Try again")
    expect(page.locator("[name=title]")).to_have_value("Cup")
    expect(page.locator(".unloaded")).to_have_count(0)

    checked(page)
    page.route("**/audit*output=csv*", lambda route: route.abort(), times=1)
    tap(page, "Download CSV")
    unfold(page, "points")
    fill(page, points_2_1="77")
    assert b"77" in saved_as(page, "Try again")[1]
    fill(page, points_2_1="")
    forgive(page, "ERR_FAILED", "ERR_FAILED")

    checked(page)
    held = []
    page.route("**/audit*", lambda route: held.append(route), times=1)
    with page.expect_request("**/audit*"):
        add(page, {"b.csv": REMATCH})
    expect(page.locator(".checked")).to_have_css("opacity", "0.6")
    expect_points(page, Ana=1, Ben=0)
    add(page, {"c.csv": sheet("3,1,Ana,1", "3,1,Ben,8")})
    expect_points(page, Ben=2, Ana=1)
    with page.expect_response("**/audit*"):
        held[0].continue_()
    expect(page.locator("#busy")).to_be_empty()
    expect_points(page, Ben=2, Ana=1)


def test_an_event_file_that_is_not_loaded_is_never_passed_over(page):
    penalty = '[[penalties]]\nplayer = "Ana"\npoints = -1\n'
    open_logs(page, {"a.csv": DUEL, "event.toml": f"titel = 1\n{penalty}"})
    expect(page.locator(".event .failed")).to_contain_text("event.toml was not loaded.There is no")
    forgive(page, "422")
    page.reload()
    expect(page.locator(".unloaded")).to_contain_text("without the settings in event.toml")
    for count in (1, 2):
        page.set_input_files("[name=event]", upload("event.toml", penalty * count))
        expect(page.locator("[data-fold=penalties] li")).to_have_count(count)
    expect(page.locator(".unloaded")).to_have_count(0)
    page.set_input_files("[name=event]", upload("a.csv", DUEL))
    expect(page.locator(".event .failed")).to_contain_text("a.csv was not loaded.It holds no")


def test_looking_writes_nothing_and_an_old_tab_erases_nothing(page):
    open_logs(page)
    assert stored(page, "logs") is None
    page.add_init_script("addEventListener('storage', e => e.stopImmediatePropagation(), true)")
    page.reload()  # like a frozen tab, it now hears nothing of the others
    other = open_logs(page.context.new_page(), {"a.csv": DUEL})
    before = stored(other, "logs")
    other.select_option("#language", "pl")
    expect(other.locator(".counting")).to_have_text("Liczy się")
    assert stored(other, "logs") == before
    fill(page, title="Cup")
    expect_points(page, Ana=1, Ben=0)
    expect(other.locator("[name=title]")).to_have_value("Cup")


def test_a_long_list_is_shown_in_parts_and_can_be_searched(page):
    rows = [f"1,{table},{name} {table},{table % 9 + 1}" for table in range(1, 121) for name in "AB"]
    open_logs(page, {"big.csv": sheet(*rows, "2,1,A 1,many", "2,1,B 1,3")})
    expect(page.locator(".verdict")).to_have_count(50)
    tap(page, "Show more (71 to go)")
    expect(page.locator(".verdict")).to_have_count(100)
    search = page.locator(".card:has(h2:text('Verdicts')) [type=search]")
    search.fill("table 117")
    expect(page.locator(".verdict")).to_have_count(1)
    click(page, page.get_by_label("Only those with a fault"))
    expect(page.locator(".judged")).to_have_text(["unreadable"])
