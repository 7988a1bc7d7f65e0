"""The page on a small screen, upright and sideways."""

import pytest
from playwright.sync_api import expect

from tests.clients.pages import (
    GUARD_MS,
    button,
    join,
    middle,
    moves,
    press,
    start,
    stop_clock,
    tap,
    wait_for_moves,
)
from tests.support import WILD, ZOO

UPRIGHT, SIDEWAYS = {"width": 360, "height": 640}, {"width": 740, "height": 360}
SMALLEST_WORD = """() => Math.min(
    ...[...document.querySelectorAll(":is(.current, .mine) text")].map(
        (text) => text.getAttribute("font-size") * text.getScreenCTM().d
    )
)"""


def is_unloading(position):
    return position.state["phase"] == "unload" and position.state["round"] > 2


@pytest.mark.parametrize(
    ("game", "count", "where"),
    [(ZOO, 5, is_unloading), (WILD, 6, lambda position: position.state["phase"] == "trade")],
)
def test_a_whole_turn_shows_at_once_in_words_that_can_be_read(page, game, count, where):
    page.set_viewport_size(UPRIGHT)
    join(page, game, count, where)
    for size in (UPRIGHT, SIDEWAYS):
        page.set_viewport_size(size)
        for part in ("nav", ".turn", ".current", ".mine", ".moves button >> nth=0"):
            expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
        assert page.evaluate(SMALLEST_WORD) >= 8


def test_long_news_is_never_cut_off(page):
    page.set_viewport_size(UPRIGHT)
    join(page, ZOO, 5, lambda position: not position.legal_moves)
    page.select_option("#language", "de")
    expect(page.locator(".news")).to_contain_text("Runde")
    turn, news = (page.locator(part).bounding_box() for part in (".turn", ".news"))
    assert turn["y"] < news["y"] < news["y"] + news["height"] <= turn["y"] + turn["height"]
    assert page.locator(".news").evaluate("news => news.scrollHeight <= news.clientHeight")


@pytest.mark.parametrize("width", [360, 1280])
def test_a_refusal_covers_no_button_and_moves_no_piece(page, width):
    page.set_viewport_size({"width": width, "height": 640})

    def has_forbidden(position):
        return position.state["phase"] == "unload" and len(position.legal_moves) == 3

    before = join(page, ZOO, 2, has_forbidden)
    forbidden = page.locator(".mine .target:not(.open)").first
    box = forbidden.bounding_box()
    page.mouse.click(box["x"] + 9, box["y"] + 9)
    expect(page.get_by_role("alert")).to_contain_text("cannot go there")
    alert, choices = (page.locator(part).bounding_box() for part in (".alert", ".choices"))
    assert alert["y"] + alert["height"] <= choices["y"]
    assert (forbidden.bounding_box(), moves(page)) == (box, before)


def test_a_game_opens_at_the_top(page):
    page.set_viewport_size(SIDEWAYS)
    page.goto("/")
    page.select_option("[name=count]", "5")
    page.get_by_role("button", name="Start").scroll_into_view_if_needed()
    assert page.evaluate("scrollY") > 0
    press(page, "Start")
    expect(page.locator(".prompt")).to_be_visible()
    assert page.evaluate("scrollY") == 0


def test_nothing_overflows(page):
    page.set_viewport_size(UPRIGHT)
    for view in ("play", "table"):
        start(page, ZOO, view, name="W" * 80)
    for language in ("de", "pl", "en"):
        page.select_option("#language", language)
        expect(page.locator("html")).to_have_attribute("lang", language)
        for view in ("play", "table", "pad", "logs"):
            page.goto(f"/#{view}")
            page.wait_for_selector(f"[href='#{view}'][aria-current]")
            page.wait_for_selector("main h2")
            assert page.evaluate("document.documentElement.scrollWidth") <= 360
            assert page.locator("header").bounding_box()["height"] < 44


def test_the_drawn_tile_is_pictured_beside_the_prompt(page):
    page.set_viewport_size(UPRIGHT)
    *_, draw = join(page, ZOO, 5, lambda position: position.state["phase"] == "load")
    expect(page.locator(".turned-up")).to_be_in_viewport(ratio=0.99)
    expect(page.locator(".turned-up use")).to_have_attribute("href", f"#{ZOO}-{draw['tile']}")


def test_a_tap_on_the_floating_prompt_skips_the_bots_and_presses_nothing_under_it(page):
    page.set_viewport_size(UPRIGHT)
    join(
        page,
        ZOO,
        3,
        lambda position: position.state["phase"] == "load",
        levels=["", "easy", "easy"],
    )
    stop_clock(page)
    tap(page, middle(page.locator(".moves button").first))
    wait_for_moves(page, 4)
    page.clock.run_for(GUARD_MS)
    new_game = button(page, "New game")
    new_game.evaluate("button => scrollBy(0, button.getBoundingClientRect().top)")
    box = new_game.bounding_box()
    tap(page, (box["x"] + 9, box["y"] + 9))
    expect(page.locator(".moves")).to_be_visible()
