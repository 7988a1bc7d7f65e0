"""Playing on the page, in headless Chromium, against the real server."""

import json
import random
import shutil
import subprocess
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

import referee
from referee.games import GAMES
from tests.clients.pages import (
    GUARD_MS,
    NAME,
    button,
    click_table,
    downloaded,
    downloaded_log,
    first_move,
    forgive,
    install,
    join,
    middle,
    moves,
    overhear,
    position,
    press,
    saved,
    settle,
    start,
    stop_clock,
    tap,
    wait_for_moves,
)
from tests.support import DATA, ROOT, WILD, ZOO

BOTS = ["", "greedy", "greedy", "greedy", "greedy"]


@pytest.mark.slow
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
        str(player["score"])
        for player in sorted(report["scoring"]["players"], key=lambda player: player["rank"])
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
    haste += f"window.setTimeout = (f, ms) => later(f, ms <= {GUARD_MS} ? 0 : ms)"
    command = [program("node"), script, firefox, server.url, haste]
    log = json.loads(subprocess.check_output(command, timeout=180))["value"]["log"]
    assert referee.replay(log)["verdict"] == "valid"


def test_keys_blocked_moves_hints_undo_and_reload(page):
    start(page, ZOO)
    click_table(page, {"truck": 1})
    expect(page.get_by_role("alert")).to_contain_text("Truck 1 is empty")
    press(page, "See the rule")
    expect(page.locator(".cited")).to_contain_text("you may take a truck")
    page.keyboard.press("Escape")
    expect(page.locator("dialog")).to_have_count(0)
    settle(page)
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


def test_the_bots_moves_come_one_at_a_time_and_a_tap_skips_them(page):
    before = join(page, ZOO, 5, lambda position: position.state["move_number"] == 1, levels=BOTS)
    stop_clock(page)
    tap(page, middle(page.locator(".moves button").first))
    expect(page.locator(".skip")).to_be_visible()
    wait_for_moves(page, 6)
    steps = referee.replay(saved(page), steps=True)["steps"]
    for count in range(len(before) + 1, len(before) + 4):
        step = steps[count - 1]
        told = " ".join(event["text"] for event in step["events"])
        expect(page.locator(".news")).to_have_text(told)
        expect(page.locator(".story li")).to_have_count(count)
        expect(page.locator(".mine text").first).to_have_text(step["move"]["player"])
        assert page.locator(".board desc").text_content() in referee.inspect(step["state"]).render()
        page.clock.fast_forward(GUARD_MS)
        assert page.inner_text(".news") == told
        page.clock.fast_forward(3000)
    expect(page.locator(".story li")).to_have_count(len(before) + 4)
    page.clock.fast_forward(GUARD_MS)
    tap(page, middle(page.locator(".mine")))
    expect(page.locator(".story li")).to_have_count(len(steps))
    expect(page.locator(".prompt")).to_contain_text("Ana")
    expect(page.locator(".prompt")).to_be_focused()
    assert len(moves(page)) == len(steps)


def test_one_undo_takes_back_a_move_with_the_bots_answers(page):
    before = join(page, ZOO, 3, lambda position: position.state["move_number"] == 1, levels=BOTS)
    first_move(page)
    assert len(moves(page)) > len(before) + 1
    press(page, "Undo")
    settle(page)
    assert moves(page) == before


def test_a_saved_game_loads_with_its_bots_and_its_dealer(page, tmp_path):
    start(page, ZOO, bot="easy")
    for _ in range(4):
        first_move(page)
    (tmp_path / "game.json").write_bytes(downloaded(page, "Save log"))
    before = saved(page)
    page.evaluate("localStorage.clear()")
    page.reload()
    page.set_input_files("input[type=file]", tmp_path / "game.json")
    settle(page)
    assert saved(page) == before
    assert (before["seed"], before["meta"]) == ("page", {"bot 2": "easy"})
    for _ in range(2):
        first_move(page)
    assert "Ben" in [move["player"] for move in moves(page)[len(before["moves"]) :]]
    assert referee.replay(saved(page))["verdict"] == "incomplete"  # so each tile is the seed's


def test_a_log_in_text_loads_as_far_as_it_is_legal(page):
    page.goto("/")
    page.set_input_files("input[type=file]", DATA / "results.csv")
    expect(page.get_by_role("alert")).to_have_text("This file has no moves.")
    page.set_input_files("input[type=file]", DATA / "faulty.txt")
    for remark in ("This is the first", "up to its first fault", "deals the rest at random"):
        expect(page.get_by_role("alert")).to_contain_text(remark)
    settle(page)
    press(page, "Undo")
    expect(page.locator(".story li")).to_have_count(26)


def test_the_end_shows_the_ranks_and_offers_the_review(page):
    join(page, WILD, 3, lambda position: not position.legal_moves)
    scoring = position(page).scoring["players"]
    ranked = [player["name"] for player in sorted(scoring, key=lambda player: player["rank"])]
    assert ranked != [player["name"] for player in scoring]
    expect(page.locator(".ending summary")).to_contain_text(ranked)

    # A whole review takes seconds, so the referee is asked about the opening alone.
    answers = overhear(page, "review", until=30)
    press(page, "Review the game")
    expect(page.locator(".graph > svg polyline")).to_have_count(3, timeout=90_000)
    [review], steps = answers, referee.replay(saved(page), steps=True)["steps"]
    boards = [(luck, luck["move"]) for luck in review["luck"]]
    boards += [(moment, moment["move"] - 1) for moment in review["moments"]]
    boards.sort(key=lambda board: board[1])
    expect(page.get_by_label("Moments").locator("option")).to_have_count(len(boards))
    for moment in (review["moments"][0], review["luck"][0]):
        index, after = next(
            (at, after) for at, (shown, after) in enumerate(boards) if shown is moment
        )
        page.get_by_label("Moments").select_option(str(index))
        expect(page.locator(".moment")).to_have_text(moment["text"])
        drawing = referee.inspect(steps[after - 1]["state"]).render()
        description = ElementTree.fromstring(drawing).find("{*}desc").text
        expect(page.locator("dialog .board desc")).to_have_text(description)
        assert (page.locator("dialog .hinted").count() > 0) == ("better" in moment)


def test_the_focus_is_never_lost(page):
    page.goto("/")
    for name, focused in (
        ("Start", page.locator(".prompt")),
        ("Rules", page.locator("dialog h2")),
        ("Close", button(page, "Rules")),
        ("New game", page.locator("form h2")),
        ("Back to the game", page.locator(".prompt")),
    ):
        press(page, name)
        expect(focused).to_be_focused()
    click_table(page, {"truck": 1})
    press(page, "Close")
    expect(page.locator(".prompt")).to_be_focused()
    first_move(page)
    expect(page.locator(".prompt[aria-live=polite]")).to_be_focused()


def test_rare_options_are_folded_away_unless_one_is_set(page):
    page.goto("/")
    rare = [page.locator(f"[name={name}]").first for name in ("species", "bonus", "seed")]
    expect(button(page, "Start")).to_be_visible()
    assert [field.is_visible() for field in rare] == [False] * 3
    page.get_by_text("More options").click()
    page.fill("[name=seed]", "kept")
    page.reload()
    expect(page.locator("[name=seed]")).to_be_visible()


def test_a_lost_connection_loses_nothing(page):
    start(page, WILD)
    page.route("**/advance*", lambda route: route.fetch() and route.abort(), times=1)
    click_table(page, {"type": "roll"})
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    settle(page)
    press(page, "Try again")
    expect(page.locator(".prompt")).to_contain_text("take a die")
    assert len(moves(page)) == 1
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


def test_the_focus_stays_on_undo(page):
    before = join(page, ZOO, 2, lambda position: position.state["move_number"] == 6)
    page.get_by_role("button", name="Undo").focus()
    for _ in range(2):
        page.keyboard.press("Enter")
        settle(page)
    assert moves(page) == before[:4]
    expect(page.get_by_role("button", name="Undo")).to_be_focused()


def test_a_barn_tile_is_not_thrown_away_by_one_click(page):
    before = join(
        page, ZOO, 2, lambda position: any(m["type"] == "discard" for m in position.legal_moves)
    )
    page.locator(".mine .target.open[data-move*=discard]").first.click()
    assert moves(page) == before
    page.locator(".moves button", has_text="Discard").click()
    settle(page)
    assert moves(page)[-1]["type"] == "discard"


def test_the_setup_keeps_its_choices_and_names_the_field_at_fault(page):
    page.goto("/")
    expect(page.locator(".overview li")).to_have_count(4)
    page.get_by_label("Name in seat 2").fill("ana")
    page.get_by_text("More options").click()
    page.select_option("[name=bonus]", "per_turn")
    page.select_option("[name=count]", "4")
    for view in ("Score pad", "Play"):
        page.get_by_role("link", name=view).click()
    expect(page.locator("[name=bonus]")).to_have_value("per_turn")
    press(page, "Start")
    expect(page.get_by_role("alert")).to_contain_text("Name in seat 2: The name Ana is given twice")
    expect(page.get_by_label("Name in seat 2")).to_be_focused()
    forgive(page, "409")


def test_a_released_random_bot_plays_on_and_is_offered_as_the_easy_one(page):
    page.add_init_script(
        "localStorage['referee.v1.setup'] = "
        "JSON.stringify({names: [], levels: [null, 'random'], options: {}, seed: ''})"
    )
    join(page, ZOO, 2, lambda position: position.state["move_number"] == 1, levels=["", "random"])
    first_move(page)
    assert (saved(page)["meta"], moves(page)[-1]["player"]) == ({"bot 2": "random"}, "Ben")
    press(page, "New game")
    expect(page.get_by_label("Who plays seat 2").locator(":checked")).to_have_text("Easy bot")
