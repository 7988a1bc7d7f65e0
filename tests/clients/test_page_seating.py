"""Check logs: a seating that lasts through late arrivals, drop-outs and lost printouts."""

import csv
import io

import openpyxl
import pytest
from playwright.sync_api import expect

from tests.clients.directing import (
    add,
    checked,
    expect_files,
    expect_points,
    fill,
    open_event,
    open_logs,
    points_in,
    round_card,
    saved_as,
    saved_event,
    seat,
    sheet,
    tables_in,
    tap,
    unfold,
    upload,
)
from tests.clients.pages import forgive

pytestmark = pytest.mark.slow

NAMES = ["Ana", "Ben", "Cleo", "Dev", "Eli", "Fay", "Gus", "Hana", "Ivo", "Jun", "Kai"]
XLSX, CSV, HTML = "Sheet to fill in (xlsx)", "Sheet to fill in (CSV)", "Page to print"


def rows_of(name, content):
    if name.endswith(".csv"):
        return list(csv.reader(io.StringIO(content.decode("utf-8-sig"))))
    return [list(row) for row in openpyxl.load_workbook(io.BytesIO(content)).active.values]


def tables_of(file):
    titles, *rows = rows_of(*file)
    tables = {}
    for row in rows:
        tables.setdefault(row[titles.index("table")], []).append(row[titles.index("player")])
    return list(tables.values())


def filled_in(file):
    """The earlier a player is in the alphabet, the higher is the score."""
    titles, *rows = rows_of(*file)
    for row in rows:
        if row[titles.index("table")] != "bye":
            row[titles.index("score")] = 20 - NAMES.index(row[titles.index("player")])
    if file[0].endswith(".csv"):
        return "\n".join(",".join(map(str, row)) for row in [titles, *rows]).encode()
    book, content = openpyxl.load_workbook(io.BytesIO(file[1])), io.BytesIO()
    for number, row in enumerate(rows, 2):
        book.active.cell(number, titles.index("score") + 1, row[titles.index("score")])
    book.save(content)
    return content.getvalue()


def add_bytes(page, name, content):
    page.set_input_files("[name=files]", upload(name, "") | {"buffer": content})


def expect_downloads(card, tables):
    printed, *sheets = (saved_as(card.page, button, card) for button in (HTML, XLSX, CSV))
    assert list(map(tables_of, sheets)) == [tables, tables]
    return printed


def test_who_has_left_is_saved_and_loaded_with_the_event(page):
    open_event(page, NAMES[:4])
    for _ in range(2):
        fill(page, absent="Ben")
        tap(page, "Do not seat")
    assert saved_event(page)["out"] == ["Ben"]
    _, event = saved_as(page, "Save only the settings")
    tap(page, "New event")
    page.set_input_files("[name=event]", upload("event.toml", event.decode()))
    expect(page.locator(".out span")).to_have_text(["Ben"])
    fill(page, absent="Nobody")
    tap(page, "Seat the round")
    expect(page.locator(".seating .failed")).to_contain_text("Nobody")
    forgive(page, "409")
    tap(page, "Remove: Nobody")
    assert sorted(*seat(page, "1")) == ["Ana", "Cleo", "Dev"]


def test_a_seated_round_is_kept_and_changes_little(page):
    open_event(page, NAMES[:10])
    first, card = seat(page, "1"), round_card(page, "1")
    expect_files(page, "round-1.csv")
    blank = saved_as(page, XLSX)
    printed = expect_downloads(card, first)
    tap(page, "Undo")
    expect_files(page)
    tap(page, "Redo")
    page.reload()

    fill(page, players="\n".join(NAMES))
    assert tables_in(card) == first
    assert saved_as(page, HTML) == printed
    page.select_option("[name=size]", "2")  # It is meant for the next round.
    second = seat(page, "1", "Seat again")
    expect(card.locator(".warning")).to_contain_text("Kai")
    assert [[name for name in table if name != "Kai"] for table in second] == first

    add_bytes(page, *blank)  # as when its folder is dropped
    expect(page.get_by_text("Nothing new was added")).to_be_visible()
    gone = max(second, key=len)[0]
    fill(page, absent=gone)
    third = seat(page, "1", "Seat again")
    assert list(map(set, third)) == [set(table) - {gone} for table in second]
    expect_downloads(card, third)
    assert len(seat(page, "2")) == 5
    expect_files(page, "round-1.csv", "round-2.csv")


@pytest.mark.parametrize(
    ("players", "button", "name", "files"),
    [
        (5, CSV, "round-1.csv", ["round-1.csv"]),
        (5, XLSX, "Zoë-s-Cup-1-2-round-1.xlsx", ["Zoë-s-Cup-1-2-round-1.xlsx"]),
        (5, CSV, "scores.csv", ["round-1.csv", "scores.csv"]),
        (6, XLSX, "round-1 (1).xlsx", ["round-1.csv", "round-1 (1).xlsx"]),
    ],
)
def test_the_filled_sheet_counts_once_and_raises_no_question(page, players, button, name, files):
    open_event(page, NAMES[:players], size="2")
    fill(page, title="../Zoë's Cup: 1/2?")
    winners = sorted(map(min, seat(page, "1")))  # A bye is a win.
    blank = saved_as(page, button)
    assert blank[0].startswith("Zoë-s-Cup-1-2-round-1.")
    content = filled_in(blank)
    fill(page, title="Another name")
    add_bytes(page, name, content)
    expect_files(page, *files)
    checked(page)
    saved_name, standings = saved_as(page, "Download CSV")
    assert saved_name == "Another-name-standings.csv"
    points = points_in(standings)
    assert points == {name: int(name in winners) for name in NAMES[:players]}
    expect(page.locator(".question, .remark")).to_have_count(0)
    expect(page.locator(".counting").get_by_text("Counts", exact=True)).to_have_count(3)
    seat(page, "2")
    expect(round_card(page, "2").locator(".warning")).to_have_count(0)


def test_a_sheet_that_a_person_has_put_in_is_shown_and_never_replaced(page):
    open_event(page, NAMES[:2])
    seat(page, "1")
    own = upload("round-1.csv", sheet("1,7,Ben,", "1,7,Ana,"))
    page.locator(".files input").set_input_files(own)
    tap(page, "Show the round that is seated")
    expect(page.locator(".seated li")).to_have_text(["Table 7: Ben, Ana"])
    expect_downloads(page.locator("dialog"), [["Ben", "Ana"]])
    tap(page, "Close")
    expect(page.locator(".round")).to_have_count(0)
    add(page, {"round-1.csv": sheet("1,7,Ben,3", "1,7,Ana,4")})
    tap(page, "Replace", page.locator("dialog"))
    expect_points(page, Ana=1, Ben=0)


def test_a_stage_is_seated_by_its_name(page):
    heat = sheet("1,1,Ana,9", "1,1,Ben,7", "1,1,Cleo,5", "1,1,Dev,3")
    open_logs(page, {"heat.csv": heat, "event.toml": 'final = ["Final", "Third place", "Semi"]'})
    unfold(page, "seating")
    page.select_option("[name=mode]", "final")
    page.select_option("[name=size]", "2")
    fill(page, finalists="4", stage="Semi")
    tables = seat(page, "Semi", "Seat the final")
    assert tables == [["Ana", "Dev"], ["Ben", "Cleo"]]
    expect(page.locator("[name=stage]")).to_have_value("")
    assert seat(page, "Semi", "Seat again") == tables
    add_bytes(page, "semi.csv", filled_in(saved_as(page, CSV)))
    expect(page.locator(".round")).to_have_count(0)
    fill(page, finalists="2")
    assert seat(page, "Final", "Seat the final") == [["Ana", "Ben"]]
    fill(page, stage="Third place")
    assert seat(page, "Third place", "Seat the final") == [["Cleo", "Dev"]]
    assert saved_as(page, CSV, round_card(page, "Third place"))[0] == "third-place.csv"
