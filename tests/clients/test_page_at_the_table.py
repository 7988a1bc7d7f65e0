"""The page beside a real game: joining it, entering it and correcting it."""

import re

import pytest
from playwright.sync_api import expect

from tests.clients.pages import (
    button,
    click,
    click_table,
    downloaded,
    downloaded_log,
    forgive,
    join,
    moves,
    overhear,
    position,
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


def take_repair(page):
    """The likeliest, with the likeliest piece if it asks for one."""
    page.locator(".repairs button").first.click()
    page.wait_for_function(
        "() => !document.querySelector('dialog') || document.querySelector('.guesses')"
    )
    if page.locator(".guesses").count():
        page.locator(".guesses button").first.click()
    expect(page.locator("dialog")).to_have_count(0)
    settle(page)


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
    expect(page.locator(".breach p")).to_have_text(report["breach"]["plain"])
    take_repair(page)
    expect(page.locator(".entry")).to_have_count(len(before) + 1)
    forgive(page, "409")


def test_a_saved_log_is_loaded_again(page, tmp_path):
    before = join(page, ZOO, 3, lambda position: position.state["move_number"] == 30, "table")
    (tmp_path / "game.json").write_bytes(downloaded(page, "Save log"))
    press(page, "New game")
    page.set_input_files("input[type=file]", tmp_path / "game.json")
    settle(page)
    assert moves(page, "table") == before


def begin_log(page, tmp_path, game, players, lines):
    path = tmp_path / "game.txt"
    path.write_text("\n".join([f"game: {game}", f"players: {players}", *lines]))
    page.goto("/#table")
    page.set_input_files("input[type=file]", path)
    settle(page)


TURNS = ["Ana draw llama", "Ana load 1", "Ben draw impala", "Ben load 2"]


def test_a_log_that_names_no_species_goes_on_with_any(page, tmp_path):
    begin_log(page, tmp_path, ZOO, "Ana, Ben", TURNS)
    click_table(page, {"type": "draw"})
    # Two of the five other species are in the game, and 51 tiles are face down.
    page.get_by_role("button", name="wolf, 5%", exact=True).click()
    settle(page)
    assert moves(page, "table")[-1]["tile"] == "wolf"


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


def test_an_open_picker_takes_the_taps_and_the_undo(page, tmp_path):
    begin_log(page, tmp_path, ZOO, "Ana, Ben, Cleo", TURNS)
    page.locator(".moves button").first.click()
    expect(page.locator(".outcome")).to_be_visible()
    expect(page.locator(".target")).to_have_count(0)
    press(page, "Undo")
    expect(page.locator(".outcome")).to_have_count(0)
    assert len(moves(page, "table")) == 4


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


def test_a_family_starts_from_the_zoos_and_trucks_on_its_table(page):
    page.goto("/#table")
    for species in ("llama", "impala", "wolf", "ostrich"):
        page.check(f"[name=species][value={species}]")
    press(page, "Continue from what is on the table")
    ana, truck = page.locator(".pad").first, page.locator(".pad", has_text="Truck 2")
    for tile in ("llama", "llama-male", "wolf"):
        ana.locator(f"[value={tile}]").click()
    assert ana.locator("[value=giraffe]").count() == 0
    button(truck, "Tiles on the truck").click()
    truck.locator("[value=wolf-female]").click()
    truck.get_by_label("Who has taken the truck").select_option("Ana")
    page.reload()
    press(page, "Go on from here")
    expect(page.get_by_role("alert")).to_contain_text("Ana, Enclosure 1: Ana's enclosure 1 mixes")
    press(page, "Remove: wolf")
    press(page, "Go on from here")
    expect(page.locator("dialog")).to_contain_text("tiles should be face down")
    press(page, "That is right")
    settle(page)

    press(page, "Why can't I?")
    expect(page.locator("dialog li p")).to_contain_text(["Enclosure 1 holds llamas"])
    press(page, "Close")
    press(page, "Hint")
    page.locator("button.hinted").click()
    settle(page)
    zoo = position(page, "table").state["players"][0]
    assert sorted(zoo["enclosures"]) == [[], ["llama", "llama-male"], ["wolf-female"]]
    press(page, "Undo")
    expect(page.locator(".prompt")).to_contain_text("Ana: unload truck 2")
    forgive(page, "409")


def test_a_family_starts_from_its_parks_supplies_and_dice(page):
    page.goto("/#table")
    page.select_option("[name=game]", WILD)
    page.select_option("[name=sets]", "3")
    press(page, "Continue from what is on the table")
    ana, ben, rest = (page.locator(".pad").nth(at) for at in range(3))
    ana.get_by_label("Add: Fish").first.click(click_count=2)
    ana.locator("[name=supply]").fill("12")
    ana.locator("[name=die]").select_option("4")
    for pips in (2, 5):
        rest.locator(f"button[value='{pips}']").click()
    press(page, "Go on from here")
    expect(page.get_by_role("alert")).to_contain_text(
        re.compile("Ben, Face-down tokens.*: Say what")
    )
    ben.locator("[name=supply]").fill("7")
    expect(page.get_by_role("alert")).to_have_count(0)
    press(page, "Go on from here")
    expect(page.locator(".prompt")).to_contain_text("Ben: take a die")
    state = position(page, "table").state
    assert (state["dice"], state["players"][0]["park"]["fish"]) == ([2, 5], 2)
    assert state["general_supply"] == 45 - 2 - 12 - 7
    forgive(page, "422")


def test_what_is_on_the_table_outlasts_a_new_name_and_another_seat(page):
    def go_back_and(change):
        press(page, "Back")
        change()
        press(page, "Continue from what is on the table")

    page.goto("/#table")
    page.select_option("[name=game]", WILD)
    page.select_option("[name=sets]", "3")
    press(page, "Continue from what is on the table")
    expect(button(page, "Undo")).to_be_disabled()
    ben = page.locator(".pad").nth(1)
    ben.locator("[name=supply]").fill("7")
    page.select_option("[name=to_move]", "Ben")
    go_back_and(lambda: page.get_by_label("Name in seat 2").fill("Bea"))
    expect(page.locator("[name=to_move]")).to_have_value("Bea")
    go_back_and(lambda: page.select_option("[name=count]", "3"))
    expect(page.locator("[name=supply]")).to_have_count(3)
    expect(ben.locator("[name=supply]")).to_have_value("7")
    press(page, "Clear the boards")
    expect(ben.locator("[name=supply]")).to_have_value("")
    press(page, "Undo")
    expect(ben.locator("[name=supply]")).to_have_value("7")


def test_a_baby_that_is_missing_from_the_table_is_named(page):
    page.goto("/#table")
    for species in ("llama", "impala", "wolf", "ostrich"):
        page.check(f"[name=species][value={species}]")
    press(page, "Continue from what is on the table")
    for tile in ("llama-female", "llama-male"):
        click(page.locator(f"[value={tile}]").first)
    page.select_option("[name=to_move]", "Ben")
    press(page, "Go on from here")
    expect(page.locator("dialog")).to_contain_text("Tiles that have left the game: baby llama")
