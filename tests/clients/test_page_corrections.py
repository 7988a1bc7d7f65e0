"""The page beside a real game: correcting what was entered."""

import re

import pytest
from playwright.sync_api import expect

from tests.clients.following import TURNS, begin_log, take_repair
from tests.clients.pages import (
    button,
    click,
    click_table,
    forgive,
    join,
    moves,
    overhear,
    press,
    settle,
)
from tests.support import WILD, ZOO, log_of

pytestmark = pytest.mark.slow


def test_a_correction_ten_moves_back_keeps_the_later_ones(page):
    all_moves = log_of(ZOO, 2)["moves"]
    at = next(
        at
        for at, move in enumerate(all_moves)
        if move["type"] == "draw"
        and {**move, "type": "store"} in all_moves[at : at + 10]
        and [later.get("tile") for later in all_moves[: at + 11]].count(move["tile"]) == 2
    )
    before = join(page, ZOO, 2, lambda position: position.state["move_number"] == at + 11, "table")
    page.locator(".entry").nth(10).click()
    press(page, "Change it")
    page.locator("dialog").get_by_role("button", name="Draw a tile").click()
    page.click("dialog button[value=rock]")
    expect(page.locator("dialog")).to_contain_text("does not fit")
    take_repair(page)
    wrong = before[at]["tile"]
    assert moves(page, "table") == [
        move | {"tile": "rock"} if move.get("tile") == wrong else move for move in before
    ]
    press(page, "Undo")
    settle(page)
    assert moves(page, "table") == before


def test_an_entry_can_be_removed_and_inserted(page):
    before = join(
        page, WILD, 3, lambda position: position.move and position.move["type"] == "buy", "table"
    )
    page.locator(".entry").first.click()
    press(page, "Remove it")
    expect(page.locator(".entry")).to_have_count(len(before) - 1)
    settle(page)
    page.locator(".entry").last.click()
    press(page, "Insert one before it")
    expect(page.locator("dialog .moves button")).to_have_text(["Roll 4 dice"])


def test_a_refused_entry_offers_the_repairs(page):
    def has_drawn_all(position):
        return (
            position.state["phase"] == "turn"
            and position.legal_moves[0]["type"] == "draw"
            and 0 in position.summary["face_down"].values()
        )

    before = join(page, ZOO, 2, has_drawn_all, "table")
    page.locator(".moves button").first.click()
    settle(page)
    page.locator(".outcome button", has_text=re.compile("^0%")).first.click()
    expect(page.get_by_role("alert")).to_contain_text("have been drawn")
    answers = overhear(page, "replay")
    press(page, "That really happened")
    page.wait_for_selector(".readings")
    [report] = answers
    expect(page.locator(".repairs button")).to_have_text(
        [repair["plain"] for repair in report["repairs"]]
    )
    take_repair(page)
    expect(page.locator(".entry")).to_have_count(len(before) + 1)
    forgive(page, "409")


def test_a_whole_turn_is_inserted_and_removed(page, tmp_path):
    begin_log(page, tmp_path, ZOO, "Ana, Ben, Cleo", TURNS)
    before = moves(page, "table")
    page.locator(".entry").first.click()
    press(page, "Insert a turn before it")
    page.locator("dialog").get_by_role("button", name="Draw a tile").click()
    page.click("dialog [value=pond]")
    page.locator("dialog .moves").get_by_role("button", name="on truck 3").click()
    expect(page.get_by_role("alert")).to_contain_text("Later entries now belong to other players")
    assert [
        (move["player"], move.get("tile") or move["truck"]) for move in moves(page, "table")[2:]
    ] == [
        ("Ben", "pond"),
        ("Ben", 3),
        ("Cleo", "impala"),
        ("Cleo", 2),
    ]
    page.locator(".entry", has_text="draws a pond").click()
    press(page, "Remove this turn")
    expect(page.locator(".entry")).to_have_count(4)
    assert moves(page, "table") == before


def test_a_forgotten_turn_is_found_and_the_family_says_which_tile_it_was(page, tmp_path):
    begin_log(page, tmp_path, ZOO, "Ana, Ben, Cleo", TURNS)
    click_table(page, {"truck": 3})
    press(page, "That really happened")
    page.locator(".repairs button", has_text="whole turn was left out").first.click()
    assert len(moves(page, "table")) == 4
    page.locator(".guesses").get_by_role("button", name="rock").click()
    expect(page.locator(".news")).to_contain_text("Ana takes truck 3: rock")
    assert len(moves(page, "table")) == 7


SALE = ["Ana reveal 3 alpaca fish meerkat", "Ana place alpaca", "Cleo buy fish"]


def purchases(page):
    return [
        (move["player"], move["animal"]) for move in moves(page, "table") if move["type"] == "buy"
    ]


def test_the_family_says_who_bought_in_a_turn_that_changed_hands(page, tmp_path):
    lines = ["Ana roll 2 3 3 6", *SALE, "Ana buy meerkat"]
    begin_log(page, tmp_path, WILD, "Ana, Ben, Cleo", lines)
    before, dialog = moves(page, "table"), page.locator("dialog")
    page.locator(".entry", has_text="reveals").click()
    press(page, "Insert a turn before it")
    click(dialog.locator(".moves button", has_text=re.compile("6.*collect|collect.*6", re.I)))
    expect(dialog).to_contain_text("Ana bought a fish. Or was it Cleo?")
    expect(dialog.locator(".moves button")).to_have_text(["Ana", "Cleo"])
    click(button(dialog, "Ana"))
    press(page, "Back")
    click(button(dialog, "Cleo"))
    expect(dialog).to_contain_text("Ben bought a meerkat. Or was it Ana?")
    assert moves(page, "table") == before
    click(button(dialog, "Ana"))
    expect(page.get_by_role("alert")).to_contain_text("Later entries now belong to other players")
    assert purchases(page) == [("Cleo", "fish"), ("Ana", "meerkat")]


def test_a_repair_that_hands_a_turn_over_asks_who_bought(page, tmp_path):
    lines = ["Ana roll 2 3 3 6", *SALE, "Ben collect 3"]
    begin_log(page, tmp_path, WILD, "Ana, Ben, Cleo", lines)
    dialog = page.locator("dialog")
    press(page, "Something else really happened")
    page.select_option("[name=type]", "roll")
    for pips in (1, 1, 2, 2):
        click(dialog.locator(f"button[value='{pips}']"))
    press(page, "Enter")
    click(dialog.locator(".repairs button", has_text="Ana's whole turn was left out").first)
    expect(dialog).to_contain_text("Ana bought a fish. Or was it Cleo?")
    click(button(dialog, "Cleo"))
    expect(dialog).to_have_count(0)
    assert purchases(page) == [("Cleo", "fish")]
    assert moves(page, "table")[-1] == {"type": "roll", "player": "Ben", "dice": [1, 1, 2, 2]}


def test_a_move_that_has_no_button_can_still_be_told(page, tmp_path):
    begin_log(page, tmp_path, WILD, "Ana, Ben", ["Ana roll 1 3 6", "Ana collect 6"])
    assert page.locator(".moves button", has_text="5").count() == 0
    press(page, "Something else really happened")
    page.get_by_label("What").select_option(label="Collect tokens")
    expect(button(page, "Enter")).to_be_disabled()
    page.select_option("[name=die]", "5")
    press(page, "Enter")
    expect(page.locator(".repairs button").first).to_contain_text("Ana rolled")
    take_repair(page)
    roll, _, collect = moves(page, "table")
    assert (5 in roll["dice"], collect) == (True, {"type": "collect", "player": "Ben", "die": 5})


def test_a_move_is_never_given_to_another_player_than_the_one_named(page, tmp_path):
    begin_log(page, tmp_path, ZOO, "Ana, Ben, Cleo", TURNS)
    press(page, "Something else really happened")
    page.select_option("[name=player]", "Ana")
    page.select_option("[name=type]", "take")
    page.fill("[name=truck]", "1")
    press(page, "Enter")
    expect(page.locator("dialog")).to_contain_text("It is Cleo's move, not Ana's.")
    assert len(moves(page, "table")) == 4


def test_the_turns_that_were_left_out_before_a_move_are_asked_for(page, tmp_path):
    begin_log(page, tmp_path, ZOO, "Ana, Ben, Cleo", TURNS)
    press(page, "Something else really happened")
    page.select_option("[name=player]", "Ben")
    page.select_option("[name=type]", "take")
    page.fill("[name=truck]", "2")
    press(page, "Enter")
    dialog = page.locator("dialog")
    for player, tile in [("Cleo", "pond"), ("Ana", "rock")]:
        click(dialog.get_by_role("button", name=f"What {player} did before this was left out"))
        click(dialog.get_by_role("button", name="Draw a tile"))
        click(dialog.locator(f"[value={tile}]"))
        click(dialog.locator(".moves").get_by_role("button", name="on truck 1"))
    expect(page.locator(".news")).to_contain_text("Ben takes truck 2")
    assert [
        (move["player"], move.get("tile") or move["truck"]) for move in moves(page, "table")[4:]
    ] == [
        ("Cleo", "pond"),
        ("Cleo", 1),
        ("Ana", "rock"),
        ("Ana", 1),
        ("Ben", 2),
    ]


def test_dropped_entries_come_back_after_a_reload(page, tmp_path):
    begin_log(page, tmp_path, ZOO, "Ana, Ben, Cleo", TURNS)
    before = moves(page, "table")
    page.locator(".entry").last.click()
    press(page, "Remove it")
    press(page, "Drop entry 1 and all after it")
    expect(page.locator(".entry")).to_have_count(0)
    page.reload()
    press(page, "Undo")
    expect(page.locator(".entry")).to_have_count(4)
    assert moves(page, "table") == before
