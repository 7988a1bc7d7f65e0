"""The page beside a real game: starting it, and entering its dice and pieces."""

import pytest
from playwright.sync_api import expect

from tests.clients.following import TURNS, begin_log
from tests.clients.pages import (
    click,
    click_table,
    downloaded,
    downloaded_log,
    join,
    moves,
    press,
    saved,
    settle,
    start,
)
from tests.support import WILD, ZOO, log_of, played


def test_the_retail_box_can_be_chosen(page):
    page.goto("/#table")
    page.select_option("[name=game]", WILD)
    page.select_option("[name=count]", "4")
    press(page, "Start")
    expect(page.get_by_role("alert")).to_contain_text("Sets: Say what is on your table")
    page.select_option("[name=sets]", label="5 sets, with the retail box's extra set")
    press(page, "Start")
    settle(page)
    assert saved(page, "table")["options"] == {"dealer": "table", "sets": 5}


def enter(page, values):
    for value in values:
        click(page.locator(f".outcome button[value='{value}']"))
    press(page, "Enter")


@pytest.mark.slow
def test_a_table_game_with_real_dice_and_tokens(page):
    log = log_of(WILD, 2)
    start(page, WILD, "table")
    for move, before in zip(log["moves"], played(WILD, 2), strict=False):
        legal = before.legal_moves
        [at] = [at for at, offered in enumerate(legal) if offered.items() <= move.items()]
        page.locator(".moves button").nth(at).click()
        if outcome := move.get("dice") or move.get("animals"):
            enter(page, outcome)
        settle(page)
    assert downloaded_log(page)["moves"] == log["moves"]
    expect(page.locator(".prompt")).to_contain_text("The game is over")


def test_a_picker_says_how_many_and_keeps_a_half_made_entry(page):
    start(page, WILD, "table")
    click_table(page, {"type": "roll"})
    settle(page)
    for _ in range(2):
        page.click(".outcome button[value='4']")
    page.reload()
    expect(page.locator(".outcome")).to_contain_text("Roll 3 dice: 2 of 3 entered")
    expect(page.get_by_role("button", name="Enter")).to_be_disabled()
    enter(page, [4])
    expect(page.locator(".story")).to_contain_text("Ana rolls 4, 4 and 4.")


def test_a_saved_log_is_loaded_again(page, tmp_path):
    before = join(page, ZOO, 3, lambda position: position.state["move_number"] == 30, "table")
    (tmp_path / "game.json").write_bytes(downloaded(page, "Save log"))
    press(page, "New game")
    page.set_input_files("input[type=file]", tmp_path / "game.json")
    settle(page)
    assert moves(page, "table") == before


def test_a_log_that_names_no_species_goes_on_with_any(page, tmp_path):
    begin_log(page, tmp_path, ZOO, "Ana, Ben", TURNS)
    click_table(page, {"type": "draw"})
    # Two of the five other species are in the game, and 51 tiles are face down.
    page.get_by_role("button", name="wolf, 5%", exact=True).click()
    settle(page)
    assert moves(page, "table")[-1]["tile"] == "wolf"


def test_an_open_picker_takes_the_taps_and_the_undo(page, tmp_path):
    begin_log(page, tmp_path, ZOO, "Ana, Ben, Cleo", TURNS)
    page.locator(".moves button").first.click()
    expect(page.locator(".outcome")).to_be_visible()
    expect(page.locator(".target")).to_have_count(0)
    press(page, "Undo")
    expect(page.locator(".outcome")).to_have_count(0)
    assert len(moves(page, "table")) == 4
