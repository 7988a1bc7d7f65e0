"""A tap counts only on what the person saw."""

import pytest
from playwright.sync_api import expect

from tests.clients.pages import (
    GUARD_MS,
    button,
    click_table,
    first_move,
    join,
    middle,
    moves,
    press,
    settle,
    stop_clock,
    stored,
    tap,
)
from tests.support import WILD, ZOO


def assert_second_tap_is_dropped(page, first, has_changed, beneath):
    """Wherever the second tap lands: the layout decides only which control lies under the first."""
    page.clock.fast_forward(GUARD_MS)
    stop_clock(page)
    tap(page, middle(first))
    has_changed()
    page.clock.run_for(GUARD_MS - 10)
    before = page.evaluate("JSON.stringify(localStorage)"), page.inner_text("body")
    tap(page, middle(beneath))
    beneath.dispatch_event("click")  # as a key or a screen reader would
    assert page.locator("[aria-busy=true]").count() == 0
    assert (page.evaluate("JSON.stringify(localStorage)"), page.inner_text("body")) == before

    page.clock.run_for(20)
    tap(page, middle(beneath))
    page.wait_for_function("old => JSON.stringify(localStorage) !== old", arg=before[0])


@pytest.mark.parametrize(
    ("answered", "too_soon", "in_time"), [(100, 250, 300), (250, 300, 400), (600, 850, 900)]
)
def test_a_tap_counts_from_the_last_once_its_answer_could_be_seen(
    page, answered, too_soon, in_time
):
    before = join(page, ZOO, 2, lambda position: position.state["move_number"] == 0)
    move, waiting = page.locator(".moves button").first, []
    page.route("**/advance*", lambda route: waiting.append(route), times=1)
    stop_clock(page)
    tap(page, middle(move))
    page.clock.run_for(answered - 1)
    expect(move).to_have_css("opacity", "0.6")
    waiting[0].continue_()
    expect(page.locator(".story li")).to_have_count(len(before) + 1)

    page.clock.run_for(too_soon - answered)
    expect(move).to_have_css("opacity", "0.6")
    move.dispatch_event("click")
    assert page.locator("[aria-busy=true]").count() == 0
    assert len(moves(page)) == len(before) + 1

    page.clock.run_for(in_time - too_soon)
    expect(move).to_have_css("opacity", "1")
    tap(page, middle(move))
    expect(page.locator(".story li")).to_have_count(len(before) + 2)


def test_a_tap_is_timed_from_its_press(page):
    before = join(page, ZOO, 2, lambda position: position.state["move_number"] == 0)
    stop_clock(page)
    for count in (1, 2):
        page.mouse.move(*middle(page.locator(".moves button").first))
        page.mouse.down()
        page.clock.run_for(90)
        page.mouse.up()
        page.clock.run_for(1)
        expect(page.locator(".story li")).to_have_count(len(before) + count)
        page.clock.run_for(300 - 91)


def test_a_change_that_nobody_asked_for_is_held_in_full(page):
    before = join(page, ZOO, 2, lambda position: position.state["move_number"] == 2)
    second = page.context.new_page()
    second.goto("/")
    settle(second)
    stop_clock(page)
    second.keyboard.press("1")
    expect(page.locator(".story li")).to_have_count(len(before) + 1)
    page.clock.run_for(GUARD_MS - 10)
    page.keyboard.press("1")
    assert page.locator("[aria-busy=true]").count() == 0
    assert len(moves(page)) == len(before) + 1


def test_after_a_move(page):
    before = join(page, WILD, 3, lambda position: position.state["phase"] == "turn")
    move = page.locator(".moves button").first
    entries = page.locator(".story li")
    assert_second_tap_is_dropped(
        page, move, lambda: expect(entries).to_have_count(len(before) + 1), move
    )
    assert len(moves(page)) == len(before) + 2


def test_after_back(page):
    join(page, WILD, 3, lambda position: position.state["phase"] == "turn")
    click_table(page, {"type": "collect"})
    back = button(page, "Back")
    assert_second_tap_is_dropped(
        page, back, expect(back).to_be_hidden, page.locator(".moves button").first
    )


def test_after_close(page):
    join(page, ZOO, 2, lambda position: position.state["move_number"] == 6)
    press(page, "Rules")
    close = button(page, "Close")
    assert_second_tap_is_dropped(page, close, expect(close).to_be_hidden, button(page, "Undo"))


def test_after_start(page):
    page.goto("/")
    start, pile = button(page, "Start"), page.locator(".target.open")
    start.wait_for()
    assert_second_tap_is_dropped(page, start, expect(pile).to_be_visible, pile)


def test_in_a_dialog(page):
    join(page, ZOO, 2, lambda position: position.state["move_number"] == 6, "table")
    remove = button(page, "Remove this turn")
    assert_second_tap_is_dropped(
        page, page.locator(".entry").first, expect(remove).to_be_visible, remove
    )


def test_in_the_pad_where_quick_taps_on_one_picture_still_add_up(page):
    page.goto("/#pad")
    page.locator("[value=wolf]").first.click(click_count=4)
    placed = button(page, "Remove: wolf")
    expect(placed).to_have_count(4)
    assert_second_tap_is_dropped(
        page, placed.first, lambda: expect(placed).to_have_count(3), placed.first
    )
    assert stored(page, "pad")["boards"][ZOO][0]["enclosures"] == [["wolf", "wolf"]]


def test_a_control_that_has_not_changed_answers_at_once(page):
    page.goto("/#pad")
    barn, pond = button(page, "Barn").first, page.locator("[value=pond]").first
    barn.wait_for()
    stop_clock(page)
    for control in (barn, pond):
        tap(page, middle(control))
    assert stored(page, "pad")["boards"][ZOO][0]["barn"] == ["pond"]


def test_a_held_key_is_one_move(page):
    before = join(page, WILD, 3, lambda position: position.state["phase"] == "turn")
    for _ in range(4):
        page.keyboard.down("1")  # all but the first are repeats
        settle(page)
    assert len(moves(page)) == len(before) + 1


@pytest.mark.parametrize("is_told", [True, False])
def test_a_tap_on_what_another_tab_has_changed_is_dropped(page, is_told):
    if not is_told:  # as when the browser has frozen the tab
        page.add_init_script(
            "for (const name of ['storage', 'focus', 'visibilitychange'])"
            "  addEventListener(name, (event) => event.stopImmediatePropagation())"
        )
    before = join(page, ZOO, 2, lambda position: position.state["move_number"] == 2)
    second = page.context.new_page()
    second.goto("/")
    settle(second)
    first_move(second)
    if not is_told:
        page.locator(".moves button").first.click()
    expect(page.get_by_role("alert")).to_contain_text("another tab")
    assert len(moves(page)) == len(before) + 1
    assert page.inner_text(".prompt") == second.inner_text(".prompt")


def test_a_wide_finger_does_not_slip_from_a_held_button_to_its_neighbour(browser, server):
    size = {"width": 360, "height": 640}
    with browser.new_context(base_url=server.url, viewport=size, has_touch=True) as phone:
        phone.clock.install()
        page = phone.new_page()
        join(page, ZOO, 2, lambda position: position.state["move_number"] == 6)
        page.evaluate("() => { hit = []; onclick = (event) => hit.push(event.target.textContent) }")
        x, y = middle(button(page, "Save log"))
        finger = {"x": x, "y": y - 12, "radiusX": 24, "radiusY": 24}
        screen = phone.new_cdp_session(page)
        stop_clock(page)
        for kind, points in [("touchStart", [finger]), ("touchEnd", [])] * 2:
            screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
            page.clock.run_for(50)
        assert page.evaluate("hit") == ["Save log"]
