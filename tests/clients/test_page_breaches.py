"""The page beside a real game in which a rule was broken."""

import re

import pytest
from playwright.sync_api import expect

from tests.clients.following import begin_log
from tests.clients.pages import (
    button,
    click,
    downloaded,
    moves,
    press,
    saved,
    settle,
)
from tests.support import ZOO

pytestmark = pytest.mark.slow

UNLOADING = [
    *["Ana draw llama", "Ana load 3", "Ben draw wolf", "Ben load 3"],
    *["Cleo take 3", "Cleo place llama 1"],
]


def put_wolf_with_llama(page, tmp_path):
    begin_log(page, tmp_path, ZOO, "Ana, Ben, Cleo", UNLOADING)
    press(page, "Why can't I?")
    press(page, "That really happened")


def expect_mark_at(page, entry):
    expect(page.locator(".story li:has(.breach)")).to_contain_text([entry])
    expect(page.locator(".story .breach")).to_contain_text(["Cleo broke a rule here"])
    settle(page)


def test_each_way_to_set_it_right_is_offered_and_the_mark_stays_with_its_entry(page, tmp_path):
    page.set_viewport_size({"width": 360, "height": 640})
    put_wolf_with_llama(page, tmp_path)
    expect(page.locator("dialog .breach")).to_be_in_viewport(ratio=1)
    press(page, "Yes, show how to set it right")
    ways = page.locator(".remedies button")
    expect(ways).to_contain_text(["enclosure 2", "enclosure 3", "barn", "take the move back"])
    expect(ways).to_have_count(4)
    click(ways.nth(1))
    expect_mark_at(page, "wolf in enclosure 3")

    click(page.locator(".entry", has_text="takes truck 3"))
    press(page, "Insert a turn before it")
    click(button(page.locator("dialog"), "Draw a tile"))
    click(page.locator("dialog [value=pond]"))
    click(page.locator("dialog .moves button", has_text="truck 1"))
    expect(page.locator(".story li")).to_have_count(9)
    expect_mark_at(page, "wolf in enclosure 3")
    page.reload()
    press(page, "Undo")
    expect(page.locator(".story li")).to_have_count(7)
    expect_mark_at(page, "wolf in enclosure 3")

    (tmp_path / "game.json").write_bytes(downloaded(page, "Save log"))
    assert saved(page, "table")["meta"] == {"broken one-species": "seat 3 after 7"}
    press(page, "New game")
    page.set_input_files("input[type=file]", tmp_path / "game.json")
    expect_mark_at(page, "wolf in enclosure 3")
    press(page, "Undo")
    expect(page.locator(".story li")).to_have_count(6)
    expect(page.locator(".breach")).to_have_count(0)


def test_a_move_that_is_taken_back_leaves_only_its_mark(page, tmp_path):
    put_wolf_with_llama(page, tmp_path)
    press(page, "Yes, show how to set it right")
    press(page, "Just take the move back")
    expect_mark_at(page, "llama in enclosure 1")
    assert len(moves(page, "table")) == len(UNLOADING)
    press(page, "Undo")
    expect(page.locator(".breach")).to_have_count(0)


def test_a_correction_is_no_breach_unless_the_family_stands_by_the_later_entry(page, tmp_path):
    begin_log(page, tmp_path, ZOO, "Ana, Ben, Cleo", [*UNLOADING, "Cleo place wolf 2"])
    click(page.locator(".entry", has_text="llama in enclosure 1"))
    press(page, "Change it")
    click(page.locator("dialog .moves button", has_text=re.compile("llama.*enclosure 2")))
    expect(page.locator("dialog")).to_contain_text("Entry 7 does not fit")
    expect(page.locator(".breach")).to_have_count(0)
    press(page, "Entry 7 really happened like that")
    press(page, "Yes, show how to set it right")
    click(page.locator(".remedies button", has_text="barn"))
    expect_mark_at(page, "barn")
    assert [move.get("enclosure") for move in moves(page, "table")[5:]] == [2, None]


def test_a_mark_keeps_its_place_when_the_referee_adds_or_drops_passes(page):
    buy, skip = (
        {"type": "buy", "player": "Ana", "animal": "fish"},
        {"type": "pass", "player": "Ben"},
    )
    script = """async ([written, played]) => {
        const { realigned } = await import("/page/game/breaches.js");
        const marks = [0, 1, 2, 3, 4].map((after) => ({ after }));
        return realigned(marks, written, played).map(({ after }) => after);
    }"""
    page.goto("/#table")
    written, replayed = [buy, skip, buy, buy], [buy, buy, skip, skip, buy]
    assert page.evaluate(script, [written, replayed]) == [0, 1, 1, 2, 5]
