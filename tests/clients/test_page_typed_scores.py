"""Check logs: scores that are typed at the seated tables, and all that could lose them."""

import json

import pytest
from playwright.sync_api import expect

from tests.clients.directing import (
    add,
    click,
    expect_files,
    expect_points,
    fill,
    open_event,
    open_logs,
    round_card,
    score_field,
    seat,
    sheet,
    tables_in,
    tap,
    type_scores,
    upload,
)
from tests.clients.pages import STORED

pytestmark = pytest.mark.slow

NAMES = ["Ana", "Ben", "Cleo", "Dev", "Eli"]
ROUND = sheet("1,1,Ana,9", "1,1,Ben,5", "1,2,Cleo,7", "1,2,Dev,3")
CORRECTION = sheet("1,1,Ana,2", "1,1,Ben,5")


def test_a_table_counts_only_once_it_is_whole_and_says_so(page):
    open_event(page, NAMES[:3])
    [[one, two, three]], card = seat(page, "1"), round_card(page, "1")
    state = card.locator(".state")
    tap(page, f"DNF: {three}")
    expect(state).to_have_text("Not counted yet: a score is missing.")
    expect(page.locator(".remark")).to_have_text("Not yet played: round 1, table 1")
    score_field(card, one).fill("12")
    page.keyboard.press("Enter")
    expect(score_field(card, two)).to_be_focused()
    for typo in ("1o", "1,000", "=1+1", "12345"):
        score_field(card, two).fill(typo)
        expect(state).to_have_text("Not counted: type a whole number.")
        expect(score_field(card, two)).to_have_attribute("aria-invalid", "true")
    expect(page.locator(".standings")).to_have_count(0)

    score_field(card, two).fill("12")
    expect(state).to_have_text("Counts. See the note below.")
    expect(card.locator(".warning")).to_contain_text("same score")
    score_field(card, one, "Landscapes").fill("1")
    score_field(card, two, "Landscapes").fill("2")
    expect_points(page, **{two: 2, one: 1, three: 0})
    page.reload()
    tap(page, f"Plus or minus: {two}")
    expect(score_field(card, two)).to_have_value("-12")
    expect_points(page, **{one: 2, two: 1, three: 0})
    tap(page, "Undo")
    expect_points(page, **{two: 2, one: 1, three: 0})


def test_two_tabs_type_one_round_and_an_earlier_round_is_corrected(page):
    open_event(page, NAMES[:2])
    seat(page, "1")
    page.add_init_script("addEventListener('storage', e => e.stopImmediatePropagation(), true)")
    page.reload()  # like a frozen tab, it now hears nothing of the others
    type_scores(round_card(open_logs(page.context.new_page()), "1"), {"Ana": 9})
    page.wait_for_function(f"""name => {STORED}.includes('"score":"9"')""", arg="logs")
    type_scores(round_card(page, "1"), {"Ben": 5})
    expect_points(page, Ana=1, Ben=0)
    seat(page, "2")
    type_scores(round_card(page, "2"), {"Ana": "dnf"})
    expect_points(page, Ana=1, Ben=1)
    round_card(page, "1").locator("summary").click()
    type_scores(round_card(page, "1"), {"Ben": 15})
    expect_points(page, Ben=2, Ana=0)


def test_seating_again_keeps_the_scores_of_whole_tables_and_asks_about_the_rest(page):
    open_event(page, NAMES, size="2")
    first, second, [bye] = seat(page, "1")
    card = round_card(page, "1")
    type_scores(card, {first[0]: 9, first[1]: 5, second[0]: 7})
    fill(page, absent=second[1])
    tap(page, "Seat again")
    expect(page.locator("dialog li")).to_have_text([f"Table 2: {second[0]} 7, {second[1]}"])
    tap(page, "Cancel")
    expect(score_field(card, second[0])).to_have_value("7")
    tap(page, "Seat again")
    tap(page, "Seat again, and lose them")
    expect(score_field(card, second[0])).to_have_value("")
    assert list(map(set, tables_in(card))) == [set(first), {second[0], bye}]
    expect_points(page, **{first[0]: 1, first[1]: 0})


def test_a_filled_sheet_names_the_typed_games_that_it_would_drop(page):
    open_event(page, [*NAMES, "Fay"], size="2")
    first, second, third = seat(page, "1")
    scores = {first[0]: 9, first[1]: 5, second[0]: 7, second[1]: 3, third[0]: 4}
    type_scores(round_card(page, "1"), scores)
    filled = {"round-1.csv": sheet(f"1,1,{first[0]},2", f"1,1,{first[1]},5")}
    add(page, filled)
    expect(page.locator(".gone li")).to_have_text(
        [f"round 1, table 2: {second[0]} 7, {second[1]} 3", f"Table 3: {third[0]} 4, {third[1]}"]
    )
    expect(page.locator(".changed li")).to_contain_text([f"{first[0]} 9"])
    tap(page, "Keep both")
    expect_files(page, "round-1.csv", "round-1 (2).csv")
    expect(page.locator(".state").first).to_have_text("Left out")
    tap(page, "Undo")
    add(page, filled)
    tap(page, "Replace", page.locator("dialog"))
    expect_points(page, **{first[1]: 1, first[0]: 0})


def test_each_way_of_replacing_lists_the_games_that_would_go(page):
    open_logs(page, {"a.csv": ROUND})
    page.locator(".files input").set_input_files(upload("b.csv", CORRECTION))
    expect(page.locator(".gone li")).to_have_text(["round 1, table 2: Cleo 7, Dev 3"])
    tap(page, "Cancel")
    add(page, {"a.csv": CORRECTION})
    expect(page.locator(".gone li")).to_have_text(["round 1, table 2: Cleo 7, Dev 3"])
    expect(page.locator("dialog")).not_to_contain_text("Replace it if")
    tap(page, "Keep both")
    expect(page.locator(".question")).to_contain_text("different results")
    click(page, page.locator(".question button", has_text="Ana 2"))
    expect_points(page, Cleo=1, Ben=1, Dev=0, Ana=0)
    for _ in range(2):
        tap(page, "Undo")

    add(page, {"copy.csv": sheet("1,2,Cleo,7", "1,2,Dev,3")})
    expect_files(page, "a.csv", "copy.csv")
    add(page, {"a.csv": CORRECTION})
    expect(page.locator("dialog")).to_contain_text("If you replace a.csv, no game goes.")


def test_a_round_that_an_earlier_release_kept_can_be_typed_into(page):
    open_event(page, NAMES[:2])
    tables = seat(page, "1")
    key = page.evaluate("Object.keys(localStorage).find((key) => key.includes('.logs/'))")
    history = json.loads(page.evaluate("key => localStorage[key]", key))
    [file] = history["value"]["files"]
    file["seated"] = {name: file["seated"][name] for name in ("round", "wishes", "blanks")}
    page.evaluate("([key, text]) => (localStorage[key] = text)", [key, json.dumps(history)])
    page.reload()
    assert seat(page, "1", "Type the scores") == tables
    type_scores(round_card(page, "1"), {"Ana": 3, "Ben": 5})
    expect_points(page, Ben=1, Ana=0)
