"""Today's page opens all the `referee.v2.*` records that the released page saved in a browser.

`local-storage.json` is what that page saved, and `blobs/` has the bytes that it put in IndexedDB,
each under its key. `gave.json` is what the page gave: logs, boards, standings and an event file.
"""

import csv
import json

import pytest
from playwright.sync_api import expect

import referee
from tests.clients import directing
from tests.clients.pages import (
    click,
    downloaded_log,
    first_move,
    open_shelved,
    press,
    settle,
    stored,
)
from tests.release.frozen import RELEASES, assert_log_kept, assert_rows_kept
from tests.support import WILD, ZOO

FROZEN = RELEASES / "v2" / "page"
STORAGE = json.loads((FROZEN / "local-storage.json").read_bytes())
BLOBS = {path.name: list(path.read_bytes()) for path in (FROZEN / "blobs").iterdir()}
GAVE = json.loads((FROZEN / "gave.json").read_bytes())
YEARS_LATER = "2040-01-01"  # By then the page deletes any bytes that it thinks are unused.

RESTORE = """([storage, blobs]) => new Promise((resolve, reject) => {
    Object.assign(localStorage, storage);
    const request = indexedDB.open("referee", 1);
    request.onupgradeneeded = () => {
        const table = request.result.createObjectStore("blobs");
        for (const [key, bytes] of Object.entries(blobs)) {
            table.put(new Uint8Array(bytes).buffer, key);
        }
    };
    request.onsuccess = () => resolve(request.result.close());
    request.onerror = () => reject(request.error);
})"""


@pytest.fixture
def reopen(page):
    """Opens a view in the saved language, which is Polish, and then changes to English."""

    def wait_for_view(language, ready):
        expect(page.locator("html")).to_have_attribute("lang", language)
        page.wait_for_selector(ready, state="attached")

    def open_view(view, ready):
        page.goto("/page/icon.svg")  # It has the page's origin, and runs none of its code.
        page.evaluate(RESTORE, [STORAGE, BLOBS])
        page.clock.set_system_time(YEARS_LATER)
        page.goto(f"/#{view}")
        wait_for_view("pl", ready)
        page.select_option("#language", "en")
        wait_for_view("en", ready)
        return page

    return open_view


def expect_fields(tab, values):
    for name, value in values.items():
        expect(tab.locator(f"[name='{name}']")).to_have_value(value)


def test_these_are_the_frozen_records():
    names = ["entry", "language", "logs", "midway", "midway open", "pad", "play", "setup", "table"]
    assert list(STORAGE) == [f"referee.v2.{name}" for name in names]


def test_a_game_in_play_goes_on_with_its_bot_and_its_deal(reopen):
    tab = reopen("play", ".moves")
    settle(tab)
    assert_log_kept(downloaded_log(tab), GAVE["play"])
    for _ in range(3):
        first_move(tab)
    log = downloaded_log(tab)
    assert "Ben" in [move["player"] for move in log["moves"][len(GAVE["play"]["moves"]) :]]
    assert referee.replay(log)["verdict"] == "incomplete"  # so each tile is the seed's


@pytest.mark.parametrize(("tool", "log"), [("Undo", "undone"), ("Redo", "redone")])
def test_a_game_in_play_keeps_its_way_back_and_forward(reopen, tool, log):
    tab = reopen("play", ".moves")
    settle(tab)
    press(tab, tool)
    expect(tab.locator(".story li")).to_have_count(len(GAVE[log]["moves"]))
    settle(tab)
    assert_log_kept(downloaded_log(tab), GAVE[log])


def test_the_earlier_game_can_be_brought_back(reopen):
    tab = reopen("play", ".moves")
    settle(tab)
    open_shelved(tab, "Your games", "Wildtastic Five")
    expect(tab.locator(".title")).to_contain_text("Wildtastic Five")
    settle(tab)
    assert_log_kept(downloaded_log(tab), GAVE["earlier"])


def test_the_form_for_a_new_game_keeps_its_choices(reopen):
    tab = reopen("play", ".moves")
    settle(tab)
    press(tab, "New game")
    expect_fields(tab, {"game": WILD, "sets": "3", "seed": "frozen"})
    expect(tab.get_by_label("Name in seat 1")).to_have_value("Zoë")
    expect(tab.get_by_label("Who plays seat 2")).to_have_value("greedy")


def test_the_form_for_what_is_on_the_table_is_still_open_and_filled_in(reopen):
    tab = reopen("table", ".midway")
    press(tab, "Go on from here")
    settle(tab)
    start = downloaded_log(tab)["start"]
    seats = [(seat["name"], seat["park"]["fish"], seat["supply"]) for seat in start["players"]]
    assert seats == [("Zoë", 2, 12), ("Ben", 0, 7)]
    assert (start["to_move"], start["options"]["sets"]) == ("Ben", 3)


def test_a_game_at_the_table_keeps_its_half_entered_roll(reopen):
    tab = reopen("table", ".midway")
    press(tab, "Back")
    settle(tab)
    assert_log_kept(downloaded_log(tab), GAVE["table"])
    click(tab.locator(".outcome button[value='6']"))
    press(tab, "Enter")
    expect(tab.locator(".outcome")).to_have_count(0)
    settle(tab)
    assert sorted(downloaded_log(tab)["moves"][-1]["dice"]) == [2, 4, 6]


def test_the_pad_keeps_the_boards_of_both_games(reopen):
    tab = reopen("pad", ".scores")
    expect_fields(tab, {"game": ZOO, "count": "3"})
    for game in (WILD, ZOO):
        with tab.expect_request(f"**/{game}/score?*") as asked:
            tab.select_option("[name=game]", game)
        boards = asked.value.post_data_json["players"]
        assert referee.score(game, boards) == referee.score(game, GAVE["pad"][game])


def downloaded_standings(tab):
    _, content = directing.saved_as(tab, "Download CSV")
    return list(csv.DictReader(content.decode("utf-8-sig").splitlines()))


def test_the_event_keeps_its_files_settings_and_answers(reopen):
    tab = reopen("logs", ".standings")
    files = ["late/round-6.csv", "rooms.csv", "round.csv", "round (2).csv", "round-3.xlsx"]
    directing.expect_files(tab, *files)
    expect(tab.locator(".unread")).to_contain_text("late/photo.jpg")
    expect(tab.locator(".unloaded")).to_contain_text("late/event.toml")
    expect(tab.locator(".answered")).to_contain_text(
        ["Not counted: room", "is not Unicode", "Everyone has 0", "ignores round 9"]
    )
    expect(tab.locator(".question")).to_have_count(0)
    assert directing.saved_event(tab) == GAVE["event"] | {"out": ["Cleo"]}  # who has left
    assert_rows_kept(downloaded_standings(tab), GAVE["standings"])


def test_undo_brings_back_the_bytes_of_a_removed_file(reopen):
    tab = reopen("logs", ".standings")
    directing.checked(tab)
    tab.reload()  # The page forgets the bytes that it has read, and finds only those that it kept.
    directing.tap(tab, "Undo")
    expect(tab.locator(".files")).to_contain_text("removed.csv")
    assert_rows_kept(downloaded_standings(tab), GAVE["standings before the removal"])


@pytest.mark.slow
def test_who_has_left_is_a_setting_at_each_step_back_and_forward(reopen):
    saved = json.loads(STORAGE["referee.v2.logs"])
    texts = [json.dumps(saved["value"], ensure_ascii=False, separators=(",", ":"))]
    for step in reversed(saved["past"]):
        texts.append(texts[-1][: step["at"]] + step["text"] + texts[-1][step["at"] + step["cut"] :])
    events = list(map(json.loads, texts))
    for event in events:
        if out := event["seating"].pop("without"):
            event["settings"]["out"] = out
    assert {"out" in event["settings"] for event in events} == {True, False}

    tab = reopen("logs", ".standings")
    tab.route("**/audit*", lambda _: None)  # Only the record matters, so no step is audited.
    for tool, steps in (("Undo", events[1:]), ("Redo", events[-2::-1])):
        for event in steps:
            press(tab, tool)
            assert stored(tab, "logs") == event
        tab.reload()


def test_the_event_keeps_its_seating_wishes_and_drafts(reopen):
    tab = reopen("logs", ".standings")
    expect_fields(tab, {"mode": "final", "size": "2", "finalists": "2"})
    expect(tab.locator(".seating .entries li")).to_contain_text(["Cleo"])
    drafts = {
        "absent": "Dan",
        "penalty player": "Ćwik",
        "penalty reason": "hałas",
        "penalty kind": "bonus",
        "penalty points": "0,5",
        "alias from": "Benny",
        "alias to": "Ben",
        "ignore entry": "old.csv",
    }
    expect_fields(tab, drafts)
