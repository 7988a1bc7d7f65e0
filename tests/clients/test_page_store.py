"""One store for every view: shared between tabs, in no language, and with the way back."""

from playwright.sync_api import expect

from tests.clients.pages import (
    GUARD_MS,
    button,
    first_move,
    forgive,
    join,
    moves,
    press,
    settle,
    start,
    stored,
)
from tests.support import WILD, ZOO

COUNT_WRITES = """
    window.writes = [];
    const setItem = Storage.prototype.setItem;
    Storage.prototype.setItem = function (key, text) {
        if (this === localStorage) writes.push(key.split("/")[0]);
        setItem.call(this, key, text);
    };
"""


def test_tabs_in_two_languages_share_a_game_and_only_a_move_writes_it(page):
    before = join(page, ZOO, 2, lambda position: position.state["move_number"] == 4)
    page.evaluate(f"() => {{ {COUNT_WRITES} }}")
    german = page.context.new_page()
    german.add_init_script(COUNT_WRITES)
    german.goto("/")
    german.select_option("#language", "de")
    expect(german.locator(".story li").last).to_contain_text("Ana zieht")
    for tab in (german, page):
        settle(tab)
        count = len(moves(tab)) + 1
        first_move(tab)
        for each in (german, page):
            expect(each.locator(".story li")).to_have_count(count)
    expect(page.locator(".story li").last).to_contain_text("Ana draws")
    assert len(moves(page)) == len(before) + 2
    assert page.evaluate("writes") == ["referee.v2.play"]
    assert german.evaluate("writes") == ["referee.v2.language", "referee.v2.play"]
    everything = page.evaluate("JSON.stringify(localStorage)")
    assert ("draws" in everything, "zieht" in everything) == (False, False)


def test_an_older_tab_erases_no_board(page):
    page.add_init_script("addEventListener('storage', (event) => event.stopImmediatePropagation())")
    page.goto("/")
    button(page, "Start").wait_for()
    newer = page.context.new_page()
    newer.goto("/#pad")
    newer.locator("[value=wolf]").first.click()
    expect(button(newer, "Remove: wolf")).to_be_visible()
    page.evaluate("location.hash = 'pad'")
    page.locator("[value=pond]").first.click()
    expect(button(newer, "Remove: pond")).to_be_visible()
    assert stored(page, "pad")["boards"][ZOO][0]["enclosures"] == [["wolf", "pond"]]


def test_redo_survives_a_reload(page):
    before = join(page, ZOO, 2, lambda position: position.state["move_number"] == 6)
    for _ in range(2):
        press(page, "Undo")
        settle(page)
    page.reload()
    for _ in range(2):
        settle(page)
        press(page, "Redo")
    expect(page.locator(".story li")).to_have_count(6)
    assert moves(page) == before
    expect(button(page, "Redo")).to_be_disabled()


def test_a_browser_that_stores_nothing_still_plays_and_says_so(page):
    page.add_init_script("Storage.prototype.setItem = () => { throw new Error('full') }")
    start(page, WILD)
    first_move(page)
    expect(page.locator(".story li")).to_have_count(1)
    expect(page.get_by_role("alert")).to_contain_text("not saving your changes")


def test_a_stored_game_that_cannot_be_opened_is_still_there(page):
    before = join(page, ZOO, 2, lambda position: position.state["move_number"] == 6)
    page.route("**/replay*", lambda route: route.abort(), times=1)
    page.reload()
    expect(button(page, "Save log")).to_be_visible()
    page.clock.fast_forward(GUARD_MS)
    page.evaluate("dispatchEvent(new Event('online'))")  # which tries again
    expect(page.locator(".story li")).to_have_count(6)
    assert moves(page) == before
    forgive(page, "Failed to load")


def test_a_request_that_hangs_can_be_given_up_and_tried_again(page):
    before = join(page, ZOO, 2, lambda position: position.state["move_number"] == 6)
    page.route("**/advance*", lambda _: None, times=1)
    page.locator(".moves button").first.click()
    page.clock.fast_forward(5000)
    press(page, "Cancel")
    expect(page.get_by_role("alert")).to_contain_text("has not answered. Nothing is lost.")
    assert moves(page) == before
    press(page, "Try again")
    expect(page.locator(".story li")).to_have_count(len(before) + 1)


def test_files_are_stored_after_a_closed_connection_and_after_a_failed_one(page):
    page.add_init_script(
        """window.connections = [];
        const open = IDBFactory.prototype.open;
        IDBFactory.prototype.open = function (name) {
            if (window.isBroken) throw new DOMException("Connection lost", "UnknownError");
            const request = open.call(this, name);
            request.addEventListener("success", () => connections.push(request.result));
            return request;
        };"""
    )

    def ask(call):
        return page.evaluate(f"import('./page/shell/blobs.js').then(async (blobs) => {call})")

    page.goto("/")
    ids = [ask("blobs.putBlob(new ArrayBuffer(1))")]
    page.evaluate("connections.forEach((connection) => connection.close())")
    ids.append(ask("blobs.putBlob(new ArrayBuffer(2))"))
    assert ask("blobs.areBlobsSaved()")
    page.evaluate("isBroken = true")
    ids.append(ask("blobs.putBlob(new ArrayBuffer(3))"))
    assert not ask("blobs.areBlobsSaved()")
    page.evaluate("isBroken = false")
    ids.append(ask("blobs.putBlob(new ArrayBuffer(4))"))
    assert ask("blobs.areBlobsSaved()")
    page.reload()
    assert [ask(f"(await blobs.getBlob('{each}')).byteLength") for each in ids] == [1, 2, 3, 4]
