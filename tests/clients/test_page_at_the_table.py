"""The page beside a real game: entering it, correcting it, and the score pad."""

import re

import pytest
from playwright.sync_api import expect

import referee
from tests.clients.pages import (
    click_table,
    downloaded,
    downloaded_log,
    forgive,
    join,
    moves,
    press,
    saved,
    settle,
    start,
)
from tests.support import WILD, ZOO, log_of


def test_the_retail_box_can_be_chosen(page):
    page.goto("/#table")
    page.select_option("[name=game]", WILD)
    page.select_option("[name=count]", "4")
    press(page, "Start")
    expect(page.get_by_role("alert")).to_contain_text("Sets: Say what is on your table")
    page.select_option("[name=sets]", label="5 sets, with the retail box's extra set")
    page.get_by_role("button", name="Start").click()
    settle(page)
    assert saved(page, "table")["state"]["options"] == {"dealer": "table", "sets": 5}


def enter(page, values):
    settle(page)
    for value in values:
        page.click(f".outcome button[value='{value}']")
    press(page, "Enter")


@pytest.mark.slow
def test_a_table_game_with_real_dice_and_tokens(page):
    log = log_of(WILD, 2)
    start(page, WILD, "table")
    for move in log["moves"]:
        legal = referee.inspect(saved(page, "table")["state"]).legal_moves
        [at] = [at for at, it in enumerate(legal) if it.items() <= move.items()]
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


def test_a_correction_ten_moves_back_keeps_the_later_ones(page):
    all_moves = log_of(ZOO, 2)["moves"]
    at = next(
        at
        for at, it in enumerate(all_moves)
        if it["type"] == "draw"
        and {**it, "type": "store"} in all_moves[at : at + 10]
        and [later.get("tile") for later in all_moves[: at + 11]].count(it["tile"]) == 2
    )
    before = join(page, ZOO, 2, lambda it: it.state["move_number"] == at + 11, "table")
    page.locator(".entry").nth(10).click()
    press(page, "Change it")
    page.locator("dialog").get_by_role("button", name="Draw a tile").click()
    page.click("dialog button[value=rock]")
    expect(page.locator("dialog")).to_contain_text("does not fit")
    page.locator(".repairs button").first.click()
    expect(page.locator("dialog")).to_have_count(0)
    settle(page)
    wrong = before[at]["tile"]
    assert moves(page, "table") == [
        it | {"tile": "rock"} if it.get("tile") == wrong else it for it in before
    ]
    press(page, "Undo")
    settle(page)
    assert moves(page, "table") == before


def test_an_entry_can_be_removed_and_inserted(page):
    before = join(page, WILD, 3, lambda it: it.move and it.move["type"] == "buy", "table")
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
    expect(page.locator("dialog")).to_contain_text("have been drawn")
    page.locator(".repairs button").first.click()
    expect(page.locator(".entry")).to_have_count(len(before) + 1)
    forgive(page, "409")


def test_a_saved_log_is_loaded_again(page, tmp_path):
    before = join(page, ZOO, 3, lambda it: it.state["move_number"] == 30, "table")
    (tmp_path / "game.json").write_bytes(downloaded(page, "Save log"))
    press(page, "New game")
    page.set_input_files("input[type=file]", tmp_path / "game.json")
    settle(page)
    assert moves(page, "table") == before


def test_the_score_pad(page):
    page.goto("/#pad")
    ana, ben = page.locator(".pad").first, page.locator(".pad").last
    expect(page.locator("aside")).to_contain_text("Tap the pictures")
    ana.get_by_role("button", name="Enclosure 2").click()
    ana.locator("[value=wolf]").click()
    for _ in range(4):
        page.keyboard.press("Enter")
    page.keyboard.type("wolf")
    ben.get_by_role("button", name="Barn").click()
    ben.locator("[value=pond]").click()
    page.reload()
    expect(page.locator(".scores td:last-child")).to_have_text(["8", "-2"])
    press(page, "Clear the boards")
    expect(page.locator(".pill")).to_have_count(0)
    press(page, "Bring them back")
    expect(page.locator(".scores td:last-child")).to_have_text(["8", "-2"])
    assert page.errors == []
    ana.get_by_role("button", name="Enclosure 2").click()
    ana.locator("[value=llama]").click()
    expect(page.get_by_role("alert")).to_have_text(
        "Ana, Enclosure 2: Ana's enclosure 2 mixes llama and wolf."
    )
    assert "409" in page.errors.pop()
    page.select_option("[name=game]", WILD)
    for _ in range(3):
        ben.get_by_label("Add: Alpaca").first.click()
    expect(page.locator(".scores td:last-child")).to_have_text(["0", "3"])
