"""Each game and event has a history of its own, and is listed to be opened or deleted."""

import json
import re
from itertools import pairwise

from playwright.sync_api import expect

from tests.clients.directing import DUEL, add, expect_files, fill, open_logs, tap
from tests.clients.pages import (
    button,
    click,
    downloaded_log,
    first_move,
    join,
    moves,
    open_shelved,
    press,
    settle,
    start,
    stored,
)
from tests.support import WILD, ZOO, log_of

BLANK = {
    "files": [],
    "unread": [],
    "settings": {},
    "answers": [],
    "seating": {"size": "", "mode": "mixed", "finalists": "", "without": []},
    "drafts": {},
}


def expect_shelf(page, *names):
    patterns = [re.compile(name) for name in names]
    expect(page.locator(".shelf button:first-child")).to_have_text(patterns)


def as_released(values, at):
    """One history of all these values, as version 2 of the store wrote it."""
    texts = [json.dumps(value, separators=(",", ":")) for value in values]

    def steps(path):
        return [{"at": 0, "cut": len(old), "text": new} for old, new in pairwise(path)][::-1]

    return {"value": values[at], "past": steps(texts[at::-1]), "future": steps(texts[at:])}


def open_released(page, view, history):
    page.goto("/page/icon.svg")
    page.evaluate(
        "([key, text]) => localStorage.setItem(key, text)",
        [f"referee.v2.{view}", json.dumps(history)],
    )
    page.goto(f"/#{view}")


def test_undo_stops_at_the_start_of_a_game_and_the_last_game_is_still_whole(page):
    before = join(page, WILD, 2, lambda position: not position.legal_moves)
    press(page, "Rematch")
    expect(page.locator(".title")).to_have_text("Wildtastic Five, round 1")
    first_move(page)
    for _ in range(3):
        page.keyboard.press("u")
        settle(page)
    expect(button(page, "Undo")).to_be_disabled()
    expect(button(page, "Redo")).to_be_enabled()
    open_shelved(page, "Your games", f"Moves: {len(before)} ")
    expect(page.locator(".ending")).to_be_visible()
    assert downloaded_log(page)["moves"] == before
    open_shelved(page, "Your games", "Moves: 0 ")
    press(page, "Redo")
    expect(page.locator(".story li")).to_have_count(1)


def test_a_game_is_deleted_only_after_a_question(page):
    for name in ("First", "Second"):
        start(page, ZOO, name=name)
        press(page, "New game")
    press(page, "Your games")
    expect_shelf(page, "Second", "First")
    for answer, left in (("Cancel", ["Second", "First"]), ("Delete", ["First"])):
        click(page.get_by_role("button", name="Delete: Zooloretto Junior: Second"))
        press(page, answer)
        expect_shelf(page, *left)
    page.reload()
    open_shelved(page, "Your games", "First")
    expect(page.locator(".prompt")).to_contain_text("First")


def test_a_change_to_last_weeks_event_leaves_this_weeks_alone(page):
    open_logs(page, {"old.csv": DUEL})
    fill(page, title="Last week")
    tap(page, "New event")
    expect(button(page, "Undo")).to_be_disabled()
    add(page, {"new.csv": DUEL})
    expect_files(page, "new.csv")
    this_week = stored(page, "logs")
    open_shelved(page, "Your events", "Last week")
    expect_files(page, "old.csv")
    page.select_option("[name=game]", WILD)
    page.clock.set_system_time("2040-01-01")  # By then, bytes that no event names are deleted.
    page.reload()
    open_shelved(page, "Your events", "new.csv")
    page.reload()
    expect(page.locator(".verdict")).to_contain_text("new.csv")
    assert stored(page, "logs") == this_week


def test_each_tab_stays_with_its_own_event_and_language_through_a_reload(page):
    open_logs(page, {"old.csv": DUEL})
    other = open_logs(page.context.new_page())
    tap(other, "New event")
    add(other, {"new.csv": DUEL})
    other.select_option("#language", "de")
    expect(other.locator("html")).to_have_attribute("lang", "de")
    for tab, name, language in ((page, "old.csv", "en"), (other, "new.csv", "de")):
        tab.reload()
        expect_files(tab, name)
        expect(tab.locator("html")).to_have_attribute("lang", language)


def test_the_released_history_of_events_is_cut_into_events(page):
    def titled(title):
        return BLANK | {"settings": {"title": title}}

    values = [BLANK, titled("A"), titled("Autumn"), BLANK, titled("W"), titled("Winter")]
    open_released(page, "logs", as_released([*values, BLANK, titled("Spring")], at=4))
    expect(page.locator("[name=title]")).to_have_value("W")
    tap(page, "Redo")
    expect(page.locator("[name=title]")).to_have_value("Winter")
    expect(button(page, "Redo")).to_be_disabled()
    page.reload()
    tap(page, "Your events")
    expect_shelf(page, "Winter", "Spring", "Autumn")
    click(page.locator(".shelf button", has_text="Autumn"))
    tap(page, "Undo")
    expect(page.locator("[name=title]")).to_have_value("A")


def test_a_released_game_that_was_taken_up_again_is_listed_once(page):
    log = log_of(ZOO, 2)

    def game(began, count):
        return {"began": began, "log": log | {"moves": log["moves"][:count]}}

    values = [None, game(1, 0), game(1, 1), game(2, 0), game(2, 5), game(1, 0), game(1, 2)]
    open_released(page, "play", as_released(values, at=6))
    settle(page)
    assert moves(page) == log["moves"][:2]
    press(page, "Your games")
    expect_shelf(page, "Moves: 5 ", "Moves: 2 ")


def test_a_full_browser_keeps_the_released_record(page):
    history = as_released([BLANK, BLANK | {"settings": {"title": "Cup"}}], at=1)
    page.add_init_script(
        "if (location.hash) Storage.prototype.setItem = () => { throw new Error('full') }"
    )
    open_released(page, "logs", history)
    expect(page.locator("[name=title]")).to_have_value("Cup")
    assert json.loads(page.evaluate("localStorage['referee.v2.logs']")) == history
