"""Today's page opens all that a released page saved in a browser.

`local-storage.json` is what that page saved. `page.json` is what it then gave: the log of each
game, and the boards that the pad sent to be scored.
"""

import json
import tomllib

import pytest
from playwright.sync_api import expect

import referee
from tests.clients.pages import downloaded, downloaded_log, press, settle
from tests.release.frozen import RELEASES, assert_log_kept
from tests.support import WILD, ZOO

FROZEN = RELEASES / "v1-events"
STORAGE = json.loads((FROZEN / "local-storage.json").read_bytes())
GAVE = json.loads((FROZEN / "page.json").read_bytes())


@pytest.fixture
def reopen(page):
    """Opens a view in the saved language, which is Polish, and then changes to English."""

    def wait_for_view(language, ready):
        expect(page.locator("html")).to_have_attribute("lang", language)
        page.wait_for_selector(ready, state="attached")

    def open_view(view, ready):
        page.add_init_script(f"Object.assign(localStorage, {json.dumps(STORAGE)})")
        page.goto(f"/#{view}")
        wait_for_view("pl", ready)
        page.select_option("#language", "en")
        wait_for_view("en", ready)
        return page

    return open_view


def test_a_game_in_play_goes_on_with_its_bot_and_its_deal(reopen):
    tab = reopen("play", ".moves")
    settle(tab)
    assert_log_kept(downloaded_log(tab), GAVE["play"])
    for _ in range(3):
        tab.locator(".moves button").first.click()
        settle(tab)
    log = downloaded_log(tab)
    later = log["moves"][len(GAVE["play"]["moves"]) :]
    assert ("Ben", "draw") in [(move["player"], move["type"]) for move in later]
    assert referee.replay(log)["verdict"] == "incomplete"  # so each tile is the seed's


def test_a_game_at_the_table_keeps_its_half_entered_roll(reopen):
    tab = reopen("table", ".outcome")
    settle(tab)
    assert_log_kept(downloaded_log(tab), GAVE["table"])
    tab.click(".outcome button[value='6']")
    press(tab, "Enter")
    expect(tab.locator(".outcome")).to_have_count(0)
    settle(tab)
    assert sorted(downloaded_log(tab)["moves"][-1]["dice"]) == [2, 4, 6]


def test_the_form_for_a_new_game_keeps_its_choices(reopen):
    tab = reopen("play", ".moves")
    tab.on("dialog", lambda dialog: dialog.accept())
    settle(tab)
    press(tab, "New game")
    expect(tab.locator("[name=game]")).to_have_value(WILD)
    expect(tab.get_by_label("Name in seat 1")).to_have_value("Zoë")
    expect(tab.get_by_label("Who plays seat 2")).to_have_value("greedy")
    expect(tab.locator("[name=sets]")).to_have_value("3")
    expect(tab.locator("[name=seed]")).to_have_value("frozen")


def test_the_pad_keeps_the_boards_of_both_games(reopen):
    tab = reopen("pad", ".scores")
    expect(tab.locator("[name=game]")).to_have_value(ZOO)
    for game in (WILD, ZOO):
        with tab.expect_request(f"**/{game}/score?*") as asked:
            tab.select_option("[name=game]", game)
        boards = asked.value.post_data_json["players"]
        assert referee.score(game, boards) == referee.score(game, GAVE["pad"][game])


def test_the_directors_event_keeps_every_setting(reopen):
    tab = reopen("logs", "[name=title]")
    kept = tomllib.loads(downloaded(tab, "Save only the settings").decode())
    frozen = tomllib.loads((FROZEN / "cup/event.toml").read_text("utf-8"))
    # The page saved the code page under Python's name for it.
    assert kept == frozen | {"encoding": "cp1250"}
