"""Playing on the page, in headless Chromium, against the real server."""

import json
import random
import shutil
import subprocess

import pytest
from playwright.sync_api import expect

import referee
from referee.games import GAMES
from tests.clients.pages import (
    GUARD_MS,
    NAME,
    click_table,
    downloaded_log,
    forgive,
    install,
    join,
    moves,
    press,
    saved,
    settle,
    start,
    stop_clock,
)
from tests.servers import serving
from tests.support import ROOT, WILD, ZOO


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_game_by_clicking_the_table(page, game):
    start(page, game, name=NAME, bot="greedy")
    clicks, rng = 0, random.Random(1)
    while "over" not in page.inner_text(".prompt"):
        targets = page.locator(".target.open:not(:has(.target))")
        if targets.count():
            rng.choice(targets.all()).click()
            clicks += 1
        else:
            page.locator(".moves button").first.click()
        settle(page)
    report = referee.replay(downloaded_log(page))
    assert (report["verdict"], report["players"][0]) == ("valid", NAME)
    assert page.inner_text(".prompt") == report["position"]["summary"]["prompt"]["text"]
    assert page.locator(".scores td:last-child").all_inner_texts() == [
        str(it["score"]) for it in report["scoring"]["players"]
    ]
    assert clicks > 20
    assert page.locator("main img").count() == 0


@pytest.mark.slow
def test_a_whole_game_in_firefox(program, server, tmp_path):
    firefox = program("firefox-esr", "firefox")
    install(program("npm"), "puppeteer-core@24.43.1", tmp_path)  # Playwright needs its own Firefox
    script = shutil.copy(ROOT / "tests/clients/firefox.mjs", tmp_path)
    # Puppeteer has no clock, so the guard is cut out of the page's timers.
    haste = "const later = setTimeout;"
    haste += f"window.setTimeout = (f, ms) => later(f, ms === {GUARD_MS} ? 0 : ms)"
    command = [program("node"), script, firefox, server.url, haste]
    game = json.loads(subprocess.check_output(command, timeout=180))
    log = {"game": ZOO, "players": game["players"], "moves": [it["move"] for it in game["steps"]]}
    assert referee.replay(log)["verdict"] == "valid"


def test_keys_blocked_moves_hints_undo_and_reload(page):
    start(page, ZOO)
    click_table(page, {"truck": 1})
    expect(page.get_by_role("alert")).to_contain_text("Truck 1 is empty")
    press(page, "See the rule")
    expect(page.locator(".cited")).to_contain_text("you may take a truck")
    page.keyboard.press("Escape")
    page.keyboard.press("1")
    expect(page.locator(".prompt")).to_contain_text("on a truck")
    settle(page)
    drawn = saved(page)
    page.keyboard.press("h")
    expect(page.locator("button.hinted .why")).to_have_count(1)
    expect(page.locator(".target.hinted")).to_have_count(1)
    settle(page)
    page.locator(".board").get_by_role("button", name="on truck 2").press("Enter")
    expect(page.locator(".story li").first).to_contain_text("on truck 2")
    page.reload()
    expect(page.locator(".prompt")).to_contain_text("Ben: draw")
    settle(page)
    page.keyboard.press("u")
    expect(page.locator(".prompt")).to_contain_text("on a truck")
    assert saved(page) == drawn
    settle(page)
    page.keyboard.press("r")
    expect(page.locator(".prompt")).to_contain_text("Ben: draw")


def test_a_turn_against_bots_is_one_request(page):
    start(page, WILD, bot="greedy")
    asked = []
    page.on("request", lambda request: asked.append(request.url.split("/")[-1]))
    for _ in range(4):
        page.locator(".moves button").first.click()
        settle(page)
    assert (asked, len(moves(page)) > 4) == (["advance?lang=en"] * 4, True)
    assert page.evaluate("document.activeElement.className") == "prompt"
    assert page.locator("[aria-live=polite] .prompt").count() == 1


def test_a_double_tap_or_a_held_key_is_one_move(page):
    before = join(page, WILD, 3, lambda it: it.state["phase"] == "turn")
    box = page.locator(".moves button").first.bounding_box()
    told = page.locator(".story li").count()
    stop_clock(page)
    page.mouse.click(box["x"] + 9, box["y"] + 9)
    expect(page.locator(".story li")).not_to_have_count(told)  # only the guard now stops a move
    page.clock.run_for(GUARD_MS - 1)
    page.mouse.click(box["x"] + 9, box["y"] + 9)
    settle(page)
    assert len(moves(page)) == len(before) + 1
    for _ in range(6):
        page.keyboard.down("1")  # all but the first are repeats
        settle(page)
    assert len(moves(page)) == len(before) + 2


@pytest.mark.parametrize("is_told", [True, False])
def test_the_first_tab_catches_up(page, is_told):
    if not is_told:  # as when the browser has frozen the tab
        page.add_init_script("addEventListener('storage', (it) => it.stopImmediatePropagation())")
    start(page, ZOO)
    second = page.context.new_page()
    second.goto("/")
    for _ in range(4):
        settle(second)
        second.locator(".moves button").first.click()
    settle(second)
    if not is_told:
        page.locator(".moves button").first.click()
        expect(page.get_by_role("alert")).to_contain_text("another tab")
    expect(page.locator(".story li")).to_have_count(4)
    assert (len(moves(page)), page.inner_text(".prompt")) == (4, second.inner_text(".prompt"))


def test_a_lost_connection_loses_nothing(page):
    start(page, WILD)
    page.route("**/advance*", lambda route: route.fetch() and route.abort(), times=1)
    click_table(page, {"type": "roll"})
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    settle(page)
    press(page, "Try again")
    expect(page.locator(".prompt")).to_contain_text("take a die")
    assert len(saved(page)["steps"]) == 1
    forgive(page, "Failed to load")


@pytest.mark.parametrize("status", [200, 511])
def test_a_slow_server_shows_and_a_portal_is_named(page, status):
    start(page, WILD)
    held = []
    page.route("**/advance*", lambda route: held.append(route), times=1)
    click_table(page, {"type": "roll"})
    expect(page.locator("#busy")).to_contain_text("Waiting for the referee")
    held[0].fulfill(status=status, content_type="text/html", body="<h1>Log in</h1>")
    expect(page.get_by_role("alert")).to_contain_text("Something other than the referee answered")
    expect(page.locator("#busy")).to_be_empty()
    assert moves(page) == []
    forgive(page, *["511"] * (status == 511))


@pytest.mark.parametrize("width", [360, 1280])
def test_a_refusal_does_not_move_the_board(page, width):
    page.set_viewport_size({"width": width, "height": 640})

    def has_forbidden(position):
        return position.state["phase"] == "unload" and len(position.legal_moves) == 3

    before = join(page, ZOO, 2, has_forbidden)
    forbidden = page.locator(".mine .target:not(.open)").first
    box = forbidden.bounding_box()
    for _ in range(2):
        page.mouse.click(box["x"] + 9, box["y"] + 9)
        expect(page.get_by_role("alert")).to_contain_text("cannot go there")
        assert forbidden.bounding_box() == box
    assert moves(page) == before


def test_the_focus_stays_on_undo(page):
    before = join(page, ZOO, 2, lambda it: it.state["move_number"] == 6)
    page.get_by_role("button", name="Undo").focus()
    for _ in range(2):
        page.keyboard.press("Enter")
        settle(page)
    assert moves(page) == before[:4]
    expect(page.get_by_role("button", name="Undo")).to_be_focused()


def test_a_barn_tile_is_not_thrown_away_by_one_click(page):
    before = join(page, ZOO, 2, lambda it: any(m["type"] == "discard" for m in it.legal_moves))
    page.locator(".mine .target.open[data-move*=discard]").first.click()
    assert moves(page) == before
    page.locator(".moves button", has_text="Discard").click()
    settle(page)
    assert moves(page)[-1]["type"] == "discard"


def test_a_finished_game_is_given_up_only_if_saved_or_confirmed(page):
    before = join(page, WILD, 2, lambda it: not it.legal_moves)
    page.once("dialog", lambda dialog: dialog.dismiss())
    press(page, "New game")
    assert downloaded_log(page)["moves"] == before
    press(page, "Rematch")
    expect(page.locator(".title")).to_have_text("Wildtastic Five, round 1")


def test_the_setup_keeps_its_choices_and_names_the_field_at_fault(page):
    page.goto("/")
    expect(page.locator(".overview li")).to_have_count(4)
    page.get_by_label("Name in seat 2").fill("ana")
    page.select_option("[name=bonus]", "per_turn")
    page.select_option("[name=count]", "4")
    for view in ("Score pad", "Play"):
        page.get_by_role("link", name=view).click()
    expect(page.locator("[name=bonus]")).to_have_value("per_turn")
    press(page, "Start")
    expect(page.get_by_role("alert")).to_contain_text("Name in seat 2: The names ana and Ana")
    expect(page.get_by_label("Name in seat 2")).to_be_focused()
    forgive(page, "409")


def test_the_language_starts_as_the_browsers_and_can_be_changed(browser, server):
    with browser.new_context(base_url=server.url, locale="pl-PL") as context:
        page = context.new_page()
        page.goto("/")
        press(page, "Start")
        page.locator(".moves button", has_text="Dobierz płytkę").click()
        settle(page)
        page.select_option("#language", "de")
        expect(page.locator(".story li")).to_contain_text("Ana zieht")
        expect(page.get_by_role("button", name="Neue Partie")).to_be_visible()
        assert page.get_attribute("html", "lang") == "de"


@pytest.mark.parametrize(("game", "count", "phase"), [(ZOO, 5, "unload"), (WILD, 6, "trade")])
def test_a_phone_shows_a_whole_turn_at_once(page, game, count, phase):
    page.set_viewport_size({"width": 360, "height": 640})
    join(page, game, count, lambda it: it.state["phase"] == phase)
    for part in (".prompt", ".news", ".current", ".mine", ".moves button >> nth=0"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)


def test_the_request_panel_gives_a_curl_command_that_works(page, program):
    start(page, ZOO, "table", name=NAME)
    click_table(page, {"type": "draw"})
    settle(page)
    page.click(".outcome button[value=pond]")
    expect(page.locator(".prompt")).to_contain_text("put the pond")
    page.click("#wire summary")
    expect(page.locator("#wire-request")).to_contain_text("/advance")
    program("curl")
    done = subprocess.run(
        [program("bash"), "-c", page.inner_text("#wire-request")], capture_output=True, check=True
    )
    assert json.loads(done.stdout) == json.loads(
        page.inner_text("#wire-response").removeprefix("200")
    )


@pytest.mark.parametrize("view", ["play", "table", "pad", "logs"])
def test_nothing_overflows_a_phone(page, view):
    page.set_viewport_size({"width": 360, "height": 700})
    if view in ("play", "table"):
        start(page, ZOO, view, name="W" * 80)
    else:
        page.goto(f"/#{view}")
        page.wait_for_selector("main h2")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_the_interactive_docs_work_offline(page):
    response = page.goto("/docs")
    assert "default-src 'none'" in response.headers["content-security-policy"]
    page.click("text=List the games")
    page.click("text=Try it out")
    page.click("text=Execute")
    expect(page.locator(".live-responses-table")).to_contain_text(ZOO)


def test_the_page_names_no_game_piece_or_move():
    source = "".join(path.read_text("utf-8") for path in (ROOT / "referee/api/page").glob("*.js"))
    for game in referee.catalogue():
        words = [game["id"], *game["pieces"], *(move["type"] for move in game["moves"])]
        assert [word for word in words if f'"{word}"' in source] == []


def test_under_a_path_prefix(browser, tmp_path):
    with serving(tmp_path, SCRIPT_NAME="/a/b") as server, browser.new_page() as page:
        page.goto(f"{server.url}/a/b")
        page.get_by_role("button", name="Start").click()
        settle(page)
        page.get_by_role("link", name="API").click()
        expect(page.locator(".servers select")).to_have_value("/a/b")


def test_the_easiest_bot_is_easy_and_a_saved_random_bot_plays_on(page):
    start(page, WILD, bot="easy")
    assert saved(page)["levels"] == ["", "easy"]
    page.evaluate("""() => {
        for (const key of ["referee.v1.play", "referee.v1.setup"])
            localStorage[key] = localStorage[key].replace('"easy"', '"random"');
    }""")
    page.reload()
    settle(page)
    for _ in range(4):
        page.locator(".moves button").first.click()
        settle(page)
    assert saved(page)["levels"] == ["", "random"]
    assert "Ben" in [move["player"] for move in moves(page)]
    page.on("dialog", lambda dialog: dialog.accept())
    press(page, "New game")
    expect(page.get_by_label("Who plays seat 2").locator(":checked")).to_have_text("Easy bot")
