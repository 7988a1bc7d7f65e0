"""The page beside a game that has already begun: entering the table, and correcting that start."""

import json
import re

import pytest
from playwright.sync_api import expect

import referee
from tests.clients.following import take_repair
from tests.clients.pages import (
    button,
    click,
    forgive,
    position,
    press,
    saved,
    settle,
)
from tests.support import WILD, ZOO, played

pytestmark = pytest.mark.slow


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
    expect(page.locator(".midway")).to_contain_text("tiles should be face down")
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


def open_form(page):
    page.goto("/#table")
    for species in ("llama", "impala", "wolf", "ostrich"):
        page.check(f"[name=species][value={species}]")
    press(page, "Continue from what is on the table")


def add(place, *tiles):
    for tile in tiles:
        click(place.locator(f".offered [value={tile}]"))


def test_two_players_are_asked_what_has_left_and_the_next_form_is_empty(page):
    open_form(page)
    add(page, "llama-female", "llama-male")
    page.select_option("[name=to_move]", "Ben")
    press(page, "Go on from here")
    expect(page.locator(".pad")).to_contain_text(["51 tiles should be face down"])
    expect(button(page, "Remove: baby llama")).to_be_visible()
    add(page, "rock")
    page.reload()
    press(page, "Go on from here")
    expect(page.locator(".pad")).to_have_count(1)
    add(page, "wolf")
    press(page, "Go on from here")
    settle(page)
    assert saved(page, "table")["start"]["removed"] == ["llama-offspring", "rock", "wolf"]

    press(page, "New game")
    press(page, "Continue from what is on the table")
    expect(page.locator("[name=to_move]")).to_have_value("")
    expect(page.locator(".spot .picture")).to_have_count(0)
    expect(button(page, "Undo")).to_be_disabled()


def load(page, tmp_path, state, entries):
    players = [player["name"] for player in state["players"]]
    log = {"game": state["game"], "players": players, "start": state, "moves": entries}
    (tmp_path / "game.json").write_text(json.dumps(log))
    page.goto("/#table")
    page.set_input_files("input[type=file]", tmp_path / "game.json")
    settle(page)
    return saved(page, "table")


def unloading(*enclosures):
    """Ana has a wolf on her truck."""
    table = {
        "game": ZOO,
        "options": {"dealer": "table", "species": ["impala", "llama", "ostrich", "wolf"]},
        "round": 3,
        "players": [{"name": "Ana", "enclosures": list(enclosures)}, {"name": "Ben"}],
        "trucks": [{}, {"tiles": ["pond", "wolf"], "taken_by": "Ana"}],
        "removed": ["rock"],
    }
    return referee.inspect(table).state


POND = {"type": "place", "player": "Ana", "tile": "pond", "enclosure": 2}
WOLF = {"type": "place", "player": "Ana", "tile": "wolf", "enclosure": 1}


def test_a_refused_move_may_be_the_fault_of_the_start(page, tmp_path):
    before = load(page, tmp_path, unloading(["llama"]), [POND])
    press(page, "Why can't I?")
    press(page, "That really happened")
    press(page, "The start was entered wrongly")
    press(page, "Remove: llama")
    add(page, "wolf")
    press(page, "Go on from here")
    expect(page.locator("dialog")).to_have_count(0)
    after = saved(page, "table")
    assert (after["start"], after["moves"]) == (unloading(["wolf"]), [POND, WOLF])
    expect(page.locator(".breach")).to_have_count(0)
    press(page, "Undo")
    expect(page.locator(".story li")).to_have_count(1)
    assert saved(page, "table") == before


def test_entries_that_no_longer_fit_the_start_are_asked_about(page, tmp_path):
    before = load(page, tmp_path, unloading(), [WOLF, POND])
    press(page, "Start: what was on the table")
    add(page, "llama")
    press(page, "Go on from here")
    expect(page.locator("dialog")).to_contain_text("Entry 1 does not fit")
    expect(page.locator(".breach")).to_have_count(0)
    assert saved(page, "table") == before
    take_repair(page)
    after = saved(page, "table")
    assert (after["start"], len(after["moves"])) == (unloading(["llama"]), 2)


@pytest.mark.parametrize("game", [ZOO, WILD])
def test_a_start_that_is_put_in_the_form_comes_out_the_same(page, game):
    states = [each.state for each in played(game, 3) if each.legal_moves]
    script = """async ([game, states]) => {
        const { tableOf } = await import("/page/game/table.js");
        return JSON.stringify(states.map((state) => tableOf(game, state)));
    }"""
    [described] = [each for each in referee.catalogue() if each["id"] == game]
    page.goto("/#table")
    tables = json.loads(page.evaluate(script, [described, states]))
    unseen = {"known_in_general_supply": []}
    for state, table in zip(states, tables, strict=True):
        assert referee.inspect({"game": game} | table).state | unseen == state | unseen
